"""Checks a page for a screen reader, at 200% zoom and on a phone. Any test may call it on the page in hand."""

from contextlib import suppress

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import Error as PlaywrightError

from tests.browser.driver import PHONE, PROJECTOR, settle

ZOOMED = {side: pixels // 2 for side, pixels in PROJECTOR.items()}
FINDINGS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html.slice(0, 200), node.failureSummary]))"""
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


def findings(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(FINDINGS)


def check(page):
    if page.locator("#root, .board-page > #board").count():
        settle(page)
    assert findings(page) == [], page.url
    assert page.locator(".figure:not(:has([role=img][aria-label*='.']))").count() == 0  # a chart with no sentence
    assert page.locator(".figure:not(:has(th), .step .figure)").count() == 0  # or no table
    assert page.evaluate(PAPER) > 190
    for size in (ZOOMED, PHONE):
        page.set_viewport_size(size)
        with suppress(PlaywrightError):  # a chart takes a moment to fit the new width
            page.wait_for_function(f"({SIDEWAYS})() < 2")
        assert page.evaluate(SIDEWAYS) < 2, (page.url, size)
    page.set_viewport_size(PROJECTOR)
