"""The page "What if?", from a question to a game."""

from playwright.sync_api import expect

from tests.browser import access
from tests.browser.driver import page_count, press


def test_ask_predict_print_save_and_play(visit):
    page = visit("/what-if")
    press(page, "[data-act=game][data-value=wire]")
    page.get_by_label("Turns with no take").fill("12")
    page.get_by_role("button", name="Longer").click()
    expect(page.locator(".guessed")).to_contain_text("The games agree.")
    expect(page.locator(".result .plot > svg")).to_have_count(4)
    access.check(page)

    sentences = page.locator(".sentence").all_inner_texts()
    page.reload()
    page.locator("[data-whole]").wait_for()
    assert page.locator(".sentence").all_inner_texts() == sentences

    with page.expect_download() as saved:
        press(page, "[data-act=games]")
    assert len(saved.value.path().read_text(encoding="utf-8-sig").splitlines()) == 1 + 40_000

    page.evaluate("window.print = () => {}")
    press(page, "[data-print-card]")
    page.emulate_media(media="print")
    expect(page.locator(".rule-card")).to_contain_text("12")
    expect(page.locator(".results")).to_be_hidden()
    assert page_count(page.pdf()) == 1
    page.emulate_media(media="screen")

    page.get_by_role("link", name="Play these rules").click()
    press(page, "[data-act=setup]")
    expect(page.get_by_label("Turns with no take")).to_have_value("12")
