import re

import pytest
from playwright.sync_api import expect

from birdtable.explorer.exhibits.deck import deck
from birdtable.explorer.ui.words import Words
from tests.browser.driver import page_count, press, settle
from tests.browser.lessons import teach


def workbench(page):
    expect(page.locator(".exhibit .plot svg")).to_be_visible()


def test_lesson_5_builds_the_graph_edge_by_edge(visit):
    def seen(page, stage):
        if stage == "question":
            press(page, "[data-value='face=G3']")
            expect(page.locator(".edge")).to_have_count(5)
        if stage == "experiment":
            expect(page.locator(".edge")).to_have_count(30)
            expect(page.locator(".lesson .plot")).to_contain_text("Predicted: 60")
            press(page, "[data-act=clear]")
            for face in ("R", "G", "G", "R"):
                press(page, f".node.{face}")
            expect(page.locator(".attempt")).to_contain_text("already")
            expect(page.locator(".edge")).to_have_count(1)
        if stage == "exact":
            with page.expect_download() as saved:
                press(page, "[data-act=deck]")
            assert saved.value.path().read_text("utf-8") == deck(Words())

    workbench(teach(visit, 5, 60, seen=seen))


def test_lesson_6_in_czech(visit):
    def seen(page, stage):
        if stage == "question":
            press(page, "[data-value='flipped=C4']")
            expect(page.locator(".outcome")).to_contain_text(re.compile("berete|zůstává"))
        if stage == "exact":
            expect(page.locator(".lesson .plot")).to_contain_text(re.compile(r"3/5\s=\s60\s%.*Odhad: nejlepší"))

    workbench(teach(visit, 6, 2, "cs", seen=seen))


def test_lesson_7_has_a_slider_for_memory(visit):
    def seen(page, stage):
        if stage == "question":
            page.locator("input[data-act=k]").fill("1")
            expect(page.locator(".place.known")).to_have_count(1)
        if stage == "exact":
            expect(page.locator("progress")).to_have_count(0)
            expect(page.locator(".talk h2")).to_contain_text("2 are enough")
            expect(page.locator(".lesson .plot")).to_contain_text("Predicted: 15")

    workbench(teach(visit, 7, 15, seen=seen))


def test_lesson_8_in_russian_and_its_rules_side_by_side(visit):
    page = teach(visit, 8, 50, "ru")
    workbench(page)
    press(page, "[data-act=back]")
    lengths = page.locator(".figure-lengths .sentence")
    before = lengths.inner_text()
    page.locator("select[data-act=knock]").select_option("two")
    expect(lengths).not_to_have_text(before)
    page.reload()
    settle(page)
    expect(page.locator("select[data-act=knock]")).to_have_value("two")
    page.locator("select[data-act=game]").select_option("wire")
    expect(page.locator("select[data-act=score]")).to_be_visible()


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
