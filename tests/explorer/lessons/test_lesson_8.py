import polars as pl
import pytest

from birdtable.core.castle.odds import rolls_to_clear
from birdtable.core.engine import GAMES
from birdtable.explorer.lessons import fairness, rule_lab
from birdtable.explorer.lessons.lesson_8 import LEVEL, RACE, IsGoingFirstFair
from birdtable.explorer.lessons.rule_lab import CHOICES, Variant, played
from birdtable.explorer.ui.words import Words


@pytest.mark.parametrize(("players", "share"), [(2, 0.527), (3, 0.370), (4, 0.290)])
def test_under_random_play_the_starter_has_an_edge(players, share):
    assert played(Variant("wire", players), 1)["win_1"].mean() == pytest.approx(share, abs=0.008)


def test_the_long_run_and_the_race():
    assert round(fairness.long_run()[0], 3) == 0.527
    assert round(float(RACE), 4) == 0.5366
    assert fairness.starter_wins("castle", 1).mean() == pytest.approx(RACE, abs=0.005)


def test_the_edge_is_the_chance_of_a_dead_heat():
    rolls = {count: float(chance) for count, chance in rolls_to_clear(fairness.CASTLE, tail=1e-9).items()}
    turns = [sum(chance * (2 / 3) ** (n - r - 1) / 3 for r, chance in rolls.items() if r < n) for n in range(120)]
    assert sum(chance**2 for chance in turns) == pytest.approx(LEVEL, abs=1e-7)


def test_with_the_games_that_it_takes_four_classes_in_five_can_tell():
    games = fairness.games_to_tell(*fairness.long_run())
    assert 2400 < games < 2800
    told = [fairness.classes(fairness.starter_wins("wire", seed), 35, games)["tells"].mean() for seed in range(4)]
    assert sum(told) / 4 == pytest.approx(0.8, abs=0.09)


def test_the_running_share_ends_at_the_last_game():
    wins = fairness.starter_wins("wire", 1).head(1234)
    assert fairness.running(wins).row(-1)[:2] == (1234, pytest.approx(wins.mean()))


def test_a_flick_that_rarely_hits_is_fairer_and_longer():
    lesson = IsGoingFirstFair(Words(), stage="why", step=3, seed=1)
    lesson.act("aim", "1/20")
    seats, lengths = lesson.figures()
    written, changed = pl.DataFrame(seats.rows["seats"]).filter(seat=1).iter_rows(named=True)
    assert changed["high"] < written["low"]
    assert lengths.table["Share"].sum() == pytest.approx(2)
    before, after = (played(Variant("castle", 2, changes), 1)["turns"].mean() for changes in ((), (("aim", "1/20"),)))
    assert after > 1.5 * before
    lesson.act("written", "")
    assert rule_lab.variant(lesson.chosen) == Variant("castle", 2)


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_can_be_changed_with_every_number_of_players(game, monkeypatch):
    monkeypatch.setattr(rule_lab, "GAMES_EACH", 5)
    assert set(GAMES[game].OPTIONS) < set(CHOICES[game])
    start = {name: setting.default for name, setting in rule_lab.SETTINGS.items()} | {"game": game, "players": "5"}
    for name, values in CHOICES[game].items():
        for value in values[1:]:
            changed = rule_lab.variant(start | {name: value})
            assert changed.changes == ((name, value),)
            assert played.__wrapped__(changed, 1).shape == (5, 1 + GAMES[game].SEATS[-1])
