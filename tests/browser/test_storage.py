"""The browser's store: what releases left in it, a closing tab, many games, and the backup."""

import json

from playwright.sync_api import expect

from tests.browser.driver import choose_file, cut_off, press, settle, store_texts, stored_texts, watch
from tests.browser.scripts import NO_SERVICE_WORKER
from tests.many_games import backup_of, many_games
from tests.static_site import file_host
from tests.support import ROOT

SLOW_DATABASE = """const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (row) { put.call(this, row); this.transaction.abort(); };"""
NOTE_PERSISTING = "navigator.storage.persist = async () => { window.askedToPersist = true; };"


def sample(name):
    return (ROOT / f"tests/formats/{name}.json").read_text(encoding="utf-8").strip()


def released_storage():
    """The localStorage of someone who has used both releases."""
    first = json.loads(sample("birdtable-play-1"))
    play = {f"{game}/{key}": text for game, texts in first.items() for key, text in texts.items()}
    play |= json.loads(sample("practice-1"))["stored"] | json.loads(sample("birdtable-play-2"))
    play |= {key: json.dumps(value) for key, value in json.loads(sample("table-1")).items()}
    others = {"learn/wire/progress": sample("learn-1"), "memory/000001-abcd": sample("memory-1")}
    return {f"birdtable/{key}": text for key, text in ({f"play/{k}": v for k, v in play.items()} | others).items()}


def restore(page, data):
    choose_file(page, data)
    page.wait_for_function("field => !field.value", arg=page.locator("[data-restore]").element_handle())
    settle(page)
    return page.locator(".restored").text_content()


def saved_backup(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a backup").press("Enter")
    return download.value.path().read_bytes()


def test_released_work_outlives_a_neighbours_clear_and_its_backup_merges_into_another_browser(visit):
    page, released = visit("/"), released_storage()
    page.evaluate("texts => Object.assign(localStorage, texts, { neighbour: 'theirs' })", released)
    page.reload()
    expect(page.get_by_role("link", name="Go on with your game")).to_be_visible()
    assert page.evaluate("({ ...localStorage })") == {"neighbour": "theirs"}
    page.evaluate("localStorage.clear()")
    page.goto("/games")
    expect(page.locator(".saved").nth(5)).to_be_visible()
    assert "cannot be read" not in page.locator(".shelf").text_content()
    score, its_game = (f"birdtable/play/wire/{kind}-gbfa1a726" for kind in ("score", "game"))
    released[its_game] = stored_texts(page)[its_game]
    assert json.loads(released[its_game])["notes"]["waiting"] == json.loads(released.pop(score))["faces"]
    assert stored_texts(page) == released
    backup = saved_backup(page)

    key, course = "birdtable/play/wire/game-g00000play", "birdtable/learn/wire/progress"
    ours = {
        key: released[key].replace('"Ada"', '"Eve"'),
        course: json.dumps({"format": "birdtable-learn/1", "step": "win", "marks": ["done/win"]}),
    }
    other = visit("/")
    store_texts(other, "", ours)
    other.goto("/games")
    assert restore(other, backup).startswith("Restored 7 games")
    merged = stored_texts(other)
    (copy,) = merged.keys() - released.keys()
    assert (merged[key], merged[copy]) == (ours[key], released[key])
    assert set(json.loads(merged[course])["marks"]) == {"done/win", *json.loads(released[course])["marks"]}
    assert {key for key in released if merged.get(key) != released[key]} == {key, course, "birdtable/play/resume"}
    assert "here already" in restore(other, backup.decode().encode("utf-16"))
    assert restore(page, saved_backup(other)).startswith("Restored 1 game,")

    newer = backup.replace(b"backup/1", b"backup/2")
    for data, cause in ((backup[:-9], "damaged"), (sample("wire-1").encode(), "one game"), (newer, "newer")):
        assert cause in restore(other, data)
    assert stored_texts(other) == merged
    assert restore(other, sample("backup-1").encode()).startswith("Restored 1 game,")


def test_a_move_outlasts_a_reload_before_its_answer_and_a_closed_tab_before_the_database_has_it(visit, problems):
    page = visit("/wire/play?seed=3", script=SLOW_DATABASE + NOTE_PERSISTING)
    cut_off(page)
    page.locator("[data-value=A1]").dispatch_event("click")
    page.reload()
    page.wait_for_function("window.askedToPersist")
    again = watch(page.context.new_page(), problems)
    page.close()
    again.goto("/games")
    expect(again.locator(".saved")).to_contain_text("seed 3")
    (text,) = stored_texts(again).values()
    assert json.loads(text)["record"]["moves"][0] == "flip A1"


def test_with_hundreds_of_games_each_page_is_sent_a_few_and_finds_the_right_ones(visit):
    page, texts, sizes = visit(), many_games(400), []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sizes.append(len(frame))))
    page.on("request", lambda request: sizes.append(len(request.post_data_buffer or b"")))
    page.goto("/games")
    assert restore(page, backup_of(texts)).startswith("Restored 400 games")
    expect(page.locator(".heading")).to_contain_text("400 games")
    press(page, "[data-act=more]")
    expect(page.locator(".saved").first).to_contain_text("seed 376")
    page.goto("/practice?kind=mine")
    page.wait_for_url("**puzzle=wire-g400-*")
    page.goto("/wire/table")
    settle(page)
    page.goto("/wire/play?seed=2")
    settle(page)
    expect(page.locator(".timeline input").last).not_to_have_attribute("max", "0")
    choose_file(page, json.dumps(json.loads(texts["wire/game-g4"])["record"]).encode())  # it is stored already
    page.wait_for_url("**seed=4")
    settle(page)
    page.goto("/")
    expect(page.locator(".yours")).to_contain_text("this browser: 400")
    assert 0 < max(sizes) < sum(map(len, texts.values())) / 5


def test_in_a_sandboxed_frame_a_game_plays_unsaved_or_says_why_not(visit, site, problems):
    frame_html = '<iframe sandbox="allow-scripts" width="1200" height="700" src="wire-play.html?seed=3">'
    with file_host(site) as host:
        page = visit(f"{host.url}en/licences.html", script=NO_SERVICE_WORKER)
        page.set_content(frame_html)
        frame = page.frame_locator("iframe")
        expect(frame.get_by_text("The game cannot load in this frame")).to_be_visible()
        page.close()
    with file_host(site) as host:  # another host, or the browser may reuse the first one's refused answers
        host.headers["Access-Control-Allow-Origin"] = "*"
        page = visit(f"{host.url}en/licences.html", script=NO_SERVICE_WORKER)
        page.set_content(frame_html)
        frame = page.frame_locator("iframe")
        expect(frame.locator("[data-trouble=unsaved]")).to_be_visible()
        frame.locator("#board [data-value=A1]").click()
        expect(frame.locator("#board .place.moved")).to_be_visible()
    problems[:] = [line for line in problems if "/parcels/" not in line]  # the browser's words on the first attempt
