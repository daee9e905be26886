"""Puzzles of the Angry Birds Card Game: what a roll knocks out, and whether a card may be played."""

from collections.abc import Iterator, Sequence
from random import Random

from markupsafe import Markup

from birdtable.core import Record, Refusal, legal, position, replay
from birdtable.core.castle import State
from birdtable.core.castle.cards import DECK, DOUBLE, POWERS, ROLLS, STRUCTURES, WILD
from birdtable.core.castle.rules import falls
from birdtable.explorer.games.castle import questions
from birdtable.explorer.games.castle.moves import AIMED_AT_A_SEAT, card_choice, step_by
from birdtable.explorer.games.castle.questions import open_board
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.games.names import default_names
from birdtable.explorer.games.questions import may_question
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.question import Answer
from birdtable.explorer.ui.words import Words


def random_castles(rng: Random, sizes: Sequence[int]) -> list[list[str]]:
    """Castles of these sizes, from one shuffled deck."""
    pile = [card for card in STRUCTURES for _ in range(DECK[card])]
    rng.shuffle(pile)
    return [[pile.pop() for _ in range(size)] for size in sizes]


def roll_ruling(rng: Random, knock: str, words: Words) -> Puzzle | None:
    """The roll has a wild, or the colour of a card behind the front one, which tempts a wrong answer."""
    castles = random_castles(rng, [rng.randint(3, 5), rng.randint(2, 5)])
    castle, names = tuple(castles[0]), default_names(words)[:2]
    if knock == "one" and rng.random() < 0.4 and DOUBLE in castle:
        castles[0].sort(key=lambda card: card != DOUBLE)
        castle = tuple(castles[0])
    count = rng.randint(0, 2 if knock == "two" else 1)
    tempting = [dice for dice in ROLLS if falls(castle, dice, knock) == count and set(dice) & {*castle[1:], WILD}]
    if not tempting:
        return None
    dice = rng.choice(tempting)
    record = Record("castle", names, {"castles": castles, "hands": [[], []]}, {"knock": knock})
    before, after = moments = replay(record.then(f"roll {dice[0]} {dice[1]}"))

    def draw(chosen: Answer | None) -> Markup:
        _, state, events = after if chosen else before
        return open_board(state, names, words, events=events, rolled=dice)

    return Puzzle(record, questions.roll_ruling(moments, words.at_table(names)), draw)


def card_ruling(rng: Random, moves: int, words: Words) -> Puzzle | None:
    """Whether a player may play a card that they hold, after so many moves of seat 1's turn."""
    names = default_names(words)[:2]
    castles = random_castles(rng, [rng.choice((0, 2, 3, 4, 4)), rng.choice((0, 2, 3))])
    record = Record("castle", names, {"castles": castles, "hands": [rng.sample(POWERS, 3), rng.sample(POWERS, 2)]})
    for _ in range(moves):
        by_kind: dict[str, list[str]] = {}
        for move in legal(position(record)):
            if move.startswith(("roll", "boom", "plus", "pig", "flick miss")):
                by_kind.setdefault(move.split()[0], []).append(move)
        if not by_kind:
            return None
        record = record.then(rng.choice(rng.choice(list(by_kind.values()))))

    state, is_allowed = position(record), rng.random() < 0.5
    tries = [each for each in _tries(state) if (each[3] is None) == is_allowed]
    if not tries:
        return None
    seat, card, move, refusal = rng.choice(tries)
    moments, voice = replay(record if refusal else record.then(move)), words.at_table(names)
    told = [on_move(moments, number, voice) for number in range(1, len(moments))]
    turn = words("question.turn" if moves else "practice.ruling.turn-begins", seat=names[0])
    facts = {"seat": names[seat - 1], "card": words.term(f"game.card.{card}"), "other": names[2 - seat]}
    asked = words("practice.ruling.may-on" if card in AIMED_AT_A_SEAT else "practice.ruling.may", **facts)
    text = " ".join([turn, *(remark.text for remark in told[:moves]), asked])

    def draw(chosen: Answer | None) -> Markup:
        _, state, events = moments[-1 if chosen else moves]
        return open_board(state, names, words, [seat], events)

    return Puzzle(record, may_question(text, refusal or told[-1], voice), draw)


def _tries(state: State) -> Iterator[tuple[int, str, str, Refusal | None]]:
    """For each card in either hand: its holder, the card, the move that plays it, and any refusal of that move."""
    for seat, other in ((1, 2), (2, 1)):
        for card in state.hands[seat - 1]:
            move = card_choice(card, seat, 1 if card == "boom" else other)
            if card == "plus":
                move += f" {state.structure_pile[0]}"
            try:
                step_by(state, seat, move)
            except Refusal as refusal:
                yield seat, card, move, refusal
            else:
                yield seat, card, move, None
