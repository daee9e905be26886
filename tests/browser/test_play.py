"""The play pages as a person uses them."""

import re

import pytest
from playwright.sync_api import expect

from birdtable.core import bot, deal, dumps, load, play
from birdtable.explorer.ui.words import Words
from tests.browser.access import check
from tests.browser.driver import (
    PHONE,
    choose_file,
    press,
    saved_record,
    settle,
    watch,
)
from tests.browser.scripts import BLOCK_STORAGE, HURRY_THE_BOTS

CARD = "button.place:not([aria-disabled])"
BEFORE_THE_FLICK = deal("castle", ["Ada", "Bo"], {"powers": "off"}, seed=1).then(*["roll wild red", "end"] * 12)


def two_people(visit):
    page = visit("/wire/play")
    choose_file(page, dumps(deal("wire", ["Ada", "Bo"], seed=3)).encode())
    page.wait_for_url(re.compile("seed=3$"))
    settle(page)
    return page


def fits_the_window(page, *selectors):
    boxes = [page.locator(selector).first.bounding_box() for selector in selectors]
    size = page.viewport_size
    return all(
        box["x"] + box["width"] <= size["width"] and 0 <= box["y"] <= size["height"] - box["height"] for box in boxes
    )


def test_a_wire_game_by_keyboard_from_its_first_flip_to_its_last(visit):
    page = visit("/wire/play?seed=3", script=HURRY_THE_BOTS, reduced_motion="no-preference")
    expect(page.get_by_role("button", name="A1, two red birds")).to_be_enabled()
    expect(page.locator(".figure-graph .plot svg")).to_be_visible()
    assert fits_the_window(page, ".coach", ".table", ".figure-wins", ".figure-graph", ".tools")
    settle(page)
    page.locator(CARD).first.focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.locator(".unseen[role=status]")).to_contain_text("Bo")
    assert saved_record(page, "wire")["moves"][0] == "flip B1"

    whole = play(deal("wire", ["Ada", "Bo"], seed=4), ["perfect", "random"], seed=4)
    choose_file(page, dumps(whole.upto(len(whole.moves) - 3)).encode())
    page.wait_for_url(re.compile("seed=4$"))
    for move in whole.moves[-3:]:
        settle(page)
        page.locator(f"{CARD}[data-value={move.split()[1]}]").press("Enter")
    expect(page.locator(".prompt")).to_contain_text(re.compile("win|tie"))
    page.get_by_text("Game", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the record").click()
    assert load(download.value.path()).moves == whole.moves


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_a_phone_keeps_the_board_in_view_through_the_review_and_a_retry(visit, game):
    page = visit(f"/{game}/play", viewport=PHONE)
    choose_file(page, dumps(play(deal(game, ["Ada", "Bo"], seed=2), [bot(game, "random")] * 2, seed=2)).encode())
    expect(page.locator(".review .figure-wins svg")).to_be_visible()
    board = ".table" if game == "wire" else ".meadow"
    page.locator(".costly .title").first.click()
    expect(page.locator(".advice")).to_contain_text("Better: ")
    check(page)
    for _ in range(4):
        assert fits_the_window(page, board, ".stepper", ".judged")
        press(page, "[data-act=previous]")
    page.locator(".scrubber").click(position={"x": 9, "y": 30})
    expect(page.locator(".judged h2")).to_contain_text("Turn 1,")
    press(page, "[data-key=next-mistake]")
    press(page, ".review [data-act=retry]")
    expect(page.locator(board)).to_be_in_viewport()
    press(page, CARD if game == "wire" else ".actions .primary, .tray:has-text('to drop') .held")
    expect(page.locator(".grade")).to_be_in_viewport()
    press(page, "[data-act=play-on]")
    expect(page.locator(".review")).to_have_count(0)


def test_a_castle_game_by_keyboard_from_its_setup_to_the_king_pig(visit):
    page = visit("/castle/play?seed=5", script=HURRY_THE_BOTS, reduced_motion="no-preference")
    expect(page.locator(".figure-grid .plot svg")).to_be_visible()
    assert fits_the_window(page, ".coach", ".meadow", ".tray", ".figure-progress", ".figure-grid", ".tools")
    dealt = deal("castle", ["Ada", "Bo"], seed=5).setup["castles"][0]
    for index in (0, 5):
        page.locator("button.block").nth(index).press("Enter")
        settle(page)
    assert saved_record(page, "castle")["setup"]["castles"][0] == [dealt[5], *dealt[1:5], dealt[0]]
    due = ".actions .primary, .tray:has-text('to drop') .held"
    while len(saved_record(page, "castle")["moves"]) < 8:
        settle(page)
        page.locator(due).first.press("Enter")
        settle(page)

    choose_file(page, dumps(BEFORE_THE_FLICK).encode())
    page.locator("[data-aim]").wait_for()
    while settle(page) or not page.locator(".review").count():
        page.locator(due).first.press("Enter")
    expect(page.locator(".line")).to_contain_text("King Pig")
    assert saved_record(page, "castle")["moves"][-1] == "flick hit"


@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_aim_and_release(visit, device):
    page = visit("/castle/play")
    choose_file(page, dumps(BEFORE_THE_FLICK).encode())
    flick = page.locator("[data-aim]")
    flick.hover() if device == "mouse" else flick.focus()
    settle(page)
    page.mouse.down() if device == "mouse" else page.keyboard.down("Space")
    stage = page.locator(".stage").element_handle()
    page.wait_for_function("stage => stage.style.getPropertyValue('--aim')", arg=stage)
    page.mouse.up() if device == "mouse" else page.keyboard.up("Space")
    expect(page.locator(".line")).not_to_contain_text("plays next")
    assert [move.split()[0] for move in saved_record(page, "castle")["moves"][24:25]] == ["flick"]


def test_pointing_links_the_table_and_the_graph(visit):
    page = visit("/wire/play?seed=3")
    faded = page.locator(".figure-graph image[opacity='0.25']")
    page.get_by_role("button", name="B1, two purple birds").hover()
    expect(page.locator(".hint")).to_contain_text("1 of the five possible backs fits")
    expect(faded).to_have_count(6)
    page.get_by_role("button", name="three red birds", exact=True).click()
    expect(page.locator(".place.lit")).to_have_count(page.locator("[data-face=R3]").count())
    page.get_by_role("switch", name="Memory aids").uncheck()
    expect(page.locator("[data-point]")).to_have_count(0)
    expect(faded).to_have_count(0)


def test_double_and_quick_clicks_make_one_move(visit):
    page = two_people(visit)
    page.locator("[data-value=F5]").dblclick(delay=60)
    settle(page)
    page.locator(".table").evaluate("table => { table.children[0].click(); table.children[1].click(); }")
    settle(page)
    assert saved_record(page, "wire")["moves"] == ["flip F5", "flip A1"]


def test_timeline_undo_bad_upload_reload_and_a_second_tab(visit, problems):
    page = two_people(visit)
    for place in ("A1", "B1", "C1"):
        press(page, f"[data-value={place}]")
    page.get_by_role("slider", name="Timeline").press("Home")
    expect(page.locator(".prompt")).to_have_text("Move 0 of 3")
    press(page, "[data-act=go]:text('Last move')")
    press(page, "[data-act=undo]")
    choose_file(page, b'{"format": "birdtable/1", "game": "wi')
    expect(page.locator(".line")).to_contain_text("cut short")
    page.reload()
    settle(page)
    assert saved_record(page, "wire")["moves"] == ["flip A1", "flip B1"]

    other = watch(page.context.new_page(), problems)
    other.goto(page.url)
    press(other, "[data-value=F5]")
    expect(page.locator(".place.moved")).to_have_attribute("data-value", "F5")
    press(page, "[data-value=E5]")
    assert saved_record(other, "wire")["moves"] == ["flip A1", "flip B1", "flip F5", "flip E5"]


def test_the_panel_deals_a_game_that_fits_a_phone(visit):
    page = visit("/wire/play?seed=nonsense&lang=nonsense&case=nonsense", PHONE)
    page.get_by_text("Players, options and seed").click()
    page.get_by_label("Seat 3").select_option(label="Bot: plays at random")
    expect(page.get_by_label("Name")).to_have_count(3)
    page.get_by_label("A card that does not fit").select_option(label="may be put anywhere")
    page.get_by_label("Name").first.fill("<i>Zoe</i>")
    page.get_by_placeholder("at random").fill("12")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.locator(".place")).to_have_count(42)
    record = saved_record(page, "wire")
    assert (record["players"], record["seed"]) == (["<i>Zoe</i>", "Bo", "Cy"], 12)
    expect(page.locator(".who b").first).to_have_text("<i>Zoe</i>")
    assert fits_the_window(page, ".table", ".coach")
    assert min(page.locator(".place").first.bounding_box()[side] for side in ("width", "height")) >= 44


def test_my_games_resumes_a_game_whose_seed_was_dealt_again(visit):
    page = two_people(visit)
    press(page, "[data-value=F5]")
    page.get_by_text("Players, options and seed").click()
    page.get_by_placeholder("at random").fill("3")
    page.get_by_placeholder("at random").press("Enter")
    page.wait_for_url(re.compile("game="))
    page.locator(".below").get_by_role("link", name="My games").click()
    expect(page.locator(".saved .state")).to_have_text(["Dealt, not begun", "Bo to play"])
    page.get_by_role("button", name="Delete").last.press("Enter")
    expect(page.get_by_role("button", name="Put it back")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Resume").last).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".place.moved")).to_have_attribute("data-value", "F5")


def test_the_language_switch_keeps_the_game(visit):
    page = visit("/wire/play?seed=3", locale="cs-CZ")
    expect(page.locator("html")).to_have_attribute("lang", "cs")
    press(page, "[data-value=A1]")
    page.get_by_role("link", name="RU").click()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    settle(page)
    assert saved_record(page, "wire")["moves"][0] == "flip A1"


@pytest.mark.parametrize(
    "sabotage",
    [
        BLOCK_STORAGE,
        "Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_the_game_goes_on_and_says_so(visit, sabotage):
    page = visit("/wire/play?seed=3", script=sabotage)
    press(page, "[data-value=A1]")
    expect(page.locator(".place.moved")).to_be_visible()
    expect(page.locator("[data-trouble=unsaved]")).to_be_visible()


@pytest.mark.parametrize("lang", ["cs", "ru"])
def test_the_castle_charts_keep_clear_of_the_tools_in_longer_words(visit, lang):
    page = visit(f"/castle/play?seed=5&lang={lang}")
    expect(page.locator(".plot svg")).to_have_count(4)
    last, tools = (page.locator(part).bounding_box() for part in (".assumed", ".tools"))
    assert last["y"] + last["height"] <= tools["y"]


@pytest.mark.parametrize(("game", "seats"), [("wire", 4), ("castle", 5)])
def test_at_a_full_table_no_name_is_cut_short_by_its_bots_title(visit, game, seats):
    words = Words("ru")
    page = visit(f"/{game}/play?seed=3&lang=ru")
    page.get_by_text(words("play.settings")).click()
    for seat in range(2, seats + 1):
        page.get_by_label(words("play.seat", number=seat)).select_option(label=words("play.ladder.best"))
        expect(page.get_by_label(words("play.name"))).to_have_count(seat)
    page.get_by_role("button", name=words("play.deal"), exact=True).click()
    names = page.locator(".who b")
    expect(names).to_have_count(seats)
    assert names.evaluate_all("names => names.filter(b => b.scrollWidth > b.clientWidth).map(b => b.textContent)") == []
