"""Records as people save them, and as they get them wrong."""

import json
import re
from random import Random

import pytest

from birdtable.core import BadInput, deal, dumps, load, loads, position
from birdtable.core.storage import MOST_BYTES
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import ROOT

SAMPLES = {game: ROOT / f"tests/formats/{game}-1.json" for game in ("wire", "castle")}
WIRE, CASTLE = (json.loads(path.read_bytes()) for path in SAMPLES.values())
each_sample = pytest.mark.parametrize("path", SAMPLES.values(), ids=SAMPLES)


def is_one_line(error):
    return all(len(explain(error, Words(lang)).splitlines()) == 1 for lang in LANGUAGES)


def errors_of(texts):
    """The error of each text that is no record. Each of the others is the same once it is written and read again."""
    errors = []
    for text in texts:
        try:
            record = loads(text)
        except BadInput as error:
            errors.append(error)
        else:
            assert loads(dumps(record)) == record
    return errors


def error_of(data):
    """Why some data is no record. It can be said in every language, on one line."""
    with pytest.raises(BadInput) as caught:
        loads(data if isinstance(data, str | bytes) else json.dumps(data))
    assert is_one_line(caught.value)
    return caught.value


def wire_with(card):
    return WIRE | {"setup": {"table": [*WIRE["setup"]["table"][:29], card]}}


def castle_with(**setup):
    return CASTLE | {"setup": CASTLE["setup"] | setup}


@each_sample
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_the_encoding_and_crlf_make_no_difference(path, encoding):
    assert loads(path.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)) == load(path)


@each_sample
def test_letter_case_and_stray_spaces_make_no_difference(path):
    def untidy(value):
        if isinstance(value, str):
            return " " + re.sub("[ /:]", " \\g<0>\N{NO-BREAK SPACE}", value.swapcase()) + "\t"
        if isinstance(value, dict):
            return {key: untidy(item) for key, item in value.items()}
        return [untidy(item) for item in value] if isinstance(value, list) else value

    data = json.loads(path.read_bytes())
    assert loads(json.dumps(data | {key: untidy(data[key]) for key in ("game", "rules", "setup", "moves")})) == load(
        path
    )


def test_rules_and_moves_may_be_left_out():
    record = loads(json.dumps({key: WIRE[key] for key in ("format", "game", "players", "setup")}))
    assert (record.moves, position(record).rules) == ((), ("fixed", "birds", 8, None))


def test_a_record_cut_back_loses_the_captions_of_the_moves_that_went():
    record = load(SAMPLES["wire"])
    assert [list(record.upto(count).captions) for count in (1, 2)] == [[0], [0, 2]]
    assert record.upto(2).then(*record.moves[2:]) == record


@each_sample
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_at_any_byte_is_refused_with_its_line(path, encoding):
    text = path.read_text(encoding="utf-8").removesuffix("}\n") + r', "more": [true, false, null, -1.5e+3, "\u00e9\\"]}'
    data = text.encode(encoding)
    assert loads(data).extra["more"][3] == -1500
    errors = errors_of(data[:length] for length in range(4, len(data)))
    assert len(errors) == len(data) - 4
    assert all(map(is_one_line, {(error.reason, error.facts.get("value")): error for error in errors}.values()))
    assert all(error.facts["line"] >= 1 for error in errors)
    assert {error.reason for error in errors} <= {"record.cut-short", "record.not-json", "record.encoding"}
    assert error_of(text[:40].encode(encoding)).reason == "record.cut-short"


BAD = [
    (b" \r\n", "The file is empty."),
    (b"{\n\n" + '"Čeněk": 1}'.encode("cp1250"), "line 3: This is not UTF-8"),
    ('{"a": 1,\n "b": }', "line 2, column 7: This is not valid JSON"),
    ("{}-", "line 1, column 3: This is not valid JSON"),
    ("\n" + "[" * 500_000, "line 2, column 51: Lists and objects are nested more than 50 deep."),
    ('{"[[[":' * 100_000, "line 1, column 351: Lists and objects are nested"),
    ('{"x": ' + "[" * 50 + "]" * 50 + "}", "x: Lists and objects are nested"),
    ('{"seed": ' + "9" * 500_000 + "}", "seed: A number is too large"),
    ('{"seed": NaN}', "seed: A number is too large, or is not a number."),
    (r'{"title": "\ud83d"}', "title: The text holds half of a character."),
    ('{"moves": [], "moves": []}', 'The key "moves" is given twice.'),
    ([], "Expected an object in curly brackets, found []."),
    ({}, 'The key "format" is missing.'),
    (WIRE | {"format": "birdtable/3", "game": "chess"}, 'format: "birdtable/3" is newer than'),
    (WIRE | {"format": "pgn"}, 'format: "pgn" is not a Birdtable format'),
    (WIRE | {"game": "chess"}, 'game: "chess" is not one of: wire, castle.'),
    (WIRE | {"game": "a\u2028b\x85"}, r'game: "a\u2028b\x85" is not one of'),
    (WIRE | {"players": "Ada"}, "players: Expected a list"),
    (WIRE | {"players": ["Ada"]}, "players: This game is for 2 to 4 players, not 1."),
    (WIRE | {"players": ["Ada", "B" * 61]}, "players[1]: A name has 1 to 60 characters."),
    (WIRE | {"players": [" ", "Bo"]}, "players[0]: A name has"),
    (WIRE | {"players": ["Ada", 2]}, "players[1]: Expected text"),
    (WIRE | {"rules": {"placment": "free"}}, 'rules: This game has no option "placment". Its options are: placement,'),
    (WIRE | {"rules": {"placement": "fre"}}, 'rules.placement: "fre" is not one of: fixed, free.'),
    (WIRE | {"rules": {"deck": {}}}, 'rules: This game has no option "deck".'),
    (WIRE | {"captions": {"one": ""}}, "captions: A caption's key is a move number"),
    (WIRE | {"captions": {"1": "", "01": ""}}, 'captions: The key "01" is given twice.'),
    (WIRE | {"captions": {"1": 1}}, "captions.1: Expected text"),
    (WIRE | {"moves": ["flip A1"] * 20_001}, "moves: A record has at most 20000 moves, and this one has 20001."),
    (WIRE | {"setup": {}}, 'setup: The key "table" is missing.'),
    (WIRE | {"setup": {"table": ["R1/R2"]}}, "setup.table: Expected 30 entries, found 1."),
    (wire_with("R4/R1"), 'setup.table, F5: "R4/R1" is not a card.'),
    (wire_with("R2/G3"), "setup.table, F5: The deck has no card R2/G3"),
    (wire_with("R2/R2"), "setup.table, F5: The deck has no card R2/R2"),
    (wire_with("/".join(WIRE["setup"]["table"][0].split("/")[::-1])), "setup.table, F5: The card"),
    (castle_with(castles=[["white"] * 6] * 3), 'setup.castles[1]: More "white" cards are dealt than the 6'),
    (castle_with(castles=[["red"] * 5] * 3), "setup.castles[0]: Expected 6 entries, found 5."),
    (castle_with(hands=[["boom", "red"]] * 3), 'setup.hands[0]: "red" is not one of: plus,'),
    (castle_with(hands=[["boom", "pig"]] * 2), "setup.hands: Expected 3 entries, found 2."),
    (CASTLE | {"rules": {"powers": "off"}}, "setup.hands[0]: Expected 0 entries, found 2."),
    (CASTLE | {"rules": {"deck": {"eagle": 1}}}, 'rules.deck: "eagle" is not one of'),
    (CASTLE | {"rules": {"deck": {"red": 6, "RED": 7}}}, 'rules.deck: The key "red" is given twice.'),
    *((CASTLE | {"rules": {"deck": {"red": n}}}, "rules.deck.red: A count is") for n in (-1, 1.5, "6", True, 10**12)),
    (CASTLE | {"rules": {"deck": {"red": 0, "blue": 0, "2x": 0, "white": 5}}}, "rules.deck: So many players need 18"),
    (CASTLE | {"rules": {"deck": {"pig": 0, "boom": 0, "skip": 0}}}, "rules.deck: So many players need 9 power"),
]


@pytest.mark.parametrize(("data", "line"), BAD, ids=[line for _, line in BAD])
def test_a_bad_record_gets_its_place_and_cause(data, line):
    error = error_of(data)
    assert explain(error, Words()).startswith(line)
    assert (error.move, error.rule) == (None, None)


@pytest.mark.parametrize(
    ("record", "move"),
    [
        *((WIRE, move) for move in ("", "pass", "flip", "flip H1", "flip A7", "flip A1 B1", "flip\0A1", 5, None, [])),
        *((CASTLE, move) for move in ("roll red", "roll red green", "roll red 2x", "reroll", "skip 1", "1: end")),
        *((CASTLE, move) for move in ("plus 2", "plus 2 wild", "draw red", "boom -1", "boom " + "9" * 5000, "flip A1")),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_malformed_move_has_a_number_and_no_rule_even_after_the_end(record, move):
    for count in 2, len(record["moves"]):
        error = error_of(record | {"moves": [*record["moves"][:count], move]})
        assert (error.move, error.rule) == (count + 1, None)


@pytest.mark.parametrize("text", ['{"moves": ["end",\n ]}', '{"moves": [] , }'])
def test_a_comma_after_the_last_entry_is_named_with_its_place(text):
    assert re.match(r"line \d, column \d+: This is not valid JSON.* comma", explain(error_of(text), Words()))


def test_the_limits_themselves_are_allowed():
    data = json.dumps(WIRE | {"players": ["Ž" * 60, "Bo"], "x": json.loads("[" * 49 + "]" * 49)}).ljust(MOST_BYTES)
    assert loads(data).players[0] == "Ž" * 60
    assert error_of(data + " ").reason == "record.too-big"
    moves = ["roll red blue", "end"] * 10_000
    setup = {"castles": [["white"] * 6, ["black"] * 6]}
    long = CASTLE | {"players": ["Ada", "Bo"], "rules": {"powers": "off"}, "setup": setup, "moves": moves}
    assert len(loads(json.dumps(long)).moves) == 20_000


def test_a_deal_refuses_a_name_that_could_not_be_read_back():
    with pytest.raises(BadInput, match="A name"):
        deal("wire", ["Ada", "B" * 61])


ODD = [None, True, 0, -1, 2.5, 10**30, "", " ", "red", "R1/R2", "end", "9: skip 0", "\x1b\n", [], [[]], {}, {"": {}}]


def changes(value):
    """Some JSON with each of its parts in turn replaced by each of `ODD`, or left out. A list's first item will do."""
    yield from ODD
    keys = list(value) if isinstance(value, dict) else [0] if isinstance(value, list) and value else []
    for key in keys:
        copy = value.copy()
        for changed in changes(value[key]):
            copy[key] = changed
            yield copy.copy()
        del copy[key]
        yield copy


def damaged(data, rng):
    start = rng.randrange(len(data))
    return data[:start] + bytes(rng.choices(b'"[]{}:,\\ 0129aeR\0\xff\xd0', k=rng.randrange(3))) + data[start + 1 :]


@pytest.mark.parametrize("sample", [WIRE, CASTLE], ids=SAMPLES)
def test_a_damaged_record_is_read_or_explained(sample):
    rng, short = Random(0), sample | {"moves": sample["moves"][:3]}
    data = json.dumps(short, ensure_ascii=False).encode()
    errors = errors_of([*map(json.dumps, changes(short)), *(damaged(data, rng) for _ in range(150))])
    assert all(map(is_one_line, errors))
    assert len({error.reason for error in errors}) > 12
