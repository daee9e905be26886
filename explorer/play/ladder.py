"""The ladder of bots: a game's levels, and which one to offer after a game."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.session import Session
from birdtable.explorer.games.settings import PERSON, Settings, new_seed, seat_label
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Rung(NamedTuple):
    level: int
    is_up: bool


def levels(game: str) -> dict[int, str]:
    """Level, from 1 → its bot."""
    return dict(enumerate(TAUGHT[game].LADDER, 1))


def level_of(settings: Settings) -> int | None:
    """The level at which all of a game's bots play, if there is one."""
    bots = set(settings.seats) - {PERSON}
    return next((level for level, bot in levels(settings.game).items() if bots == {bot}), None)


def at_level(settings: Settings, level: int) -> Settings:
    """A new deal for the same players and options, with every bot at that level."""
    bot = levels(settings.game)[level]
    return replace(settings, seats=tuple(PERSON if who == PERSON else bot for who in settings.seats), seed=new_seed())


def buttons(session: Session, words: Words) -> Markup:
    """A button for each level. A game with no bot in it has none."""
    settings = session.settings
    if set(settings.seats) == {PERSON} or session.is_real_table:
        return Markup()
    labels = {level: seat_label(bot, words) for level, bot in levels(settings.game).items()}
    return render("play/ladder", words, labels=labels, chosen=level_of(settings))


def next_rung(session: Session) -> Rung | None:
    """One level up after a person has won, and one down after they have lost."""
    settings, winners = session.settings, session.moments[-1].state.winners
    level = level_of(settings)
    if not level or not winners or not settings.people or session.is_real_table:
        return None
    has_won = any(seat in winners for seat in settings.people)
    level += 1 if has_won else -1
    return Rung(level, has_won) if level in levels(settings.game) else None
