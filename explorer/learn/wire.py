"""What's Up in a course: the learner's moves, and the board."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from birdtable.core import Event, Moment, observe, wire
from birdtable.core.wire import State
from birdtable.core.wire.cards import BACKS, DEALT, DECK, FACES, Card
from birdtable.core.wire.rules import WISHES, fits, wish
from birdtable.explorer.games.wire.board import Aid, Board
from birdtable.explorer.games.wire.examples import complete_setup
from birdtable.explorer.games.wire.graph import on_canvas, transition_graph
from birdtable.explorer.learn.task import YOU, Attempt, Task
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.presses import Press
from birdtable.explorer.ui.words import Words

ACTS = ("place",)
STEP_BIRDS = ("red", "green", "yellow", "purple")


def _shown_places(table: Mapping[str, str] | Sequence[str]) -> Sequence[str]:
    """The places from A1 to the last column and row of the cards that a task wrote down. Only they are shown."""
    if not isinstance(table, Mapping):
        return DEALT
    last_column, last_row = max(place[0] for place in table), max(place[1] for place in table)
    return [place for place in DEALT if place[0] <= last_column and place[1] <= last_row]


def whole_setup(setup: Mapping[str, Any]) -> dict[str, Any]:
    if not isinstance(setup["table"], Mapping):
        return dict(setup)
    return complete_setup(setup, keep_empty=_shown_places(setup["table"]))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """The engine's step. A flip also tells whether, by its face alone, the card `could` have fitted."""
    if move in WISHES:
        raise wish(move)
    after, (event, *others) = wire.step(state, move)
    if event.kind != "put":
        could = any(fits(state.flocks[event.seat - 1], back) for back in BACKS[event.facts["was"]])
        event = event._replace(facts={**event.facts, "could": could})
    return after, (event, *others)


def choices(task: Task, state: State) -> Sequence[str]:
    return [choice for choice in wire.choices(state, YOU) if choice.split()[1] in _shown_places(task.setup["table"])]


def intent(task: Task, state: State, held: str, press: Press) -> tuple[str, str]:
    """The choice that a press makes, and what it leaves held."""
    if press[1] not in _shown_places(task.setup["table"]):
        return "", ""
    return f"{'put' if state.lifted else 'flip'} {press[1]}", ""


def presses(choice: str) -> Sequence[Press]:
    return [("place", choice.split()[1])]


def _turned_over(state: State, move: str) -> Moment:
    """A card turned over, before anyone says whether it is taken."""
    after, (event, *_) = step(state, move)
    card = Card(event.facts["face"], event.facts["was"])
    alone = state.with_table({event.facts["place"]: card})._replace(turns=after.turns)
    return Moment(move, alone, (event._replace(kind="turned"),))


def _tag(card: Card, words: Words) -> Aid:
    """What the tag on a card shows, for a screen reader."""
    return Aid(card.up, hint=words("learn.tag", face=words.term(f"game.face.{card.down}")))


def _graph(task: Task, attempt: Attempt, words: Words) -> Figure:
    """The deck; once the question is answered, with the lines of the face in question drawn thick."""
    face = task.state.table["A1"].up
    lines = {pair: Fraction(face in pair) for pair in DECK} if attempt.verdict == "solved" else None
    return transition_graph(observe(task.state), words, remember=False, chances=lines)


def parts(task: Task, attempt: Attempt, moments: Sequence[Moment], words: Words, live: bool) -> dict[str, Any]:
    """What `learn/wire.html` shows."""
    _, state, events = _turned_over(task.state, task.about) if attempt.held else moments[-1]
    if task.ask == "winner" and attempt.is_open:
        state = state._replace(winners=())
    places = _shown_places(task.setup["table"])
    view = observe(state)._replace(table={place: card for place, card in state.table.items() if place in places})
    flips = live and task.ask in ("", "take") and not attempt.held
    tags = {place: _tag(card, words) for place, card in view.table.items() if "backs" in task.show}
    hidden = {"winner": "table", "back": "wires"}.get(task.ask)
    shown = {"table", "wires", *task.show} - {hidden}
    board = Board(view, events, shown, places=places, act="place" if flips else "", aids=tags, backs=tags)
    return {
        "board": board.html(task.voice(words)),
        "columns": len({place[0] for place in places}),
        "chart": _graph(task, attempt, words) if "graph" in task.show else None,
        "nodes": [(face, *on_canvas(face)) for face in FACES],
    }
