"""Puzzles that ask for a ruling. The engine's `step` gives the answer, and the coach its reason."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from markupsafe import Markup

from birdtable.core import Record, Refusal, bot, deal, legal, observe, play, position, replay, step
from birdtable.core.castle import State
from birdtable.core.castle.allowed import why_not
from birdtable.core.castle.cards import DOUBLE, POWERS, ROLLS, WILD
from birdtable.core.castle.rules import falls
from birdtable.core.wire.cards import UNSEEN, Card
from birdtable.explorer.games.castle import views as castle_views
from birdtable.explorer.games.coach import on_move, on_refusal
from birdtable.explorer.games.settings import default_names
from birdtable.explorer.games.story import Option, Question
from birdtable.explorer.games.wire.questions import open_board
from birdtable.explorer.practice.powers import random_castles
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


class Ruling(Puzzle):
    """`answers` are keys under `practice.ruling`. The board is `before` until one is chosen, and then `after`."""

    def __init__(
        self, record: Record, text: str, answers: Sequence[str], right: str, why: tuple[str, str | None], words: Words
    ) -> None:
        reason, self.rule = why
        reason = f"{words(f'practice.ruling.{right}')}. {reason}"
        options = [Option(key, words(f"practice.ruling.{key}"), key == right, reason) for key in answers]
        super().__init__(record, Question(text, options), words)
        self.before = self.after = Markup()

    def board(self) -> Markup:
        return self.after if self.chosen else self.before


def ruling(rng: Random, level: int, words: Words) -> Puzzle | None:
    """Level 1 asks what a flip or a roll does. Level 2 asks it under other rules, or whether a card may be played.

    Level 3 asks whether a card may be played in the middle of a turn.
    """
    makers: dict[int, Sequence[Callable[[], Puzzle | None]]] = {
        1: (lambda: _flip(rng, words), lambda: _roll(rng, "one", words)),
        2: (lambda: _roll(rng, "two", words), lambda: _may_play(rng, 0, words)),
        3: (lambda: _may_play(rng, rng.randint(1, 2), words),),
    }
    return rng.choice(makers[level])()


def _told(record: Record, number: int, words: Words) -> tuple[str, str | None]:
    """The coach's words on a move, and its rule."""
    moments = replay(record)
    return on_move(moments, number, words.at_table(record.players)).text, moments[number].events[0].rule


def _flip(rng: Random, words: Words) -> Puzzle:
    seed, names = rng.getrandbits(32), default_names(words)[:2]
    record = play(deal("wire", names, seed=seed), [bot("wire", "memory-2")] * 2, seed)
    moments = replay(record)
    by_rule: dict[str, list[int]] = {}
    for number in range(5, len(record.moves)):
        by_rule.setdefault(moments[number].events[0].rule, []).append(number)
    number = rng.choice(rng.choice(list(by_rule.values())))
    (kind, _, seat, facts), view = moments[number].events[0], observe(moments[number - 1].state)
    place, face = facts["place"], facts["face"]
    text = words("practice.ruling.flip", seat=names[seat - 1], place=place, face=words.term(f"game.face.{face}"))
    right = "must-take" if kind == "take" else "stays"
    why = _told(record, number, words)
    puzzle = Ruling(record.upto(number - 1), text, ("must-take", "may-take", "stays"), right, why, words)
    turned = view._replace(table={**view.table, place: Card(face, UNSEEN)})
    puzzle.before = open_board(turned, names, words, False, backs=False, classes={place: "marked"})
    after = observe(moments[number].state)
    puzzle.after = open_board(after, names, words, False, backs=False, events=moments[number].events)
    return puzzle


def _castle_board(record: Record, seat: int | None, words: Words) -> Markup:
    """The last position, with the dice that stand and a seat's hand."""
    _, state, events = replay(record)[-1]
    view, names = observe(state, seat), record.players
    return render(
        "practice/table",
        words,
        field=castle_views.field(view, names, words, events, key=len(record.moves)),
        dice=castle_views.dice(view.turn.dice, words) if view.turn.stands else "",
        holder=names[seat - 1] if seat and view.hand else "",
        hand=castle_views.hand(view.hand, words),
    )


def _roll(rng: Random, knock: str, words: Words) -> Puzzle | None:
    castles = random_castles(rng, [rng.randint(3, 5), rng.randint(2, 5)])
    castle, names = tuple(castles[0]), default_names(words)[:2]
    if knock == "one" and rng.random() < 0.4 and DOUBLE in castle:
        castles[0].sort(key=lambda card: card != DOUBLE)
        castle = tuple(castles[0])
    count = rng.randint(0, 2 if knock == "two" else 1)
    tempting = [dice for dice in ROLLS if falls(castle, dice, knock) == count and set(dice) & {*castle[1:], WILD}]
    if not tempting:
        return None
    dice = rng.choice(tempting)
    record = Record("castle", names, {"castles": castles, "hands": [[], []]}, {"knock": knock})
    rolled = record.then(f"roll {dice[0]} {dice[1]}")
    first, second = (words.term(f"game.die.{die}") for die in dice)
    text = words("practice.ruling.roll", seat=names[0], first=first, second=second)
    answers = ("falls-0", "falls-1", "falls-2")
    puzzle = Ruling(record, text, answers, answers[count], _told(rolled, 1, words), words)
    field = castle_views.field(observe(position(record)), names, words)
    puzzle.before = render("practice/table", words, field=field, dice=castle_views.dice(dice, words), holder="")
    puzzle.after = _castle_board(rolled, None, words)
    return puzzle


def _may_play(rng: Random, moves: int, words: Words) -> Puzzle | None:
    """Whether a player may play a card that they hold, after so many moves of seat 1's turn."""
    names = default_names(words)[:2]
    castles = random_castles(rng, [rng.choice((0, 2, 3, 4, 4)), rng.choice((0, 2, 3))])
    record = Record("castle", names, {"castles": castles, "hands": [rng.sample(POWERS, 3), rng.sample(POWERS, 2)]})
    for _ in range(moves):
        by_kind: dict[str, list[str]] = {}
        for move in legal(position(record)):
            if move.startswith(("roll", "boom", "plus", "pig", "flick miss")):
                by_kind.setdefault(move.split()[0], []).append(move)
        if not by_kind:
            return None
        record = record.then(rng.choice(rng.choice(list(by_kind.values()))))

    state, is_allowed = position(record), rng.random() < 0.5
    tries = [each for each in _tries(state) if (each[3] is None) == is_allowed]
    if not tries:
        return None
    seat, card, move, refusal = rng.choice(tries)
    story = [_told(record, number, words)[0] for number in range(1, moves + 1)]
    turn = words("practice.ruling.turn" if moves else "practice.ruling.turn-begins", seat=names[0])
    facts = {"seat": names[seat - 1], "card": words.term(f"game.card.{card}"), "other": names[2 - seat]}
    asked = words("practice.ruling.may-on" if card in ("plus", "pig", "skip") else "practice.ruling.may", **facts)
    why = on_refusal(refusal, words.at_table(names))[:2] if refusal else _told(record.then(move), moves + 1, words)
    puzzle = Ruling(record, " ".join([turn, *story, asked]), ("yes", "no"), "no" if refusal else "yes", why, words)
    puzzle.before = _castle_board(record, seat, words)
    puzzle.after = puzzle.before if refusal else _castle_board(record.then(move), seat, words)
    return puzzle


def _tries(state: State) -> Iterator[tuple[int, str, str, Refusal | None]]:
    """For each card in either hand: its holder, the card, the move that plays it, and any refusal of that move."""
    for seat, other in ((1, 2), (2, 1)):
        moves = {"reroll": f"{seat}: reroll", "skip": f"{seat}: skip {other}"}
        moves |= {"boom": "boom 1", "pig": f"pig {other}", "plus": f"plus {other} {state.structure_pile[0]}"}
        for card in state.hands[seat - 1]:
            refusal = why_not(state, seat, card)
            if refusal is None:
                try:
                    step(state, moves[card])
                except Refusal as error:
                    refusal = error
            yield seat, card, moves[card], refusal
