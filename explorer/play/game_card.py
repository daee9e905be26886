"""What My games shows of one game."""

from datetime import datetime
from typing import Any, NamedTuple

from babel.dates import format_date, format_time
from markupsafe import Markup

from birdtable.core import BadInput, Record, observe, position
from birdtable.explorer.games.library import Library
from birdtable.explorer.games.names import number_namesakes
from birdtable.explorer.games.saved_game import Listing, SavedGame
from birdtable.explorer.games.settings import PERSON, Settings, seat_label
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Card(NamedTuple):
    """A game as the list shows it. One that cannot be read has no `record`."""

    listing: Listing
    record: Record | None = None
    title: str = ""
    picture: Markup = Markup()
    players: str = ""
    state: str = ""
    is_over: bool = False
    details: tuple[str, ...] = ()
    is_score: bool = False  # it has no cards to review or download


def card_of(listing: Listing, library: Library, words: Words) -> Card:
    game_title = words(f"game.{listing.game}")
    try:
        saved = library.load(listing.key)
    except BadInput:
        return Card(listing, title=game_title)
    record, state = saved.record, _latest_position(saved)
    names, seats = number_namesakes(record.players), Settings.of(record).seats
    players = (
        name if who == PERSON else f"{name} ({seat_label(who, words)})" for name, who in zip(names, seats, strict=True)
    )
    return Card(
        listing,
        record,
        title=record.title or game_title,
        picture=Markup() if saved.is_score else render(f"games/{record.game}/thumbnail", words, view=observe(state)),
        players=words.join(players),
        state=_how_it_stands(saved, state, names, words),
        is_over=bool(state.winners) or saved.is_continued,
        details=_details(listing, saved, words),
        is_score=saved.is_score,
    )


def _latest_position(saved: SavedGame) -> Any:
    """The record's last position, with the winners and the seat to play that the real-table page noted, if it did."""
    state, noted = position(saved.record), saved.notes.get("standing")
    if not isinstance(noted, dict) or not isinstance(noted.get("winners"), list):
        return state
    winners = tuple(seat for seat in state.seats if seat in noted["winners"]) or state.winners
    return state._replace(winners=winners, next=next((at for at in state.seats if at == noted.get("next")), state.next))


def _how_it_stands(saved: SavedGame, state: Any, names: tuple[str, ...], words: Words) -> str:
    if state.winners:
        winners = words.join(names[seat - 1] for seat in state.winners)
        return words("games.won" if len(state.winners) == 1 else "games.tied", names=winners)
    if saved.is_continued:
        return words("games.continued")
    is_begun = saved.record.moves or saved.notes.get("waiting")
    return words("games.to-play", name=names[state.next - 1]) if is_begun else words("games.not-begun")


def _details(listing: Listing, saved: SavedGame, words: Words) -> tuple[str, ...]:
    record = saved.record
    details = (
        _date(saved.changed, words),
        words("games.real-table") if listing.page == "table" else "",
        words("table.way.score") if saved.is_score else "",
        words("games.seed", seed=listing.seed) if listing.seed is not None and listing.page == "play" else "",
        words("games.moves", n=len(record.moves)) if record.moves else "",
        words("games.captions", n=len(record.captions)) if record.captions else "",
        words("games.lines", n=len(saved.lines)) if saved.lines else "",
    )
    return tuple(filter(None, details))


def _date(milliseconds: int, words: Words) -> str:
    if not milliseconds:
        return words("games.no-date")
    moment, lang = datetime.fromtimestamp(milliseconds / 1000), words.lang
    return f"{format_date(moment.date(), 'medium', lang)}, {format_time(moment.time(), 'short', locale=lang)}"
