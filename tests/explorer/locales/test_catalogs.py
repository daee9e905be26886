"""Every catalog against the English one, and every key in the source against the catalogs."""

import ast
import re
from string import Formatter

import pytest
from babel.messages.catalog import Catalog

from birdtable.explorer.ui.words import FOLDER, LANGUAGES, SOURCE, catalog
from tests.support import ROOT, shipped_files

AREAS = sorted({path.stem for path in FOLDER.glob("*/*.po")})
CASES = {"acc", "gen", "dat", "ins", "loc"}
NUMBER_FORMAT = re.compile(r"[-+<>^0-9,.]*[dfg%]?")
LATIN_NAMES = re.compile(
    r"What['’]s Up|Na drátě|Angry Birds|Card Game|Mighty Eagle|Strawberry Studio|Dennis Kirps|Jean-Claude Pellin|Albi"
    r"|Mattel|Rovio|Birdtable|marimo|altair|polars|numpy|Python|Excel|Wi-Fi|Common Core|Cowan|Newcombe"
    r"|Safari|Firefox|Chrome|Enter|Shift|Ctrl|Cmd|Esc|Tab|Home|End"
)
NOT_PROSE = re.compile(  # placeholders, markup, and what is typed: moves, options, addresses, commands
    r'\{[^}]*\}|<[^>]*>|\$[^$]*\$|`[^`]*`|"[ -~]*?"'
    r"|--[a-z=-]+|\w+=\w+|https?:\S*|[\w/-]+[./][a-z]\S*|birdtable( [a-z]+)?|\b(wire|castle)\b"
)
PLACES_IN_A_RECORD = ("rules.", "setup.", "captions.")
FILE_NAME = re.compile(r".*\.(py|po|js|css|html|json|jsonl|svg|toml|csv|txt|md|png|xlsx|sqlite3?|db)")

each_catalog = pytest.mark.parametrize(("lang", "area"), [(lang, area) for lang in LANGUAGES for area in AREAS])


def placeholders(*forms):
    return [(name, spec) for form in forms for _, name, spec, _ in Formatter().parse(form) if name is not None]


def faults(english, messages, plurals):
    """What is missing from one language's catalog, or has no business in it."""
    yield from (f"{key}: missing" for key, case in english if not case and (key, "") not in messages)
    for (key, case), forms in messages.items():
        model = english.get((key, ""))
        if model is None:
            yield f"{key}: not in English"
            continue
        wanted = {name for name, _ in placeholders(*model)}
        if case and case not in CASES:
            yield f"{key}: unknown case {case}"
        counts = {plurals} if len(model) > 1 else {1, plurals} if "n" in wanted else {1}
        if len(forms) not in counts or not all(form.strip() for form in forms):
            yield f"{key}: wrong plural forms"
        # One plural form may spell its number out, as "one card" does.
        found = [{name for name, _ in placeholders(form)} for form in forms]
        if any(names - {"n"} != wanted - {"n"} for names in found) or set().union(*found) != wanted:
            yield f"{key}: wrong placeholders"
        for _, spec in placeholders(*forms):
            if not NUMBER_FORMAT.fullmatch(spec) and not set(spec.split(",")) <= {*CASES, "cap"}:
                yield f"{key}: unknown case {spec}"


def latin_words(text):
    """Words with small Latin letters, other than names and code. One such letter in a Russian word counts."""
    prose = NOT_PROSE.sub(" ", LATIN_NAMES.sub(" ", text))
    return re.findall(r"[A-Za-z][a-z]+|[а-яё][A-Za-z]|[A-Za-z][а-яё]", prose)


@each_catalog
def test_a_catalog_matches_the_english(lang, area):
    assert list(faults(catalog(SOURCE, area), catalog(lang, area), Catalog(lang).num_plurals)) == []
    assert [key for key, _ in catalog(lang, area) if not key.startswith(f"{area}.")] == []


@pytest.mark.parametrize("area", AREAS)
def test_no_english_is_left_in_russian(area):
    found = {key: latin_words(" ".join(forms)) for (key, _), forms in catalog("ru", area).items()}
    assert {key: words for key, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("messages", "fault"),
    [
        ({}, "missing"),
        ({("a.cards", ""): ("{n} {face}",) * 3, ("a.more", ""): ("",)}, "not in English"),
        ({("a.cards", ""): ("{n} {face}",) * 2}, "wrong plural forms"),
        ({("a.cards", ""): ("{n} {face}", "{n} {face}", "{n}")}, "wrong placeholders"),
        ({("a.cards", ""): ("{n} {face} {seat}",) * 3}, "wrong placeholders"),
        ({("a.cards", ""): ("{face}",) * 3}, "wrong placeholders"),
        ({("a.cards", ""): ("{n} {face:ac}", "{n} {face:acc,cap}", "{n} {face}")}, "unknown case ac"),
    ],
)
def test_each_kind_of_fault_is_found(messages, fault):
    english = {("a.cards", ""): ("one {face}", "{n} {face}")}
    assert [found.partition(": ")[2] for found in faults(english, messages, 3)] == [fault]


def test_english_is_told_from_names_and_code():
    assert latin_words('Birdtable: {seat} пишет "flip C4" в JSON, see кaрта') == ["see", "кa"]


def keys_in(source):
    """A pattern for each key that some Python spells out, or builds with an f-string."""
    nodes = list(ast.walk(ast.parse(source)))
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.args]
    asked = {call.args[0] for call in calls if re.search(r"(words|\.term|BadInput)$", ast.unparse(call.func))}
    parts = {part for node in nodes if isinstance(node, ast.JoinedStr) for part in node.values}
    for node in nodes:
        if isinstance(node, ast.JoinedStr):
            text = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
        elif isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in parts:
            text = node.value
        else:
            continue
        if is_key(text, node in asked):
            yield text


def is_key(text, asked_for):
    shaped = re.fullmatch(r"[a-z_-]+(\.[\w*-]+)+", text)
    return shaped and (asked_for or (text.partition(".")[0] in AREAS and not FILE_NAME.fullmatch(text)))


def keys_in_text(text):
    """The keys in a template, a script or a data file."""
    quoted = re.findall(r"""(words\(\s*|term\(\s*)?["']([\w.-]+)["']""", text)
    return [key for call, key in quoted if is_key(key, call)]


def test_every_key_in_the_source_has_a_message():
    known = "\n".join(key for area in AREAS for key, _ in catalog(SOURCE, area))
    used = {
        (key, str(path.relative_to(ROOT)))
        for path in shipped_files()
        if path.suffix in (".py", ".html", ".js", ".json", ".svg", ".toml")
        for key in (keys_in if path.suffix == ".py" else keys_in_text)(path.read_text(encoding="utf-8"))
        if not (path.is_relative_to(ROOT / "core") and key.startswith(PLACES_IN_A_RECORD))
    }
    assert ("record.empty", "core/strict_json.py") in used
    patterns = {key: "^" + re.escape(key).replace(r"\*", ".*") + r"($|\.)" for key, _ in used}  # or a key's stem
    assert sorted((key, path) for key, path in used if not re.search(patterns[key], known, re.MULTILINE)) == []


def test_keys_are_found_however_they_are_written():
    source = 'words("new.area"); x = "game.none" if y else f"game.face.{z}"; open("record.json"); "os.path"'
    assert sorted(keys_in(source)) == ["game.face.*", "game.none", "new.area"]
    assert keys_in_text("{{ words('new.area') }} <a href='game.html' title=\"game.none\">") == ["new.area", "game.none"]
