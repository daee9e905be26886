"""The referee's search, run once under node. `pytest -s` prints how well it does on the held-out questions."""

import json
import os
import re
import shutil
import subprocess
import unicodedata
from pathlib import Path

import playwright
import pytest

from birdtable.explorer.referee import search
from birdtable.explorer.referee.answers import answers
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import ROOT

NODE = shutil.which(
    "node", path=os.pathsep.join([str(Path(playwright.__file__).with_name("driver")), os.environ["PATH"]])
)
SCRIPT = "".join(
    (ROOT / f"explorer/referee/{name}.js").read_text("utf-8") for name in ("reading", "classifier", "search")
)
ASK = """
const [tables, questions] = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(questions.map(searcher(tables))));
"""
ANSWERS = answers(Words())


def read(name):
    lines = Path(__file__).with_name(f"questions-{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return {question: set(right.split()) - {"-"} for question, right in rows}


def bare(text):
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)).upper()


HELD_OUT, MISLEADING = read("held-out"), read("that-mislead")
OWN_QUESTIONS = [(bare(each.question), id) for lang in LANGUAGES for id, each in answers(Words(lang)).items()]
OPENS = {
    "no more blue cards for +1": "plus-no-pile",
    "Can I play a card I just drew?": "just-drawn",
    "how many dice": "dice-count",
    "could we block the plus one": "block-plus",
    "can I take a 2 if I have the 1": "take-second",
    "can I take a 1 if I have the 2": "held-already",
    "můžu vzít dvojku, když mám jedničku": "take-second",
    "jedničku nemám, můžu vzít dvojku": "not-begun",
    "сколько кубиков?": "dice-count",
}
LISTS = {
    "two players finish together": {"finish-together", "both-cleared"},
    "who goes first": {"wire-start", "castle-start"},
    "can I pass": {"pass", "must-roll"},
    "how many dcie": {"dice-count"},
    "mighty eag": {"eagle"},
    "rule w8": {"W8"},
    "qqqq": set(),
    "?!(*": set(),
}


@pytest.fixture(scope="module")
def found():
    questions = [*HELD_OUT, *MISLEADING, *OPENS, *LISTS, *(question for question, _ in OWN_QUESTIONS)]
    given = json.dumps([search.tables(), questions])
    printed = subprocess.check_output([NODE, "-e", SCRIPT + ASK], input=given, encoding="utf-8")
    return dict(zip(questions, json.loads(printed), strict=True))


def ids(results):
    return [each["id"] for each in results]


def opened(results):
    return [each["id"] for each in results if each["isSure"]]


@pytest.mark.parametrize("questions", [HELD_OUT, MISLEADING], ids=["held out", "misleading"])
def test_no_wrong_answer_opens_and_none_that_could_be_for_the_other_game(found, questions):
    for question, right in questions.items():
        may_open = right if len({ANSWERS[id].game for id in right}) == 1 else set()
        assert set(opened(found[question])) <= may_open, question


def test_new_questions_find_their_answer(found):
    answered = {question: right for question, right in HELD_OUT.items() if right}
    first, in_three = (sum(bool(right & set(ids(found[q])[:n])) for q, right in answered.items()) for n in (1, 3))
    opens = sum(len(opened(found[question])) for question in HELD_OUT)
    print(f"\nOf {len(answered)} with an answer, {first} first, {in_three} in three. Of {len(HELD_OUT)}, {opens} open.")
    assert first >= 0.9 * len(answered)
    assert in_three >= 0.98 * len(answered)


def test_the_held_out_questions_were_not_learnt_from():
    learnt = {bare(wording) for each in search.tables()["answers"] for wording in each["wordings"]}
    assert [question for question in HELD_OUT if bare(question) in learnt] == []


def test_a_question_that_says_what_a_wording_says_opens_its_answer(found):
    assert {question: opened(found[question]) for question in OPENS} == {q: [id] for q, id in OPENS.items()}


def test_in_doubt_it_lists(found):
    for question, expected in LISTS.items():
        assert set(ids(found[question])[: len(expected) or 1]) == expected, question
        assert opened(found[question]) == [], question


def test_each_answers_own_question_finds_it_with_or_without_accents(found):
    assert [question for question, id in OWN_QUESTIONS if id not in ids(found[question])[:2]] == []
    assert [question for question, id in OWN_QUESTIONS if opened(found[question]) not in ([], [id])] == []
