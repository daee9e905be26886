"""The static site, from disk and from a subfolder of a file host."""

import gzip
import re
from html import unescape
from itertools import takewhile
from urllib.parse import urldefrag, urljoin, urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from birdtable.apps.site.links import file_name
from birdtable.apps.site.pages import _pages, language_files
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.static_site import SCREENS, file_host

FETCHED_BY_SCRIPTS = re.compile(r"^parcels/|^service\.js|/manifest\.json|/icon-")
ADDRESS = re.compile(r'[ :](?:href|src)=\\?"([^"\\]*)')


@pytest.fixture(scope="module", params=["disk", "host"])
def root(request, site):
    with file_host(site) as host:
        yield host.url if request.param == "host" else site.as_uri() + "/"


def test_every_link_leads_within_the_site_and_every_file_is_reached(site):
    root = f"{site.as_uri()}/"
    texts, waiting, anchors = {}, [root + "index.html"], set()
    for url in waiting:
        assert url.startswith(root)
        with urlopen(url) as file:
            texts[url] = file.read().decode()
        for address in set(ADDRESS.findall(texts[url]) if url.endswith(".html") else ()):
            if not address.startswith("data:"):
                target, anchor = urldefrag(urljoin(url, unescape(address)))
                target = target.partition("?")[0]
                anchors |= {(target, anchor)} if anchor else set()
                waiting += [target] if target not in waiting else []
    assert [(url, anchor) for url, anchor in anchors if f'id="{anchor}"' not in texts[url]] == []
    written = {path.relative_to(site).as_posix() for path in site.rglob("[!.]*.*")}
    written -= {name for name in written if FETCHED_BY_SCRIPTS.search(name)}
    assert {url.removeprefix(root) for url in texts} == written


def test_no_page_costs_over_150_kb(site):
    pages = {path: path.read_bytes() for path in site.rglob("*.html")}
    assert len(pages) > 25 * len(LANGUAGES)
    assert [path for path, data in pages.items() if len(gzip.compress(data, 6)) > 150_000] == []
    assert [
        path
        for path, data in pages.items()
        if re.search(rb'<(script|img|link) [^>]*(src|href)="(?!data:|vega.js")', data)
    ] == []


def place(page):
    _, _, path, query, anchor = urlsplit(page.url)
    return "/".join(path.split("/")[-2:]), query, anchor


def test_a_reader_is_led_to_their_language_and_keeps_their_place(visit, root):
    page = visit(root + "index.html", locale="cs-CZ")
    page.wait_for_url("**/cs/index.html")
    page.locator(".top a[href='live.html']").first.click()
    expect(page.locator("pre")).to_have_text("python3 run.py", use_inner_text=True)
    page.get_by_role("link", name="Ukázkoví průvodci").click()
    page.get_by_role("link", name="Prase za Prase").click()
    page.locator(".stepper .primary").click()
    page.locator("[data-lang=ru]").click()
    expect(page.locator(".now h2")).to_have_text("Шаги 1–2")
    for name, query in (("wire-learn.html", "step=order"), ("referee.html", "rule=W8")):
        page.goto(f"{root}ru/{name}?{query}")
        page.locator("[data-lang=en]").click()
        page.wait_for_url("**/en/*")
        assert place(page) == (f"en/{name}", query, "")
    expect(page.locator(".chosen")).to_contain_text("W8")


def test_a_site_with_no_engine_shows_no_button_that_leads_to_a_game(visit, tmp_path, monkeypatch):
    monkeypatch.setattr(
        "birdtable.apps.site.pages._pages",
        lambda words, plays: takewhile(lambda page: page[0] != "castle-learn.html", _pages(words, plays)),
    )
    monkeypatch.setattr("birdtable.apps.site.lessons.site_files", lambda words, own: {})
    pages = language_files(Words())
    assert [route for route in SCREENS if file_name(route) in pages] == []
    for name in ("index.html", "live.html", "wire-learn.html"):
        (tmp_path / name).write_text(pages[name], encoding="utf-8")
        page = visit((tmp_path / name).as_uri())
        assert page.locator("a[href='live.html?play']").count() > 2
        assert page.locator("a[href='live.html?play']:visible").count() == 0
