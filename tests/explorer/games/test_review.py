from fractions import Fraction

import pytest

from birdtable.core import Record, observe, position, replay
from birdtable.core.evaluation import win_chances
from birdtable.core.wire.odds import certainties, take
from birdtable.explorer import Words, turning_points, verdicts
from birdtable.explorer.games.review import overall
from birdtable.explorer.games.wire.odds import why_certain
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import LANGUAGES, catalog
from tests.support import random_game

WIRE, CASTLE = ([random_game(game, seed) for seed in range(count)] for game, count in (("wire", 12), ("castle", 4)))
RACE = Record(
    "castle",
    ("Ada", "Bo"),
    {"castles": [["red", "blue", "yellow", "black", "2x", "2x"]] * 2, "hands": [["pig", "skip"], ["reroll", "boom"]]},
    moves=("roll red blue", "2: reroll", "roll white blue", "pig 2", "end", "draw plus"),
)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_verdict_and_reason_is_met_and_spoken(lang):
    words, kinds = Words(lang), set()
    for record in WIRE + CASTLE:
        judged = verdicts(record, words)
        kinds |= {verdict.kind for verdict in judged}
        assert all(verdict.sentence.endswith(".") for verdict in judged)
        assert record.players[0] in overall(record, judged, 1, words)
    assert {f"review.verdict.{kind}" for kind in kinds} == {
        key for key, _ in catalog("en", "review") if "verdict." in key
    }
    found = [item for record in WIRE for item in certainties(observe(position(record.upto(9)))).items()]
    assert len({certainty.reason for _, certainty in found}) == 3
    assert all(place in why_certain(place, certainty, words) for place, certainty in found)


def test_wire_verdicts_say_what_happened():
    for record in WIRE:
        moments = replay(record)
        for verdict in verdicts(record):
            flip, before, after = verdict.facts, moments[verdict.number - 1].state, moments[verdict.number].state
            assert record.moves[verdict.number - 1] == f"flip {flip.place}" and before.next == verdict.seat
            if verdict.kind == "forgot":
                shown = next(moment for moment in moments if moment.state.turns == flip.shown_on)
                assert {shown.events[0].facts[side] for side in ("was", "face")} == set(
                    before.table[flip.forgotten].pair
                )
                assert (
                    f"{flip.forgotten} was sure to fit: both its sides were shown on turn {flip.shown_on}."
                    in verdict.sentence
                )
            else:
                assert flip.took == (verdict.kind in ("sure", "good-odds", "lucky"))
                assert (flip.chance >= Fraction(1, 2)) == (verdict.kind in ("sure", "good-odds", "unlucky"))
            following = verdict.seat % len(record.players) + 1
            if not after.end and not flip.took:
                assert flip.gift == (take(observe(after), following)[flip.place] == 1)
            if flip.blocks:
                assert take(observe(before), following)[flip.place] == 1
            assert "best" not in verdict.sentence


def test_castle_verdicts_say_what_each_move_moved():
    hit, reroll, miss, pig = verdicts(RACE)
    assert [verdict.kind for verdict in (hit, reroll, miss, pig)] == ["dice-gave", "card", "dice-took", "card"]
    assert hit.sentence == "Ada rolls a hit, which had a chance of 56%. Their chance to win rises from 54% to 60%."
    assert reroll.seat == 2 and reroll.facts.change == pytest.approx(hit.facts.change)
    assert 20 * hit.facts.change + 16 * miss.facts.change == pytest.approx(0, abs=1e-9)
    assert turning_points([hit, reroll, miss, pig], most=1) == [pig]
    assert verdicts(RACE, flick_chance=1)[0].facts.before != hit.facts.before


def test_castle_changes_add_up_from_the_deal_to_the_result():
    for record in CASTLE:
        moved = sum(verdict.facts.after[0] - verdict.facts.before[0] for verdict in verdicts(record))
        assert win_chances(observe(position(record.upto(0))))[0] + moved == pytest.approx(
            int(position(record).winners == (1,)), abs=1e-9
        )


def test_turning_points_are_the_weightiest_in_order_of_play():
    judged = verdicts(WIRE[0])
    points = turning_points(judged)
    assert len(points) == 3 and points == [verdict for verdict in judged if verdict in points]
    assert min(verdict.swing for verdict in points) >= max(verdict.swing for verdict in judged if verdict not in points)
    assert turning_points(verdicts(WIRE[0].upto(0))) == []


def test_doubt_is_never_rounded_away():
    assert [share(chance, Words()) for chance in (0, 0.005, 0.006, 0.994, 0.995, 1)] == [
        "0%",
        "<1%",
        "1%",
        "99%",
        ">99%",
        "100%",
    ]
