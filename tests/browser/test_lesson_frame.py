"""The frame of the lessons, as a teacher meets it."""

import sys
from pathlib import Path

from playwright.sync_api import expect

from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.lessons import NUMBERS
from birdtable.explorer.lessons.paper import paper
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.browser.driver import Server, page_count, press, settle
from tests.browser.lessons import at


def test_from_the_list_through_the_projector_a_reload_and_another_language(visit):
    page = visit("/probability")
    expect(page.locator(".tile")).to_have_count(len(NUMBERS) + 1)
    expect(page.get_by_role("heading", name="Your first 45 minutes")).to_be_visible()
    page.get_by_role("link", name="On the projector").click()
    at(page, "question")
    assert page.locator(".projector").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    page.keyboard.press("PageDown")
    at(page, "predict")
    page.locator("input[data-act=guess]").click(position={"x": 8, "y": 20})  # where the thumb already rests
    page.wait_for_url("**guess=0**")
    page.keyboard.press("ArrowRight")  # in the slider, an arrow is the slider's
    page.wait_for_url("**guess=1**")
    for key in ("PageDown", "PageDown", "ArrowRight", "PageUp", "ArrowLeft", "ArrowRight", "ArrowRight", "Escape"):
        page.keyboard.press(key)
        settle(page)
    expect(page.locator(".lesson:not(.projector) .at-experiment")).to_be_visible()
    heaps = page.locator(".heaps tspan").all_text_contents()
    assert sum(map(int, heaps)) == 10
    expect(page.locator(".exhibit")).to_have_count(0)

    page.locator("[data-lang=ru]").click()
    expect(page.locator(".figure-gauge svg")).to_contain_text("Прогноз: 1")
    assert page.locator(".heaps tspan").all_text_contents() == heaps

    page.locator(".notes summary").click()
    page.locator("[data-act=seed]").fill("77")
    page.wait_for_url("**seed=77**")
    with page.expect_download() as saved:
        press(page, "[data-act=key]")
    assert saved.value.path().read_bytes() == paper(shipped_script(1, Words("ru")), 77, key=True).encode()


def test_a_copy_runs_in_the_editor_with_its_workbench_open(visit, tmp_path):
    command = [Path(sys.executable).with_name("birdtable"), "notebook", "/probability/1", "--no-browser"]
    homes = {name: str(tmp_path) for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME")}
    with Server(command=command, folder=tmp_path, env=homes) as editor:
        page = visit(editor.address)
        expect(page.locator(".at-question")).to_be_visible()
        expect(page.locator(".exhibit .sentence")).to_contain_text("5/9")
        cell = page.locator(".output-area:has(.lesson)")
        assert cell.evaluate("area => area.scrollHeight - area.clientHeight") == 0
        expect(page.locator("marimo-table")).to_contain_text("second")
        page.close()
    assert (tmp_path / "my_lesson_1.py").exists()


def test_a_worksheet_prints_on_one_page_and_its_key_on_two(browser):
    def pages(number, lang, key):
        page.set_content(paper(shipped_script(number, Words(lang)), key=key))
        return page_count(page.pdf(prefer_css_page_size=True))

    with browser.new_page() as page:
        for number in NUMBERS:
            for lang in LANGUAGES:
                assert (pages(number, lang, key=False), pages(number, lang, key=True)) == (1, 2), (number, lang)
