"""Walkthroughs from disk, in a frame and on paper, and their making on a play page."""

import re

import pytest
from playwright.sync_api import expect

from birdtable.apps.site import showcase
from birdtable.core import dumps, loads
from birdtable.explorer import Words, puzzle, walkthrough
from birdtable.explorer.games.samples import sample
from tests.browser.driver import PHONE, PROJECTOR, choose_file, page_count, press, settle
from tests.long_games import long_castle_game

COLUMN = {"width": 680, "height": 720}
A4_HEIGHT, PRINTED_WIDTH = 1030, 718  # CSS pixels, less the margins


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    folder, words = tmp_path_factory.mktemp("walkthroughs"), Words("ru")
    for game, moves in (("wire", "0-8"), ("castle", "0-20")):
        html = walkthrough(sample(game, words), words, moves=moves, ask=[6 if game == "wire" else 20], show="1")
        (folder / f"{game}.html").write_text(html, encoding="utf-8")
        (folder / f"{game}-puzzle.html").write_text(puzzle(sample(game, words).upto(12), words), encoding="utf-8")
    return folder


def shown(page):
    return [step.get_attribute("id") for step in page.locator(".step:visible").all()]


def test_it_steps_by_buttons_keys_and_links(visit, files):
    page = visit((files / "castle.html").as_uri() + "#move-5", offline=True)
    assert shown(page) == ["move-3"]  # whose step the draw shares
    page.keyboard.press("ArrowRight")
    assert (shown(page), page.url.rpartition("#")[2]) == (["move-6"], "move-6")
    page.locator(".now .why a").click()
    expect(page.locator("dialog")).to_contain_text("C15")
    page.keyboard.press("Escape")
    page.keyboard.press("End")
    page.locator(".now .summary a").first.click()
    [turning] = shown(page)
    expect(page.locator(".now mark")).to_be_visible()
    page.locator(".mode").click()
    assert len(shown(page)) == page.locator(".step").count()
    expect(page.locator(f"#{turning}")).to_be_in_viewport()


@pytest.mark.parametrize("name", ["wire", "castle", "wire-puzzle", "castle-puzzle"])
def test_the_embed_code_gives_a_frame_that_every_step_fits_and_that_judges_answers(visit, files, name):
    page = visit((files / f"{name}.html").as_uri())
    page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text; }; 0")
    page.locator(".embed").click()
    (files / "blog.html").write_text(f'<body style="margin: 0">{page.evaluate("copied")}', encoding="utf-8")
    page.goto((files / "blog.html").as_uri())
    [_, frame] = page.frames
    expect(frame.locator(".stepper")).to_be_visible()
    overflowing = """() => [...document.querySelectorAll(".step:not(.ending)")].filter((step) => {
        step.querySelector("h2 a").click();
        step.querySelector("[data-act=answer]")?.click();
        const { scrollWidth, scrollHeight } = document.documentElement;
        return step.scrollHeight > step.clientHeight + 1 || scrollWidth > innerWidth || scrollHeight > innerHeight;
    }).map((step) => step.id)"""
    for viewport in (PROJECTOR, COLUMN, PHONE):
        page.set_viewport_size(viewport)
        frame.wait_for_function("width => innerWidth === width", arg=viewport["width"])
        assert frame.evaluate(overflowing) == []
    page.set_viewport_size(COLUMN)
    page.locator("iframe").evaluate("frame => { frame.height = 600; }")  # lower than the embed code asks
    frame.wait_for_function("innerHeight === 600")
    assert frame.evaluate(overflowing) == []
    frame.locator(".question h2 a").dispatch_event("click")
    frame.locator(".now [data-act=answer].right").first.press("Enter")
    expect(frame.locator(".now .verdict:visible")).to_contain_text("Верно")
    expect(frame.locator(".embed")).to_be_hidden()


@pytest.mark.parametrize("viewport", [PROJECTOR, PHONE])
def test_the_readers_place_is_kept_between_steps_and_one_page(visit, files, viewport):
    page = visit((files / "castle.html").as_uri() + "#move-14", viewport=viewport)
    page.locator(".mode").click()
    page.wait_for_function("Math.abs(document.getElementById('move-14').getBoundingClientRect().top) < 2")
    page.evaluate("async () => { for (let n = 0; n < 15; n++) await new Promise(requestAnimationFrame); }")
    assert abs(page.locator("#move-14").bounding_box()["y"]) < 2
    page.evaluate("document.getElementById('move-16').scrollIntoView()")
    expect(page).to_have_url(re.compile("#move-16$"))
    page.locator(".mode").click()
    assert shown(page) == ["move-16"]


def test_with_scripts_off_it_reads_top_to_bottom_with_its_charts(visit, files):
    page = visit((files / "wire.html").as_uri(), java_script_enabled=False)
    assert len(shown(page)) == 11
    expect(page.locator(".stepper")).to_be_hidden()
    assert page.locator("#move-0 .plot svg > g").first.bounding_box()["width"] > 200


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_on_paper_every_step_is_there_and_none_is_split(visit, files, game):
    page = visit((files / f"{game}.html").as_uri(), viewport={"width": PRINTED_WIDTH, "height": A4_HEIGHT})
    page.emulate_media(media="print")
    boxes = page.locator(".step").evaluate_all(
        "steps => steps.map(step => [step.offsetHeight, step.scrollWidth, getComputedStyle(step).breakInside])"
    )
    assert all(0 < high < A4_HEIGHT / 2 and wide <= PRINTED_WIDTH and rule == "avoid" for high, wide, rule in boxes)
    pdf = page.pdf(prefer_css_page_size=True)
    assert re.search(rb"/MediaBox \[0 0 59\d\.\d+ 84\d\.\d+\]", pdf)
    assert len(boxes) / 4 < page_count(pdf) <= len(boxes) / 2 + 1


def test_a_samples_record_is_saved_from_a_disk(visit, tmp_path):
    (tmp_path / "authors.html").write_text(showcase.index(Words(), on_site=True), encoding="utf-8")
    page = visit((tmp_path / "authors.html").as_uri())
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save its record").first.click()
    assert loads(saved.value.path().read_bytes()) == sample("wire", Words())


def test_an_author_captions_the_sample_and_exports_it(visit):
    page = visit("/walkthroughs?lang=ru")
    page.get_by_role("link", name="Править пример").last.click()
    settle(page)
    page.locator(".timeline input").fill("7")
    page.get_by_label("Подпись к шагу 7").press_sequentially("Ура <b>")
    page.locator(".exporting summary").click()
    page.locator("[data-act=title]").fill("Моя партия")
    settle(page)
    page.reload()
    expect(page.locator(".coach .earlier")).to_have_text("«Ура <b>»")
    tools = page.locator(".tools").bounding_box()
    assert tools["height"] == 44 and tools["y"] + 44 < PROJECTOR["height"]
    with page.expect_download() as saved:
        press(page, "[data-act=download]")
    record = loads(saved.value.path().read_bytes())
    assert (record.title, record.captions[7]) == ("Моя партия", "Ура <b>")
    page.locator(".exporting summary").click()
    page.locator("[data-act=export-last]").fill("9")
    page.locator("[data-act=export-show]").select_option("2")
    settle(page)
    with page.expect_download() as saved:
        page.locator("[data-act=export]").click()
    assert saved.value.path().read_bytes() == walkthrough(record, Words("ru"), moves="-9", show="2").encode()


def test_the_bot_waits_while_a_caption_is_written(visit):
    page = visit("/wire/play?seed=3", alone=True)
    settle(page)
    page.locator(".exporting summary").click()
    expect(page.get_by_label("Caption for the deal")).to_be_visible()
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    press(page, "[data-act=place]")
    page.get_by_label("Caption for move 1").focus()
    page.clock.run_for(6000)
    settle(page)
    page.get_by_label("Caption for move 1").blur()
    page.clock.run_for(600)
    expect(page.get_by_label("Caption for move 2")).to_be_visible()


def test_a_long_export_shows_its_progress_and_the_next_takes_a_range_typed_meanwhile(visit):
    page = visit("/castle/play?seed=3")
    choose_file(page, dumps(long_castle_game(300)).encode())
    settle(page)
    page.locator(".exporting summary").click()
    with page.expect_download() as whole:
        page.locator("[data-act=export]").click()
        expect(page.locator(".exporting progress[value]")).to_be_visible()
        page.locator("[data-act=export-last]").fill("4")
    with page.expect_download() as part:
        press(page, "[data-act=export]")
    assert b'id="move-300"' in whole.value.path().read_bytes()
    assert re.findall(rb'id="move-(\d+)"', part.value.path().read_bytes())[-1] == b"4"
    expect(page.locator(".exporting progress")).to_be_hidden()
