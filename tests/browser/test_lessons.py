"""Each lesson from its question to its exit question; and one's own, exported and served."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from birdtable.apps.cli import main
from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.apps.kit.rehearsal import lesson_script
from birdtable.explorer.lessons.deck import deck
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.words import Words
from tests.browser.driver import WITH_PLAIN_BOARDS, Server, page_count, press, settle
from tests.browser.lessons import teach
from tests.lessons import SPINNER, edited
from tests.support import ROOT


@pytest.mark.parametrize(
    ("number", "guess", "lang"),
    [
        (1, 67, "ru"),
        (2, 30, "cs"),
        (3, 80, "en"),
        (4, 9, "en"),
        (5, 60, "en"),
        (6, 2, "cs"),
        (7, 15, "en"),
        (8, 50, "ru"),
    ],
)
def test_a_lesson_is_taught_with_no_scrolling(visit, number, guess, lang):
    expect(teach(visit, number, guess, lang).locator(".bench :is(.plot svg, .grid)")).to_be_visible()


@pytest.mark.parametrize(("number", "guess", "lang"), [(9, 20, "cs"), (10, 5, "ru")])
def test_a_short_lesson_is_taught_with_no_scrolling(visit, number, guess, lang):
    expect(teach(visit, number, guess, lang).locator(".bench")).to_have_count(0)


def test_a_bookmarked_lesson_opens_where_it_was(visit):
    link = (ROOT / "tests/formats/lesson-link-1.txt").read_text().strip()
    address = urlsplit(link)
    page = visit(f"/probability/2#now={address.path}?{address.query}")
    page.wait_for_url(re.compile(f"^[^#]*{address.path}"))
    settle(page)
    query = dict(parse_qsl(address.query))
    assert dict(parse_qsl(urlsplit(page.url).query)) == query
    expect(page.locator(f".at-{query['stage']} [data-act=step][aria-pressed=true]")).to_have_text(query["step"])


def test_one_s_own_lesson_really_rolls_in_a_file_and_served_and_a_seed_repeats_it(visit, tmp_path):
    def spun(address):
        page.goto(address)
        press(page, "[data-value='trials 1000']")
        press(page, "[data-value='trials 10']")
        bars = page.locator(".stage .plot .mark-rect path")
        expect(bars).to_have_count(3)
        return re.search(r"You won ([\d,]+) in 1,010 spins", page.inner_text(".talk"))[1]

    (tmp_path / "spinner.py").write_text(SPINNER)
    assert main(["export", str(tmp_path / "spinner.py"), "-o", str(tmp_path / "spinner.html")]) == 0
    address = (tmp_path / "spinner.html").as_uri() + "?stage=experiment"
    page = visit()
    first = spun(address)
    assert any(spun(address) != first for _ in range(5))
    edited(LESSONS[1], tmp_path)
    with Server("--lesson", str(tmp_path), command=WITH_PLAIN_BOARDS, folder=tmp_path) as server:
        assert spun(f"{server.url}/lessons/spinner?stage=experiment&seed=7") == spun(f"{address}&seed=7")
        page.goto(f"{server.url}/class")
        settle(page)
        page.goto(f"{server.url}/probability/1?stage=predict")
        page.get_by_role("button", name="Ask the class").click()
        expect(page.get_by_text("0 votes")).to_be_visible()
        page.goto(f"{server.url}/lessons/mine?stage=predict")  # a copy has a vote of its own
        expect(page.get_by_role("button", name="Ask the class")).to_be_visible()
        page.close()


def test_the_gallery_s_pictures_share_their_rolls(visit):
    page = visit("/gallery")
    press(page, "[data-value='trials 100']")
    assert sum(map(int, page.locator(".heaps tspan").all_text_contents())) == 100
    expect(page.locator(".plot > svg")).to_have_count(3)


def test_the_deck_prints_on_four_pages_with_each_back_behind_its_front(browser):
    page = browser.new_page()
    page.set_content(deck(Words("ru")))
    for paper in ("A4", "Letter"):
        assert page_count(page.pdf(format=paper)) == 4
    page.emulate_media(media="print")
    front, back = (
        leaf.evaluate("""leaf => [...leaf.querySelectorAll(".face")].map(face => face.getBoundingClientRect()).map(
            box => [box.left, innerWidth - box.right, box.top - leaf.getBoundingClientRect().top])""")
        for leaf in page.locator(".leaf").all()[:2]
    )
    assert len(front) == 15
    for (left, right, top), behind in zip(sorted(front), sorted(back, key=lambda box: box[1:]), strict=True):
        assert behind == pytest.approx([right, left, top], abs=0.2)
    page.close()


def test_a_worksheet_prints_on_one_page_and_its_key_on_two(visit, site, tmp_path):
    def pages(html):
        page.set_content(html)
        return page_count(page.pdf(prefer_css_page_size=True))

    page, folder = visit(), site / "ru"  # the longest language
    for number in LESSONS:
        assert [pages((folder / f"{kind}-{number}.html").read_text("utf-8")) for kind in ("worksheet", "key")] == [1, 2]
    three_dice = lesson_script(edited(LESSONS[1], tmp_path, ("    DICE = 2\n", "    DICE = 3\n")), Words("ru"))
    assert [pages(worksheet(three_dice, key=is_key)) for is_key in (False, True)] == [1, 2]
