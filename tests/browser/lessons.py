"""Drives any lesson as a class would, from its question to its exit question."""

from playwright.sync_api import expect

from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.lessons import route
from birdtable.explorer.ui.words import Words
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


def advance(page, lesson, stage):
    """Presses Next through the screens of the stage before this one."""
    before = lesson.stages[lesson.stages.index(stage) - 1]
    for _ in range(len(lesson.steps[before])):
        at(page, before)
        press(page, "[data-act=next]")
    at(page, stage)


def predict(page, guess):
    if page.locator("input[data-act=guess]").count():
        page.locator("input[data-act=guess]").fill(str(guess))
    else:
        press(page, f"[data-act=guess][data-value='{guess}']")
    page.wait_for_url(f"**guess={guess}**")


def teach(visit, number, guess, lang="en", seed=1):
    """Each stage must fit a 1280×720 window."""
    lesson = shipped_script(number, Words(lang))
    page = visit(f"{route(number)}?lang={lang}&seed={seed}")
    at(page, "question")
    advance(page, lesson, "predict")
    press(page, "[data-act=stage][data-value=exact]")
    expect(page.locator(".at-predict .notice")).to_have_text(lesson.say.words("lesson.predict-first"))
    predict(page, guess)
    advance(page, lesson, "experiment")
    batches = lesson.trials["trials"].batches
    for batch in batches:
        press(page, f"[data-act=run][data-value='trials {batch}']")
    page.wait_for_url(f"**trials={sum(batches)}**")
    for stage in lesson.stages[3:]:
        advance(page, lesson, stage)
    for answer in lesson.exit_question.answers:
        press(page, f"[data-act=answer][data-value={answer.value}]")
        reply = page.locator(".verdict.right" if answer.worth else ".verdict.wrong")
        expect(reply).to_contain_text(answer.reply)
        at(page, "exit")
    return page
