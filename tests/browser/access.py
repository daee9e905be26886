"""Checks a page for a screen reader, at 200% zoom and on a phone. Any test may call it on the page in hand."""

from contextlib import suppress
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error as PlaywrightError

from tests.browser.driver import PHONE, PROJECTOR, settle

ZOOMED = {side: pixels // 2 for side, pixels in PROJECTOR.items()}
AXE = f"{AXE_SCRIPT};{Path(__file__).with_name('findings.js').read_text()};0"
SIDEWAYS = """() => Math.max(...[document.documentElement, ...document.querySelectorAll("#App, #App .output-area")]
  .map((part) => part.scrollWidth - part.clientWidth))"""
PAPER = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  pen.fillStyle = "#fff";
  for (const part of document.querySelectorAll("html, body, #App")) {
    pen.fillRect(0, 0, 1, 1);
    pen.fillStyle = getComputedStyle(part).backgroundColor;
  }
  pen.fillRect(0, 0, 1, 1);
  return Math.min(...pen.getImageData(0, 0, 1, 1).data);
}"""

KINDS_OF_MARKUP = """(root) => [...root.querySelectorAll(":not(.plot *)")].map((each) => [
  each.parentNode.getAttribute("class"), each.localName, each.getAttribute("class"), ...each.getAttributeNames(),
].join(" ").replace(/figure-[\\w-]+/g, ""))"""
_checked_markup = set()


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate("findings()")


def check(page):
    if page.locator("#root, .board-page > #board").count():
        settle(page)
    assert findings(page) == [], page.url
    assert page.evaluate(PAPER) > 190
    check_charts_and_width(page, ZOOMED, PHONE)


def check_what_is_new(part):
    """For one of many like screens. axe runs only if this part of it has a kind of element that no other has had."""
    if new := set(part.evaluate(KINDS_OF_MARKUP)) - _checked_markup:
        check(part.page)
        _checked_markup.update(new)
    else:
        check_charts_and_width(part.page, PHONE)


def check_charts_and_width(page, *sizes):
    assert page.locator(".figure:not(:has([role=img][aria-label*='.']))").count() == 0  # a chart with no sentence
    assert page.locator(".figure:not(:has(th), .step .figure)").count() == 0  # or no table
    usual = page.viewport_size
    for size in sizes:
        page.set_viewport_size(size)
        if page.evaluate(SIDEWAYS) >= 2:
            with suppress(PlaywrightError):  # a chart takes a moment to fit the new width
                page.wait_for_function(f"({SIDEWAYS})() < 2")
            assert page.evaluate(SIDEWAYS) < 2, (page.url, size)
    page.set_viewport_size(usual)
