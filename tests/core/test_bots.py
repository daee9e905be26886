from collections import Counter
from random import Random

import pytest

from birdtable.core import (
    WAIT,
    BadInput,
    bot,
    choices,
    deal,
    dumps,
    loads,
    observe,
    odds,
    play,
    position,
    simulate,
    wire,
)
from birdtable.core.engine import GAMES, summary
from birdtable.core.simulation import _QuickRandom
from birdtable.core.wire.bots import remembered
from birdtable.core.wire.cards import DEALT, DECK, Card
from birdtable.core.wire.rules import fits
from birdtable.core.wire.state import shuffled
from tests.support import after, random_game, random_moments

NAMES = {
    "wire": ("random", "memory-0", "memory-3", "perfect", "clever", "best"),
    "castle": ("random", "careful", "best"),
}


def reshuffled_wire(state, rng):
    """The same faces, over the unseen pairs dealt anew."""
    unflipped = [place for place, card in state.table.items() if not card.flipped]
    slots = state.table
    for _ in range(100):  # turn round a cycle of cards, or swap two that show one face
        one, two = rng.choices(unflipped, k=2) if unflipped else (None, None)
        if one != two and slots[one].up == slots[two].up:
            slots[one], slots[two] = slots[two], slots[one]
        elif one != two and slots[one].down == slots[two].up:
            for three in (at for at in unflipped if slots[at][:2] == (slots[two].down, slots[one].up)):
                slots[one], slots[two], slots[three] = (Card(slots[at].down, slots[at].up) for at in (three, one, two))
                break
    assert sorted(card.pair for card in (*slots.values(), *state.taken)) == sorted(DECK)
    return state.with_table(slots)


def reshuffled_castle(state, seat, rng):
    """The other hands and the power pile, dealt anew."""
    hidden = [*state.power_pile, *(card for other in state.seats if other != seat for card in state.hands[other - 1])]
    rng.shuffle(hidden)
    hands = [hand if other == seat else sorted(hidden.pop() for _ in hand) for other, hand in enumerate(state.hands, 1)]
    return state._replace(hands=tuple(map(tuple, hands)), power_pile=tuple(sorted(hidden)))


@pytest.mark.parametrize("game", NAMES)
def test_unseen_cards_change_no_choice_and_no_odds(game):
    rng, changed = Random(1), 0
    for state in [moment.state for seed in range(8) for moment in random_moments(game, seed)][::6]:
        for seat, offered in GAMES[game].prompts(state):
            other = reshuffled_wire(state, rng) if game == "wire" else reshuffled_castle(state, seat, rng)
            changed += other != state
            assert (seat, offered) in GAMES[game].prompts(other)
            assert odds(observe(other, seat)) == odds(observe(state, seat))
            for name in NAMES[game]:
                first, second = (bot(game, name)(observe(one, seat), offered, Random(7)) for one in (state, other))
                assert first == second and first in offered
    assert changed > 25


@pytest.mark.parametrize("game", NAMES)
@pytest.mark.parametrize("seed", range(5))
def test_best_plays_any_seats_under_any_options(game, seed):
    record = random_game(game, seed).upto(0)
    assert position(play(record, [bot(game, "best")] * len(record.players), seed)).winners


@pytest.mark.parametrize(
    ("game", "other", "games", "least"), [("wire", "perfect", 10, 0.9), ("castle", "random", 40, 0.58)]
)
def test_best_is_strong(game, other, games, least):
    first = sum(end.winners == (1,) for end in simulate(game, ["best", other], games, seed=1))
    second = sum(end.winners == (2,) for end in simulate(game, [other, "best"], games, seed=2))
    assert (first + second) / (2 * games) >= least


def test_best_ends_a_game_that_it_leads_rather_than_take():
    states = (moment.state for seed in range(40) for moment in random_moments("wire", seed))
    ready = [state for state in states if state.dry == 7 and not state.lifted and not state.end]
    tried = 0
    for state in ready:
        seat, offered = GAMES["wire"].prompts(state)[0]
        if any(state.table[move[5:]].flipped and after(state, move).winners == (seat,) for move in offered):
            tried += 1
            assert after(state, bot("wire", "best")(observe(state, seat), offered, Random(1))).winners == (seat,)
    assert tried > 5


def test_memory_holds_the_last_flips_by_anyone():
    state = position(deal("wire", ["Ada", "Bo"], seed=1))
    one, two, three = [place for place in DEALT if not fits(state.flocks[0], state.table[place].down)][:3]
    view = observe(after(state, f"flip {one}", f"flip {two}", f"flip {three}"))
    assert [remembered(view, k) for k in (0, 1, 2)] == [[], [three], [two, three]]
    assert remembered(view, 99) == remembered(view, None) == [one, two, three]


def test_castle_random_cuts_in_one_time_in_four_and_picks_a_kind_before_a_target():
    view, rng, random = observe(position(deal("castle", ["Ada", "Bo"], seed=1)), 1), Random(1), bot("castle", "random")
    cuts = [random(view, ("1: reroll", WAIT), rng) for _ in range(4000)]
    picks = [random(view, ("roll", "boom 1", "boom 2", "boom 3"), rng) for _ in range(4000)]
    assert cuts.count(WAIT) / 4000 == pytest.approx(3 / 4, abs=0.03)
    assert picks.count("roll") / 4000 == pytest.approx(1 / 2, abs=0.03)


@pytest.mark.parametrize(
    ("game", "name"), [("wire", "memory-"), ("wire", "memory--1"), ("wire", ""), ("castle", "perfect")]
)
def test_an_unknown_bot_is_refused_with_the_names(game, name):
    with pytest.raises(BadInput, match="best, "):
        bot(game, name)


def test_a_simulated_deal_is_the_whole_deck_in_the_dealt_places_with_any_side_anywhere():
    rng = Random(1)
    tables = [shuffled(wire.Rules(), 2, rng).table for _ in range(3000)]
    assert all(tuple(table) == DEALT and {card.pair for card in table.values()} == set(DECK) for table in tables[:300])
    for place in ("A1", "F5"):
        counts = Counter(table[place] for table in tables)
        assert (
            len(counts) == 60 and sum((count - 50) ** 2 / 50 for count in counts.values()) < 100
        )  # 59 degrees of freedom


def test_play_takes_names_as_simulate_does():
    record = deal("wire", ["Ada", "Bo"], seed=1)
    assert play(record, ["perfect", " Random"], 2) == play(record, [bot("wire", "perfect"), bot("wire", "random")], 2)


def test_a_failing_bot_is_told_which_move_and_what_it_saw():
    def fails_later(view, choices, rng):
        return choices[0] if view.turns < 3 else 1 / 0

    record = deal("wire", ["Ada", "Bo"], seed=1).then("flip F5")
    with pytest.raises(BadInput, match=r"^move 4: The bot in seat 2 raised ZeroDivisionError.*View\(seat=2") as caught:
        play(record, ["random", fails_later], seed=1)
    assert caught.value.view.turns == 3 and isinstance(caught.value.__cause__, ZeroDivisionError)
    with pytest.raises(BadInput, match=r'^move 1: The bot in seat 1 chose "pass", which is not one of: flip A1'):
        list(simulate("wire", [lambda *_: "pass", "random"], 1))


def test_a_bot_cannot_change_the_game_through_its_view():
    def vandal(view, choices, rng):
        view.table.clear()
        return rng.choice(choices)

    assert list(simulate("wire", [vandal] * 2, 5, seed=1)) == list(simulate("wire", ["random"] * 2, 5, seed=1))


TABLES = [
    ("wire", 2, {}),
    ("wire", 4, {"placement": "free", "stall": 20, "flocks": 1}),
    ("castle", 2, {}),
    ("castle", 5, {"size": 2, "knock": "two", "flick": "same-turn"}),
]


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_simulate_gives_the_records_of_the_same_games_and_kept_views_stay_right(game, players, rules):
    def played(records):
        asked = []

        def keeps(view, choices, rng):
            asked.append((view, repr(view), choices))
            return rng.choice(choices)

        return list(simulate(game, [keeps] * players, 8, 1, rules, records=records)), asked

    (records, asked_by_step), (ends, asked) = played(True), played(False)
    assert [summary(position(loads(dumps(record)))) for record in records] == [summary(end) for end in ends]
    assert '"birdtable/1"' in dumps(records[0])
    assert asked == asked_by_step
    assert all(repr(view) == text for view, text, _ in asked)


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_a_bot_that_fails_in_a_simulation_is_told_the_move_as_a_record_counts_it(game, players, rules):
    def fails_later(view, choices, rng):
        return rng.choice(choices) if view.turns < 5 else "pass"

    def failed_move(records):
        with pytest.raises(BadInput) as caught:
            list(simulate(game, [fails_later] * players, 1, 1, rules, records=records))
        return caught.value.move

    assert failed_move(False) == failed_move(True) > 5


def test_a_simulation_chooses_as_random_does():
    quick, plain = _QuickRandom(1), Random(1)
    assert [quick.choice(range(n)) for n in range(1, 70)] == [plain.choice(range(n)) for n in range(1, 70)]
    with pytest.raises(IndexError):
        quick.choice([])


@pytest.mark.parametrize("seed", range(12))
def test_castle_asks_for_just_what_the_rules_allow(seed):
    for state in (moment.state for moment in random_moments("castle", seed)[:-1]):
        *cut_ins, (mover, offered) = GAMES["castle"].prompts(state)
        assert offered == tuple(choice for choice in choices(state, mover) if ":" not in choice)
        wanted = "reroll" if state.turn.stands else None if state.turn.begun else f"skip {mover}"
        allowed = {choice for seat in state.seats for choice in choices(state, seat) if choice[3:] == wanted}
        assert {prompt.choices[0] for prompt in cut_ins} == allowed
