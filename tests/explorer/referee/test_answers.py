"""The everyday answers against the engine and against the rules."""

import re
from collections import Counter

import pytest

from birdtable.core import Record, castle, legal, position, wire
from birdtable.explorer.games import rulebook
from birdtable.explorer.referee import disputes, search
from birdtable.explorer.referee.answers import answers
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import ROOT

EN = Words()


@pytest.mark.parametrize(
    ("id", "tool", "picks"),
    [
        ("take-first", "flip", "G1 0"),
        ("take-second", "flip", "G2 1"),
        ("take-third", "flip", "G3 2"),
        ("other-colour", "flip", "G2 0"),
        ("one-die", "roll", "red blue red"),
        ("plus-no-pile", "power", "plus mine before none no-pile"),
        ("card-and-flick", "power", "plus mine flicked none standing"),
        ("before-draw", "power", "skip theirs closed none standing"),
        ("skip-extra", "power", "skip mine rolled before standing"),
    ],
)
def test_an_everyday_yes_or_no_is_the_engines(id, tool, picks):
    assert answers(EN)[id].answer.startswith("Yes" if disputes.TOOLS[tool](EN, *picks.split())[0].is_yes else "No")


def after(castles, hands, *moves, **setup):
    return position(Record("castle", ("A", "B"), {"castles": castles, "hands": hands, **setup}, {}, moves))


RED_BLUE = [["red", "blue"], ["red", "blue"]]


@pytest.mark.parametrize(
    ("id", "state", "move"),
    [
        ("must-draw", after(RED_BLUE, [[], []], "roll white black", "end"), "draw pig"),
        ("draw-after-boom", after(RED_BLUE, [["boom"], []], "roll white black", "boom 1", "end"), "draw pig"),
        ("draw-after-play", after(RED_BLUE, [["plus"], []], "plus 2 red", "roll red red", "end"), "draw pig"),
        ("flick-draw", after([[], ["red"]], [[], []], "flick miss", "end"), "draw pig"),
        ("flick-early", after(RED_BLUE, [[], []]), "flick hit"),
        ("card-and-roll", after(RED_BLUE, [["boom"], []], "boom 1"), "roll red red"),
        ("pig-last", after([["2x"], ["red"]], [["pig"], []], "pig 2"), "roll red red"),
        ("reroll-then-card", after(RED_BLUE, [["boom"], ["reroll"]], "roll red red", "2: reroll"), "boom 1"),
        ("reroll-card", after(RED_BLUE, [["boom"], ["reroll"]], "boom 1"), "2: reroll"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_answer_says_yes_where_the_engine_allows_the_move(id, state, move):
    assert answers(EN)[id].answer.startswith("Yes" if move in legal(state) else "No")


def test_every_language_says_the_same_yes_or_no():
    def verdicts(lang):
        said = (re.match(r"(Yes|Ano|Да)[.,]|(No|Ne|Нет)\.|", each.answer) for each in answers(Words(lang)).values())
        return [match.lastindex for match in said]

    assert all(verdicts(lang) == verdicts("en") for lang in LANGUAGES)


def test_every_answer_has_an_id_of_its_own_and_a_rule_of_its_game_and_every_wording_an_answer():
    known = answers(EN)
    assert len(known) == sum(len(table) for file in rulebook.CASE_FILES.values() for table in file.values())
    assert all(each.rule in rulebook.rules_of(each.game) for each in known.values())
    assert set(search.WORDINGS) - set(known) == set()


def test_no_rule_has_more_sentences_than_answers_and_no_option_lacks_one():
    answered = Counter(each.rule for each in answers(EN).values() if each.kind in ("everyday", "cases"))
    assert [id for id in rulebook.STANDINGS if rulebook.rule(id, EN, {}).text.count(".") > answered[id]] == []
    options = {*wire.Rules._fields, *castle.Rules._fields} - {"flick_chance"}
    assert {f"option-{name}" for name in options} - set(answers(EN)) == set()


def test_the_script_names_only_concepts_that_the_catalogs_have():
    script = (ROOT / "explorer/referee/search.js").read_text(encoding="utf-8")
    named = " ".join(re.findall(r'^  "[^"]+": "(.*)",$', script, re.MULTILINE)).split()
    assert named
    assert set(named) - set(search.tables()["vocabularies"][0]) == set()


@pytest.mark.parametrize("folder", ["referee", "learn"])
def test_nothing_needs_a_newer_browser_than_ios_15_or_firefox_115(folder):
    too_new = re.compile(r"\(\?<[=!]|\.aria[A-Z]|:has\(|hasOwn\(|\.at\(|findLast|toSorted|structuredClone")
    files = [path for path in (ROOT / "explorer" / folder).iterdir() if path.suffix in (".js", ".css", ".toml")]
    assert [path.name for path in files if too_new.search(path.read_text(encoding="utf-8"))] == []
