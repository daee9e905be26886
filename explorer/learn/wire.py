"""What's Up in a course: a position from a step's data, the learner's moves, and the board."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from birdtable.core import Event, Moment, observe, wire
from birdtable.core.wire import Rules, State
from birdtable.core.wire.cards import BACKS, COLOURS, DECK, FACES, PLACES, Card, grid
from birdtable.core.wire.notation import parse_card
from birdtable.core.wire.rules import WISHES, fits, wish
from birdtable.explorer.games.wire import views
from birdtable.explorer.games.wire.graph import on_canvas, transition_graph
from birdtable.explorer.learn.task import YOU, Attempt, Press, Task
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words

ACTS = ("place",)


def position(at: Mapping[str, Any]) -> State:
    """`table` is rows of cards, with `-` for an empty place. `flocks` is the highest face of each colour, by seat."""
    rows = [row.split() for row in at["table"]]
    written = zip(grid("ABCDEF"[: len(rows[0])], len(rows)), (card for row in rows for card in row), strict=True)
    table = {place: parse_card(card, place) for place, card in written if card != "-"}
    highest = [{face[0]: int(face[1]) for face in faces.split()} for faces in at["flocks"]]
    flocks = tuple(tuple(held.get(colour, 0) for colour in COLOURS) for held in highest)
    slots = tuple(table.get(place) for place in PLACES)
    return State(Rules(**at.get("options", {})), slots, flocks, next=at.get("next", YOU), dry=at.get("dry", 0))


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """The engine's step. A flip also tells whether, by its face alone, the card `could` have fitted."""
    if move in WISHES:
        raise wish(move)
    after, (event, *others) = wire.step(state, move)
    if event.kind != "put":
        could = any(fits(state.flocks[event.seat - 1], back) for back in BACKS[event.facts["was"]])
        event = event._replace(facts={**event.facts, "could": could})
    return after, (event, *others)


def _places(task: Task) -> Sequence[str]:
    """The corner of the table that a task's cards lie in."""
    last_column, last_row = (max(place[axis] for place in task.opening[0].state.table) for axis in (0, 1))
    return [place for place in PLACES if place[0] <= last_column and place[1] <= last_row]


def choices(task: Task, state: State) -> Sequence[str]:
    return [choice for choice in wire.choices(state, YOU) if choice.split()[1] in _places(task)]


def intent(task: Task, state: State, held: str, press: Press) -> tuple[str, str]:
    """The choice that a press makes, and what it leaves held."""
    return f"{'put' if state.lifted else 'flip'} {press[1]}", ""


def presses(choice: str) -> Sequence[Press]:
    return [("place", choice.split()[1])]


def _turned(state: State, move: str) -> Moment:
    """A card turned over, before anyone says whether it is taken."""
    after, (event, *_) = step(state, move)
    card = Card(event.facts["face"], event.facts["was"])
    slots = tuple(card if place == event.facts["place"] else None for place in PLACES)
    return Moment(move, state._replace(slots=slots, turns=after.turns), (event._replace(kind="turned"),))


def _tag(card: Card, words: Words) -> views.Aid:
    """What the tag on a card shows, for a screen reader."""
    return views.Aid(card.up, {}, words("learn.tag", face=words.term(f"game.face.{card.down}")))


def _graph(task: Task, attempt: Attempt, words: Words) -> Figure:
    """The deck; once the question is answered, with the lines of the face in question drawn thick."""
    face = task.state.table["A1"].up
    lines = {pair: Fraction(face in pair) for pair in DECK} if attempt.verdict == "solved" else None
    return transition_graph(observe(task.state), words, remember=False, chances=lines)


def parts(task: Task, attempt: Attempt, moments: Sequence[Moment], words: Words, live: bool) -> dict[str, Any]:
    """What `learn/wire.html` shows."""
    _, state, events = _turned(task.state, task.about) if attempt.held else moments[-1]
    if task.ask == "winner" and attempt.is_open:
        state = state._replace(winners=())
    view, places = observe(state)._replace(table=state.table), _places(task)
    flips = live and task.ask in ("", "take") and not attempt.held
    tags = {place: _tag(card, words) for place, card in state.table.items() if "backs" in task.show}
    table = views.table(view, words, events, "place" if flips else None, aids=tags, peek=tags, places=places)
    return {
        "table": "" if task.ask == "winner" else table,
        "columns": len({place[0] for place in places}),
        "wires": "" if task.ask == "back" else views.wires(view, task.voice(words).names, words, events),
        "dry": views.dry_turns(view, words) if "dry" in task.show else "",
        "chart": _graph(task, attempt, words) if "graph" in task.show else None,
        "nodes": [(face, *on_canvas(face)) for face in FACES],
    }
