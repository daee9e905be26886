"""What holds in every game, tried on seeded random games with random options."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import chain, pairwise
from random import Random

import pytest

from birdtable.core import BadInput, Refusal, deal, dumps, legal, loads, observe, play, step
from birdtable.core.castle.cards import POWERS, ROLLS, STRUCTURES
from birdtable.core.engine import GAMES
from birdtable.core.wire.cards import DECK, FACES, PLACES
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import random_game, random_moments

SEEDS, NUMBERS = range(80), range(8)
WELL_FORMED = {
    "wire": [[f"{kind} {place}" for place in PLACES] for kind in ("flip", "put")],
    "castle": [
        ["end"],
        ["flick hit", "flick miss"],
        [f"roll {one} {other}" for one, other in ROLLS],
        *([f"{kind} {card}" for card in POWERS] for kind in ("drop", "draw")),
        [f"boom {position}" for position in range(20)],
        [f"pig {seat}" for seat in NUMBERS],
        [f"plus {seat} {card}" for seat in NUMBERS for card in STRUCTURES],
        [f"{seat}: reroll" for seat in NUMBERS],
        [f"{seat}: skip {target}" for seat in NUMBERS for target in NUMBERS],
    ],
}
"""Moves by kind."""
each_game = pytest.mark.parametrize("game", GAMES)


def games(game):
    return [random_moments(game, seed) for seed in SEEDS]


@cache
def states(game):
    return [moment.state for moments in games(game) for moment in moments]


@each_game
def test_every_random_game_ends(game):
    for *_, last in games(game):
        assert (last.state.next, legal(last.state), last.events[-1].kind) == (None, [], "end")
        assert set() < set(last.state.winners) <= set(last.state.seats)


@each_game
def test_the_random_games_meet_every_kind_of_event(game):
    kinds = {event.kind for moments in games(game) for moment in moments for event in moment.events}
    castle = {"hit", "miss", "cleared", "flick", "owes", "drop", "draw", "done", "skipped", "lapse", *POWERS}
    assert kinds == {"end", *(castle if game == "castle" else ("take", "stay", "put"))}


def test_wire_cards_are_conserved():
    for state in states("wire"):
        assert sorted(card.pair for card in (*state.table.values(), *state.taken)) == sorted(DECK)
        held = [face for flocks in state.flocks for index, face in enumerate(FACES) if index % 3 < flocks[index // 3]]
        assert sorted(held) == sorted(card.up for card in state.taken)


def test_nothing_leaves_a_collection():
    for moments in games("wire"):
        for before, then in pairwise(sum(moment.state.flocks, ()) for moment in moments):
            assert all(old <= new for old, new in zip(before, then, strict=True))


def test_castle_cards_are_conserved():
    for moments in games("castle"):
        gone, deck = Counter(), sorted(Counter(dict(moments[0].state.rules.deck)).elements())
        for _, state, events in moments:
            for kind, _, _, facts in events:
                if kind in ("hit", "boom"):
                    gone.update(facts["knocked"] if kind == "hit" else [facts["card"]])
                elif kind == "reroll":
                    gone.subtract(facts["knocked"])
            cards = sum(state.castles + state.hands, state.structure_pile + state.power_pile + state.discards)
            assert sorted([*cards, *gone.elements()]) == deck
            assert max(map(len, state.hands)) <= 3


@each_game
def test_every_listed_move_is_accepted_and_every_other_refused_in_words(game):
    """Where no move of a kind is listed, five stand for them all."""
    refusals, rng = {}, Random(0)
    for state in rng.sample(states(game), {"wire": 200, "castle": 400}[game]):
        accepted, listed = [], legal(state)
        kinds = [
            rng.sample(kind, min(len(kind), 5)) if set(listed).isdisjoint(kind) else kind for kind in WELL_FORMED[game]
        ]
        for move in chain(*kinds):
            try:
                step(state, move)
                accepted.append(move)
            except Refusal as refusal:
                refusals[refusal.reason, *refusal.facts.items()] = refusal
        assert sorted(accepted) == sorted(listed)
    for refusal in refusals.values():
        assert all(explain(refusal, Words(lang)).endswith(f". ({refusal.rule})") for lang in LANGUAGES)


@each_game
def test_a_record_survives_writing_and_reading(game):
    for record in (random_game(game, seed) for seed in SEEDS):
        extra = {"seed": 7, "x-club": {"näme": [1, None, 0.5, "\u2028"]}, "empty": None}
        setup = {**record.setup, "Note": "Kept As Is"}
        record = replace(record, title='"Ω"\n', captions={0: "<b>", 3: ""}, setup=setup, extra=extra)
        assert loads(dumps(record)) == record


def test_a_wire_view_is_unchanged_when_unseen_backs_change():
    rng = Random(0)
    for state in states("wire")[::7]:
        table = {
            at: card if card.flipped else card._replace(down=rng.choice(FACES)) for at, card in state.table.items()
        }
        other = state.with_table(table)
        for seat in (None, *state.seats):
            assert observe(other, seat) == observe(state, seat)


def test_a_castle_view_is_unchanged_when_unseen_cards_change():
    rng = Random(0)
    for state in states("castle")[::7]:
        for seat in (None, -1, *state.seats):
            hands = [
                hand if holder == seat else tuple(rng.choices(POWERS, k=len(hand)))
                for holder, hand in enumerate(state.hands, 1)
            ]
            other = state._replace(hands=tuple(hands), power_pile=tuple(rng.choices(POWERS, k=len(state.power_pile))))
            assert observe(other, seat) == observe(state, seat)


def test_no_event_tells_which_card_was_drawn():
    for state in states("castle"):
        draws = [move for move in legal(state) if move.startswith("draw")] if state.turn.closed else []
        assert all(step(state, move)[1] == step(state, draws[0])[1] for move in draws)


@each_game
def test_the_same_seed_gives_the_same_game(game):
    bots = [lambda view, choices, rng: rng.choice(choices)] * 2
    one, again, other = (play(deal(game, ["Ada", "Bo"], seed=seed), bots, seed) for seed in (1, 1, 2))
    assert one == again != other


@each_game
def test_a_bot_is_held_to_its_choices(game):
    with pytest.raises(BadInput, match="which is not one of"):
        play(deal(game, ["Ada", "Bo"], seed=1), [lambda view, choices, rng: "flick hit"] * 2, seed=1)
