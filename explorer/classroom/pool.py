"""Each group beside the whole class beside theory: the numbers, and the sentence that says them."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from birdtable.explorer.classroom.model import DICE, Group, Plan, setup_topic
from birdtable.explorer.classroom.questions import question
from birdtable.explorer.classroom.tally import chance, count_hits
from birdtable.explorer.memory.trial import CHUNKS, held
from birdtable.explorer.simulation.intervals import wilson
from birdtable.explorer.ui.words import Words


class Score(NamedTuple):
    """Hits of rolls, right answers of those asked, or votes."""

    group: Group
    part: int
    whole: int


class Bar(NamedTuple):
    kind: str  # group, class or theory
    name: str
    value: float
    text: str
    low: float
    high: float
    part: int | None = None
    whole: int | None = None
    number: int | None = None  # of its group


class Outcome(NamedTuple):
    title: str
    sentence: str
    bars: list[Bar]
    top: int = 1  # of the scale; 1 for shares


@lru_cache(maxsize=2048)
def _hits(items: str) -> dict[str, int]:
    return count_hits(DICE[item] for item in items.split())


def score(group: Group, plan: Plan) -> Score:
    """What a group has for the activity in hand. A total for another card, or a trial of another size, is not it."""
    if plan.activity == "dice":
        rolled = [group.entries.get((kind, ""), "") for kind in ("real", "virtual")]
        parts = [(_hits(items)[plan.target], (len(items) + 1) // 3) for items in rolled]
        parts += group.fractions("total", plan.target)
    elif plan.activity == "memory":
        parts = [(sum(marks), len(marks)) for marks in trials(group, plan)]
        parts += group.fractions("score", setup_topic(plan.setup))
    else:
        parts = [(n, n) for n in votes(group, plan.question).values()]
    return Score(group, sum(part for part, _ in parts), sum(whole for _, whole in parts))


def scores(groups: Sequence[Group], plan: Plan) -> list[Score]:
    return [one for group in groups if not group.removed and (one := score(group, plan)).whole]


def trials(group: Group, plan: Plan) -> list[list[bool]]:
    return [[mark == "1" for mark in item] for item in group.items("trial", setup_topic(plan.setup))]


def votes(group: Group, key: str) -> Counter[str]:
    hands = (item.rpartition("=") for item in group.items("hands", key))
    return Counter(group.items("vote", key)[-1:]) + Counter({option: int(n) for option, _, n in hands})


def asked(plan: Plan, words: Words) -> str:
    """The question that the activity answers."""
    if plan.activity == "dice":
        return words("class.ask.dice", card=words.term(f"game.card.{plan.target}"))
    if plan.activity == "memory":
        return words("class.ask.memory", n=plan.setup.cards)
    return question(plan.question, words).text


def outcome(found: Sequence[Score], plan: Plan, words: Words) -> Outcome:
    """Of one score or more. For dice and memory, the bars are the groups', the class's, and theory's."""
    return {"dice": _dice, "memory": _memory, "vote": _vote}[plan.activity](found, plan, words)


def _share(kind: str, name: str, part: int, whole: int, words: Words) -> Bar:
    text = _percent(part / whole, 0 if kind == "group" else 1, words)
    return Bar(kind, name, part / whole, text, *wilson(part, whole), part, whole)


@lru_cache(maxsize=2048)
def _percent(share: float, digits: int, words: Words) -> str:
    return words.percent(share, digits)


def _theory(exact: Fraction, words: Words) -> Bar:
    return Bar("theory", words("class.theory"), float(exact), words.percent(exact, 1), float(exact), float(exact))


def _totals(found: Sequence[Score]) -> tuple[int, int]:
    return sum(one.part for one in found), sum(one.whole for one in found)


def _dice(found: Sequence[Score], plan: Plan, words: Words) -> Outcome:
    groups = [
        _share("group", group.name, hits, rolls, words)._replace(number=group.number) for group, hits, rolls in found
    ]
    hits, rolls = _totals(found)
    whole, theory = _share("class", words("class.whole"), hits, rolls, words), _theory(chance(plan.target), words)
    low, high = (words.percent(end, 1) for end in (whole.low, whole.high))
    facts = {"hits": words.number(hits), "rolls": words.number(rolls), "share": whole.text, "low": low, "high": high}
    sentence = words("class.dice.sentence", exact=chance(plan.target), theory=theory.text, **facts)
    return Outcome(asked(plan, words), _spread(groups, words) + sentence, [*groups, whole, theory])


def _spread(groups: Sequence[Bar], words: Words) -> str:
    least, *others = sorted(groups, key=lambda bar: bar.value)
    return words("class.spread", least=least.text, most=others[-1].text) + " " if others else ""


def _memory(found: Sequence[Score], plan: Plan, words: Words) -> Outcome:
    def bar(kind: str, name: str, right: int, answers: int) -> Bar:
        cards, low, high = held(right, answers, plan.setup.cards)
        return Bar(kind, name, cards, words.number(cards, 1), low, high, right, answers)

    people = (bar("group", "", right, answers)._replace(number=group.number) for group, right, answers in found)
    groups = sorted(people, key=lambda one: one.value)  # and unnamed: nobody's score is put up for the class to see
    whole, (low, high) = bar("class", words("class.whole"), *_totals(found)), CHUNKS
    theory = Bar("theory", words("class.theory"), (low + high) / 2, f"{low}–{high}", low, high)
    sentence = words("class.memory.sentence", cards=whole.text, low=low, high=high)
    return Outcome(asked(plan, words), sentence, [*groups, whole, theory], max(plan.setup.cards, high))


def _vote(found: Sequence[Score], plan: Plan, words: Words) -> Outcome:
    put = question(plan.question, words)
    cast, total = sum((votes(one.group, plan.question) for one in found), Counter[str]()), _totals(found)[1]
    bars, is_answered = [], plan.answer_topic in plan.revealed
    for option, name in put.options.items():
        share, is_right = cast[option] / total, is_answered and option == put.right
        text = "✓ " * is_right + words.number(cast[option])
        bars.append(Bar("theory" if is_right else "group", name, share, text, share, share, cast[option], total))
    if is_answered:
        return Outcome(put.text, f"{put.answer} {words('class.vote.sentence', right=cast[put.right], all=total)}", bars)
    most = max(cast.values())
    popular = words.join(name for option, name in put.options.items() if cast[option] == most)
    return Outcome(put.text, words("class.vote.popular", options=popular), bars)
