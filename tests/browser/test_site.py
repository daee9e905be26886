"""The static site, from disk and from a subfolder of a file host."""

import gzip
import re
from functools import partial
from html import unescape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urldefrag, urljoin, urlsplit
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from birdtable.apps.cli import main
from birdtable.apps.site.pages import language_files
from birdtable.explorer.ui.words import LANGUAGES, Words

ADDRESS = re.compile(r'[ :](?:href|src)=\\?"([^"\\]*)')


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "my class" / "birds"
    assert main(["site", str(folder)]) == 0
    return folder


@pytest.fixture(scope="module", params=["disk", "host"])
def root(request, folder):
    if request.param == "disk":
        yield folder.as_uri() + "/"
        return
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder.parents[1])) as host:
        Thread(target=host.serve_forever).start()
        yield f"http://127.0.0.1:{host.server_port}/my%20class/birds/"
        host.shutdown()


def test_every_link_leads_within_the_site_and_every_file_is_reached(root, folder):
    texts, waiting, anchors = {}, [root + "index.html"], set()
    for url in waiting:
        assert url.startswith(root)
        with urlopen(url) as file:
            texts[url] = file.read().decode()
        for address in set(ADDRESS.findall(texts[url])):
            if not address.startswith("data:"):
                target, anchor = urldefrag(urljoin(url, unescape(address)))
                target = target.partition("?")[0]
                anchors |= {(target, anchor)} if anchor else set()
                waiting += [target] if target not in waiting else []
    assert [(url, anchor) for url, anchor in anchors if f'id="{anchor}"' not in texts[url]] == []
    written = {path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*.*")}
    assert {url.removeprefix(root) for url in texts} == written


def test_no_page_costs_over_150_kb(folder):
    pages = {path: path.read_bytes() for path in folder.rglob("*.html")}
    assert len(pages) > 25 * len(LANGUAGES)
    assert [path for path, data in pages.items() if len(gzip.compress(data, 6)) > 150_000] == []
    assert [
        path for path, data in pages.items() if re.search(rb'<(script|img|link) [^>]*(src|href)="(?!data:)', data)
    ] == []


def test_a_second_build_gives_the_same_bytes(folder):
    again = language_files(Words("cs"))
    assert [name for name, text in again.items() if (folder / "cs" / name).read_bytes() != text.encode()] == []


def place(page):
    _, _, path, query, anchor = urlsplit(page.url)
    return "/".join(path.split("/")[-2:]), query, anchor


def test_a_reader_is_led_to_their_language_and_keeps_their_place(visit, root):
    page = visit(root + "index.html", locale="cs-CZ")
    page.wait_for_url("**/cs/index.html")
    page.get_by_role("link", name="Hrát (jen v aplikaci)").first.click()
    expect(page.locator("pre")).to_have_text("python3 run.py")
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
