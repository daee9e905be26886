"""What a lesson asks of a class, as activities."""

from birdtable.explorer.classroom.activities.answers import Collecting
from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.from_lesson import Wording, stored_name
from birdtable.explorer.classroom.activities.vote import Vote
from birdtable.explorer.lessons import MOST_BUTTONS
from birdtable.explorer.lessons.class_rows import DICE
from birdtable.explorer.lessons.questions import questions
from birdtable.explorer.lessons.script import Script


def activities_of(lesson: str, script: Script) -> dict[str, Activity]:
    """The votes, under "predict" and "exit", the dice, and all that it collects.

    `lesson` is its number, or else its title.
    """
    found: dict[str, Activity] = {DICE: Rolling()}
    lang = script.say.words.lang
    for stage, question in questions(script).items():
        labels = {stored_name(answer.value): answer.label for answer in question.answers}
        wording, is_simulated = Wording(script.title, "", question.text, labels, question.best.label), False
        if stage == "predict" and (asked := script.prediction):
            wording = wording._replace(context=f"{asked.told} {asked.more}".strip(), answer=question.best.reply)
            is_simulated = asked.is_simulated
        right = stored_name(question.best.value)
        found[stage] = Vote(lesson, stage, tuple(labels), right, is_simulated, wordings={lang: wording})
    for key, rows in script.collected.items():
        labels = {stored_name(name): label for name, label in rows.labels.items()}
        wording = Wording(script.title, "", rows.text, labels if len(labels) <= MOST_BUTTONS else {})
        found[key] = Collecting(lesson, key, tuple(labels), rows.each, wordings={lang: wording})
    return found
