"""marimo controls for a game's players and options. The play notebooks that users have copied build a panel of them."""

from collections.abc import Mapping
from typing import Any

import marimo as mo

from birdtable.core.castle.setup import MOST_OF_A_CARD
from birdtable.core.engine import GAMES
from birdtable.core.reading import LONGEST_NAME
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import LONGEST_MEMORY, PERSON, Settings, default_names, seat_label
from birdtable.explorer.ui.words import Words, capital


def choice(labels: Mapping[Any, str], value: object, label: str) -> mo.ui.dropdown:
    """A dropdown from value → its label."""
    return mo.ui.dropdown({text: each for each, text in labels.items()}, value=labels[value], label=label)


def seat_controls(settings: Settings, words: Words) -> mo.ui.array:
    """For each seat that the game can have: who sits there, their name, and in wire a bot's memory."""
    game, controls = GAMES[settings.game], []
    for seat in range(1, game.SEATS[-1] + 1):
        is_taken = seat <= len(settings.seats)
        who, _, flips = (settings.seats[seat - 1] if is_taken else "").partition("-")
        labels = {rung: seat_label(rung, words, "ladder") for rung in (PERSON, *TAUGHT[settings.game].LADDER)}
        labels |= {"": words("play.ladder.nobody")} if seat > game.SEATS[0] else {}
        name = (settings.names if is_taken else default_names(words))[seat - 1]
        row: dict[str, Any] = {
            "who": choice(labels, who, words("play.seat", number=seat)),
            "name": mo.ui.text(name, max_length=LONGEST_NAME, label=words("play.name")),
        }
        if "memory" in labels:
            memory = min(int(flips or 4), LONGEST_MEMORY)
            row["memory"] = mo.ui.slider(0, LONGEST_MEMORY, value=memory, show_value=True, label=words("play.memory"))
        controls.append(mo.ui.dictionary(row))
    return mo.ui.array(controls)


def seat_rows(seats: mo.ui.array) -> mo.Html:
    """A row for each seat, with only the controls that matter for whoever sits there."""
    shown = {"": ("who",), "memory": ("who", "name", "memory")}
    return mo.vstack([row([seat[key] for key in shown.get(seat["who"].value, ("who", "name"))]) for seat in seats])  # type: ignore[index]


def option_controls(game: str, chosen: Mapping[str, Any], words: Words) -> dict[str, Any]:
    """A dropdown for each of a game's options."""
    return {
        key: choice(
            {each: words(f"rules.option.{key}.{each}") for each in values}, chosen[key], words(f"rules.option.{key}")
        )
        for key, values in GAMES[game].OPTIONS.items()
    }


def row(controls: list[Any]) -> mo.Html:
    return mo.hstack(controls, justify="start", align="center", wrap=True, gap=1)


def deck_controls(settings: Settings, words: Words) -> dict[str, Any]:
    """A count for each card of the castle game, for someone who has the box."""
    return {
        card: mo.ui.number(0, MOST_OF_A_CARD, step=1, value=count, label=capital(words(f"game.card.{card}")))
        for card, count in settings.options["deck"]
    }
