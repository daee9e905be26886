"""Questions about a table of What's Up, and the board on which they can be answered with no memory of the game."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from markupsafe import Markup

from birdtable.core import Event, Moment
from birdtable.core.wire import View, odds
from birdtable.core.wire.cards import BACKS, UNSEEN
from birdtable.core.wire.rules import needs, wish
from birdtable.core.wire.unknown import pairs_left
from birdtable.explorer.games.wire.board import Aid, Board
from birdtable.explorer.games.wire.coach import on_move
from birdtable.explorer.games.wire.odds import why_certain
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.errors import cause
from birdtable.explorer.ui.question import ANSWER, Answer, Question
from birdtable.explorer.ui.words import Words

ONE_POINT = 0.01
"""Chances of a take that are closer than this may be printed alike, so either answer is right."""


def flip_ruling(moments: Sequence[Moment], words: Words) -> Question:
    """Whether the flip that made the last of some moments takes its card."""
    kind, _, seat, facts = moments[-1].events[0]
    told, must = on_move(moments, len(moments) - 1, words), wish("leave")
    take = Answer("take", words("question.flip.take"), kind == "take", told.text, told.rule)
    leave = Answer("leave", words("question.flip.leave"), kind != "take", told.text, told.rule)
    if kind == "take":
        leave = leave._replace(reply=f"{words('question.flip.fits')} {cause(must, words)}", rule=must.rule)
    return Question(words.about("question.flip", seat, **facts), [take, leave])


def take_question(text: str, view: View, words: Words, figures: bool = True, explained: str = "") -> Question:
    """Which card is likeliest to fit, by the whole table. Without `figures`, no reply names a chance.

    A wrong answer is told why one of the likeliest is so: the one at `explained`, or else the easiest to see.
    """
    chances = odds.take(view)
    most = max(chances.values())
    likeliest = [place for place, chance in chances.items() if chance == most]
    explained = explained or max(likeliest, key=by_elimination(view).__getitem__)
    why = {place: _why_likeliest(view, place, most, words) for place in likeliest}

    def reply(place: str) -> str:
        if not figures:
            return words("question.take.plain", place=place if place in why else explained)
        own = words("question.take.own", place=place, chance=share(chances[place], words))
        return why.get(place) or f"{own} {why[explained]}"

    places = dict.fromkeys([explained, *chances])  # which makes it the question's `best`
    answers = [Answer(place, "", float(chances[place]), reply(place)) for place in places]
    return Question(text, answers, margin=ONE_POINT if most < 1 else 0)


def needed_faces(view: View) -> tuple[str, ...]:
    """The faces that fit the player who is to flip."""
    assert view.next, "Nothing is asked about an ending."
    return needs(view.flocks[view.next - 1])


def _open_backs(view: View) -> dict[str, list[str]]:
    """Place → the backs that it may have, once the cards that were seen on both sides are struck out."""
    unseen = {ordered for pair in pairs_left(view.cards) for ordered in (pair, pair[::-1])}
    by_face = {up: [back for back in backs if (up, back) in unseen] for up, backs in BACKS.items()}
    return {place: by_face[up] if down == UNSEEN else [down] for place, (up, down, _) in view.table.items()}


def by_elimination(view: View) -> dict[str, Fraction]:
    """Place → the share of its possible backs that fit: the estimate that a person can make at the table."""
    needed = needed_faces(view)
    possible = _open_backs(view)
    return {place: Fraction(sum(back in needed for back in backs), len(backs)) for place, backs in possible.items()}


def _faces(faces: Collection[str], words: Words, either: bool = False) -> str:
    return words.join((words(f"game.face.{face}") for face in faces), either)


def _why_likeliest(view: View, place: str, chance: Fraction, words: Words) -> str:
    backs, needed = _open_backs(view)[place], needed_faces(view)
    if chance == 0:
        return words("question.take.none")
    if chance == 1:
        return _why_sure(view, place, words)
    fitting = _faces([back for back in backs if back in needed], words)
    return words("question.take.why", place=place, chance=share(chance, words), n=len(backs), fitting=fitting)


def _why_sure(view: View, place: str, words: Words) -> str:
    card, left = view.table[place], _open_backs(view)[place]
    if card.down != UNSEEN:
        return words("question.sure.seen", place=place, back=words.term(f"game.face.{card.down}"))
    if set(left) <= set(needed_faces(view)):
        struck = [back for back in BACKS[card.up] if back not in left and back not in needed_faces(view)]
        return words("question.sure.struck", place=place, struck=_faces(struck, words), left=_faces(left, words, True))
    if certainty := odds.certainties(view).get(place):
        return f"{why_certain(place, certainty, words)} {words('question.sure.fits')}"
    return words("question.sure.counted", place=place, left=_faces(odds.backs(view)[place], words, True))


def seen_places(view: View) -> list[str]:
    """The places of the cards whose backs everyone has seen."""
    return [place for place, card in view.table.items() if card.down != UNSEEN]


def open_board(
    view: View,
    names: Sequence[str],
    words: Words,
    ready: bool = True,
    backs: bool = True,
    events: Sequence[Event] = (),
    aids: Mapping[str, Aid] | None = None,
    classes: Mapping[str, str] | None = None,
    related: str = "",
) -> Markup:
    """The board with its places as answers. With `backs`, also the seen backs and the cards that were taken."""
    seen = seen_places(view) if backs else []
    memory = Board(view, events, backs=seen, backs_below=bool(seen), shows_taken=backs, related=related)
    if view.dry:  # near a stall, the best flip depends on it
        memory = replace(memory, parts=(*memory.parts, "dry"))
    board = replace(memory, act=ANSWER, pressable=None if ready else (), aids=aids or {}, marks=classes or {})
    return board.html(words.at_table(names))
