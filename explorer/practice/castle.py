"""Puzzles of the Angry Birds Card Game: what a roll knocks out, and whether a card may be played."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from markupsafe import Markup

from birdtable.core import Moment, Record, Refusal, legal, position, replay, step
from birdtable.core.castle import State
from birdtable.core.castle.allowed import why_not
from birdtable.core.castle.cards import DECK, DOUBLE, POWERS, ROLLS, STRUCTURES, UNKNOWN, WILD
from birdtable.core.castle.rules import falls
from birdtable.core.record import replay_assuming
from birdtable.explorer.games.castle import questions
from birdtable.explorer.games.castle.questions import EQUAL, card_of, card_values, choice_value, open_board
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.games.questions import may_question
from birdtable.explorer.games.settings import Settings, default_names
from birdtable.explorer.practice.puzzle import BadMove, Puzzle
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
    turn = words("practice.ruling.turn" if moves else "practice.ruling.turn-begins", seat=names[0])
    facts = {"seat": names[seat - 1], "card": words.term(f"game.card.{card}"), "other": names[2 - seat]}
    asked = words("practice.ruling.may-on" if card in ("plus", "pig", "skip") else "practice.ruling.may", **facts)
    text = " ".join([turn, *(remark.text for remark in told[:moves]), asked])

    def draw(chosen: Answer | None) -> Markup:
        _, state, events = moments[-1 if chosen else moves]
        return open_board(state, names, words, [seat], events)

    return Puzzle(record, may_question(text, refusal or told[-1], voice), draw)


def _tries(state: State) -> Iterator[tuple[int, str, str, Refusal | None]]:
    """For each card in either hand: its holder, the card, the move that plays it, and any refusal of that move."""
    for seat, other in ((1, 2), (2, 1)):
        moves = {"reroll": f"{seat}: reroll", "skip": f"{seat}: skip {other}"}
        moves |= {"boom": "boom 1", "pig": f"pig {other}", "plus": f"plus {other} {state.structure_pile[0]}"}
        for card in state.hands[seat - 1]:
            refusal = why_not(state, seat, card)
            if refusal is None:
                try:
                    step(state, moves[card])
                except Refusal as error:
                    refusal = error
            yield seat, card, moves[card], refusal


PLAYERS = {1: 2, 2: 3, 3: 4}
LEADS = {1: (0.07, 1.0), 2: (0.04, 1.0), 3: (0.025, 0.06)}
"""By level: the least and the most by which the best play's chance to win exceeds the next best's."""
PIGS_KEPT = 0.12
"""The share of the positions in which a Pig is best that become puzzles. With all, "play the Pig" would solve most."""
LEAST_LOSS = 0.03
"""A card is a mistake if another play of the same hand was better by this much."""


def PowerPuzzle(record: Record, seat: int, words: Words) -> Puzzle:
    state, names = replay_assuming(record, Settings.of(record).flick_chance)[-1].state, record.players
    text = words("practice.power.ask", seat=names[seat - 1])
    question = questions.card_question(text, state, seat, state.hands[seat - 1], names, words)
    return Puzzle(record, question, lambda _: open_board(state, names, words, [seat]))


def lead(values: Mapping[str, float]) -> float:
    """By how much the best plays beat the next best; 0 if all are equal."""
    best = max(values.values(), default=0)
    return min((best - value for value in values.values() if best - value >= EQUAL), default=0)


def best_card(rng: Random, level: int, words: Words) -> Puzzle | None:
    """Higher levels have more opponents to choose among, and a narrower lead."""
    players = PLAYERS[level]
    hand = rng.sample(("plus", "pig", "boom", "skip"), 3 if level == 3 else 2)
    hands = [hand, *([UNKNOWN] * rng.randint(0, 2) for _ in range(players - 1))]
    setup = {"castles": random_castles(rng, [rng.randint(1, 5) for _ in range(players)]), "hands": hands}
    record = Record("castle", default_names(words)[:players], setup)
    values = card_values(position(record), 1, hand)
    least, most = LEADS[level]
    if set(map(card_of, values)) != set(hand) or not least <= lead(values) <= most:
        return None
    if card_of(max(values, key=values.__getitem__)) == "pig" and rng.random() > PIGS_KEPT:
        return None
    return PowerPuzzle(record, 1, words)


def bad_moves(record: Record) -> Iterator[BadMove]:
    moments = replay_assuming(record, Settings.of(record).flick_chance)
    yield from _wrong_cards(moments)
    yield from _unplayed_cards(moments)


def _wrong_cards(moments: Sequence[Moment]) -> Iterator[BadMove]:
    """Power cards that were played where another play of the known hand was clearly better."""
    for number, (move, _, events) in enumerate(moments[1:], 1):
        before, (kind, _, seat, _) = moments[number - 1].state, events[0]
        if kind in POWERS and kind in before.hands[seat - 1]:
            values = card_values(before, seat, before.hands[seat - 1])
            played = choice_value(before, seat, move.rpartition(" ")[0] if kind == "plus" else move)
            if max(values.values()) - played >= LEAST_LOSS:
                yield BadMove(number, seat)


def _unplayed_cards(moments: Sequence[Moment]) -> Iterator[BadMove]:
    """Each loser's last roll, if they played no card from then on although one was clearly best."""
    last = moments[-1].state
    for seat in sorted(set(last.seats) - set(last.winners)):
        own = [number for number, moment in enumerate(moments[1:], 1) if moment.events[0].seat == seat]
        number = max((number for number in own if moments[number].move.startswith("roll")), default=0)
        if not number or any(moments[later].events[0].kind in POWERS for later in own if later > number):
            continue
        before = moments[number - 1].state
        if not before.turn.played and lead(card_values(before, seat, before.hands[seat - 1])) >= LEAST_LOSS:
            yield BadMove(number, seat)


def again(record: Record, number: int, words: Words) -> Puzzle:
    """The position before one of `bad_moves`."""
    seat = step(position(record.upto(number - 1)), record.moves[number - 1])[1][0].seat
    return PowerPuzzle(record.upto(number - 1), seat, words)
