import re
from dataclasses import replace
from math import dist

import polars as pl
import pytest

from birdtable.core import Record, bot, deal, observe, play, position, replay
from birdtable.core.castle.cards import DIE
from birdtable.core.castle.race import race
from birdtable.core.wire.cards import DECK, FACES
from birdtable.explorer import figures, verdicts
from birdtable.explorer.games.castle.charts import (
    castle_progress,
    charted_seat,
    dice_grid,
    rolls_chart,
    waiting_chart,
)
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.wire import graph
from birdtable.explorer.ui.words import Words
from tests.support import random_game

SETUP = {"castles": [["red"] * 4 + ["2x"] * 2, ["blue"] * 6], "hands": [["boom", "pig"], ["plus", "skip"]]}
CASTLE = Record("castle", ("Ada", "<b>&"), SETUP, moves=("roll red red", "pig 2", "end", "roll red blue"))


def test_no_edge_runs_through_a_node():
    for pair in DECK:
        start, end = map(graph.in_pixels, pair)
        line = [[a + (b - a) * step / 100 for a, b in zip(start, end, strict=True)] for step in range(101)]
        others = [graph.in_pixels(face) for face in FACES if face not in pair]
        assert min(dist(point, node) for point in line for node in others) > graph.NODE + 4, pair


def test_the_graph_tells_unseen_seen_and_taken_apart():
    record = deal("wire", ["Ada", "Bo"], seed=1)
    table = position(record).table
    take, miss = (next(at for at, card in table.items() if card.down[1] == count) for count in "13")
    view = observe(position(record.then(f"flip {take}", f"flip {miss}")))
    marked = {pair: state for pair, state in graph.edge_states(view).items() if state != "unseen"}
    assert marked == {table[take].pair: "taken", table[miss].pair: "seen"}
    assert "not yet seen: 28. Seen: 1. Taken: 1." in graph.transition_graph(view, Words()).sentence
    assert set(pl.DataFrame(graph.transition_graph(view, Words(), remember=False).rows["edges"])["state"]) == {"unseen"}


def test_progress_marks_a_power_card_where_it_struck():
    figure = castle_progress(replay(CASTLE), CASTLE.players, Words())
    assert figure.table.rows() == [(0, 6, 6, ""), (1, 3, 8, "Pig on <b>&"), (2, 3, 8, "")]
    assert figure.rows["powers"] == [{"turn": 1, "seat": 2, "value": 8, "card": "pig"}]


def test_a_skip_has_the_same_turn_in_the_chart_and_in_the_review():
    for more in ((), ("roll red red",)):
        record = Record("castle", ("Ada", "Bo"), SETUP, moves=("2: skip 1", "roll blue red", "end", *more))
        for shown in (record.upto(1), record):
            figure = figures(shown)["progress"]
            assert [mark["turn"] for mark in figure.rows["powers"]] == [verdicts(shown)[0].judged.turn] == [1]
            assert figure.table.row(1)[::3] == (1, "Skip on Ada")


@pytest.mark.parametrize("seed", range(4))
def test_every_bar_lies_on_its_axis_and_each_chart_names_its_castle(seed):
    record = random_game("castle", seed)
    for moment in replay(record):
        view = observe(moment.state)
        figure = waiting_chart(view, record.players, Words())
        (frame,), bars = figure.rows["frame"], figure.rows["bars"]
        assert all(bar["from"] > 0 and bar["to"] < frame["from"] for bar in bars) and frame["from"] > 6
        assert sum(bar["chance"] for bar in bars) == pytest.approx(1, abs=0.002)
        assert figure.title.startswith(f"{record.players[charted_seat(view) - 1]} · ")
        assert ("Flicks" in figure.title) == (not view.castles[charted_seat(view) - 1])


def test_a_name_keeps_its_joiners_in_a_chart():
    assert castle_progress(replay(CASTLE), ["a\u200cb\x1b", "Bo"], Words()).rows["names"][0]["name"] == "a\u200cb"


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_an_estimate_is_charted_in_whole_points_and_only_the_ending_is_certain(game):
    record = play(deal(game, ["Ada", "Bo"], seed=1), [bot(game, "random")] * 2, seed=1)
    *before, last = (row[1:] for row in figures(record)["wins"].table.rows())
    assert all(sum(row) == pytest.approx(1) and row[0] == round(row[0], 2) for row in before)
    assert min(before[0]) > 0 and sorted(last) == [0, 1]
    early = figures(record.upto(4))["wins"]
    assert "estimated" in early.title and re.match(r"Chances to win: Ada ≈\d+%, Bo ≈\d+%\.", early.sentence)


def test_a_race_with_no_power_cards_stays_exact():
    record = deal("castle", ["Ada", "Bo"], {"powers": "off"}, seed=1)
    figure = figures(record)["wins"]
    assert figure.table.row(0)[1] == pytest.approx(
        float(race(*position(record).castles, position(record).rules)), abs=1e-9
    )
    assert "≈" not in figure.sentence and "estimate" not in figure.title + figure.sentence


def test_the_chart_of_chances_is_the_same_whatever_the_hands_hide():
    other = replace(CASTLE, setup={**SETUP, "hands": [["pig", "skip"], ["boom", "boom"]]})
    assert figures(other)["wins"].rows == figures(CASTLE)["wins"].rows


def test_a_long_game_is_charted_at_a_limited_number_of_turns():
    record = Record("castle", ("Ada", "Bo"), {"castles": [[], []]}, {"powers": "off"}, ("flick miss", "end") * 1001)
    turns = chance_chart(replay(record), record.players, Words()).table["Turn"]
    assert len(turns) < 200 and (turns[0], turns[-1]) == (0, 1001)


def test_the_grid_shows_a_house_die():
    figure = dice_grid(("red",), ("red", "blue", "yellow", "black", "wild", "wild"), Words(), ("wild", "red"))
    cells = pl.DataFrame(figure.rows["cells"])
    assert (cells["hit"].sum(), cells["rolled"].sum()) == (27, 1) and "3/4" in figure.sentence


@pytest.mark.parametrize(("castle", "hits"), [(("red",), 20), (("2x", "red"), 16), ((), 0)])
def test_the_grid_is_lit_for_the_front_card(castle, hits):
    assert pl.DataFrame(dice_grid(castle, DIE, Words()).rows["cells"])["hit"].sum() == hits


def test_the_rolls_of_four_birds_and_two_doubles():
    figure = rolls_chart(tuple(SETUP["castles"][0]), "one", DIE, Words())
    assert figure.sentence == "This castle takes 11.7 rolls on average, and most often 10."
    assert figure.table.row(0)[::2] == (6, "10000/531441")


def test_a_figure_is_the_same_svg_every_time_and_a_name_stays_text():
    figure = castle_progress(replay(CASTLE), CASTLE.players, Words())
    assert figure.svg() == figure.svg()
    assert "&lt;b&gt;&amp;" in figure.svg() and "<b>" not in figure.svg()


def test_a_figure_gives_a_valid_altair_chart():
    chart = graph.transition_graph(observe(position(deal("wire", ["Ada", "Bo"], seed=1))), Words()).chart()
    assert [node["face"] for node in chart.to_dict()["datasets"]["nodes"]] == list(FACES)
