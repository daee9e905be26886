"""Puzzles of What's Up: which card is likeliest to fit, which is sure to, and whether a flip takes its card."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from random import Random

from markupsafe import Markup

from birdtable.core import Record, observe, position, replay
from birdtable.core.wire import View, odds
from birdtable.core.wire.cards import UNSEEN, Card
from birdtable.core.wire.rules import fitting_backs
from birdtable.core.wire.unknown import faces_over_unknown, pairs_left
from birdtable.explorer.games.wire import questions
from birdtable.explorer.games.wire.board import Aid
from birdtable.explorer.games.wire.questions import by_elimination, needed_faces, open_board, seen_places
from birdtable.explorer.practice.choices import game_between
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.question import Answer
from birdtable.explorer.ui.words import Words

CLEAR_LEAD = Fraction(1, 8)
"""How much likelier the best cards must be than any other."""
SMALL_TABLE, LARGE_TABLE = 14, 18
FORGETFUL = ("memory-2", "memory-2")
"""The bots whose games the positions come from."""


def take_puzzle(record: Record, key: str, hint: str, words: Words, explained: str = "") -> Puzzle:
    """`take_question` in the words of the message `key`. The answer brings out the cards that its reason rests on."""
    view = observe(position(record))
    text = words(key, seat=record.players[view.next - 1])
    question, chances = questions.take_question(text, view, words, explained=explained), odds.take(view)

    def draw(chosen: Answer | None) -> Markup:
        marks = question.marks(chosen)
        aids = {place: Aid(take=chances[place]) for place in marks}
        card = chosen and view.table[(chosen if chosen.worth == question.best.worth else question.best).value]
        related = card.up if card and card.down == UNSEEN else ""
        return open_board(view, record.players, words, not chosen, aids=aids, classes=marks, related=related)

    return Puzzle(record, question, draw, hint)


def best_places(chances: Mapping[str, Fraction]) -> set[str]:
    best = max(chances.values())
    return {place for place, chance in chances.items() if chance == best}


def has_clear_lead(chances: Mapping[str, Fraction], lead: Fraction = CLEAR_LEAD) -> bool:
    """Whether the best cards stand well above the rest, and are too few to hit on by luck."""
    ranked = sorted(set(chances.values()), reverse=True)
    return len(ranked) > 1 and ranked[0] - ranked[1] >= lead and 4 * len(best_places(chances)) <= len(chances)


def _find(rng: Random, words: Words, is_wanted: Callable[[View], bool]) -> Record | None:
    """A wanted position from one game."""
    record = game_between("wire", FORGETFUL, rng, words)
    moments, numbers = replay(record), rng.sample(range(len(record.moves)), len(record.moves))
    return next((record.upto(number) for number in numbers if is_wanted(observe(moments[number].state))), None)


def likeliest_card(rng: Random, level: int, words: Words) -> Puzzle | None:
    """At level 1, counting each face's five backs is enough. At 2 the cards seen refine that; at 3 they overturn it."""

    def is_wanted(view: View) -> bool:
        if not seen_places(view) or (level == 1 and len(view.table) > LARGE_TABLE):
            return False
        estimate, fifths = by_elimination(view), fitting_backs(view.flocks[(view.next or 0) - 1])
        if max(estimate.values()) == 1 or not has_clear_lead(estimate):
            return False
        unflipped = {place: Fraction(fifths[card.up]) for place, card in view.table.items() if card.down == UNSEEN}
        best, by_face = best_places(estimate), best_places(unflipped)
        found_level = 1 if best == by_face else 2 if best & by_face else 3
        if found_level != level:
            return False
        chances = odds.take(view)
        return best_places(chances) == best and has_clear_lead(chances) and max(chances.values()) < 1

    record = _find(rng, words, is_wanted)
    return take_puzzle(record, "question.take", words("practice.flip.hint"), words) if record else None


def sure_card(rng: Random, level: int, words: Words) -> Puzzle | None:
    """Striking out the cards seen is enough at level 1, on a small table, and at 2, on a large one.

    At level 3 it is not: a card of the deck has only one place left where it can be.
    """

    def is_wanted(view: View) -> bool:
        if (level == 1 and len(view.table) > SMALL_TABLE) or (level == 2 and len(view.table) < LARGE_TABLE):
            return False
        sure = {place for place, estimate in by_elimination(view).items() if estimate == 1}
        if sure.intersection(seen_places(view)):
            return False
        is_of_level = bool(sure) if level < 3 else not sure and _has_card_with_one_place(view)
        return is_of_level and has_clear_lead(odds.take(view), Fraction(1, 5)) and _is_explained(view, sure)

    record = _find(rng, words, is_wanted)
    return take_puzzle(record, "practice.sure.ask", words("practice.sure.hint"), words) if record else None


def _has_card_with_one_place(view: View) -> bool:
    """Whether a card of the deck with a needed back can lie under only one unflipped card."""
    faces, needed = faces_over_unknown(view.cards), needed_faces(view)
    return any(
        back in needed and faces.count(face) == 1 and back not in faces
        for pair in pairs_left(view.cards)
        for face, back in (pair, pair[::-1])
    )


def _is_explained(view: View, by_striking_out: set[str]) -> bool:
    """Whether every sure card has a reason that a person can follow, with no count over the whole deck."""
    only_cards = {place for place, why in odds.certainties(view).items() if why.reason == "only-card"}
    return best_places(odds.take(view)) <= by_striking_out | only_cards


def flip_ruling(rng: Random, words: Words) -> Puzzle:
    """Each rule that decided a flip of one game is as likely to be asked about."""
    record = game_between("wire", FORGETFUL, rng, words)
    moments, names = replay(record), record.players
    by_rule: dict[str, list[int]] = {}
    for number in range(5, len(record.moves)):
        by_rule.setdefault(moments[number].events[0].rule, []).append(number)
    number = rng.choice(rng.choice(list(by_rule.values())))
    before, (_, after, events) = observe(moments[number - 1].state), moments[number]
    place, face = events[0].facts["place"], events[0].facts["face"]

    def draw(chosen: Answer | None) -> Markup:
        if chosen:
            return open_board(observe(after), names, words, False, backs=False, events=events)
        turned = before._replace(table={**before.table, place: Card(face, UNSEEN)})
        return open_board(turned, names, words, False, backs=False, classes={place: "marked"})

    return Puzzle(record.upto(number - 1), questions.flip_ruling(moments[: number + 1], words.at_table(names)), draw)
