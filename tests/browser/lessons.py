"""Drives any lesson as a class would, from its question to its exit question."""

import json

from playwright.sync_api import expect

from birdtable.apps.kit.lesson_files import ROUTES
from birdtable.explorer.ui.words import Words
from tests.browser.access import check_what_is_new
from tests.browser.driver import press, settle

OVERFLOW = """lesson => {
    const room = lesson.querySelector(".scene").getBoundingClientRect();
    const parts = [...lesson.querySelectorAll(".talk > *, .picture > *")].map(part => part.getBoundingClientRect());
    return Math.max(lesson.getBoundingClientRect().bottom - innerHeight,
        ...parts.filter(part => part.height).flatMap(part => [room.top - part.top, part.bottom - room.bottom]));
}"""


def at(page, stage):
    expect(page.locator(f".scene.at-{stage}")).to_be_visible()
    settle(page)
    assert page.locator(".lesson").evaluate(OVERFLOW) < 6, f"{stage} needs scrolling"


def leave(page, stage):
    """Checks the screen in hand, and presses Next."""
    at(page, stage)
    check_what_is_new(page.locator(".lesson"))
    press(page, "[data-act=next]")


def predict(page, guess):
    if page.locator("input[data-act=guess]").count():
        page.locator("input[data-act=guess]").fill(str(guess))
    else:
        press(page, f"[data-act=guess][data-value='{guess}']")
    page.wait_for_url(f"**guess={guess}**")


def teach(visit, number, guess, lang="en", seed=1):
    """Each screen must fit a 1280×720 window and a phone, and suit a screen reader."""
    page = visit(f"{ROUTES[number]}?lang={lang}&seed={seed}", color_scheme="dark")
    lesson = json.loads(page.locator("script#lesson").text_content())
    for stage, step in lesson["screens"][:-1]:
        if stage == "predict":
            press(page, "[data-act=stage][data-value=exact]")
            expect(page.locator(".at-predict .notice")).to_have_text(Words(lang)("lesson.predict-first"))
            predict(page, guess)
        if (stage, step) == ("experiment", 1):
            at(page, stage)
            for batch in (batches := lesson["trials"]["trials"]):
                press(page, f"[data-act=run][data-value='trials {batch}']")
            page.wait_for_url(f"**trials={sum(batches)}**")
        leave(page, stage)
    at(page, "exit")
    replies = {}
    for value in page.locator("[data-act=answer]").evaluate_all("all => all.map((each) => each.dataset.value)"):
        press(page, f"[data-act=answer][data-value={value}]")
        replies[page.locator(".lesson .verdict").text_content()] = value, page.locator(".lesson .verdict.right").count()
        at(page, "exit")
    assert len(replies) == page.locator("[data-act=answer]").count()
    assert [value for value, is_right in replies.values() if is_right] == ["right"]
    check_what_is_new(page.locator(".lesson"))
    return page
