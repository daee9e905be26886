"""Puzzles of the Angry Birds Card Game: which power card to play now, and on whom. Generated, or one's own mistakes."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from markupsafe import Markup

from birdtable.core import Moment, Record, observe, outcomes, position, step
from birdtable.core.castle import State
from birdtable.core.castle.cards import DECK, POWERS, STRUCTURES, UNKNOWN
from birdtable.core.castle.odds import mean_rolls
from birdtable.core.record import replay_assuming
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.questions import EQUAL, card_labels, card_of, card_values, choice_value
from birdtable.explorer.games.castle.review import caveat
from birdtable.explorer.games.settings import Settings, default_names
from birdtable.explorer.games.story import Option, Question
from birdtable.explorer.practice.puzzle import BadMove, Puzzle
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

PLAYERS = {1: 2, 2: 3, 3: 4}
LEADS = {1: (0.07, 1.0), 2: (0.04, 1.0), 3: (0.025, 0.06)}
"""By level: the least and the most by which the best play's chance to win exceeds the next best's."""
PIGS_KEPT = 0.12
"""The share of the positions in which a Pig is best that become puzzles. With all, "play the Pig" would solve most."""
LEAST_LOSS = 0.03
"""A card is a mistake if another play of the same hand was better by this much."""


class PowerPuzzle(Puzzle):
    """Each way to play a card of a seat's hand is judged by the chance to win after it."""

    def __init__(self, record: Record, seat: int, words: Words) -> None:
        flick_chance, names = Settings.of(record).flick_chance, record.players
        self.state: State = replay_assuming(record, flick_chance)[-1].state
        self.seat, self.values = seat, card_values(self.state, seat, self.state.hands[seat - 1])
        labels = card_labels(self.values, self.state.castles[seat - 1], names, words)
        best = max(self.values, key=self.values.__getitem__)

        def reason(choice: str) -> str:
            worth = words("practice.power.best", play=labels[choice], chance=share(self.values[choice], words))
            return f"{worth} {_effect(self.state, choice, names, words)}"

        def option(choice: str) -> Option:
            if self.values[best] - self.values[choice] < EQUAL:
                return Option(choice, labels[choice], True, reason(choice))
            own = words("practice.power.yours", chance=share(self.values[choice], words))
            return Option(choice, labels[choice], False, f"{own} {reason(best)}")

        text = words("practice.power.ask", seat=names[seat - 1])
        super().__init__(record, Question(text, list(map(option, self.values)), on_board=True), words)
        self.hint = " ".join(words(f"board.does.{card}") for card in dict.fromkeys(map(card_of, self.values)))
        self.caveat = caveat(flick_chance, words)

    def board(self) -> Markup:
        view, words = observe(self.state), self.words
        return render(
            "practice/powers",
            words,
            field=views.field(view, self.record.players, words),
            dice=views.dice(view.turn.dice, words) if view.turn.stands else "",
            puzzle=self,
            card_of=card_of,
            share=share,
        )


def _effect(state: State, choice: str, names: Sequence[str], words: Words) -> str:
    """What a play does to the mean number of rolls that each castle still takes."""
    if card_of(choice) == "skip":
        return words("practice.power.skips", seat=names[int(choice.split()[-1]) - 1])
    weighted = [(step(state, move)[0], weight) for move, weight in outcomes(state, choice).items()]
    changes = []
    for index, name in enumerate(names):
        before = mean_rolls(state.castles[index], state.rules.knock)
        total = sum(mean_rolls(after.castles[index], state.rules.knock) * weight for after, weight in weighted)
        if (mean := total / sum(weight for _, weight in weighted)) != before:
            changes.append(f"{name} {words.number(before, 1)} → {words.number(mean, 1)}")
    return words("practice.power.rolls", changes="; ".join(changes)) if changes else words("board.does.reroll")


def lead(values: Mapping[str, float]) -> float:
    """By how much the best plays beat the next best; 0 if all are equal."""
    best = max(values.values(), default=0)
    return min((best - value for value in values.values() if best - value >= EQUAL), default=0)


def random_castles(rng: Random, sizes: Sequence[int]) -> list[list[str]]:
    """Castles of these sizes, from one shuffled deck."""
    pile = [card for card in STRUCTURES for _ in range(DECK[card])]
    rng.shuffle(pile)
    return [[pile.pop() for _ in range(size)] for size in sizes]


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
