"""Moves the scores of What's Up that an earlier release kept under keys of their own into My games."""

from contextlib import suppress

from birdtable.core import BadInput, Record, position
from birdtable.core.reading import as_mapping, as_names
from birdtable.explorer.games.history import read_texts
from birdtable.explorer.games.saved_game import FORMAT, Listing, SavedGame
from birdtable.explorer.games.wire.stand_ins import flip_showing, with_stand_ins
from birdtable.explorer.ui.stored import Fields, Format, Latest, Stored

OLD_FORMAT = Format("birdtable-score/1")
OLD_SCORES = Latest("wire/score-", 1000)
"""A screen that lists games must want these, and call `adopt_old_scores` when it opens."""


def adopt_old_scores(stored: Stored) -> None:
    """Each becomes a game with the same id and date. One that cannot be read stays where it is."""
    for key in [key for key in stored if key.startswith(OLD_SCORES.kind)]:
        with suppress(BadInput):
            game = _as_game(key, stored.read(key, OLD_FORMAT))
            stored.write(game.key, FORMAT, game.fields() | {"over": bool(game.notes["standing"]["winners"])})
            del stored[key]


def _as_game(key: str, fields: Fields) -> SavedGame:
    setup, rules = as_mapping(fields.get("setup"), ""), as_mapping(fields.get("rules"), "")
    record = with_stand_ins(Record("wire", as_names(fields.get("players")), setup, rules))
    state, faces = position(record), read_texts(fields.get("faces"))
    with suppress(BadInput):  # an entry that is not legal waits to be mended, with those after it
        for face in faces:
            state = flip_showing(state, face).state
    notes = {"score": True, "waiting": list(faces), "standing": {"next": state.next, "winners": list(state.winners)}}
    id, changed = key.removeprefix(OLD_SCORES.kind), Listing.of(key, fields).changed
    return SavedGame(record, "table", id, notes=notes, changed=changed)
