"""A class as tables, and as one ZIP file of them. Removed entries are left out."""

import io
from zipfile import ZIP_DEFLATED, ZipFile

from birdtable.explorer.classroom.activities.base import class_table
from birdtable.explorer.classroom.model import Class
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.ui.scene import Download
from birdtable.explorer.ui.table import Table, to_csv
from birdtable.explorer.ui.words import Words


def tables(store: Store, saved: Class, words: Words) -> dict[str, Table]:
    """The list of the rounds that have entries, and each one's tables, by names such as "1-dice-rolls"."""
    rounds = [(one.activity, groups) for one in store.rounds(saved.id) if (groups := store.counting(one))]
    index, found = [], dict[str, Table]()
    for number, (activity, groups) in enumerate(rounds, 1):
        about = words(f"class.activity.{activity.name}"), activity.asked(words), activity.details(words)
        index.append((saved.name, saved.begun, number, *about, activity.counted(groups, words)))
        own = activity.tables(groups, words)
        found |= {f"{number}-{activity.name}-{name}": table for name, table in own.items() if table.rows}
    columns = ("class", "begun", "round", "activity", "question", "settings", "entries")
    return {"rounds": class_table(columns, index, words), **found}


def download(store: Store, saved: Class, words: Words) -> Download:
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, table in tables(store, saved, words).items():
            archive.writestr(f"{name}.csv", to_csv(table, words))
    return Download(f"class-{saved.begun[:10]}-{saved.code}.zip", file.getvalue())
