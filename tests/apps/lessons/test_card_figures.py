"""The figures of lessons 5 to 8, against the engine and against values worked out apart from them."""

from fractions import Fraction
from itertools import product

import polars as pl
import pytest

from birdtable.core import observe, odds
from birdtable.core.castle import cards as castle_cards
from birdtable.core.castle.odds import race, rolls_to_clear
from birdtable.core.engine import GAMES
from birdtable.core.wire.cards import BACKS, DECK
from birdtable.core.wire.rules import needs
from tests.lessons import cells, finished, opened, tap, text

SINGLES = ["R1", "G1", "Y1", "P1"]


def labels(number):
    return [label for label, _ in cells(number).lesson.script.exit_question.answers.values()]


def test_both_ways_of_counting_give_the_engines_deck():
    five = cells(5)
    assert (list(DECK), five.triangle, five.four) == (five.DECK, 3, 6)
    for colours, counts in product(range(2, 7), range(1, 6)):
        assert five.sizes(colours, counts)["cards"] == colours * counts * (colours + counts - 2) / 2
    assert labels(5) == ["45", "63", "72", "126", "153"]


@pytest.mark.parametrize(
    ("faces", "reply", "cards"),
    [
        (["one red", "two red"], "A new card", 1),
        (["one red", "two red", "two red", "one red"], "already", 1),
        (["one red", "two green"], "neither", 0),
        (["one red", "one red", "one green", "one yellow"], "A new card", 1),
    ],
)
def test_making_cards_by_hand(faces, reply, cards):
    screen = opened(5, stage="experiment")
    for face in faces:
        tap(screen, face)
    scene = screen.scene()
    assert reply in scene.say and scene.html.count('class="edge') == cards
    screen.act("clear", "")
    assert 'class="edge' not in screen.scene().html and "Tap two faces" in screen.scene().say


def test_random_pairs_find_the_deck_and_no_more():
    five, now = cells(5), opened(5, seed=1, trials=5000).now
    assert five.random_pairs(now)[:10] == five.random_pairs(opened(5, seed=1, trials=10).now)
    assert set(five.discoveries(five.random_pairs(now), now)) == set(DECK)


def test_by_the_face_alone_a_first_flip_takes_three_fifths_from_a_one_and_a_fifth_from_the_rest():
    six = cells(6)
    assert {face: tuple(backs) for face, backs in six.BACKS.items()} == BACKS
    assert all(six.by_face(face) == Fraction(3 if face in SINGLES else 1, 5) for face in BACKS)
    shares = six.first_flips(20_000, 1).group_by("shows").agg(pl.mean("take")).sort("shows")["take"]
    assert shares.to_list() == pytest.approx([0.6, 0.2, 0.2], abs=0.015)
    assert labels(6) == ["0", "1/5", "4/12", "3/5", "4/5"]


def test_most_deals_have_no_certain_card_as_the_plan_says():
    views = (observe(cells(6).fresh_deal(f"1 {deal}"), None) for deal in range(60))
    assert 0 < sum(any(1 in backs.values() for backs in odds(view)["backs"].values()) for view in views) < 30


@pytest.mark.parametrize("seed", range(8))
def test_the_certain_card_is_certain_for_the_reason_given(seed):
    state, place = cells(6).telling_deal(seed)
    card = state.table[place]
    assert card.down in SINGLES and odds(observe(state, None))["take"][place] == 1
    assert [at for at, other in state.table.items() if other.up in (card.up, card.down)] == [place]


def test_the_curve_rises_fast_and_then_flattens():
    seven = cells(7)
    measured = [100 * seven.long_run(k) for k in seven.TESTED]
    assert measured == pytest.approx([22.8, 35.9, 39.5, 41.5, 45.0, 48.5, 49.9], abs=0.6)
    assert seven.duels(0, "random", 20_000, 1).mean() == pytest.approx(0.876, abs=0.008)
    assert 0.5 < (seven.newest_sure_cards(1) == 1).mean() < 0.65


def test_the_bots_take_turns_to_start():
    wins = cells(7).duels(0, "memory-0", 20_001, 1)
    assert len(wins) == 20_001 and wins[::2].mean() > 0.52 > 0.48 > wins[1::2].mean()


def test_the_answer_comes_once_the_long_runs_are_done():
    scene = finished(opened(7, seed=1, stage="exact"))
    assert "<progress" not in scene.html and "2 are enough" in scene.html
    assert "adds 13 points; all the others together, 14" in scene.html


@pytest.mark.parametrize("seed", range(5))
def test_the_slider_shows_what_the_bot_knows(seed):
    def said(k):
        return opened(7, seed=seed, k=str(k)).scene().say

    state = cells(7).middle_game(seed)
    assert cells(7).needs(state) == list(needs(state.flocks[state.next - 1]))
    assert said(0).endswith("knows: 0. Sure takes: 0.") and said(1).endswith("knows: 1. Sure takes: 1.")
    assert said(30).endswith(f"Sure takes: {len(cells(7).sure_ages(state))}.")


@pytest.mark.parametrize(("players", "share"), [(2, 0.527), (3, 0.370), (4, 0.290)])
def test_under_random_play_the_starter_has_an_edge(players, share):
    assert cells(8).played("wire", players, {}, 1)[0]["share"][0] == pytest.approx(share, abs=0.008)


def test_the_long_run_and_the_race():
    eight = cells(8)
    assert (round(eight.long_run()[0], 3), round(float(eight.race()), 4)) == (0.527, 0.5366)
    assert eight.race() == race(eight.CASTLE, eight.CASTLE)
    assert eight.starter_wins("castle", 1).mean() == pytest.approx(eight.race(), abs=0.005)


def test_the_edge_is_the_chance_of_a_dead_heat():
    rolls = {count: float(chance) for count, chance in rolls_to_clear(cells(8).CASTLE, tail=1e-9).items()}
    turns = [sum(chance * (2 / 3) ** (n - r - 1) / 3 for r, chance in rolls.items() if r < n) for n in range(120)]
    assert sum(chance**2 for chance in turns) == pytest.approx(cells(8).level, abs=1e-7)


def test_with_the_games_that_it_takes_four_classes_in_five_can_tell():
    eight = cells(8)
    games = eight.games_to_tell(*eight.long_run())
    won = [eight.starter_wins("wire", seed).slice(n * games, games).sum() for seed in range(4) for n in range(35)]
    assert 2400 < games < 2800
    assert eight.judged(pl.DataFrame({"won": won, "games": games}))["tells"].mean() == pytest.approx(0.8, abs=0.09)


def test_the_running_share_ends_at_the_last_game():
    last = opened(8, seed=1, stage="experiment", trials=1234).scene().figures[0].rows["so_far"][-1]
    assert (last["games"], last["share"]) == (1234, pytest.approx(cells(8).starter_wins("wire", 1).head(1234).mean()))


def test_a_flick_that_rarely_hits_is_fairer_and_longer():
    screen = opened(8, stage="why", step=3, seed=1)
    screen.act("aim", "1/20")
    seats, lengths = screen.scene().figures
    written, changed = (row for row in seats.rows["each"] if row["seat"] == 1)
    assert changed["high"] < written["low"] and lengths.table["Share"].sum() == pytest.approx(2)
    before, after = lengths.table.group_by("Rules", maintain_order=True).agg(pl.col("Turns, up to").dot("Share"))[:, 1]
    assert after > 1.5 * before
    tap(screen, "Undo my changes")
    assert screen.now["aim"] == "1/3"


def test_free_placement_changes_nothing_and_the_page_says_why():
    scene = opened(8, stage="why", step=3, seed=1, game="wire", placement="free").scene()
    written, changed = (row["share"] for row in scene.figures[0].rows["each"] if row["seat"] == 1)
    assert written == changed and "Free placement changes nothing here" in text(scene.html)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_of_the_engine_can_be_changed_with_the_most_players(game, monkeypatch):
    eight = cells(8)
    assert (eight.DECK, eight.MOST_PLAYERS[game]) == (castle_cards.DECK, GAMES[game].SEATS[-1])
    assert (
        GAMES[game].OPTIONS.items() < {name: tuple(choices) for name, (_, choices) in eight.RULES[game].items()}.items()
    )
    play = eight.played.__wrapped__
    monkeypatch.setitem(play.__globals__, "LAB_GAMES", 5)
    for name, (_, choices) in eight.RULES[game].items():
        for value in list(choices)[1:]:
            assert play(game, eight.MOST_PLAYERS[game], {name: value}, 1)[0]["share"].sum() == pytest.approx(1)
