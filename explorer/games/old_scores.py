"""Moves the scores of What's Up that an earlier release kept under keys of their own into My games."""

from contextlib import suppress
from dataclasses import replace

from birdtable.core import BadInput, Record, position
from birdtable.core.reading import as_mapping, as_names
from birdtable.explorer.games.history import read_texts
from birdtable.explorer.games.saved_game import FORMAT, Listing, SavedGame, game_key, new_id
from birdtable.explorer.games.wire.stand_ins import flip_showing, with_stand_ins
from birdtable.explorer.ui.stored import Fields, Format, Latest, Stored, Want

OLD_FORMAT = Format("birdtable-score/1")
_KIND = "wire/score-"


def old_scores(stored: Stored) -> list[Want]:
    """What a screen must want before it calls `adopt_old_scores`: the scores, and any games made of them before."""
    return [Latest(_KIND, 1000), *(game_key("wire", id) for id in _ids(stored))]


def adopt_old_scores(stored: Stored) -> None:
    """Each becomes a game with the same id and date. One that cannot be read stays where it is.

    A backup or an old tab can bring a score back. It never replaces the game, which may have been played on.
    """
    for id in _ids(stored):
        with suppress(BadInput):
            game = _as_game(id, stored.read(_KIND + id, OLD_FORMAT))
            if game.key not in stored:
                _keep(game, stored)
            elif game.changed > Listing.of(game.key, stored.read(game.key, FORMAT)).changed:
                _keep(replace(game, id=new_id()), stored)
            del stored[_KIND + id]


def _ids(stored: Stored) -> list[str]:
    return [key.removeprefix(_KIND) for key in stored if key.startswith(_KIND)]


def _keep(game: SavedGame, stored: Stored) -> None:
    stored.write(game.key, FORMAT, game.fields() | {"over": bool(game.notes["standing"]["winners"])})


def _as_game(id: str, fields: Fields) -> SavedGame:
    setup, rules = as_mapping(fields.get("setup"), ""), as_mapping(fields.get("rules"), "")
    record = with_stand_ins(Record("wire", as_names(fields.get("players")), setup, rules))
    state, faces = position(record), read_texts(fields.get("faces"))
    with suppress(BadInput):  # an entry that is not legal waits to be mended, with those after it
        for face in faces:
            state = flip_showing(state, face).state
    notes = {"score": True, "waiting": list(faces), "standing": {"next": state.next, "winners": list(state.winners)}}
    return SavedGame(record, "table", id, notes=notes, changed=Listing.of(_KIND + id, fields).changed)
