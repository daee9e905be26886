"""`birdtable replay` as a script sees it: the lines, the errors and the status."""

import json

import pytest

from birdtable.apps.cli import main
from tests.support import ROOT, cases

GOOD = ROOT / "tests/formats/wire-1.json"
TEXT = GOOD.read_text(encoding="utf-8")
RECORD = json.loads(TEXT)


def replay(capsys, *args):
    status = main(["replay", *map(str, args)])
    return status, *(stream.splitlines() for stream in capsys.readouterr())


def test_it_agrees_with_every_case(capsys, tmp_path):
    known = cases("wire-replay") + cases("castle-replay")
    files = [tmp_path / f"{number}.json" for number in range(len(known))]
    for file, case in zip(files, known, strict=True):
        file.write_text(json.dumps(case["record"]))
    status, out, err = replay(capsys, "--json", *files)
    assert (status, err) == (0, [])
    for found, answer in zip(map(json.loads, out), (case["answer"] for case in known), strict=True):
        assert found | {"legal": sorted(found["legal"])} == answer | {"legal": sorted(answer["legal"])}


BAD = {
    "cut short": (TEXT[:50], "line 3, column 2: The file is cut short.", None, None),
    "wrong deck": (TEXT.replace("R3/Y3", "R3/Y2"), "setup.table, A1: The deck has no card R3/Y2", None, None),
    "misspelt option": (TEXT.replace('"placement"', '"place"'), 'rules: This game has no option "place"', None, None),
    "newer format": (TEXT.replace("birdtable/1", "birdtable/3"), 'format: "birdtable/3" is newer', None, None),
    "illegal move": (TEXT.replace("put G2", "put A1"), "move 2: There is a card at A1 already", 2, "W10"),
    "malformed move": (TEXT.replace("put G2", r"put\u001b[2J\n"), r'move 2: "put\u001b[2J\n" is not a move.', 2, None),
    "too big": (TEXT + " " * 2**20, "The file is larger than 1 MB", None, None),
    "too long": (json.dumps(RECORD | {"moves": ["flip A1"] * 20_001}), "moves: A record has at most", None, None),
    "long name": (TEXT.replace("Ada", "A" * 61), "players[0]: A name has 1 to 60", None, None),
    "nested without end": ("[" * 2**20, "line 1, column 51: Lists and objects are nested", None, None),
}


@pytest.mark.parametrize(("text", "start", "move", "rule"), BAD.values(), ids=BAD)
def test_a_bad_record_gets_one_line_and_the_others_are_still_read(capsys, tmp_path, text, start, move, rule):
    file = tmp_path / "bad.json"
    file.write_text(text, encoding="utf-8")
    status, out, (line,) = replay(capsys, file)
    assert (status, out) == (2, [])
    assert line.startswith(f"{file}: {start}")
    status, out, err = replay(capsys, "--json", file, GOOD)
    assert (status, err) == (2, [line])
    assert json.loads(out[0]) == {"error": {"move": move, "rule": rule, "message": line}}
    assert json.loads(out[1])["end"] == "stall"


def test_what_is_no_file_is_said_in_the_language_asked_for(capsys, tmp_path):
    status, _, err = replay(capsys, "--lang", "cs", tmp_path / "none.json", tmp_path)
    assert status == 2
    assert err == [f"{tmp_path / 'none.json'}: Takový soubor neexistuje.", f"{tmp_path}: Tohle je složka, ne soubor."]


def test_a_name_cannot_command_the_terminal(capsys, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(RECORD | {"players": ["\x1b[2JAda", "Bo"]}))
    status, out, _ = replay(capsys, file)
    assert (status, "[2JAda" in "".join(out), "\x1b" in "".join(out)) == (0, True, False)


def test_a_wrong_argument_gets_one_line(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["replay"])
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_caption_follows_its_move(capsys, tmp_path):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(RECORD | {"captions": {"2": "A gap"}}))
    out = replay(capsys, file)[1]
    at = next(at for at, line in enumerate(out) if "put G2" in line)
    assert out[at + 1].strip() == "“A gap”"


def test_a_lesson_or_a_folder_alone_is_served(tmp_path, monkeypatch):
    monkeypatch.setattr("birdtable.apps.serve.run", lambda args: served.extend(map(str, args.lesson_files)) or 0)
    served = []
    assert main(["mine.py"]) == main([str(tmp_path), "--class"]) == 0
    assert served == ["mine.py", str(tmp_path)]
