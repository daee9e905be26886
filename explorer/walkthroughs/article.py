"""A walkthrough as one file: an article that reads top to bottom, and that a small script turns into steps."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from birdtable.core import Record
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import changed_options
from birdtable.explorer.ui import theme
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Question
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.film import Stock


class Step(NamedTuple):
    id: str
    heading: str
    text: str
    rules: Sequence[str] = ()
    cases: Sequence[str] = ()  # the edge cases that come up
    scene: Markup = Markup()  # the board and its charts
    caption: str = ""
    notes: Sequence[tuple[str, str]] = ()  # each verdict's name and its sentence
    kind: str = ""  # its classes: `question`, `pivot` (a turning point), `ending`
    also: Sequence[str] = ()  # further ids that lead here
    question: Question | None = None  # which the reader can answer by a press


class Article(NamedTuple):
    game: str
    title: str
    byline: str
    steps: Sequence[Step]
    styles: Sequence[str] = ()  # what its scenes need besides the game's board
    stock: Stock | None = None
    footnote: str = ""
    more_rules: Sequence[str] = ()  # to print at the end, besides those that a step cites
    rules: Mapping[str, Any] = {}  # those of its record


def article_of(
    record: Record, steps: Sequence[Step], words: Words, footnote: str, stock: Stock | None = None
) -> Article:
    """Its byline has the game, unless that is the title; the players; and the options."""
    game, title = words(f"game.{record.game}"), record.title.strip()
    byline = [*([game] if title else []), words.join(record.players), *changed_options(record, words)]
    return Article(
        record.game, title or game, " · ".join(byline), steps, stock=stock, footnote=footnote, rules=record.rules
    )


def page(article: Article, words: Words, route: str = "") -> str:
    """The whole file. With a `route` it is a page of ours, under our header; with none it links to nothing outside."""
    cited = {*article.more_rules, *(id for step in article.steps for id in step.rules)}
    first = {case: step.id for step in reversed(article.steps) for case in step.cases}
    html = render(
        "walkthroughs/walkthrough",
        words,
        article=article,
        route=route,
        story=TAUGHT[article.game].story,
        cases={case: rulebook.case(case, words) for case in first},
        first=first,
        chart_font=theme.FONT,
        rules=[rulebook.rule(id, words, article.rules) for id in rulebook.STANDINGS if id in cited],
    )
    return str(html) if route else re.sub(r'<a href="/referee[^"]*">([^<]*)</a>', r"\1", str(html))
