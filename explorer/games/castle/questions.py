"""Questions about a position of the Angry Birds Card Game, each answer judged by the exact odds."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from markupsafe import Markup

from birdtable.core import Event, Moment, observe, outcomes, step
from birdtable.core.castle import State
from birdtable.core.castle.allowed import card_choices
from birdtable.core.castle.cards import DOUBLE, POWERS, ROLLS, UNKNOWN, Cards
from birdtable.core.castle.rules import falls
from birdtable.core.evaluation import win_chances
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.charts import dice_grid
from birdtable.explorer.games.castle.coach import on_move
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

EQUAL = 0.001
"""Chances to win that differ by less than this count as equal: a page prints them to a tenth of a percent."""
USUAL_COUNTS = (6, 11, 16, 20, 24)
"""What people answer when asked how many rolls hit: the doubles, one bird's, the two right counts, and two thirds."""


def choice_value(state: State, seat: int, choice: str) -> float:
    """A seat's chance to win after a choice, averaged over what chance can make of it."""
    weights = outcomes(state, choice)
    total = sum(win_chances(observe(step(state, move)[0]))[seat - 1] * weight for move, weight in weights.items())
    return total / sum(weights.values())


def card_values(state: State, seat: int, cards: Iterable[str]) -> dict[str, float]:
    """Each way to play one of some cards → the seat's chance to win after it, if no more power cards are played.

    The seat need not hold them. Of several Booms that are worth the same, only the first is listed.
    """
    held = tuple(card for card in POWERS if card in set(cards))
    state = state._replace(hands=(*state.hands[: seat - 1], held, *state.hands[seat:]))
    values: dict[str, float] = {}
    boom_values = set()
    for choice in (choice for card in held for choice in card_choices(state, seat, card)):
        value = choice_value(state, seat, choice)
        if card_of(choice) == "boom":
            if round(value, 9) in boom_values:
                continue
            boom_values.add(round(value, 9))
        values[choice] = value
    return values


def card_of(choice: str) -> str:
    """The power card that a choice plays.

    >>> card_of("boom 3"), card_of("1: skip 2")
    ('boom', 'skip')
    """
    return next(word for word in choice.split() if word in POWERS)


def card_labels(choices: Collection[str], castle: Cards, names: Sequence[str], words: Words) -> dict[str, str]:
    """What to call each of `card_values`. A Boom names its card's place only where that makes a difference."""
    boomed = {choice: castle[int(choice.split()[1]) - 1] for choice in choices if card_of(choice) == "boom"}
    doubles = [block == DOUBLE for block in boomed.values()]

    def label(choice: str) -> str:
        card, target = words(f"game.card.{card_of(choice)}"), choice.split()[-1]
        if card_of(choice) == "reroll":
            return card
        if choice not in boomed:
            return words("export.card.on", card=card, target=names[int(target) - 1])
        block, is_double = words(f"game.card.{boomed[choice]}"), boomed[choice] == DOUBLE
        if doubles.count(is_double) > 1:
            return words("export.card.at", card=card, number=target, block=block)
        return words("export.card.on", card=card, target=block if is_double else words("export.card.bird"))

    return {choice: label(choice) for choice in choices}


def card_question(
    text: str, state: State, seat: int, cards: Iterable[str], names: Sequence[str], words: Words, figures: bool = True
) -> Question:
    """Which of `card_values` is best."""
    values = card_values(state, seat, cards)
    labels = card_labels(values, state.castles[seat - 1], names, words)
    return _by_chance(text, "question.best.answer", values, labels, words, figures)


def leader_question(text: str, state: State, names: Sequence[str], words: Words, figures: bool) -> Question:
    """Who is likeliest to win."""
    seats = [str(seat) for seat in state.seats]
    chances = dict(zip(seats, win_chances(observe(state)), strict=True))
    return _by_chance(text, "question.leader.answer", chances, dict(zip(seats, names, strict=True)), words, figures)


def _by_chance(
    text: str, key: str, chances: Mapping[str, float], labels: Mapping[str, str], words: Words, figures: bool
) -> Question:
    def reply(value: str) -> str:
        best = max(chances, key=chances.__getitem__)
        own = words("question.chance", answer=labels[value], chance=share(chances[value], words)) if figures else ""
        return f"{own} {words(key, answer=labels[best])}".strip()

    return Question(text, [Answer(value, labels[value], chances[value], reply(value)) for value in chances], EQUAL)


def hits_question(castle: Cards, name: str, words: Words) -> Question:
    """How many of the 36 rolls knock out the front card."""
    hits, reply = sum(falls(castle, dice) > 0 for dice in ROLLS), dice_grid(castle, words).sentence
    answers = [Answer(str(count), str(count), count == hits, reply) for count in sorted({*USUAL_COUNTS, hits})]
    return Question(words("question.hits", seat=name), answers)


def roll_ruling(moments: Sequence[Moment], words: Words) -> Question:
    """What falls to the roll that made the last of some moments."""
    state, (_, _, seat, facts) = moments[-1].state, moments[-1].events[0]
    told, fallen = on_move(moments, len(moments) - 1, words), len(facts["knocked"])
    answers = [
        Answer(value, words(f"question.roll.{value}"), count == fallen, told.text, told.rule)
        for count, value in enumerate(("none", "1", "2") if state.rules.knock == "two" else ("none", "1"))
    ]
    first, second = (words.term(f"game.die.{die}") for die in facts["dice"])
    return Question(words("question.roll", seat=words.player(seat), first=first, second=second), answers)


def open_board(
    state: State,
    names: Sequence[str],
    words: Words,
    show: Collection[int] = (),
    events: Sequence[Event] = (),
    rolled: Sequence[str] = (),
    beside: str = "",
) -> Markup:
    """The castles, the hands of the seats in `show`, and the dice: those `rolled`, or else any that stand.

    `beside` is markup to put next to the dice.
    """
    view = observe(state)
    hands = [(names[seat - 1], observe(state, seat).hand) for seat in sorted(show)]
    rolled = rolled or (view.turn.stands and view.turn.dice) or ()
    return render(
        "games/castle/open_board",
        words,
        field=views.field(view, names, words, events),
        dice=views.dice((rolled[0], rolled[1]), words) if rolled else "",
        beside=beside,
        hands=[(name, views.hand(cards, words)) for name, cards in hands if set(cards) - {UNKNOWN}],
    )
