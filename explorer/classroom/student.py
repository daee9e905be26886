"""What a student's phone shows. It is the same for all, and holds no result until the teacher reveals it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from zlib import crc32

from birdtable.core.castle.cards import DIE
from birdtable.explorer.classroom import pool
from birdtable.explorer.classroom.model import DIGITS, Group, Plan, setup_topic
from birdtable.explorer.classroom.questions import question
from birdtable.explorer.classroom.tally import knocks
from birdtable.explorer.memory.trial import PRACTICE, Setup
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

BINS = 21


class Screenful(NamedTuple):
    version: str
    html: str
    results: Mapping[int, tuple[float, str]]  # by group's number: its place on the scale from 0 to 1, and in words


def screenful(plan: Plan, groups: Sequence[Group], words: Words) -> Screenful:
    found = pool.scores(groups, plan) if plan.is_revealed else []
    outcome = pool.outcome(found, plan, words) if found else None
    results = {bar.number: (bar.value / outcome.top, bar.text) for bar in outcome.bars if bar.number} if outcome else {}
    heaps = Counter(round(place * (BINS - 1)) for place, _ in results.values())
    html = render(
        f"classroom/student_{plan.activity}",
        words,
        plan=plan,
        asked=pool.asked(plan, words),
        outcome=outcome,
        heaps=[heaps[index] / max(heaps.values(), default=1) for index in range(BINS)],
        faces=DIE,
        hits=" ".join(sorted(DIGITS[dice] for dice in knocks(plan.target))),
        question=question(plan.question, words) if plan.activity == "vote" else None,
        setups={"start": setup_topic(plan.setup), "practise": setup_topic(Setup(*PRACTICE[:3]))},
    )
    return Screenful(str(crc32(html.encode())), str(html), results)
