"""Drives any lesson as a class would, from its question to its exit question."""

from playwright.sync_api import expect

from birdtable.apps.kit.shipped import shipped_script
from birdtable.explorer.lessons import STAGES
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
    before = STAGES[STAGES.index(stage) - 1]
    for _ in range(lesson.step_count(before)):
        at(page, before)
        press(page, "[data-act=next]")
    at(page, stage)


def predict(page, guess):
    if page.locator("input[data-act=guess]").count():
        page.locator("input[data-act=guess]").fill(str(guess))
    else:
        press(page, f"[data-act=guess][data-value='{guess}']")
    page.wait_for_url(f"**guess={guess}**")


def teach(visit, number, guess, lang="en", seed=1, seen=lambda page, stage: None):
    """Each stage must fit a 1280×720 window. `seen(page, stage)` can look at each, the experiment once it has run."""
    lesson = shipped_script(number, Words(lang))
    page = visit(f"{lesson.route}?lang={lang}&seed={seed}")
    at(page, "question")
    seen(page, "question")
    advance(page, lesson, "predict")
    press(page, "[data-act=stage][data-value=exact]")
    expect(page.locator(".at-predict .notice")).to_have_text(lesson.words("lesson.predict-first"))
    predict(page, guess)
    seen(page, "predict")
    advance(page, lesson, "experiment")
    for batch in lesson.batches:
        press(page, f"[data-act=run][data-value='{batch}']")
    page.wait_for_url(f"**trials={sum(lesson.batches)}**")
    seen(page, "experiment")
    for stage in ("exact", "why", "exit"):
        advance(page, lesson, stage)
        seen(page, stage)
    for answer, (_, said) in lesson.exit_question.answers.items():
        press(page, f"[data-act=answer][data-value={answer}]")
        reply = page.locator(".reply.right" if answer == "right" else ".reply.wrong")
        expect(reply).to_contain_text(said)
        at(page, "exit")
    return page
