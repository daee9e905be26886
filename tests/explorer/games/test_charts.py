from math import dist

import polars as pl
import pytest

from birdtable.core import Record, deal, observe, position, replay
from birdtable.core.wire.cards import DECK, FACES
from birdtable.explorer import figures, verdicts
from birdtable.explorer.games.castle.charts import (
    castle_progress,
    charted_seat,
    dice_grid,
    rolls_chart,
    waiting_chart,
    win_chart,
)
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
            assert [mark["turn"] for mark in figure.rows["powers"]] == [verdicts(shown)[0].facts.turn] == [1]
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


def test_the_chances_to_win_add_up():
    table = win_chart(replay(CASTLE), CASTLE.players, Words()).table
    assert [first + second for _, first, second in table.rows()] == pytest.approx([1, 1, 1])


@pytest.mark.parametrize(("castle", "hits"), [(("red",), 20), (("2x", "red"), 16), ((), 0)])
def test_the_grid_is_lit_for_the_front_card(castle, hits):
    assert pl.DataFrame(dice_grid(castle, Words()).rows["cells"])["hit"].sum() == hits


def test_the_rolls_of_four_birds_and_two_doubles():
    figure = rolls_chart(tuple(SETUP["castles"][0]), "one", Words())
    assert figure.sentence == "This castle takes 11.7 rolls on average, and most often 10."
    assert figure.table.row(0)[::2] == (6, "10000/531441")


def test_a_figure_is_the_same_svg_every_time_and_a_name_stays_text():
    figure = castle_progress(replay(CASTLE), CASTLE.players, Words())
    assert figure.svg() == figure.svg()
    assert "&lt;b&gt;&amp;" in figure.svg() and "<b>" not in figure.svg()


def test_a_figure_gives_a_valid_altair_chart():
    chart = graph.transition_graph(observe(position(deal("wire", ["Ada", "Bo"], seed=1))), Words()).chart()
    assert len(chart.to_dict()["datasets"]["nodes"]) == len(FACES)
