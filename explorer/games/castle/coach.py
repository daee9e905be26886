"""The coach on the Angry Birds Card Game."""

from collections.abc import Sequence

from birdtable.core import Event, Moment, observe
from birdtable.core.castle import View
from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import DOUBLE, UNKNOWN, WILD
from birdtable.core.castle.rules import falls
from birdtable.explorer.games.remark import Remark
from birdtable.explorer.ui.words import Words

_CASE_OF_EVENT = {"cleared": "flick-when", "flick": "flick-missed", "lapse": "skip-king", "drop": "hand-full"}
_LOOK_BACK = 8
"""How many moves back an earlier Reroll of the same turn is looked for."""


def _follows_reroll(earlier: Sequence[Moment]) -> bool:
    """Whether a Reroll was played earlier in the turn that these moments end in."""
    return any(
        moment.events[0].kind == "reroll" and moment.state.turns == earlier[-1].state.turns for moment in earlier
    )


def ending(view: View, words: Words) -> str:
    return words.about("coach.castle.end", view.winners[0])


def on_move(moments: Sequence[Moment], number: int, words: Words) -> Remark:
    move, state, events = moments[number]
    before, after = observe(moments[number - 1].state), observe(state)
    rerolled = _follows_reroll(moments[max(1, number - _LOOK_BACK) : number])
    text = " ".join(_sentence(event, move, after, words) for event in events if event.kind != "done")
    cases = [_case(event, before, after, rerolled) for event in events]
    if not text and after.next:
        return Remark(words.about("coach.castle.next", after.next), "C1", routine=True)
    main = events[-1] if events[0].kind == "done" else events[0]
    case = next((found for found in reversed(cases) if found), None)
    if main.kind == "boom" and "flick-when" in cases and not before.turn.dice:
        case = "boom-last"
    return Remark(text, main.rule, case, routine=main.kind == "owes")


def _sentence(event: Event, move: str, after: View, words: Words) -> str:
    key, _, seat, given = event
    facts, term = dict(given), words.term
    if key in ("hit", "miss"):
        dice, knocked = facts["dice"], facts["knocked"]
        rolled = words.about(
            "coach.castle.roll", seat, first=term(f"game.die.{dice[0]}"), second=term(f"game.die.{dice[1]}")
        )
        if len(knocked) == 2:
            return f"{rolled} {words.about('coach.castle.two', seat, front=knocked[0], card=knocked[1])}"
        return f"{rolled} {words.about(f'coach.castle.{key}.{event.rule}', seat, front=facts['front'])}"
    if key == "reroll":
        key = "reroll-own" if facts["target"] == seat else "reroll"
        back = " " + words.about("coach.castle.back", seat, n=len(facts["knocked"])) if facts["knocked"] else ""
        return words.about(f"coach.castle.{key}", seat, target=facts["target"]) + back
    if key == "cleared":
        key = f"cleared.{after.rules.flick}"
    elif key == "owes" and owed(after) == "drop":
        key = "owes-full"
    elif key == "drop" and facts["card"] == UNKNOWN:
        key, facts = "drop-unknown", {}
    elif key == "draw" and move.endswith(UNKNOWN):
        words = words.at_table(words.names)  # the sentence for "you" names the card
    elif key == "draw" and seat == words.you:
        facts["card"] = move.removeprefix("draw ")
    refill = words.about("coach.castle.refill", seat) + " " if facts.get("refill") else ""
    return refill + words.about(f"coach.castle.{key}", seat, **facts)


def _case(event: Event, before: View, after: View, rerolled: bool) -> str | None:
    """The id of the edge case that an event is an example of, if any."""
    kind, _, seat, facts = event
    if kind in ("hit", "miss"):
        return _roll_case(event, before)
    if kind in ("plus", "pig") and not before.castles[facts["target"] - 1]:
        return f"{kind}-cleared"
    if kind == "pig" and before.castles[seat - 1].count(DOUBLE) > 1:
        return "pig-several"
    if kind == "boom" and facts["card"] == DOUBLE:
        return "boom-2x"
    if kind == "reroll":
        return "reroll-again" if rerolled else _reroll_case(event)
    if kind == "skip" and facts["n"] > 1:
        return "two-skips"
    if kind in ("owes", "draw"):
        return "hand-full" if owed(after) == "drop" else "when-draw"
    return _CASE_OF_EVENT.get(kind)


def _reroll_case(event: Event) -> str | None:
    was_hit = bool(event.facts["knocked"])
    if event.facts["target"] == event.seat:
        return None if was_hit else "reroll-own"
    return "reroll-hit" if was_hit else None


def _roll_case(event: Event, before: View) -> str | None:
    castle, dice = before.castles[event.seat - 1], event.facts["dice"]
    if dice == (WILD, WILD):
        return "two-wilds"
    if castle[0] == DOUBLE:
        return "wild-2x" if WILD in dice else "two-birds-2x" if event.kind == "miss" else None
    if falls(castle, dice, knock="two") == 2:
        return "both-match"
    if dice[0] == dice[1]:
        return "double-bird"
    return "behind" if event.kind == "miss" and any(die in castle for die in dice) else None
