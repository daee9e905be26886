"""A lesson's one-file page, opened from disk."""

from functools import cache
from html import escape

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.old_lessons.handout import handout
from birdtable.explorer.ui.words import Words
from tests.browser.driver import PROJECTOR, page_count, watch


@cache
def page_of(number):
    return handout(shipped_script(number, Words()))


@pytest.fixture
def open_file(browser, tmp_path, problems):
    pages = []

    def opened(html, query="", **options):
        (tmp_path / "lesson.html").write_text(html, encoding="utf-8")
        pages.append(
            watch(browser.new_page(viewport=PROJECTOR, offline=True, reduced_motion="reduce", **options), problems)
        )
        pages[-1].goto((tmp_path / "lesson.html").as_uri() + query)
        return pages[-1]

    yield opened
    for page in pages:
        page.close()


def click(stage, selector):
    stage.locator(selector).first.dispatch_event("click")


def test_its_reader_predicts_runs_the_batches_and_answers(open_file):
    page = open_file(page_of(1))
    stage = page.locator(".stage")
    for _ in range(4):
        click(stage, ".in-hand")
    expect(stage.locator(".verdict")).to_have_text("It falls!")
    click(stage, "[data-value=exact]")
    expect(stage.locator(".at-predict .notice")).to_contain_text("Make a prediction first")
    stage.locator("[data-act=guess]").fill("67")
    expect(stage.locator(".one.marked")).to_have_count(67)
    click(stage, "[data-act=next]")
    click(stage, "[data-act=trials][data-value='10']")
    expect(stage.locator(".sentence")).to_contain_text("It fell in 6 of 10")
    assert "5/9" not in stage.inner_text()
    click(stage, "[data-act=back]")
    page.reload()
    expect(stage.locator("[data-act=guess]")).to_be_disabled()
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(stage).to_contain_text("Predicted: 67%")
    expect(stage.locator(".cell.hit")).to_have_count(20)
    found = Axe().run(page).response["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []
    click(stage, "[data-value=exit]")
    click(stage, "[data-value=right]")
    expect(stage.locator(".reply.right")).to_contain_text("6 + 6 − 1 = 11")
    click(stage, "[data-act=restart]")
    assert "?" not in page.url and stage.locator(".at-question").is_visible()


def test_a_slider_beside_a_chart_goes_from_stop_to_stop(open_file):
    stage = open_file(page_of(2), "?stage=why").locator(".stage")
    seen = []
    for key in ("ArrowRight", "ArrowRight", "End", "ArrowLeft"):
        stage.locator("[data-act=rolls]").press(key)
        seen.append(stage.locator(".sentence").inner_text().split()[1])
    assert seen == ["30", "50", "600", "170"]
    stage.page.set_viewport_size({"width": 1030, "height": 700})  # A4, less its margins
    stage.page.emulate_media(media="print")
    section, crowd = (stage.page.locator(f".whole .at-predict{part}").first.bounding_box() for part in ("", " .crowd"))
    assert crowd["y"] + crowd["height"] <= section["y"] + section["height"] + 2


def test_it_reads_with_scripts_off_and_prints(open_file):
    page = open_file(page_of(1), java_script_enabled=False)
    expect(page.locator(".whole .at-exact")).to_contain_text("20 knock it out")
    expect(page.locator(".whole .at-experiment .plot svg")).to_be_visible()
    page.locator(".replies summary", has_text="11/36").click()
    expect(page.locator(".replies").get_by_text("6 + 6 − 1 = 11")).to_be_visible()
    assert page_count(open_file(page_of(1)).pdf(prefer_css_page_size=True)) == 6  # eleven screens, two to a page


def test_it_runs_in_a_sandboxed_frame(open_file):
    page = open_file(
        f'<iframe sandbox="allow-scripts" width="1200" height="700" srcdoc="{escape(page_of(1))}"></iframe>'
    )
    stage = page.frame_locator("iframe").locator(".stage")
    click(stage, "[data-act=next]")
    expect(stage.locator(".at-predict")).to_be_visible()
