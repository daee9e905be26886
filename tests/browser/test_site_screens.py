"""The screens on the static site: the real engine in a worker, from a plain file server and from none."""

import gzip
import json
import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from birdtable.apps.site.archives import parcel
from birdtable.apps.site.links import file_name, relinked
from birdtable.apps.site.offline import offline_files
from birdtable.core import dumps, loads
from birdtable.explorer.games.samples import sample
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.browser.access import findings
from tests.browser.driver import PHONE, choose_file, settle
from tests.browser.scripts import HURRY_THE_BOTS
from tests.playing import given
from tests.static_site import SCREENS, file_host

NOTE_ACTS = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, ...rest) {
    if (typeof message === "string") sessionStorage.acts = `${sessionStorage.acts ?? ""}${message}\\n`;
    post.call(this, message, ...rest);
  };
}"""
PLAY = """async (stage, [most, askedToDrop]) => {
  const deadline = performance.now() + 200000;
  for (let presses = 0; presses < most && !stage.querySelector(".review"); await new Promise(requestAnimationFrame)) {
    if (performance.now() > deadline) throw new Error("The game has stalled.");
    const mustDrop = stage.querySelector(".prompt").textContent.includes(askedToDrop);
    const due = mustDrop ? "button.held" : ".actions .primary, button.place:not([aria-disabled])";
    const choices = stage.querySelectorAll(due);
    if (choices.length && !("busy" in stage.dataset)) choices[(presses++ * 7) % choices.length].click();
  }
}"""


@pytest.fixture
def page(visit):
    return visit()


def wait_until_kept(page):
    page.locator("html[data-offline=ready]").wait_for(state="attached")


def play(page, most_presses):
    page.locator(".stage").evaluate(PLAY, [most_presses, "to drop"])


def downloaded_record(page):
    settle(page)
    with page.expect_download() as download:
        page.locator("[data-act=download]").last.dispatch_event("click")
    return download.value.path().read_bytes()


@pytest.mark.parametrize(("game", "lang"), [("wire", "ru"), ("castle", "en")])
def test_a_game_outlasts_a_reload_and_its_server_and_is_the_live_game_move_for_move(page, host, game, lang):
    page.add_init_script(NOTE_ACTS + HURRY_THE_BOTS)
    page.goto(f"{host.url}{lang}/{game}-play.html?seed=5")
    settle(page)
    expect(page.locator("#board .plot svg").first).to_be_visible()
    play(page, 3)
    wait_until_kept(page)
    assert sum(size for _, size in host.sent) <= 8_000_000

    begun = loads(downloaded_record(page)).moves
    host.stop()
    page.reload()
    settle(page)
    assert begun and loads(downloaded_record(page)).moves[: len(begun)] == begun
    play(page, 4)
    record = downloaded_record(page)
    assert len(loads(record).moves) > len(begun)

    live = SCREENS[f"/{game}/play"].make_screen(Words(lang), lambda name: {"seed": "5"}.get(name, ""))
    live.open(Stored())
    for message in map(json.loads, page.evaluate("sessionStorage.acts").splitlines()):
        download = message["act"] not in ("open", "stored") and live.act(message["act"], message["value"])
    assert download.data == record

    from_live = sample(game, Words())
    choose_file(page, dumps(from_live).encode())
    expect(page.locator(".timeline input")).to_have_attribute("max", str(len(from_live.moves)))
    expect(page.locator(".review .figure-wins svg")).to_be_visible()
    assert loads(downloaded_record(page)).moves == from_live.moves


def test_a_course_fetches_the_engine_and_then_the_screens_need_no_server(page, host, site):
    page.goto(f"{host.url}cs/wire-learn.html")
    wait_until_kept(page)
    browser = page.context.new_cdp_session(page)
    assert browser.send("Page.getAppManifest")["errors"] == []
    problems = browser.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {problem["errorId"] for problem in problems} <= {"in-incognito"}

    host.stop()
    page.goto(f"{host.url}en/referee.html?rule=W8")
    assert page.url == f"{host.url}cs/referee.html?rule=W8"
    page.goto(host.url)
    assert page.url == f"{host.url}cs/index.html"
    for name in map(file_name, SCREENS):
        assert page.evaluate("async (name) => (await fetch(name)).text()", name) == (site / "cs" / name).read_text()
    for name in ("practice.html", "memory.html"):  # other tests start the other screens
        page.goto(f"{host.url}cs/{name}")
        settle(page)


@pytest.mark.parametrize("route", SCREENS)
def test_the_links_that_a_screen_draws_lead_to_files(site, route):
    facts = re.search(r'id="page"[^>]*>(.*?)</script>', (site / "cs" / file_name(route)).read_text(), re.DOTALL)[1]
    scene = given(SCREENS[route].make_screen(Words("cs"), lambda name: "")).scene()
    links = re.findall(r'<a [^>]*href="([^"?#]+)', relinked(scene.html, json.loads(facts)["targets"]))
    assert [link for link in links if not (site / "cs" / link).is_file()] == []


def for_offline(folder):
    return [f"parcels/{file.name}" for file in folder.glob("parcels/*.bin") if not file.name.startswith("numpy")]


def rebuild(folder):
    """Changes the pages and the engine, as a new release would. Returns the path of a parcel of the new pages."""
    (old,) = folder.glob("parcels/lock-*")
    path, data = parcel("lock", gzip.decompress(old.read_bytes()) + b" ")
    old.unlink()
    (folder / path).write_bytes(data)
    for file in folder.glob("en/*.html"):
        text = file.read_bytes().replace(f"parcels/{old.name}".encode(), path.encode())
        text = re.sub(rb"snapshot-\w{12}", b"snapshot-new", text)
        file.write_bytes(text.replace(b"<title>", b"<title>New: ", 1))
    for file in folder.glob("parcels/pages-*"):
        file.unlink()
    languages = {lang: {file.name: file.read_bytes() for file in (folder / lang).glob("*.*")} for lang in ["en"]}
    engine = SimpleNamespace(parcels={path: (path, b"") for path in for_offline(folder)}, snapshot_path="snapshot-new")
    for name, data in offline_files(languages, engine).items():
        (folder / name).write_bytes(data)
    return next(folder.glob("parcels/pages-en-play-*"))


def test_a_rebuilt_site_replaces_the_old_one_whole_and_saved_games_stay(page, site, tmp_path):
    def titles_with_no_server():
        host.is_down = True
        titles = [page.goto(f"{host.url}en/{name}.html") and page.title() for name in ("index", "games")]
        host.is_down = False
        return [title.startswith("New: ") for title in titles]

    folder = shutil.copytree(site, tmp_path / "a" / "b", ignore=shutil.ignore_patterns(*LANGUAGES[1:]))
    with file_host(folder) as host:
        page.goto(f"{host.url}en/wire-play.html?seed=5")
        settle(page)
        play(page, 1)
        first_move = loads(downloaded_record(page)).moves[0]
        wait_until_kept(page)

        pages = rebuild(folder)
        pages.rename(folder / "not-uploaded-yet")
        page.goto(f"{host.url}en/index.html")
        assert page.title().startswith("New: ")
        assert titles_with_no_server() == [False, False]

        (folder / "not-uploaded-yet").rename(pages)
        page.goto(f"{host.url}en/index.html")
        expect(page.locator(".offline-ready")).to_be_visible()
        assert titles_with_no_server() == [True, True]
        kept = page.evaluate("async () => (await (await caches.open((await caches.keys())[0])).keys()).map(r => r.url)")
        assert sorted(kept) == sorted(host.url + path for path in for_offline(folder))

    page.goto(f"{host.url}en/wire-play.html?seed=5")
    assert loads(downloaded_record(page)).moves[0] == first_move


def test_a_later_visit_starts_from_a_snapshot_but_deals_anew_and_outlives_a_damaged_one(page, host):
    snapshot = """async () => {
      const store = await caches.open((await caches.keys())[0]);
      return [store, (await store.keys()).find(({ url }) => url.includes("snapshot-"))];
    }"""
    seeds = set()
    for _ in range(3):
        page.goto(f"{host.url}en/wire-play.html?seed=new")
        seeds.add(loads(downloaded_record(page)).extra["seed"])
        wait_until_kept(page)
    assert len(seeds) == 3

    page.evaluate(f"({snapshot})().then(([store, key]) => store.put(key, new Response('damaged')))")
    page.reload()
    page.get_by_role("button", name="Try again").click()
    settle(page)


def test_a_press_while_the_engine_comes_is_refused_and_a_failed_download_can_be_tried_again(page, host):
    held = []
    page.route("**/wasm-*", lambda route: held.append(route), times=1)
    page.set_viewport_size(PHONE)
    page.goto(f"{host.url}en/wire-play.html")
    expect(page.locator("#still .place")).to_have_count(30)
    page.wait_for_function("document.querySelector('progress').position > 0.3")
    assert page.evaluate("document.querySelector('progress').position") < 0.7
    page.mouse.click(60, 700)
    expect(page.locator("#too-soon")).to_be_visible()
    assert findings(page) == []

    held[0].fulfill(body="<h1>Log in to this Wi-Fi</h1>")
    page.get_by_role("button", name="Try again").click()
    settle(page)
    expect(page.locator("#veil")).to_be_hidden()


def test_from_a_disk_a_play_page_says_how_to_serve_the_folder(page, site):
    page.goto((site / "en/castle-play.html").as_uri())
    expect(page.locator("#veil pre:visible")).to_contain_text("-m http.server")
    assert findings(page) == []


@pytest.mark.parametrize("missing", ["DecompressionStream", "WebAssembly"])
def test_a_browser_that_is_too_old_is_told_so_and_downloads_no_engine(page, host, missing):
    page.add_init_script(f"delete window.{missing}")
    page.goto(f"{host.url}en/wire-play.html")
    expect(page.get_by_role("heading", name="This browser cannot run the game")).to_be_visible()
    assert [path for path, _ in host.sent if "parcels" in path] == []
