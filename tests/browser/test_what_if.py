"""The page "What if?", from a question to a game."""

from playwright.sync_api import expect

from tests.browser import access
from tests.browser.driver import page_count, press


def test_ask_predict_print_save_and_play(visit):
    page = visit("/what-if")
    press(page, "[data-act=game][data-value=wire]")
    page.get_by_label("Turns with no take").fill("12")
    page.locator(".usual .plot .mark-text").first.wait_for()  # while the field still has the focus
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


def test_on_the_static_site_only_this_page_fetches_numpy_and_it_plays_without(visit, host):
    def numpy_fetches():
        return sum("/numpy-" in path for path, _ in host.sent)

    question = "what-if.html?game=wire&rules=flocks.1&guess=none"
    page = visit(f"{host.url}en/games.html", alone=True)
    page.locator("html[data-offline=ready]").wait_for(state="attached")
    assert numpy_fetches() == 0

    page.goto(f"{host.url}en/{question}")
    page.locator("[data-whole]").wait_for()
    live = visit(question.replace("what-if.html", "/what-if"))
    live.locator("[data-whole]").wait_for()
    assert page.locator(".sentence").all_inner_texts() == live.locator(".sentence").all_inner_texts()
    kept = page.evaluate("async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)")
    assert numpy_fetches() == 1 and kept and not any("numpy" in url for url in kept)

    page.route("**/numpy-*", lambda route: route.fulfill(body="<h1>Log in to the Wi-Fi</h1>"))
    page.reload()
    expect(page.locator(".status")).to_contain_text("The games come slowly")
    page.locator(".result .plot .mark-text").first.wait_for()
