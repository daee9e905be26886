"""Following the Angry Birds Card Game: the two dice of each roll, and any power card as it is played.

The entry of a power card always has its player's seat, as in `2: boom 1`. A card that is played between two rolls goes
to the turn that is ending if it can, unless its entry begins with `THEN`.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from markupsafe import Markup

from birdtable.core import BadInput, Moment, observe, step
from birdtable.core.castle import State, View
from birdtable.core.castle.allowed import owed
from birdtable.core.castle.cards import DIE, POWERS, STRUCTURES, UNKNOWN
from birdtable.core.castle.notation import Move, read
from birdtable.core.castle.odds import knock_chance, mean_rolls
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.charts import castle_progress, rolls_chart
from birdtable.explorer.games.castle.moves import step_by
from birdtable.explorer.games.chance import chance_chart, wins_in
from birdtable.explorer.table.pad import Entered, Pad, Parts, Standing
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.presses import choice
from birdtable.explorer.ui.words import Words

THEN = "then "
"""Before a power card's entry: the turn in hand was finished first."""
_OWN_TURN_CARD = re.compile(r"([1-9]): ((plus|pig|boom) .*)")
FAULTS = {"behind": "C5", "no-double": "C6", "roll-again": "C5", "draw": "C8", "fourth": "C9", "flick": "C18"}
_FLICKS = ("hit", "miss")
_ORDERS = ("before", "after")


class NextTap(NamedTuple):
    """The next tap of a power card's entry. Each answer has its value, its label, and the name of its picture or ""."""

    key: str
    answers: Sequence[tuple[str, str, str]]


def odds_table(view: View, names: Sequence[str], words: Words) -> Markup:
    """Each player's chance to win, to knock out a card, and the rolls still to come."""
    rows = [
        (
            name,
            win,
            share(knock_chance(castle, view.rules.die) or Fraction(0), words) if castle else "–",
            words.number(mean_rolls(castle, view.rules.knock, view.rules.die), 1),
        )
        for name, castle, win in zip(names, view.castles, wins_in(view).texts(words), strict=True)
    ]
    return render("table/castle/odds", words, rows=rows, method=wins_in(view).method(words))


def castle_figures(view: View, words: Words) -> list[Figure]:
    """How many rolls the castle of the player to move will take."""
    castle = view.castles[(view.next or 1) - 1]
    return [rolls_chart(castle, view.rules.knock, view.rules.die, words)] if castle else []


def _seat_and_move(entry: str) -> tuple[int, str]:
    """The seat of an entry's +1, Pig or Boom, or else 0; and its move as a record writes it."""
    entry = entry.removeprefix(THEN)
    own_turn = _OWN_TURN_CARD.fullmatch(entry)
    return (int(own_turn[1]), own_turn[2]) if own_turn else (0, read(entry).text)


def _make(state: State, entry: str) -> Moment:
    seat, move = _seat_and_move(entry)
    return Moment(move, *(step_by(state, seat, move) if seat else step(state, move)))


def _needs_no_tap(move: Move) -> bool:
    """Whether a move follows by itself: `end`, or a draw or a drop that names no card."""
    return move.kind == "end" or UNKNOWN in move.names


class CastlePad(Pad):
    FAULTS = FAULTS

    def moments_of(self, state: State, entry: str) -> list[Moment]:
        """The entry's move comes after as few of the turn's closing moves as make it legal."""
        closing, refusals = self.closing(state), []
        for count in range(len(closing) if entry.startswith(THEN) else 0, len(closing) + 1):
            try:
                return [*closing[:count], _make(closing[count - 1].state if count else state, entry)]
            except BadInput as refusal:
                refusals.append(refusal)
        was_meant_for_this_turn = entry.startswith(f"{state.next}:") or entry.endswith("reroll")
        raise refusals[0] if was_meant_for_this_turn else refusals[-1]

    def untapped_move(self, state: State) -> str | None:
        due = owed(state)
        if due == "drop":
            return f"drop {state.hands[(state.next or 1) - 1][0]}"  # a hand is sorted, so an unknown card is first
        return {"end": "end", "draw": f"draw {UNKNOWN}"}.get(due or "")

    def entries_of(self, moments: Sequence[Moment]) -> list[str]:
        entries, follows_a_turn = [], False
        for moment in moments[1:]:
            move = read(moment.move)
            if move.kind in POWERS:
                seat = "" if move.seat else f"{moment.events[0].seat}: "
                entries.append(f"{THEN if follows_a_turn else ''}{seat}{move.text}")
            elif not _needs_no_tap(move):
                entries.append(move.text)
            follows_a_turn = _needs_no_tap(move)
        return entries

    def _depends_on_order(self, game: Entered, entry: str) -> bool:
        """Whether a card could be played before the turn in hand ends and also after it, to different effect."""
        results = set()
        for each in (entry, THEN + entry):
            with suppress(BadInput):
                state = self.moments_of(game.moments[-1].state, each)[-1].state
                state = [state, *(moment.state for moment in self.closing(state))][-1]
                results.add((state.castles, state.hands, state.skips, state.next, state.turn))
        return len(results) > 1

    def press(self, act: str, value: str, game: Entered) -> str | None:
        if act == "flick":
            return f"flick {choice(value, _FLICKS)}"
        if act == "die":
            if self._first_die:
                return f"roll {self._first_die} {choice(value, DIE)}"
            self.picks = [choice(value, DIE)]
        elif act == "power":
            self.picks = [choice(value, POWERS)]
        elif act == "answer" and (question := self._next_tap(game)):
            self.picks.append(choice(value, [answer for answer, _, _ in question.answers]))
            while (question := self._next_tap(game)) and len(question.answers) == 1:
                self.picks.append(question.answers[0][0])
            if question is None:
                return self._picked_entry()
        return None

    def _picked_entry(self) -> str:
        card, seat, *rest = (pick for pick in self.picks if pick not in _ORDERS)
        return ("" if self.picks[-1] != "after" else THEN) + " ".join([f"{seat}: {card}", *rest])

    @property
    def _first_die(self) -> str | None:
        return next((die for die in self.picks[:1] if die in DIE), None)

    def _next_tap(self, game: Entered) -> NextTap | None:
        """What is still to be asked about the power card in `picks`. A table may break a rule, so all is offered."""
        if not self.picks or self._first_die or self.picks[-1] in _ORDERS:
            return None
        card, *answered = self.picks
        seats = [(str(seat), name, "") for seat, name in enumerate(game.names, 1)]
        if not answered:
            return NextTap("who", seats)
        if card == "boom" and len(answered) == 1:
            castle = game.state.castles[int(answered[0]) - 1]
            cards = [(str(number), self._block(number, kind), kind) for number, kind in enumerate(castle, 1)]
            return NextTap("which", cards or [("1", "", "")])
        if card != "reroll" and len(answered) == 1:
            return NextTap("on-whom", [answer for answer in seats if answer[0] != answered[0]])
        if card == "plus" and len(answered) == 2:
            return NextTap("added", [(kind, self.words(f"game.card.{kind}"), kind) for kind in STRUCTURES])
        if self._depends_on_order(game, self._picked_entry()):
            key = "which-side-of-draw" if card == "skip" else "which-turn"
            return NextTap(key, [(order, self.words(f"table.castle.{key}.{order}"), "") for order in _ORDERS])
        return None

    def _block(self, number: int, card: str) -> str:
        return self.words("board.block", number=number, card=self.words.term(f"game.card.{card}"))

    def label(self, entry: str, names: Sequence[str]) -> str:
        try:
            move = read(_seat_and_move(entry)[1])
        except BadInput:
            return entry
        words = self.words
        if move.kind == "roll":
            return ", ".join(words(f"game.die.{die}") for die in move.names)
        if move.kind == "flick":
            return words(f"table.castle.flick.{move.names[0]}")
        if _needs_no_tap(move):
            return entry
        if move.kind in ("draw", "drop"):
            return words(f"table.castle.{move.kind}", card=words.term(f"game.card.{move.names[0]}"))
        card = words(f"game.card.{move.kind}")
        if move.kind == "boom":
            return words("table.castle.boom-at", card=card, number=move.target)
        added = "".join(f", {words(f'game.card.{name}')}" for name in move.names)
        return f"{card} → {names[move.target - 1]}{added}" if 1 <= move.target <= len(names) else card

    def parts(self, game: Entered, odds: bool) -> Parts:
        words, names, moments = self.words, game.names, game.moments
        view, question = observe(game.state), self._next_tap(game)
        wins, mover = wins_in(view).texts(words) if odds else None, names[(view.next or 1) - 1]
        standings = [
            Standing(
                words("game.cards", n=len(castle)) if castle else words("table.castle.at-king"),
                words("table.castle.wins", chance=wins[index]) if wins else "",
            )
            for index, castle in enumerate(view.castles)
        ]
        if question:
            prompt = words(f"table.castle.ask.{question.key}", card=words.term(f"game.card.{self.picks[0]}"))
        elif owed(view) == "flick":
            prompt = words("table.castle.ask.flick", seat=mover)
        else:
            prompt = words("table.castle.ask.second" if self._first_die else "table.castle.ask.first", seat=mover)
        keys = render(
            "table/castle/keys",
            words,
            question=question,
            first_die=self._first_die,
            flicks=_FLICKS if owed(view) == "flick" else (),
            dice=[face for face in DIE if face in view.rules.die],
            powers=POWERS if view.rules.powers == "on" else (),
            picks=self.picks,
        )
        figures = [castle_progress(moments, names, words), *([chance_chart(moments, names, words)] if odds else [])]
        side = render("table/side", words, first=odds_table(view, names, words) if odds else "", figures=figures)
        board = views.field(view, names, words, moments[-1].events, key=len(moments))
        return Parts(standings, self._ending(view, names), board, prompt, keys, side, figures)

    def _ending(self, view: View, names: Sequence[str]) -> str:
        if view.end:
            return ""
        fewest = min(map(len, view.castles))
        nearest = self.words.join(name for name, cards in zip(names, view.castles, strict=True) if len(cards) == fewest)
        return self.words("table.castle.nearest" if fewest else "table.castle.one-flick", names=nearest, n=fewest)
