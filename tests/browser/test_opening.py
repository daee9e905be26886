"""What a page shows before marimo has loaded, under a proxy's path, and in marimo's own export."""

import subprocess
import sys

from playwright.sync_api import expect

from birdtable.apps.marimo_internals.page import FRONT_END
from birdtable.apps.pages import NOTEBOOKS
from tests.browser.driver import Server, free_port, press, settle

CARDS = {"x": 16, "y": 48, "width": 860, "height": 560}


def test_the_still_board_is_the_live_one_to_the_pixel_unless_a_game_is_saved(visit):
    page, held = visit("about:blank", reduced_motion="reduce"), []
    page.route("**/assets/index-*.js", lambda route: held.append(route))

    def picture_before_marimo():
        with page.expect_request("**/assets/index-*.js"):
            page.goto("/wire/play", wait_until="commit")
        expect(page.get_by_text("Getting the page ready")).to_be_visible()
        picture = page.screenshot(clip=CARDS)
        held.pop().continue_()
        settle(page)
        return picture

    still = picture_before_marimo()
    expect(page.locator("#birdtable-opening")).to_have_count(0)
    assert page.screenshot(clip=CARDS) == still
    press(page, "[data-value=A1]")
    assert len(picture_before_marimo()) < len(still) / 10  # bare paper, not another deal


def test_a_browser_too_old_for_marimo_is_told_so(visit):
    page = visit("about:blank")
    page.add_init_script("delete CSS.registerProperty")
    page.route("**/assets/index-*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto("/wire/play")
    expect(page.get_by_role("alert")).to_contain_text("Safari 16.4")


def test_a_game_under_a_base_path_asks_for_nothing_outside_it(visit, tmp_path):
    port, asked = free_port(), []
    base = f"http://localhost:{port}/user/ada/"
    with Server("--port", str(port), "--public-url", base, folder=tmp_path):
        page = visit(base)
        page.on("request", lambda request: asked.append(request.url))
        page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
        page.locator("header a[href*='wire/play']:visible").first.click()
        press(page, "[data-value=A1]")
        expect(page.locator(".figure-graph .plot svg")).to_be_visible()
        links = page.locator(".paper a[href]").evaluate_all("links => links.map(link => link.href)")
        page.close()
    assert asked and links
    assert [url for url in asked + links if url.startswith("http") and not url.startswith(base)] == []


def test_marimos_own_export_shows_the_first_scene_and_says_what_it_needs(visit, problems, tmp_path):
    exported = tmp_path / "play.html"
    command = [sys.executable, "-m", "marimo", "export", "html", NOTEBOOKS["/wire/play"], "-o", exported]
    subprocess.run(command, check=True, cwd=tmp_path, capture_output=True)
    page = visit("about:blank")
    # The export asks another host for marimo's front end. Here it gets the installed copy, and nothing else goes out.
    page.route("https://**", lambda route: route.abort())
    page.route("https://**/dist/**", lambda route: route.fulfill(path=FRONT_END / route.request.url.split("/dist/")[1]))
    page.goto(exported.as_uri())
    expect(page.locator(".stage.still .place:disabled")).to_have_count(30)
    expect(page.locator(".figure-graph .plot svg")).to_be_visible()
    expect(page.locator("[data-trouble]:visible")).to_contain_text(["need the live app"])
    problems.clear()


def test_marimo_does_not_hide_the_board_that_replaces_the_still_one(visit):
    page = visit("about:blank")
    page.add_init_script("""window.marked = new Set();
      new MutationObserver(() => document.querySelectorAll("#App .invisible").forEach((each) => marked.add(each)))
        .observe(document, { subtree: true, childList: true, attributes: true });""")
    page.goto("/probability/1")
    settle(page)
    # marimo's mark lasts only a moment, so it is put back.
    page.evaluate("[...marked].find((each) => each.querySelector('marimo-anywidget')).classList.add('invisible')")
    assert page.locator(".at-question").is_visible()
