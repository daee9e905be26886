"""The everyday answers against the engine, and the search's tables against each other."""

import re

import pytest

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
        ("skip-extra", "power", "skip mine rolled before standing"),
    ],
)
def test_an_everyday_yes_or_no_is_the_engines(id, tool, picks):
    assert answers(EN)[id].answer.startswith("Yes" if disputes.TOOLS[tool](EN, *picks.split())[0].is_yes else "No")


def test_every_language_says_the_same_yes_or_no():
    def verdicts(lang):
        said = (re.match(r"(Yes|Ano|Да)[.,]|(No|Ne|Нет)\.|", each.answer) for each in answers(Words(lang)).values())
        return [match.lastindex for match in said]

    assert all(verdicts(lang) == verdicts("en") for lang in LANGUAGES)


def test_every_answer_has_an_id_of_its_own_a_rule_of_its_game_and_something_to_match():
    known = answers(EN)
    assert len(known) == sum(len(table) for file in rulebook.CASE_FILES.values() for table in file.values())
    assert all(each.rule in rulebook.rules_of(each.game) for each in known.values())
    entries = search.tables()["entries"]
    assert [each["id"] for each in entries if each["id"] in known and not {"asks", "near"} & set(each)] == []


def test_patterns_name_only_concepts_that_a_question_can_have():
    tables = search.tables()
    made = {concept for _, replacement in tables["rewrites"] for concept in re.sub(r"\$\d", " ", replacement).split()}
    possible = {*search.CONCEPTS, *made, *(f"{stem}-{n}" for stem in ("have", "lack") for n in (1, 2, 3))}
    texts = [
        text
        for each in tables["entries"]
        for text in (*each.get("asks", ()), *each.get("near", ()), each.get("also", ""))
    ]
    assert set(re.findall(r"[\w-]+", " ".join(texts))) - possible == set()


@pytest.mark.parametrize("folder", ["referee", "learn"])
def test_nothing_needs_a_newer_browser_than_ios_15_or_firefox_115(folder):
    too_new = re.compile(r"\(\?<[=!]|\.aria[A-Z]|:has\(|hasOwn\(|\.at\(|findLast|toSorted|structuredClone")
    files = [path for path in (ROOT / "explorer" / folder).iterdir() if path.suffix in (".js", ".css", ".toml")]
    assert [path.name for path in files if too_new.search(path.read_text(encoding="utf-8"))] == []
