"""`birdtable odds`, `review` and `simulate`."""

import json
import os
import pty
import re
import select
import signal
import subprocess
import sys

import polars as pl
import pytest

from birdtable.apps.cli import main
from birdtable.apps.console import plain
from birdtable.core import dumps
from birdtable.explorer.games.review import points, signed
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import cases, random_game


@pytest.fixture
def birdtable(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


def saved(folder, texts):
    paths = [folder / f"{number}.json" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        path.write_text(text, encoding="utf-8")
    return paths


def exact_part(printed):
    """What a command printed, less the evaluator's estimates."""
    for key, estimates in (("players", ("win",)), ("moves", ("cost", "luck", "advice"))):
        for entry in printed.get(key, ()):
            for estimate in estimates:
                del entry[estimate]
    return {key: value for key, value in printed.items() if key != "players" or any(value)}


@pytest.mark.parametrize("name", ["wire-odds", "castle-odds", "positions-odds", "house-odds", "wire-review"])
def test_the_answers_worked_out_apart(birdtable, tmp_path, name):
    files = saved(tmp_path, [json.dumps(case["record"]) for case in cases(name)])
    status, out, _ = birdtable(name.split("-")[1], "--json", *files)
    assert status == 0
    for line, case in zip(out.splitlines(), cases(name), strict=True):
        for player in case["answer"].get("players", ()):
            player["race"] = pytest.approx(player["race"], abs=1e-9)
        assert exact_part(json.loads(line)) == case["answer"]


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("command", ["odds", "review"])
def test_any_stage_of_either_game_is_told(birdtable, tmp_path, command, lang):
    records = [random_game(game, 3).upto(count) for game in ("wire", "castle") for count in (0, 9, 9999)]
    files = saved(tmp_path, [dumps(record) for record in records])
    status, out, err = birdtable(command, "--lang", lang, *files)
    assert (status, err) == (0, "") and "Ada" in out and all(str(file) in out for file in files)


def test_the_flick_chance_reaches_the_odds_and_the_review(birdtable, tmp_path):
    (file,) = saved(tmp_path, [dumps(random_game("castle", 1).upto(5))])
    for command in (["odds"], ["odds", "--json"], ["review"], ["review", "--json"]):
        usual, third, certain = (
            birdtable(*command, file, *more) for more in ([], ["--flick-chance", "1/3"], ["--flick-chance", "1"])
        )
        assert usual == third != certain
    status, out, err = birdtable("odds", file, "--flick-chance", "0")
    assert (status, out) == (2, "") and "1/20" in err


def test_a_bad_file_does_not_stop_the_others(birdtable, tmp_path):
    files = saved(tmp_path, ["{", dumps(random_game("castle", 1))])
    status, out, _ = birdtable("review", "--json", *files)
    bad, good = map(json.loads, out.splitlines())
    assert status == 2 and set(bad) == {"error"} and good["moves"][-1]["move"] == "flick hit"


def test_simulate_sums_up_the_rows_that_it_writes(birdtable, tmp_path):
    path = tmp_path / "games.csv"
    command = ("simulate", "What's Up", "--bots", "Memory-4, random", "--games", 60_000, "--seed", 1, "--json")
    found, again = (json.loads(birdtable(*command, *more)[1]) for more in (["-o", path], []))
    rows = pl.read_csv(path)
    assert found | {"seconds": 0} == again | {"seconds": 0} and found["games"] == rows.height == 60_000
    assert found["wins"] == pytest.approx([rows["win_1"].mean(), rows["win_2"].mean()])
    assert found["ends"] == pytest.approx({end: count / 60_000 for end, count in rows["end"].value_counts().rows()})
    assert found["mean_turns"] == pytest.approx(rows["turns"].mean())
    assert all(low < share < high for share, (low, high) in zip(found["wins"], found["intervals"]["wins"], strict=True))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_simulate_tells_people_each_share_with_its_interval(birdtable, lang):
    command, percent = ("simulate", "wire", "--bots", "random,random,random", "--seed", 5), Words(lang).percent
    found = json.loads(birdtable(*command, "--json")[1])
    shares, intervals = ([*each["wins"], *each["ends"].values()] for each in (found, found["intervals"]))
    rows = birdtable(*command, "--lang", lang)[1].splitlines()[2:-1]
    for row, share, (low, high) in zip(rows, shares, intervals, strict=True):
        assert re.split(" {2,}", row)[1:] == [
            plain(percent(share, 1)),
            plain(f"{percent(low, 1)} – {percent(high, 1)}"),
        ]


def test_simulate_writes_a_csv_that_suits_the_country(birdtable, tmp_path):
    for lang in ("en", "cs"):
        birdtable("simulate", "wire", "--games", 20, "--seed", 1, "--lang", lang, "-o", tmp_path / f"{lang}.csv")
    assert (tmp_path / "cs.csv").read_text() == (tmp_path / "en.csv").read_text().replace(",", ";").replace(".", ",")


def test_review_shows_people_the_cost_and_then_the_luck(birdtable, tmp_path):
    (file,) = saved(tmp_path, [dumps(random_game("wire", 3).upto(9))])
    moves = json.loads(birdtable("review", "--json", file)[1])["moves"]
    rows = birdtable("review", file)[1].splitlines()[2:]
    for move, row in zip(moves, rows, strict=False):
        cost, luck = (signed(points(chance), Words()) for chance in (-move["cost"], move["luck"]))
        assert f" {cost} {luck} " in " ".join(row.split())


def test_rules_reach_the_games(birdtable):
    def turns(*rules):
        flags = (flag for rule in rules for flag in ("--rule", rule))
        return json.loads(birdtable("simulate", "castle", "--seed", 1, "--json", *flags)[1])["mean_turns"]

    assert turns("deck.plus=0") == turns('deck={"plus": 0}') < turns() > turns("Knock = TWO")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["chess"], "wire, castle"),
        (["wire", "--bots", "random,genius"], '"genius"'),
        (["wire", "--bots", "random"], "2 to 4"),
        (["wire", "--games", "-3"], "-3"),
        (["wire", "--rule", "free"], "KEY=VALUE"),
        (["wire", "--rule", "knock=two"], "placement"),
        (["castle", "--rule", "knock=two", "--rule", "knock=one"], "twice"),
        (["castle", "--rule", "deck=7"], "deck.skip=0"),
        (["castle", "--rule", "deck.red=-1"], "rules.deck.red"),
        (["castle", "-o", "no/such/folder.csv"], "folder.csv"),
    ],
)
def test_simulate_refuses_in_one_line(birdtable, arguments, said):
    status, out, err = birdtable("simulate", *arguments)
    assert (status, out) == (2, "") and said in err and err.count("\n") == 1


def test_a_long_run_shows_progress_and_ctrl_c_keeps_the_earlier_file(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("earlier")
    screen, terminal = pty.openpty()
    code = "from birdtable.apps import cli, console; console.PATIENCE = 0; raise SystemExit(cli.main())"
    command = [sys.executable, "-c", code, "simulate", "castle", "--games", str(10**9), "-o", path]
    run = subprocess.Popen(
        command,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's background jobs ignore it
    )
    try:
        shown = b""
        while b"Playing" not in shown:
            assert select.select([screen], [], [], 60)[0], shown
            shown += os.read(screen, 4096)
        run.send_signal(signal.SIGINT)
        assert run.wait(60) == 130
    finally:
        run.kill()
        os.close(screen)
        os.close(terminal)
    assert list(tmp_path.iterdir()) == [path] and path.read_text() == "earlier"
