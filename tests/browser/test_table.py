"""The real-table page and the editor, by touch and by keyboard."""

import re

from playwright.sync_api import expect

from birdtable.core import deal
from tests.browser.driver import PHONE, PROJECTOR, press, settle
from tests.browser.test_access import findings
from tests.static_site import file_host

CARDS = deal("wire", ["Ada", "Bo"], seed=3).setup["table"]


def test_thirty_quick_taps_a_flip_by_keyboard_and_a_reload(visit):
    page = visit("/wire/table", viewport=PHONE, has_touch=True, reduced_motion="reduce")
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
    page.reload()
    settle(page)
    expect(page.locator(".stage .prompt")).to_have_text("Bo flips: tap the card.")


def test_the_editor_copies_its_link_and_says_in_view_what_is_wrong(visit):
    page = visit("/castle/edit?position=1c_2_rd-0_ub-u_0-0", permissions=["clipboard-read", "clipboard-write"])
    settle(page)
    page.get_by_role("link", name="Copy a link").click()
    expect(page.get_by_role("link", name="Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").endswith("/castle/edit?lang=en&position=1c_2_rd-0_ub-u_0-0")
    page.goto("/wire/edit")
    press(page, "[data-act=clear]")
    for size in (PROJECTOR, PHONE):
        page.set_viewport_size(size)
        expect(page.locator(".stage .notice")).to_be_in_viewport(ratio=1)


def test_on_the_static_site_a_game_goes_on_to_the_editor_and_out_as_a_puzzle(visit, site):
    with file_host(site) as host:
        page = visit(f"{host.url}en/castle-table.html", viewport=PHONE)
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
