"""The Angry Birds Card Game in a course: the learner's moves, and the board."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from birdtable.core import Event, Moment, castle, observe
from birdtable.core.castle import State
from birdtable.core.castle.allowed import owed, why_not
from birdtable.core.castle.cards import BIRDS, POWERS, Cards, Dice
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid
from birdtable.explorer.games.castle.moves import AIMED_AT_A_SEAT, card_choice, playable, swapped
from birdtable.explorer.games.castle.taught import complete_setup
from birdtable.explorer.learn.task import YOU, Attempt, Task
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.presses import Press
from birdtable.explorer.ui.words import Words

ACTS = ("do", "card", "target", "block")
STEP_BIRDS = BIRDS
whole_setup = complete_setup


def step(state: State, move: str) -> tuple[State, tuple[Event, ...]]:
    """The engine's step; or `swap 1 3`, which is no move, but orders the learner's castle before the game."""
    if not move.startswith("swap"):
        return castle.step(state, move)
    setup = castle.setup_of(state, YOU, reveal=True)
    cards = setup["castles"][YOU - 1] = swapped(state.castles[YOU - 1], *map(int, move.split()[1:]))
    ordered = castle.start(state.rules, len(state.seats), setup)._replace(next=None)  # the task allows one swap
    return ordered, (Event("swap", "C4", YOU, {"front": cards[0]}),)


def _card_numbers(state: State) -> list[str]:
    """The numbers of the cards in the learner's castle, as a press gives them."""
    return [str(number) for number in range(1, len(state.castles[0]) + 1)]


def _rolls(task: Task) -> list[str]:
    """The rolls to pick from, in a task that leaves the dice to the learner."""
    return [offer for offer in task.offers if offer.startswith("roll ")]


def choices(task: Task, state: State) -> Sequence[str]:
    if task.goal.get("kind") == "swap":
        return [f"swap {one} {other}" for one, other in combinations(_card_numbers(state), 2)]
    if _rolls(task):
        return _rolls(task) if owed(state) == "roll" else []
    return castle.choices(state, YOU)


def _buttons(task: Task, state: State) -> list[str]:
    """The move that is owed, among any that the task offers."""
    due = owed(state) if state.next == YOU and not _rolls(task) and task.goal.get("kind") != "swap" else None
    if task.ask:
        return ["roll"] if task.ask == "falls" else []
    return list(dict.fromkeys([*task.offers, *([due] if due and due != "drop" else [])]))


def intent(task: Task, state: State, held: str, press: Press) -> tuple[str, str]:
    """The choice that a press makes, and what it leaves held. Raises the engine's refusal of a kind of move."""
    act, value = press
    if act == "do" and value in _buttons(task, state):
        if refusal := why_not(state, YOU, value.split()[0]):
            raise refusal
        return value, ""
    if act == "card" and value in state.hands[0] and value != held:
        if owed(state) == "drop":
            return f"drop {value}", ""
        if refusal := why_not(state, YOU, value):
            raise refusal
        return (card_choice(value, YOU), "") if value == "reroll" else ("", value)
    if act == "target" and held in AIMED_AT_A_SEAT and value in map(str, state.seats):
        return card_choice(held, YOU, int(value)), ""
    if act == "block" and value in _card_numbers(state) and value != held:
        if task.goal.get("kind") == "swap":
            return (f"swap {min(held, value)} {max(held, value)}", "") if held else ("", value)
        return f"boom {value}" if held == "boom" else "", ""
    return "", ""


def presses(choice: str) -> Sequence[Press]:
    kind, *rest = choice.removeprefix(f"{YOU}: ").split()
    if kind == "swap":
        return [("block", number) for number in rest]
    if kind in POWERS:
        return [("card", kind), *(("block" if kind == "boom" else "target", number) for number in rest)]
    return [("card", rest[0]) if kind == "drop" else ("do", choice)]


def dice_of(roll: str) -> Dice:
    _, first, second = roll.split()
    return first, second


def _chart(task: Task, moments: Sequence[Moment], words: Words) -> Figure | None:
    if "progress" in task.show:
        return castle_progress(moments, task.voice(words).names, words)
    castle, die = task.state.castles[0], task.state.rules.die
    return dice_grid(castle, die, words, moments[-1].state.turn.dice) if "grid" in task.show else None


def _blocks(task: Task, held: str, castle: Cards) -> views.Blocks | None:
    """How the cards of the learner's castle are buttons now, if they are."""
    if held == "boom" or (held and task.ask):
        return views.Blocks(YOU, "answer" if task.ask else "block", tuple(range(1, len(castle) + 1)))
    if task.goal.get("kind") == "swap":
        return views.Blocks(YOU, "block", (int(held or 0),))
    return None


def parts(task: Task, attempt: Attempt, moments: Sequence[Moment], words: Words, live: bool) -> dict[str, Any]:
    """What `learn/castle.html` shows."""
    (_, state, events), held, names = moments[-1], attempt.held, task.voice(words).names
    view = observe(state, YOU)
    rolled = dice_of(held) if task.ask and held else state.turn.dice
    throws = sum(move.startswith("roll ") for move in (held, *(moment.move for moment in moments)))
    plays = live and not task.ask and "idle-hand" not in task.show
    may_play = playable(state, YOU, view.hand)
    blocks = _blocks(task, held, view.castles[0]) if live else None
    has_dice = rolled or (attempt.is_open and "roll" in _buttons(task, state))
    return {
        "field": views.field(view, names, words, events, blocks=[blocks] if blocks else [], key=len(moments)),
        "dice": views.dice(rolled, words, throws if rolled else 0) if has_dice else "",
        "hand": views.hand(view.hand, words, "card" if plays else None, may_play, held) if view.hand else "",
        "rolls": _rolls(task) if attempt.is_open else [],
        "buttons": _buttons(task, state) if live and not held else [],
        "only_way": owed(state) if not (plays and may_play) else "",
        "targets": list(enumerate(names, 1))[1:] if live and held in AIMED_AT_A_SEAT else [],
        "is_picking": bool(held) and blocks is not None and not held.isdigit(),
        "chart": _chart(task, moments, words),
    }
