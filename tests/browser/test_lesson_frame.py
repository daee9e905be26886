"""The frame of the lessons, as a teacher meets it."""

import re

from playwright.sync_api import expect

from birdtable.apps.kit.lesson_files import LESSONS
from birdtable.apps.kit.shipped import shipped_script
from birdtable.apps.server.assets import VEGA_URL
from birdtable.explorer.lessons.worksheet import worksheet
from birdtable.explorer.ui.words import Words
from tests.browser.driver import press, settle
from tests.browser.lessons import at


def test_from_the_list_through_the_projector_a_reload_and_another_language(visit):
    page = visit("/probability")
    expect(page.locator(".tile")).to_have_count(len(LESSONS) + 1)
    expect(page.get_by_role("heading", name="Your first 45 minutes")).to_be_visible()
    page.get_by_role("link", name="On the projector").click()
    at(page, "question")
    assert page.locator(".projector").bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    page.keyboard.press("PageDown")
    at(page, "predict")
    page.locator("input[data-act=guess]").click(position={"x": 8, "y": 20})  # where the thumb already rests
    page.wait_for_url("**guess=0**")
    page.locator("input[data-act=guess]").fill("1")
    page.wait_for_url("**guess=1**")
    for key in ("ArrowRight", "PageDown", "ArrowRight", "PageUp", "ArrowLeft", "ArrowRight", "ArrowRight", "Escape"):
        page.keyboard.press(key)  # the first is in the slider, which the mouse has just used
        settle(page)
    expect(page.locator(".lesson:not(.projector) .at-experiment")).to_be_visible()
    heaps = page.locator(".heaps tspan").all_text_contents()
    assert sum(map(int, heaps)) == 10
    expect(page.locator(".bench")).to_have_count(0)

    page.locator("[data-lang=ru]").click()
    expect(page.locator("[class*=figure-gauge] svg")).to_contain_text("Прогноз: 1")
    assert page.locator(".heaps tspan").all_text_contents() == heaps

    page.locator(".notes summary").click()
    page.locator("[data-act=seed]").fill("77")
    page.wait_for_url("**seed=77**")
    with page.expect_download() as saved:
        page.locator(".masthead summary").click()
        page.locator(".masthead a[href*=key]").click()
    assert saved.value.path().read_bytes() == worksheet(shipped_script(1, Words("ru")), 77, key=True).encode()


def test_a_clicker_goes_on_to_the_next_lesson_in_full_screen_with_the_same_seed(visit):
    page = visit("/probability/1?seed=7&stage=exit&answer=unordered")
    settle(page)
    page.locator("[data-act=projector]").click()
    page.wait_for_function("document.fullscreenElement")
    for answer in ("add", "right"):
        settle(page)
        page.keyboard.press("PageDown")
        page.wait_for_url(f"**answer={answer}**")
    settle(page)
    late = []
    page.route(f"**{VEGA_URL}", lambda route: late.append(route), times=1)  # it shows before it has loaded
    page.evaluate("""() => { for (const _ of "12") document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key: "PageDown", bubbles: true })) }""")  # twice, before anything has loaded
    expect(page.locator("iframe[data-next-lesson]")).to_have_count(1)
    following = page.frame_locator("iframe[data-next-lesson]")
    ready = following.locator(".lesson-page > .stage[data-revision]:not([data-busy])")
    expect(following.locator(".projector .at-question")).to_contain_text("How unlucky")
    ready.wait_for(state="attached")
    page.keyboard.press("PageDown")
    expect(following.locator(".at-predict")).to_be_visible()
    late[0].continue_()
    assert page.evaluate("Boolean(document.fullscreenElement)")
    page.wait_for_url(re.compile("#now=/probability/2.*stage=predict"))  # where a reload leads
    page.keyboard.press("PageUp")
    following.locator(".at-question").wait_for()
    ready.wait_for(state="attached")
    page.keyboard.press("PageUp")
    expect(following.locator(".at-exit .verdict.right")).to_contain_text("11/36")  # lesson 1, as it was left
    ready.wait_for(state="attached")
    page.keyboard.press("PageDown")
    following.locator(".at-question").wait_for()
    ready.wait_for(state="attached")
    page.keyboard.press("PageDown")
    following.locator(".at-predict").wait_for()
    page.keyboard.press("Escape")
    page.wait_for_url(re.compile(r"^[^#]*/probability/2/?\?(?=.*seed=7)(?=.*stage=predict)(?!.*&projector)"))


def test_arrows_are_a_sliders_only_for_someone_who_came_by_keyboard(visit):
    page = visit("/probability/1?seed=7&stage=predict&guess=50")
    settle(page)
    page.locator("[data-act=projector]").focus()
    for key in ("Tab", "ArrowRight"):
        page.keyboard.press(key)
    page.wait_for_url("**guess=51**")
    page.locator(".notes summary").click()
    page.locator("[data-act=seed]").fill("008")
    page.wait_for_url("**seed=8**")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".at-experiment")).to_be_visible()


def test_the_workbench_survives_a_press_and_a_reload(visit):
    page = visit("/probability/1?seed=1&stage=exact")
    sentence = page.locator(".bench .outcome")
    expect(sentence).to_contain_text("5/9")
    page.get_by_role("combobox").select_option("2×")
    page.wait_for_url("**bench-card=2x**")
    for _ in ("after the press", "after the reload"):
        press(page, "[data-act=run]")
        expect(sentence).to_contain_text("4/9")
        expect(page.get_by_role("combobox")).to_have_value("2x")
        page.reload()
