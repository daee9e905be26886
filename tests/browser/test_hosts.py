"""The site and the exported files on the hosts, systems and browsers that people really have."""

import re
from base64 import b64encode
from pathlib import Path
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from birdtable.apps.site.links import file_name
from birdtable.core import loads
from birdtable.explorer import walkthrough
from tests.browser.driver import press, settle
from tests.browser.scripts import NO_SERVICE_WORKER

POLICY = "Content-Security-Policy"
INLINE = "default-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; script-src 'self' 'unsafe-inline'"
IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"
LESSON = "probability-1.html?seed=1&guess=50&trials=100&stage=experiment"


@pytest.fixture
def page(visit):
    return visit(script=NO_SERVICE_WORKER)


def test_where_urls_are_cleaned_links_lead_on_and_keep_their_queries(page, host):
    host.cleans_urls = True
    page.goto(f"{host.url}index.html")
    page.wait_for_url(f"{host.url}en/")
    page.reload()
    page.locator(".door[href^=referee]").click()
    page.wait_for_url(f"{host.url}en/referee")
    page.goto(f"{host.url}en/walkthroughs.html")
    page.route("**/parcels/*", lambda route: None)  # the game need not start
    page.get_by_role("link", name="Edit this sample").first.click()
    page.wait_for_url(f"{host.url}en/wire-play?seed=sample")


def test_under_a_policy_with_no_eval_and_no_blobs_a_game_plays_and_exports_with_its_charts(page, host, problems):
    host.headers[POLICY] = f"{INLINE} 'wasm-unsafe-eval'"
    page.goto(f"{host.url}en/castle-play.html?seed=sample")
    settle(page)
    expect(page.locator("#board .plot svg").first).to_be_visible()
    with page.expect_download() as record:
        press(page, "[data-act=download]")
    page.locator(".exporting summary").click()
    page.locator("[data-act=export-last]").fill("8")
    settle(page)
    with page.expect_download() as export:
        page.locator("[data-act=export]").click()
    made, by_command = export.value.path().read_text(), walkthrough(loads(record.value.path().read_bytes()), moves="-8")
    assert made.count('<use href="#s') > 50 and made == by_command
    problems[:] = [line for line in problems if "blob:" not in line]  # blobs are tried first


def test_under_a_stricter_policy_a_lesson_has_its_charts_and_a_game_says_what_it_lacks(page, host, problems):
    host.headers[POLICY] = INLINE
    page.goto(f"{host.url}en/{LESSON}")
    expect(page.locator(".stage .plot svg").first).to_be_visible()
    expect(page.locator(".without-scripts")).to_be_hidden()
    assert problems == []

    for host.headers[POLICY] in (
        INLINE,
        f"{INLINE} 'unsafe-eval'; worker-src 'none'",
        f"{INLINE} 'unsafe-eval'; connect-src 'none'",
    ):
        page.goto(f"{host.url}en/wire-play.html?{len(host.headers[POLICY])}")  # an address that the cache does not have
        expect(page.locator("#veil h2:visible")).to_have_text("This host does not let the game run")

    host.headers[POLICY] = "default-src 'self'"
    for name in ("castle-play.html", "referee.html", "probability-2.html"):
        page.goto(f"{host.url}en/{name}")
        expect(page.get_by_text("the host's security policy forbids them")).to_be_visible()
        expect(page.get_by_text("This browser is too old")).to_be_hidden()
    problems.clear()


def test_a_cleared_store_is_not_called_saved_and_a_page_that_is_not_kept_says_so(visit, host):
    page = visit()
    clear = "async () => { for (const name of await caches.keys()) await caches.delete(name); }"
    page.goto(f"{host.url}en/index.html")
    note = page.locator(".offline-ready")
    expect(note).to_be_visible()

    host.is_down = True
    page.evaluate(clear)
    page.evaluate("dispatchEvent(new Event('focus'))")
    other = page.context.new_page()
    other.goto(f"{host.url}en/referee.html")
    expect(other.get_by_role("heading")).to_have_text("You are offline, and this page is not saved")
    expect(note).to_be_hidden()

    host.is_down = False
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(note).to_be_visible()
    host.is_down = True
    other.get_by_role("link", name="Try again").click()
    expect(other).to_have_title("Referee · Birdtable")


def test_webkit_plays_without_wasm_gc(visit, host):
    ios_18 = NO_SERVICE_WORKER + Path(__file__).with_name("ios_18.js").read_text()
    chrome = visit(f"{host.url}en/wire-play.html?seed=3", script=ios_18)
    chrome.wait_for_function("crashes === 2")
    chrome.close()
    ipad = visit(f"{host.url}en/wire-play.html?seed=3", script=ios_18, user_agent=IPAD)
    press(ipad, "#board [data-value=A1]")
    expect(ipad.locator("#board .place.moved")).to_be_visible()
    assert ipad.evaluate("crashes") == 0


def test_a_page_names_python_as_the_readers_system_does(visit, site):
    for platform, command in (("Win32", "py run.py"), ("MacIntel", "python3 run.py")):
        system = f"Object.defineProperty(navigator, 'platform', {{ value: '{platform}' }})"
        page = visit((site / "en/live.html").as_uri(), script=system)
        assert page.locator("pre").inner_text() == command


LUMINANCES = """async (png) => {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0))]));
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
  pen.drawImage(picture, 0, 0);
  const { data } = pen.getImageData(0, 0, picture.width, picture.height);
  const linear = (at) => (data[at] <= 10 ? data[at] / 3295 : ((data[at] / 255 + 0.055) / 1.055) ** 2.4);
  const luminance = (at) => 0.2126 * linear(at) + 0.7152 * linear(at + 1) + 0.0722 * linear(at + 2);
  return Array.from({ length: data.length / 4 }, (_, pixel) => luminance(4 * pixel));
}"""


def pixels(element):
    return element.page.evaluate(LUMINANCES, b64encode(element.screenshot()).decode())


def contrast(one, other):
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_in_forced_colours_pictures_stand_out_and_states_differ(visit, host, scheme):
    page = visit(script=NO_SERVICE_WORKER, forced_colors="active", color_scheme=scheme, device_scale_factor=2)
    page.route("**/parcels/*", lambda route: None)  # the still picture has the same styles
    page.goto(f"{host.url}en/castle-play.html")
    page.add_style_tag(content="#veil { display: none; } #still { opacity: 1; }")
    drawn = (".all-pages svg", ".structure .art:has([href='#art-2x'])", ".figure-wins .role-axis-label text")
    for selector in drawn:
        seen = pixels(page.locator(f"{selector}:visible").first)
        assert contrast(min(seen), max(seen)) >= 4.5, selector

    switch = page.locator(".switch input:visible").first
    before = pixels(switch)
    switch.evaluate("input => { input.checked = !input.checked; }")
    changed = [contrast(*pair) >= 3 for pair in zip(before, pixels(switch), strict=True)]
    assert sum(changed) > len(changed) / 4


def link_card(html):
    """The title and the description that a chat shows for a link."""
    return tuple(re.search(f'property="og:{name}" content="([^"]*)"', html)[1] for name in ("title", "description"))


def test_a_shared_link_has_a_title_and_a_description_in_its_language(site, server):
    cards = {path.name: link_card(path.read_text(encoding="utf-8")) for path in site.glob("ru/*.html")}
    assert [name for name, (_, about) in cards.items() if not re.search("[а-я]{4}", about)] == []
    assert [name for name, (title, _) in cards.items() if not title] == []
    for route in ("/wire/play/", "/referee", "/probability/1"):  # by marimo, as a board, as a lesson
        with urlopen(f"{server.url}{route}?lang=ru") as served:
            assert link_card(served.read().decode()) == cards[file_name(route)] != cards["index.html"]
