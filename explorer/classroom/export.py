"""A class as frames, and as CSV files. Removed groups are left out."""

from collections.abc import Iterator, Sequence

import polars as pl

from birdtable.core.castle.cards import DIE
from birdtable.explorer.classroom.model import DICE, Class, Group, read_topic
from birdtable.explorer.classroom.pool import votes
from birdtable.explorer.classroom.questions import question
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.classroom.tally import count_hits
from birdtable.explorer.ui.scene import Download
from birdtable.explorer.ui.table import Table, to_csv
from birdtable.explorer.ui.words import Words


def _frame(rows: list[tuple[object, ...]], words: Words, **types: type) -> pl.DataFrame:
    return pl.DataFrame(
        rows, schema={words(f"class.column.{name}"): kind for name, kind in types.items()}, orient="row"
    )


def rolls(groups: Sequence[Group], words: Words) -> pl.DataFrame:
    """A row for each roll, in the order made. `birdtable tally` reads it back."""
    names = {name: words(f"game.die.{name}") for name in DIE}
    kinds = {kind: words(f"class.kind.{kind}") for kind in ("real", "virtual")}
    rows: list[tuple[object, ...]] = [
        (group.name, kinds[kind], number, *(names[die] for die in DICE[item]))
        for group in groups
        for kind in kinds
        for number, item in enumerate(() if group.removed else group.items(kind), 1)
    ]
    return _frame(rows, words, name=str, kind=str, roll=int, first=str, second=str)


def current_rolls(store: Store, words: Words) -> pl.DataFrame:
    current = store.current()
    return rolls(store.groups(current.id) if current else (), words)


def results(groups: Sequence[Group], target: str, words: Words) -> pl.DataFrame:
    """A row for each group's rolls, each of its memory trials, and each of its votes."""
    rows: list[tuple[object, ...]] = [
        (group.name, words(f"class.source.{group.source}"), words(f"class.kind.{kind}"), *row)
        for group in groups
        for kind, topic in (() if group.removed else group.entries)
        for row in _results(group, kind, topic, target, words)
    ]
    return _frame(rows, words, name=str, source=str, kind=str, topic=str, part=int, whole=int)


def _results(group: Group, kind: str, topic: str, target: str, words: Words) -> Iterator[tuple[str, int, int]]:
    items = group.items(kind, topic)
    if kind in ("real", "virtual"):
        yield words(f"game.card.{target}"), count_hits(DICE[item] for item in items)[target], len(items)
    elif kind == "total":
        yield from ((words(f"game.card.{topic}"), *pair) for pair in group.fractions(kind, topic))
    elif kind in ("trial", "score"):
        cards, study, delay = read_topic(topic)
        pairs = group.fractions(kind, topic) if kind == "score" else [(item.count("1"), cards) for item in items]
        yield from ((words("memory.setup", n=cards, study=study, delay=delay), *pair) for pair in pairs)
    else:
        put, cast = question(topic, words), votes(group, topic)
        yield from ((f"{put.title}: {put.options.get(option, option)}", n, cast.total()) for option, n in cast.items())


def download(what: str, saved: Class, groups: Sequence[Group], words: Words) -> Download:
    frame = rolls(groups, words) if what == "rolls" else results(groups, saved.plan.target, words)
    return Download(f"class-{saved.begun[:10]}-{saved.code}-{what}.csv", to_csv(Table.of_frame(frame), words))
