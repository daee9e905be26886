import re
from dataclasses import replace
from html import unescape

import pytest

from birdtable.core import BadInput, Record, deal, load, observe, play, position, replay
from birdtable.core.castle.cards import DIE
from birdtable.explorer import Words, puzzle, turning_points, verdicts, walkthrough
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid
from birdtable.explorer.games.castle.story import as_seen
from birdtable.explorer.games.coach import on_move
from birdtable.explorer.games.samples import FOLDER, sample
from birdtable.explorer.games.story import Story
from birdtable.explorer.games.wire.graph import transition_graph
from birdtable.explorer.learn.steps import steps as course_steps
from birdtable.explorer.learn.walkthrough import rules_walkthrough
from birdtable.explorer.ui import theme
from birdtable.explorer.walkthroughs.choices import captions_notice, choose
from birdtable.explorer.walkthroughs.film import Stock
from tests.long_games import long_castle_game
from tests.support import ROOT, random_game

EN = Words()
WIRE, CASTLE = sample("wire", EN), sample("castle", EN)


def steps(html):
    return dict(re.findall(r'<section class="step[^"]*" id="([^"]+)"[^>]*>(.*?)</section>', html, re.DOTALL))


def step_of(told, number):
    return told.get(f"move-{number}") or next(step for step in told.values() if f'id="move-{number}"' in step)


def text(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def assert_whole(html):
    """Each id is there once, each pointer finds its id, and nothing is asked of another file."""
    ids = re.findall(r'<[^>]* id="([^"]+)"', html)
    addresses = re.findall(r'<[^>]*[ :](?:href|src)="([^"]*)"', html) + re.findall(r"url\(([^)]*)\)", html)
    assert len(ids) == len(set(ids))
    assert {to for to in addresses if not to.startswith("data:")} <= {f"#{id}" for id in ids}


def assert_told_whole(record, words):
    """Returns the file."""
    html, moments = walkthrough(record, words), replay(record)
    remarks = [on_move(moments, number, words.at_table(record.players)) for number in range(len(moments))]
    told = text(html)
    assert_whole(html)
    assert all(f'id="move-{number}"' in html for number in range(len(moments)))
    assert [remark.text for remark in remarks if not remark.routine and remark.text not in told] == []
    assert all(rulebook.case(remark.case, words).answer in told for remark in remarks if remark.case)
    return html


@pytest.mark.parametrize(("game", "seed", "lang"), [("wire", 2, "cs"), ("castle", 2, "cs"), ("castle", 5, "ru")])
def test_any_game_is_told_whole(game, seed, lang):
    assert_told_whole(random_game(game, seed).upto(60), Words(lang))


@pytest.mark.parametrize("record", [WIRE, CASTLE], ids=["wire", "castle"])
def test_a_sample_has_its_captions_verdicts_and_turning_points(record):
    html = walkthrough(record, show="all")
    told, judged = steps(html), verdicts(record)
    assert all(caption in text(told[f"move-{number}"]) for number, caption in record.captions.items())
    assert all(verdict.sentence in text(step_of(told, verdict.number)) for verdict in judged)
    turning = [verdict.number for verdict in turning_points(judged)]
    assert {step for step in told.values() if "<mark>" in step} == {step_of(told, number) for number in turning}
    assert re.findall(r'<li><a href="#move-(\d+)"', told["ending"]) == list(map(str, turning))
    assert f".plot > svg {{ font-family: {theme.FONT}; }}" in html
    assert all("figure-wins" in step for step in told.values())
    assert load(FOLDER / record.game / "sample.json") == record


def test_the_same_record_gives_the_same_bytes():
    for record in (WIRE.upto(2), CASTLE.upto(2)):
        assert walkthrough(record) == walkthrough(record)


@pytest.mark.usefixtures("no_charts")
def test_without_odds_no_chance_is_given():
    for record in (WIRE, CASTLE):
        assert "%" not in text("".join(steps(walkthrough(record, odds=False, moves="1-6")).values()))
        assert "%" in text("".join(steps(walkthrough(record, moves="1-6")).values()))


@pytest.mark.parametrize("record", [WIRE, CASTLE], ids=["wire", "castle"])
@pytest.mark.usefixtures("no_charts")
def test_without_odds_no_answer_gives_a_chance(record):
    told = steps(walkthrough(record, odds=False, ask="all"))
    said = [text(step) for step in told.values()]
    assert sum("Right." in step for step in said) > 15
    assert re.findall(r"\d%|\d/\d|of the 36", "".join(said)) == []


@pytest.mark.usefixtures("no_charts")
def test_a_caption_outside_the_range_is_named_and_one_on_its_first_position_is_shown():
    assert CASTLE.captions[13] in text(steps(walkthrough(CASTLE, moves="14-16"))["start"])
    assert captions_notice(CASTLE, choose(CASTLE, "14-30"), EN).endswith(": 0, 3, 33, 38.")
    assert captions_notice(CASTLE, choose(CASTLE), EN) == ""


def test_the_walkthroughs_name_no_game():
    files = [path for path in (ROOT / "explorer/walkthroughs").iterdir() if path.is_file()]
    assert [path.name for path in files if re.search(r"\b(wire|castle)", path.read_text(encoding="utf-8"))] == []


@pytest.mark.usefixtures("no_charts")
def test_a_range_tells_nothing_of_what_comes_after_it():
    html = walkthrough(CASTLE, moves="13-16")
    assert list(steps(html)) == ["start", "move-13", "move-14", "move-16", "ending"]
    assert html == walkthrough(CASTLE.upto(16), moves=range(13, 17))
    assert CASTLE.captions[3] not in text(html)
    assert re.search(r"Ada ≈\d+%, Bo ≈\d+%", text(steps(html)["move-13"]))


def test_a_game_with_no_move_is_a_puzzle():
    record = deal("castle", ["Ada", "Bo"], seed=1)
    assert walkthrough(record) == puzzle(record, show="")


@pytest.mark.usefixtures("no_charts")
def test_a_castle_that_keeps_growing_is_refused_before_any_move_is_judged(monkeypatch):
    setup, rules = {"castles": [["red"], ["red"] * 50], "hands": [["plus"], []]}, {"deck": {"red": 99}}
    record = Record("castle", ("Ada", "Bo"), setup, rules, ("roll blue blue", "plus 2 red"))
    assert "move-1" in steps(walkthrough(record, moves="1"))
    monkeypatch.delattr("birdtable.explorer.walkthroughs.walkthrough.Report")
    with pytest.raises(BadInput, match="After move 2 a castle has more than 50 cards"):
        walkthrough(record)


@pytest.mark.usefixtures("no_charts")
def test_a_steps_chart_stops_at_that_step():
    for step in steps(walkthrough(WIRE, moves="1-6")).values():
        said = re.findall(r"Chances to win: [^.]*", step)  # by the chart, and under it
        assert len(said) > 1 and set(said) == {said[0]}


@pytest.mark.usefixtures("no_charts")
def test_a_question_shows_the_table_before_the_move_and_not_the_answer():
    told = steps(walkthrough(WIRE, moves="4-5", ask=[5]))
    assert list(told) == ["start", "move-4", "question-5", "move-5", "ending"]
    assert 'aria-label="C2, three yellow birds"' in told["question-5"]
    assert "%" not in text(re.sub(r"<div[^>]* hidden.*", "", told["question-5"]))
    assert "<b>Answer.</b>" in told["move-5"] or "Better" in told["move-5"]


@pytest.mark.parametrize(("ask", "asked"), [("All", [13, 14, 16]), ("15", [15])])
@pytest.mark.usefixtures("no_charts")
def test_questions_are_chosen_by_name_or_number(ask, asked):
    told = steps(walkthrough(CASTLE, moves="13-16", ask=ask, odds=False))
    assert [id for id in told if id.startswith("question")] == [f"question-{number}" for number in asked]


def with_hidden(first, second, drawn):
    moves = ("roll blue blue", "end", f"draw {drawn}", "roll black red", "end")
    return Record("castle", ("Ada", "Bo"), {**CASTLE.setup, "hands": [first, second]}, moves=moves)


@pytest.mark.usefixtures("no_charts")
def test_no_byte_depends_on_a_hidden_hand():
    one = with_hidden(["pig", "plus"], ["skip", "boom"], "pig")
    other = with_hidden(["boom", "reroll"], ["skip", "boom"], "skip")
    for choices in ({}, {"show": "2"}, {"ask": "1-5"}):
        assert walkthrough(one, **choices) == walkthrough(other, **choices)
    shown = steps(walkthrough(one, show=[1]))
    assert re.findall(r'class="power">.*?#art-(\w+)', shown["move-1"]) == ["pig", "pig", "plus"]
    assert "The card that Ada draws: Pig." in shown["move-1"]


@pytest.mark.parametrize("seed", range(6))
def test_any_game_replays_with_all_hands_but_one_hidden(seed):
    record = random_game("castle", seed)
    moments = replay(record)
    seen = replay(as_seen(record, Story(moments, record.players, EN, show=[2])))
    assert {card for moment in seen for card in moment.state.hands[0]} <= {"?"}
    assert [observe(each.state, 2).hand for each in seen] == [observe(each.state, 2).hand for each in moments]
    assert seen[-1].state.winners == moments[-1].state.winners


@pytest.mark.usefixtures("no_charts")
def test_no_byte_depends_on_an_unseen_back():
    table = list(WIRE.setup["table"])
    first, second = table.index("R3/Y3"), table.index("R3/P3")
    table[first], table[second] = table[second], table[first]
    one, other = WIRE.upto(6), replace(WIRE.upto(6), setup={"table": table})
    for choices in ({}, {"show": "1,2"}, {"ask": "all"}):
        assert walkthrough(one, **choices) == walkthrough(other, **choices)
    assert walkthrough(one, show="all") != walkthrough(other, show="all")
    for show, places in (("", []), ("1", ["C2"]), ("all", list(position(one.upto(4)).table))):
        assert (
            re.findall(r'aria-label="(\w\d), [^"]*on its back', steps(walkthrough(one, show=show))["move-4"]) == places
        )


@pytest.mark.parametrize("record", [WIRE, CASTLE], ids=["wire", "castle"])
def test_names_titles_and_captions_stay_text(record):
    names = ("<x>&amp;\x01", 'a data-key="b" role="c" aria-label="1-0"/> {seat}')
    nasty = '</title></script><x onload="y"> {{ 1 }} \\1 <a href="/referee">z</a>'
    html = walkthrough(replace(record.upto(4), players=names, title=nasty, captions={1: nasty}), show="all", ask="all")
    assert "<x" not in html
    for tag in ("title", "h1", 'p class="caption"'):
        assert unescape(re.search(f"<{tag}>([^<]*)</", html)[1]).startswith(nasty)
    assert all(name in text(steps(html)["move-0"]) for name in names)


def test_size_grows_in_step_with_the_moves():
    record = long_castle_game(300)
    sizes = [len(walkthrough(record.upto(moves))) for moves in (1, 100, 300)]
    assert sizes[2] - sizes[0] < 3.3 * (sizes[1] - sizes[0])


def test_a_long_game_of_wire_in_russian_is_told_whole_in_under_a_megabyte():
    deals = (deal("wire", ["Ada", "Bo"], {"placement": "free"}, seed) for seed in range(20))
    record = next(game for each in deals if len((game := play(each, ["random"] * 2, 1)).moves) > 100)
    assert len(assert_told_whole(record, Words("ru")).encode()) < 1_000_000


def marks(svg, stock=""):
    """What an SVG draws, its pointers followed."""
    kept = dict(re.findall(r'<g id="(s\d+)">(.*?)</g>(?=<g id=|</defs>)', stock))
    while "<use" in svg:
        svg = re.sub(r'<use href="#(s\d+)"/>', lambda pointer: kept[pointer[1]], svg)
    svg = re.sub(r"\d+\.\d{3,}", lambda number: str(round(float(number[0]), 1)), svg)
    drawn = re.findall(r"<(path|line|image|text)( [^>]*)?>([^<]*)", svg)
    return sorted(
        (tag, sorted(looks(attributes).items()), text)
        for tag, attributes, text in drawn
        if 'ground"' not in attributes and ' opacity="0"' not in attributes
    )


def looks(attributes):
    """Those that draw something, with what SVG assumes where one is left out. The page's style sheet has the font."""
    assumed = {"opacity": "1", "text-anchor": "start", "transform": "translate(0,0)"}
    given = re.findall(r' (?!role|aria|pointer|font-family)([\w:-]+)="([^"]*)"', attributes)
    return assumed | dict(given)


@pytest.mark.parametrize(
    "figures",
    [
        lambda: [transition_graph(observe(replay(WIRE)[number].state), EN) for number in (0, 4, 35)],
        lambda: [castle_progress(replay(CASTLE)[:number], CASTLE.players, EN) for number in (1, 14, 17)],
        lambda: [dice_grid(("red",), DIE, EN, ("red", "blue")), dice_grid(("2x",), DIE, EN)],
    ],
    ids=["graph", "progress", "grid"],
)
def test_a_shared_drawing_has_the_marks_of_the_chart_drawn_alone(figures):
    stock, charts = Stock(), figures()
    drawn = stock.draw(charts)
    stock.draw_here()
    for figure, svg in ((chart.figure, stock.filled(chart.svg)) for chart in drawn):
        assert marks(str(svg), stock.__html__()) == marks(str(figure.svg())) != []


@pytest.mark.parametrize(
    ("given", "moves"),
    [("", (1, 42)), ("0-7", (1, 7)), (" 5 – 8 ", (5, 8)), ("40-", (40, 42)), ("-3", (1, 3)), ("7", (7, 7))],
)
def test_a_range_is_read_as_people_write_it(given, moves):
    assert choose(CASTLE, given).moves == range(moves[0], moves[1] + 1)


@pytest.mark.parametrize(
    ("choice", "given"),
    [("moves", "8-5"), ("moves", "1-43"), ("moves", "x"), ("moves", "9" * 5000), ("show", "3"), ("show", "0"),
     ("show", "Ada"), ("ask", "0"), ("ask", "1,43"), ("ask", "²"), ("ask", [-1])],
)  # fmt: skip
def test_a_bad_choice_is_refused(choice, given):
    with pytest.raises(BadInput) as refused:
        choose(CASTLE, **{choice: given})
    assert refused.value.reason == f"export.bad-{choice}"


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_the_rules_have_every_task_rule_and_edge_case(game):
    html = rules_walkthrough(game, EN)
    told = steps(html)
    assert_whole(html)
    for id, _, tasks in course_steps(game).values():
        for count, task in enumerate(tasks, 1):
            posed = id if count == 1 else f"{id}-{count}"
            assert task.say("text", EN) in text(told[posed]) and 'class="line"></p>' not in told[f"{posed}-answer"]
            assert not re.search(r"\btap\b", text(told[posed]), re.IGNORECASE)
    for case, rule in rulebook.CASES.items():
        is_ours = rulebook.game_of(rule) == game
        assert (f'id="case-{case}"' in html, f'id="rule-{rule}"' in html) == (is_ours, is_ours)
