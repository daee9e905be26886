"""Questions about a position of the Angry Birds Card Game, each answer judged by the exact odds."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from birdtable.core import observe, outcomes, step
from birdtable.core.castle import State
from birdtable.core.castle.allowed import card_choices
from birdtable.core.castle.cards import DOUBLE, POWERS, ROLLS, Cards
from birdtable.core.castle.odds import win_chances
from birdtable.core.castle.rules import falls
from birdtable.explorer.games.castle.charts import dice_grid
from birdtable.explorer.games.story import Option, Question
from birdtable.explorer.ui.chances import share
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


def _judged(
    text: str, kind: str, chances: Mapping[str, float], labels: Mapping[str, str], words: Words, odds: bool
) -> Question:
    """A question whose best answers have the highest of `chances`. Its messages are under `export.KIND`."""
    best = max(chances.values())
    right = [value for value, chance in chances.items() if best - chance < EQUAL]
    facts = {"answer": words.join((labels[value] for value in right), True), "best": share(best, words, 1)}
    suffix = "" if odds else ".plain"
    answer = words(f"export.{kind}.answer{suffix}", **facts)

    def reply(value: str) -> str:
        own = words("export.wins", chance=share(chances[value], words, 1)) if odds else ""
        rest = words("export.none-better") if value in right else answer
        return f"{own} {rest}".strip()

    return Question(text, [Option(value, labels[value], value in right, reply(value)) for value in chances], answer)


def card_question(
    text: str, values: Mapping[str, float], castle: Cards, names: Sequence[str], words: Words, odds: bool = True
) -> Question:
    """Which of `card_values` is best, for the owner of a castle."""
    return _judged(text, "card", values, card_labels(values, castle, names, words), words, odds)


def leader_question(text: str, state: State, names: Sequence[str], words: Words, odds: bool) -> Question:
    """Who is likeliest to win."""
    seats = [str(seat) for seat in state.seats]
    chances = dict(zip(seats, win_chances(observe(state)), strict=True))
    return _judged(text, "leader", chances, dict(zip(seats, names, strict=True)), words, odds)


def roll_question(castle: Cards, name: str, words: Words) -> Question:
    """How many of the 36 rolls knock out the front card."""
    hits, answer = sum(falls(castle, dice) > 0 for dice in ROLLS), dice_grid(castle, words).sentence
    options = [Option(str(count), str(count), count == hits, answer) for count in sorted({*USUAL_COUNTS, hits})]
    return Question(words("export.ask.roll", seat=name), options, answer)


def fall_question(dice: Sequence[str], does_fall: bool, name: str, words: Words) -> Question:
    """Whether a given roll knocks out the front card: a question of the rules, with no chance in it."""
    first, second = (words.term(f"game.die.{die}") for die in dice)
    reply = words("export.falls" if does_fall else "export.stands")
    options = [Option(key, words(f"export.{key}"), (key == "yes") == does_fall, reply) for key in ("yes", "no")]
    return Question(words("export.ask.fall", seat=name, first=first, second=second), options)
