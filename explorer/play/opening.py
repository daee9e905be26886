"""Making a session from a file, from the sample, or from a position to play on."""

from base64 import b64decode
from dataclasses import replace

from birdtable.core import BadInput, Record, as_position, deal_unknown, loads, position
from birdtable.core.engine import GAMES
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.samples import is_from_sample, sample
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import PERSON
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.words import Words

LONGEST_FILE_NAME = 60


def of_record(record: Record) -> Session:
    """A record with cards that nobody saw is a game of a real table."""
    cards = GAMES[record.game].setup_of(position(record.upto(0)), None, reveal=True)
    return Session(record, "table" if "?" in str((cards, record.moves)) else "play")


def of_sample(game: str, words: Words) -> Session:
    session = Session(sample(game, words))
    session.go_to(0)
    return session


def is_changed_sample(session: Session, words: Words) -> bool:
    record = session.record
    return is_from_sample(record) and record != session.settings.written_in(sample(record.game, words))


def against_bots(record: Record, moves: int, seed: int, person: int | None = None) -> Session:
    """A new game from a record's first moves, its unknown cards dealt fairly. Bots take every seat but one.

    That of the `person` is the seat that is to move, unless it is given.
    """
    try:
        played = deal_unknown(record, seed).upto(moves)
    except BadInput:  # the box held other cards than we count: only the position can be dealt
        played = deal_unknown(as_position(record.upto(moves), reveal=True), seed)
    state = position(played)
    seats = [PERSON if seat == (person or state.next) else TAUGHT[record.game].KIND_OPPONENT for seat in state.seats]
    return Session(replace(played, title="", captions={}, extra={"seed": seed, "seats": seats}))


def read_upload(value: str, game: str, words: Words) -> tuple[Record, str]:
    """The record that a file field sent, and the file's name."""
    data, _, name = value.partition(" ")
    name = name[:LONGEST_FILE_NAME]
    try:
        record = loads(b64decode(data))
        if record.game != game:
            raise BadInput("play.other-game", game=words(f"game.{record.game}"))
    except ValueError as error:
        cause = explain_on_page(error if isinstance(error, BadInput) else BadInput("page.nonsense"), words)
        raise BadInput("play.bad-upload", name=name, cause=cause) from None
    return record, name
