"""Every refusal and error that the engine raises can be said, with the facts that it is given, in each language."""

import ast
import json
import re

import pytest

from birdtable.core import BadInput, Refusal, loads
from birdtable.core.wire.rules import WISHES
from birdtable.explorer.ui.errors import cause, explain, explain_on_page
from birdtable.explorer.ui.words import LANGUAGES, SOURCE, Words, catalog
from tests.support import ROOT

SAMPLE_FACTS = {"card": "pig", "front": "red", "face": "R2", "was": "R1"}
CHOSEN_WHEN_RAISED = [
    *((f"refusal.{name}", ()) for name in WISHES),
    *((f"record.{name}", ("found", "wanted")) for name in ("few-structures", "few-powers")),
    *((f"record.bot-{name}", ("number", "value", "allowed", "view")) for name in ("raised", "choice")),
    *((f"record.{name}", ("cause",)) for name in ("folder", "unreadable")),
    *((f"record.{name}", ("value", "wanted")) for name in ("newer", "format")),
    *((f"record.{name}", ("value",)) for name in ("link", "link-newer", "link-game")),
]


def spelt_out(node):
    if isinstance(node, ast.IfExp):
        return spelt_out(node.body) + spelt_out(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) else []


def raised():
    """The key and the names of the facts of each error that the engine's source spells out."""
    for path in sorted((ROOT / "core").rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_bytes())):
            name = ast.unparse(call.func) if isinstance(call, ast.Call) else ""
            if name in ("BadInput", "Refusal") and all(facts := tuple(fact.arg for fact in call.keywords)):
                prefix, reason = ("refusal.", call.args[1]) if name == "Refusal" else ("", call.args[0])
                yield from ((prefix + key, facts) for key in spelt_out(reason))


ERRORS = sorted({*raised(), *CHOSEN_WHEN_RAISED})


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_error_can_be_said(lang):
    for key, facts in ERRORS:
        for number in 1, 2, 5:
            error = BadInput(key, **{name: SAMPLE_FACTS.get(name, number) for name in facts})
            assert cause(error, Words(lang)).endswith("."), key
            assert lang == SOURCE or cause(error, Words(lang)) != cause(error, Words()), key


def test_every_message_is_raised_somewhere():
    messages = {key for area in ("refusal", "record") for key, _ in catalog(SOURCE, area)}
    assert messages - {key for key, _ in ERRORS} == {"record.move", "record.needs-2"}


def test_a_refusal_names_the_move_the_player_and_the_rule():
    refusal = Refusal("C13", "not-held", seat=2, card="boom")
    refusal.move = 7
    assert explain(refusal, Words()) == "move 7: Seat 2 holds no Boom card. (C13)"
    assert explain_on_page(refusal, Words(), ["Ada", "Bo"]) == "Move 7: Bo holds no Boom card. (C13)"
    assert cause(refusal, Words("ru"), ["Ada", "{Bo}"]) == "{Bo} не держит в руке карту «Бумс»."


def spoilt(value):
    """Copies of some JSON, each with one part removed or replaced by null or by a value of the wrong kind."""
    yield from (None, True, "?!")
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: changed} for changed in spoilt(part))
    elif isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in spoilt(value[0]))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "sample", sorted((ROOT / "tests/formats").glob("[cw]*-[0-9].json")), ids=lambda path: path.stem
)
def test_a_page_never_shows_a_key_or_null(lang, sample):
    record = json.loads(sample.read_bytes())
    if record.get("game") == "castle":
        record["rules"] = record.get("rules", {}) | {"deck": {"red": 8}}
    lines = []
    for changed in spoilt(record):
        try:
            loads(json.dumps(changed))
        except BadInput as error:
            lines.append(explain_on_page(error, Words(lang)))
    assert lines
    assert [line for line in lines if re.search(r'null|[a-z]\.[a-z]|\[\d|^[a-z]+:|"(setup|players|game)"', line)] == []
