"""Faults that users of other tools report, one test each, and nonsense in the address."""

import csv
import re
import shutil
from html import escape
from importlib.util import find_spec
from io import StringIO
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from birdtable.core import deal, dumps, observe, position
from birdtable.core.wire.cards import COLOURS, DEALT
from birdtable.explorer import Words, walkthrough
from birdtable.explorer.games.samples import sample
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.drawings import FOLDER
from tests.browser.driver import choose_file, press, settle
from tests.nonsense import QUERIES

LESSON = "/probability/1?seed=1&guess=50&trials=100&stage=exact"
OUTLINE = """async (svg) => {
  const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await picture.decode();
  const pen = new OffscreenCanvas(32, 32).getContext("2d");
  pen.drawImage(picture, 0, 0, 32, 32);
  return [...pen.getImageData(0, 0, 32, 32).data.filter((_, at) => at % 4 === 3)].map((alpha) => alpha > 127);
}"""


@pytest.fixture(scope="module")
def site(site, tmp_path_factory):
    """A copy of the site's English pages."""
    return shutil.copytree(site / "en", tmp_path_factory.mktemp("site") / "en")


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_an_export_has_its_charts_offline(visit, tmp_path, game):
    (tmp_path / "game.html").write_text(walkthrough(sample(game, Words()), moves="0-4"), encoding="utf-8")
    page = visit((tmp_path / "game.html").as_uri(), offline=True)
    assert page.locator(".now .plot svg > g").first.bounding_box()["width"] > 200


def test_a_reload_loses_no_work(visit):
    page = visit(LESSON)
    press(page, "[data-act=stage][data-value=experiment]")
    press(page, "[data-act=run][data-value='trials 10']")
    shown = page.locator(".sentence").first.text_content()
    page.reload()
    assert "110" in shown
    expect(page.locator(".sentence").first).to_have_text(shown)


def test_every_button_of_the_table_flips_its_own_card(visit):
    page = visit("/wire/play")
    record = deal("wire", ["Ada", "Bo"], seed=3)
    choose_file(page, dumps(record).encode())
    page.wait_for_url("**seed=3")
    for place in DEALT[::7]:
        press(page, f"[data-value={place}]")
        expect(page.locator(".place.moved")).to_have_attribute("data-value", place)
    buttons = page.locator("button.place").evaluate_all("all => all.map(one => [one.dataset.act, one.dataset.value])")
    assert buttons == [["place", place] for place in observe(position(record)).table]


def test_charts_need_no_other_host_and_no_pyarrow_and_do_not_warn(visit, server):
    page, blocked = visit(), []
    page.route(
        lambda url: not url.startswith(server.url), lambda route: (blocked.append(route.request.url), route.abort())
    )
    page.goto(LESSON.replace("exact", "experiment"))
    expect(page.locator(".plot svg").first).to_be_visible()
    assert blocked == []
    assert not find_spec("pyarrow") and "warn" not in server.log.read_text().lower()


def test_a_charts_table_saves_as_a_csv_that_suits_the_country(visit):
    page = visit("/castle/play?seed=1&lang=cs")
    with page.expect_download() as saved:
        press(page, "[data-act=csv][data-value=wins]")
    data = saved.value.path().read_bytes()
    _, first = csv.reader(StringIO(data.decode("utf-8-sig")), delimiter=";")
    assert data.startswith(b"\xef\xbb\xbf") and re.fullmatch(r"0,\d+", first[-1])


def test_red_and_green_differ_in_shape_and_word(visit, site):
    page = visit((site / "wire-learn.html").as_uri())
    birds = [(FOLDER / f"{name}.svg").read_text() for name in ("red", "green", "yellow", "purple")]
    outlines = [page.evaluate(OUTLINE, svg) for svg in birds]
    for at, one in enumerate(outlines):
        assert all(sum(a != b for a, b in zip(one, other, strict=True)) > sum(one) / 5 for other in outlines[:at])
    for colour in COLOURS:
        expect(page.locator(f".face.{colour} .word").first).to_contain_text(Words()(f"game.colour.{colour}"))


def contrast(*colours):
    """WCAG's ratio."""

    def luminance(colour):
        parts = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
        linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts)
        return sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


def test_no_plot_is_too_pale_for_a_projector(visit):
    assert round(contrast("#000000", "#ffffff")) == 21
    assert min(contrast(colour, theme.PAPER) for colour in (*theme.SEATS, theme.INK, theme.SOFT)) >= 4.5
    page = visit("/probability/2?seed=1&guess=50&trials=100&stage=why&projector=on")
    labels = page.locator(".plot svg text")
    expect(labels.first).to_be_visible()
    assert min(labels.evaluate_all("all => all.map(text => parseFloat(text.getAttribute('font-size')))")) >= 16


def test_a_chart_gives_a_screen_reader_a_sentence_and_a_table(visit):
    page = visit("/castle/play?seed=1")
    expect(page.get_by_role("img", name=re.compile("20 of the 36|16 of the 36"))).to_be_visible()
    page.locator(".figure-grid summary").press("Enter")
    expect(page.locator(".figure-grid").get_by_role("row")).to_have_count(1 + 36)


@pytest.mark.parametrize(
    ("name", "button", "then"),
    [("wire-learn", ".place", ".place.moved"), ("referee", ".menu a", ".tool .choice")],
)
def test_a_page_works_in_a_learning_platforms_frame(visit, site, name, button, then):
    frame = f'<iframe sandbox="allow-scripts" width="1100" height="680" src="{escape(name)}.html"></iframe>'
    (site / "platform.html").write_text(frame)
    inside = visit((site / "platform.html").as_uri()).frame_locator("iframe")
    inside.locator(button).first.click()
    expect(inside.locator(f"{then}:visible").first).to_be_visible()


@pytest.mark.parametrize(
    ("route", "queries"),
    [("/probability/1", QUERIES[:3]), ("/", QUERIES[3:4]), ("/referee", QUERIES[4:5]), ("/wire/play/", QUERIES[5:6])],
)
def test_nonsense_in_every_parameter_of_a_page_whose_scripts_read_its_address(visit, route, queries):
    page = visit()
    for query in queries:
        page.goto(f"{route}?{urlencode(query)}")
        if route != "/":
            settle(page)
        expect(page.locator("h1").first).to_be_attached()
        expect(page.locator("img[src=x], body.dark")).to_have_count(0)
