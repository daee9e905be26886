"""The teacher's screen of a class's homework: the box for the codes, and the votes before and after."""

import json
import re
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import Any
from zlib import crc32

import polars as pl
from markupsafe import Markup

from birdtable.explorer.lessons.ballots import ballot_chart, ballot_places
from birdtable.explorer.lessons.canvas import Canvas
from birdtable.explorer.lessons.controls import MOST_ROWS
from birdtable.explorer.lessons.figures import LiveFigure
from birdtable.explorer.lessons.live.cases import choose, when
from birdtable.explorer.lessons.live.rows import Rows, rows_in_state
from birdtable.explorer.lessons.live.values import Live, scalar
from birdtable.explorer.lessons.questions import questions
from birdtable.explorer.lessons.script import Script
from birdtable.explorer.ui.question import Question

FINGERPRINTS = 4096
"""As in code.js."""
TOTALS = {"usual": 20, "most": 1000}
"""The rolls that a typed total is out of, unless it says so itself; and the most that it may say."""
RESULTS = rows_in_state("homework:results", "guess", "answer")
REFUSED = rows_in_state("homework:refused", "start", "end", "line", "typed", "lesson")


def homework_data(script: Script) -> dict[str, Any]:
    """What code.js and round.js must know of a lesson.

    Its `name` is the same in every language. It changes with anything that gives a code's parts another meaning.
    """
    guesses, answer = (script.prediction.guesses, script.prediction.answer) if script.prediction else ((), None)
    parts = [
        script.untranslated_title,
        str(guesses) if isinstance(guesses, range) else [scalar(guess) for guess in guesses],
        f"{float(answer or 0):.1f}" if isinstance(guesses, range) else scalar(answer),
        [answer.value for answer in script.exit_question.answers] if script.exit_question else [],
        {name: trials.most for name, trials in script.trials.items()},
    ]
    checksum = crc32(json.dumps(parts).encode())
    return {
        "number": script.number if script.number in range(1, 100) else None,
        "name": f"{checksum:08x}",
        "fingerprint": checksum % FINGERPRINTS,
        "mostPooled": {name: MOST_ROWS // trials.size for name, trials in script.trials.items()},
    }


def totals_box(script: Script) -> Any:
    """The live markup of the box in which a teacher types the groups' totals."""
    canvas = script.canvas
    return canvas.formula(lambda: canvas.render("lessons/homework/totals", say=script.say, **TOTALS))


def round_screen(script: Script, canvas: Canvas, for_students: str, export_command: str) -> Markup:
    """The two votes are on one scale, so that their bars can be compared. The addresses are those of a `Home`."""
    asked, say = questions(script), script.say
    votes = {stage: _votes(script, stage, question) for stage, question in asked.items()}
    shares = {stage: lines["votes"] / lines.sum("votes") for stage, lines in votes.items()}
    longest: Any = 0
    for share in shares.values():
        longest = share.max().fill_null(0).clip(longest)
    charts = [_chart(script, stage, asked[stage], votes[stage], shares[stage], longest) for stage in asked]
    right = [say.percent(lines.filter(is_right=True).sum("votes") / lines.sum("votes")) for lines in votes.values()]
    headline = say.message("class.learned", before=right[0], after=right[1]) if len(right) == 2 else ""
    return canvas.render(
        "lessons/homework/round",
        say=say,
        results=RESULTS,
        refused=REFUSED,
        why_refused=_why_refused(script),
        charts=charts,
        headline=headline,
        for_students=for_students,
        export_command=export_command,
    )


def _why_refused(script: Script) -> Any:
    lesson, message = REFUSED["lesson"], partial(script.say.message, line=REFUSED["line"])
    is_named = (lesson != "") & (lesson != str(script.number))
    of_another = when(is_named, message("homework.of-lesson", number=lesson), message("homework.other"))
    return when(lesson.is_null(), message("homework.mistyped"), of_another)


def _counts(script: Script, stage: str, asked: Question) -> Sequence[Any]:
    """The votes for each answer. A number that was guessed goes to the range that a phone would have offered."""
    if stage == "exit" or not script.prediction:
        return [(RESULTS["answer"] == answer.value).sum() for answer in asked.answers]
    if not isinstance(script.prediction.guesses, range):
        return [(RESULTS["guess"] == scalar(guess)).sum() for guess in script.prediction.guesses]
    ends = [int(re.sub(r"^-?\d+-", "", answer.value)) for answer in asked.answers]
    so_far: list[Any] = [0, *((RESULTS["guess"] <= end).sum() for end in ends)]
    return [more - fewer for fewer, more in pairwise(so_far)]


def _votes(script: Script, stage: str, asked: Question) -> Rows:
    places = pl.DataFrame(ballot_places([answer.label for answer in asked.answers]))
    lines = Rows.of(places.with_columns(is_right=pl.Series(map(asked.is_right, asked.answers))))
    return lines.with_columns(votes=choose(lines.numbers(), dict(enumerate(_counts(script, stage, asked), 1))))


def _chart(script: Script, stage: str, asked: Question, lines: Rows, share: Live, longest: Live) -> LiveFigure:
    say, words, is_before = script.say, script.say.words, stage == "predict"
    text = lines["votes"].plain().then(when(lines["is_right"], " ✓", ""))
    lines = lines.with_columns(share=share, length=(share / longest).fill_null(0), text=text)
    is_simulated = is_before and script.prediction and script.prediction.is_simulated
    exact = asked.best.reply if is_before else asked.best.label
    sentence = [
        words("class.vote.simulated" if is_simulated else "class.vote.exact", exact=exact.removesuffix(".")),
        say.message("class.vote.sentence", right=lines.filter(is_right=True).sum("votes"), all=lines.sum("votes")),
    ]
    headings = {"label": words("class.column.option"), "votes": words("class.column.votes")}
    title = words("class.before" if is_before else "class.after", question=asked.text)
    table = say.table(lines, "label", "votes", "share", **headings)
    return LiveFigure(ballot_chart(lines.chart().data), title, sentence, table, height=380, name="votes")
