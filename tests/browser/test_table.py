"""The real-table page and the editor, by touch and by keyboard."""

import re

from playwright.sync_api import expect

from birdtable.core import deal
from tests.browser.access import findings
from tests.browser.driver import PHONE, PROJECTOR, press, settle
from tests.browser.scripts import NO_SERVICE_WORKER

CARDS = deal("wire", ["Ada", "Bo"], seed=3).setup["table"]


def test_thirty_quick_taps_a_flip_and_a_move_by_keyboard_and_undo_after_a_reload(visit):
    page = visit("/wire/table", viewport=PHONE, has_touch=True)
    page.get_by_text("House rules").click()
    page.get_by_label("A card that does not fit").select_option(label="may be put anywhere")
    press(page, "[data-act=lay-out][data-value=deal]")
    for card in CARDS:  # with no wait for an answer, as a quick thumb does
        page.locator(f"[data-act=face][data-value={card[:2]}]").tap()
    settle(page)
    assert findings(page) == []
    press(page, "[data-act=begin]")
    page.get_by_role("button", name="C2,").press("Enter")
    expect(page.locator("[data-act=face]").first).to_be_focused()
    assert findings(page) == []
    page.locator(f"[data-act=face][data-value={CARDS[8][3:]}]").press("Enter")
    expect(page.locator(".coach .line")).to_be_in_viewport(ratio=1)
    expect(page.locator(".place:focus")).to_have_count(1)
    page.get_by_role("button", name="F2,").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("[data-value=G2] .face")).to_be_visible()
    page.reload()
    press(page, "[data-act=undo]")
    expect(page.locator("[data-value=G2].empty")).to_be_visible()
    expect(page.locator(".stage .prompt")).to_have_text("Bo flips: tap the card.")


def test_the_editor_copies_its_link_and_says_in_view_what_is_wrong(visit):
    page = visit("/castle/edit?position=1c_2_rd-0_ub-u_0-0", permissions=["clipboard-read", "clipboard-write"])
    settle(page)
    page.get_by_role("link", name="Copy a link").click()
    expect(page.get_by_role("link", name="Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("/castle/edit?lang=en&position=1c_2_rd-0_uu-u_0-0")
    page.get_by_role("link", name="Play on against a bot").click()
    expect(page.locator(".held")).to_have_count(1)
    page.wait_for_url(lambda address: "position" not in address and "seed" in address)
    page.goto("/wire/edit")
    press(page, "[data-act=clear]")
    for size in (PROJECTOR, PHONE):
        page.set_viewport_size(size)
        expect(page.locator(".stage .notice")).to_be_in_viewport(ratio=1)


def test_on_the_static_site_a_game_goes_on_to_the_editor_and_out_as_a_puzzle(visit, host):
    page = visit(f"{host.url}en/castle-table.html", viewport=PHONE, script=NO_SERVICE_WORKER)
    press(page, "[data-act=lay-out][data-value=deal]")
    for card in ["red"] * 6 + ["blue"] * 6:
        press(page, f"[data-act=card][data-value={card}]")
    for selector in ("[data-act=begin]", "[data-act=die][data-value=red]", "[data-act=die][data-value=white]"):
        press(page, selector)
    expect(page.locator(".stage .plot svg")).to_be_visible()
    page.get_by_role("link", name="Edit this position").click()
    page.wait_for_url(re.compile("castle-edit.html.*position=1c_2_rrrrr-bbbbbb_uu-uu_0-0"))
    with page.expect_download() as download:
        press(page, "[data-act=puzzle]")
    assert "Bo" in download.value.path().read_text(encoding="utf-8")
