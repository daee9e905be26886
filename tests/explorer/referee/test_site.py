"""The referee's static file, and the page of docs that repeats the rules."""

import gzip
import os
import subprocess
import sys
from hashlib import sha256

import pytest

from birdtable.explorer.games import rulebook
from birdtable.explorer.referee.page import referee
from birdtable.explorer.referee.reference import SOURCES
from birdtable.explorer.referee.verdict import BASIS, OPTIONS
from birdtable.explorer.ui.ahead import page_ahead
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import ROOT

EN = Words()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_static_page_is_the_live_one_and_is_light(lang):
    page = page_ahead(PAGES["/referee"], Words(lang))
    assert referee(Words(lang)).html in page
    assert len(gzip.compress(page.encode())) < 150_000


def test_another_process_writes_the_same_bytes():
    code = (
        "from birdtable.explorer.ui.ahead import *; from birdtable.explorer.ui.pages import *;"
        "from hashlib import sha256;"
        "print(sha256(page_ahead(PAGES['/referee'], Words()).encode()).hexdigest())"
    )
    printed = subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": "7"}, text=True)
    assert printed.strip() == sha256(page_ahead(PAGES["/referee"], EN).encode()).hexdigest()


def rule_rows():
    for id in rulebook.STANDINGS:
        yield f"| {id} | {rulebook.rule(id, EN, {}).text} | {', '.join(rulebook.STANDINGS[id])} |"


def option_rows():
    for option, values in OPTIONS.items():
        said = (
            f"`{value}`: {EN(f'rules.option.{option}.{value}')} ({EN(f'referee.basis.{basis}')})"
            for value, basis in zip(values, BASIS[option], strict=True)
        )
        yield f"| `{option}` | {EN(f'rules.option.{option}')} | {' | '.join(said)} |"


def test_the_docs_say_what_the_catalogs_say():
    docs = (ROOT / "docs/rules.md").read_text(encoding="utf-8")
    addresses = [source.address for sources in SOURCES.values() for source in sources]
    assert [text for text in (*rule_rows(), *option_rows(), *addresses) if text not in docs] == []
