"""The referee's static file, and the page of docs that repeats the rules."""

from birdtable.explorer.games import rulebook
from birdtable.explorer.referee.page import referee
from birdtable.explorer.referee.reference import SOURCES
from birdtable.explorer.referee.verdict import BASIS, OPTIONS
from birdtable.explorer.ui.ahead import page_ahead
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import Words
from tests.support import ROOT

EN = Words()


def test_the_static_page_is_the_live_one():
    assert referee(Words("ru")).html in page_ahead(PAGES["/referee"], Words("ru"))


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
