"""A server as users have it: under a proxy's path, in a folder with settings for marimo, and started again."""

import pytest
from playwright.sync_api import expect

from birdtable.core import deal, dumps
from tests.browser.driver import Server, choose_file, free_port, press, saved_record, settle, watch


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("own"), free_port()
    (folder / ".marimo.toml").write_text('[display]\ntheme = "dark"\n[runtime]\non_cell_change = "lazy"\n')
    (folder / "pyproject.toml").write_text("[tool.marimo.runtime]\noutput_max_bytes = 10\n")
    with Server("--port", str(port), "--public-url", f"http://127.0.0.1:{port}/user/ada/", folder=folder) as running:
        yield running


def test_a_game_asks_for_nothing_outside_the_base_path_and_ignores_the_folders_settings(visit, own):
    base, asked = own.address, []
    page = visit(base)
    page.on("request", lambda request: asked.append(request.url))
    page.on("websocket", lambda socket: asked.append(socket.url.replace("ws", "http", 1)))
    page.locator("header a[href*='wire/play']:visible").first.click()
    press(page, "[data-value=A1]")
    expect(page.locator(".figure-graph .plot svg")).to_be_visible()
    assert "dark" not in page.locator("body").get_attribute("class")
    links = page.locator(".paper a[href]").evaluate_all("links => links.map(link => link.href)")
    assert asked and links and base.endswith("/user/ada/")
    assert [url for url in asked + links if url.startswith("http") and not url.startswith(base)] == []


def test_a_notebook_and_a_plain_board_say_that_the_server_has_gone_and_come_back_with_nothing_lost(
    visit, own, problems
):
    course = visit(f"{own.address}wire/learn?step=order")
    settle(course)
    game = watch(course.context.new_page(), problems)
    game.goto(f"{own.address}wire/play")
    choose_file(game, dumps(deal("wire", ["Ada", "Bo"], seed=3)).encode())
    game.wait_for_url("**seed=3")
    press(game, "[data-value=F5]")

    own.stop()
    expect(course.get_by_role("alert")).to_contain_text("Birdtable has stopped", use_inner_text=True)
    expect(game.locator("[data-trouble=gone]")).to_be_visible()
    game.locator(".stage").evaluate("stage => stage.classList.add('old')")
    with course.expect_event("load"):
        own.start()  # the game reloads itself too, unless marimo has joined the new server first

    expect(game.locator(".stage:not(.old) .place.moved")).to_have_attribute("data-value", "F5")
    press(game, "[data-value=A1]")
    assert saved_record(game, "wire")["moves"] == ["flip F5", "flip A1"]
    settle(course)
    course.locator("[data-lang=cs]").click()
    course.wait_for_url("**/wire/learn?step=order&lang=cs")
    problems.clear()  # the requests that found no server
