"""The referee's search, asked on its page. `pytest -s` prints how well it does on each set of questions."""

import re
import unicodedata
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from birdtable.explorer.referee.answers import answers
from birdtable.explorer.referee.site import site_files
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import ROOT

SEARCH = """(field, queries) => queries.map((query) => {
  field.value = query;
  field.dispatchEvent(new Event("input", { bubbles: true }));
  return [...document.querySelectorAll(".found [data-rule]")]
    .map(({ dataset, open }) => ({ id: dataset.entry.split("=")[1], rule: dataset.rule, open }));
})"""


def read(name):
    lines = (ROOT / f"tests/explorer/referee/{name}.txt").read_text(encoding="utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if not line.startswith("#"))
    return [(question, rules.split(), may_open.split()) for question, rules, may_open in rows]


HALVED = sorted(read("questions"), key=lambda row: sha256(row[0].encode()).hexdigest())
SETS = {
    "first half": (HALVED[:75], 0.95, 1),
    "second half": (HALVED[75:], 0.8, 0.95),
    "held out": (read("questions-held-out"), 0.8, 0.95),
    "tuned on": (read("questions-tuned-on"), 0.95, 1),
    "misled": (read("questions-that-misled"), 1, 1),
}
"""Questions, the least share with the right rule first, and the least with it among the first three."""


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    file = tmp_path_factory.mktemp("search") / "referee.html"
    file.write_text(site_files(Words("cs"))["referee.html"], encoding="utf-8")
    opened = browser.new_page()
    opened.add_init_script("history.replaceState = () => {}")  # Chromium would throttle so many changes of address
    opened.goto(file.as_uri())
    yield opened
    opened.close()


def search(page, questions):
    return page.locator(".search").evaluate(SEARCH, questions)


@pytest.mark.parametrize("name", SETS)
def test_everyday_questions_find_their_rule_and_open_no_other_ruling(page, name):
    rows, least_first, least_in_three = SETS[name]
    results = list(zip(rows, search(page, [question for question, _, _ in rows]), strict=True))
    first, in_three = (
        sum(any(each["rule"] in rules for each in found[:count]) for (_, rules, _), found in results)
        for count in (1, 3)
    )
    opened = [(question, each["id"], may) for (question, _, may), found in results for each in found if each["open"]]
    print(f"\n{name}: of {len(rows)}, {first} first, {in_three} in the first three, {len(opened)} opened")
    assert [(question, id) for question, id, may_open in opened if id not in may_open] == []
    assert opened and first >= least_first * len(rows) and in_three >= least_in_three * len(rows)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_each_question_opens_its_own_answer_with_or_without_accents(page, lang):
    known = answers(Words(lang))
    bare = [
        re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", each.question)).upper() for each in known.values()
    ]
    assert [found[0]["id"] for found in search(page, bare) if found[0]["open"]] == list(known)


def test_what_it_does_not_understand_opens_nothing(page):
    odd = ["qqqq", "?!", "can I bomb the cat", "can I take one", "does it count", "why can't I take it", "set up", "(*"]
    assert [found for found in search(page, odd) if any(each["open"] for each in found)] == []
    assert search(page, ["qqqq"]) == [[]]


def test_advice_is_marked_as_ours(page):
    page.locator(".search").fill("the dice fell off the table")
    expect(page.locator(".found [open] .standing")).to_have_text(["Naše rada, ne pravidlo"])
