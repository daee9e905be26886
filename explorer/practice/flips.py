"""Puzzles of What's Up with every seen back on show: which flip is likeliest to take, and which card is sure to fit."""

from collections.abc import Callable, Collection, Mapping
from fractions import Fraction
from random import Random

from markupsafe import Markup

from birdtable.core import Record, bot, deal, observe, play, position, replay
from birdtable.core.wire import View, odds
from birdtable.core.wire.bots import fitting_backs
from birdtable.core.wire.cards import BACKS, UNSEEN, Card
from birdtable.core.wire.rules import needs
from birdtable.explorer.games.settings import default_names
from birdtable.explorer.games.story import Option, Question
from birdtable.explorer.games.wire.odds import why_certain
from birdtable.explorer.games.wire.questions import open_board, seen_places
from birdtable.explorer.games.wire.views import Aid
from birdtable.explorer.practice.puzzle import Puzzle
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.words import Words

CLEAR_LEAD = Fraction(1, 8)
"""How much likelier the best cards must be than any other."""
SMALL_TABLE, LARGE_TABLE = 14, 18


class FlipPuzzle(Puzzle):
    """Each card is judged by its chance of a take. `explain` gives the reason for a best card, by its place."""

    def __init__(self, record: Record, key: str, explain: Callable[[View, str, Words], str], words: Words) -> None:
        self.view: View = observe(position(record))
        self.chances = odds.take(self.view)
        best = best_places(self.chances)
        self.plainest = max(sorted(best), key=by_elimination(self.view).__getitem__)

        def option(place: str) -> Option:
            if place in best:
                return Option(place, place, True, explain(self.view, place, words))
            own = words("practice.flip.yours", place=place, chance=share(self.chances[place], words))
            return Option(place, place, False, f"{own} {explain(self.view, self.plainest, words)}")

        text = words(key, seat=record.players[mover(self.view) - 1])
        super().__init__(record, Question(text, list(map(option, self.chances)), on_board=True), words)
        self.hint = words(f"{key}.hint")

    def board(self) -> Markup:
        marks = self.marks()
        aids = {place: Aid(self.view.table[place].up, {}, "", self.chances[place]) for place in marks}
        related = ""
        if self.chosen:
            explained = self.view.table[self.chosen.value if self.chosen.is_right else self.plainest]
            related = explained.up if explained.down == UNSEEN else ""
        names = self.record.players
        return open_board(self.view, names, self.words, not marks, aids=aids, classes=marks, related=related)


def mover(view: View) -> int:
    assert view.next, "A puzzle is never an ending."
    return view.next


def needed_faces(view: View) -> tuple[str, ...]:
    return needs(view.flocks[mover(view) - 1])


def best_places(chances: Mapping[str, Fraction]) -> set[str]:
    best = max(chances.values())
    return {place for place, chance in chances.items() if chance == best}


def open_backs(view: View) -> dict[str, list[str]]:
    """Place → the backs that it may have, once the cards that were seen on both sides are struck out."""
    pairs = odds.unseen_pairs(view)
    return {
        place: [back for back in BACKS[up] if Card(up, back).pair in pairs] if down == UNSEEN else [down]
        for place, (up, down, _) in view.table.items()
    }


def by_elimination(view: View) -> dict[str, Fraction]:
    """Place → the share of its `open_backs` that fit: the estimate that a person can make at the table."""
    needed = needed_faces(view)
    return {
        place: Fraction(sum(back in needed for back in backs), len(backs)) for place, backs in open_backs(view).items()
    }


def has_clear_lead(chances: Mapping[str, Fraction], lead: Fraction = CLEAR_LEAD) -> bool:
    """Whether the best cards stand well above the rest, and are too few to hit on by luck."""
    ranked = sorted(set(chances.values()), reverse=True)
    return len(ranked) > 1 and ranked[0] - ranked[1] >= lead and 4 * len(best_places(chances)) <= len(chances)


def _faces(faces: Collection[str], words: Words, either: bool = False) -> str:
    return words.join((words(f"game.face.{face}") for face in faces), either)


def why_likeliest(view: View, place: str, words: Words) -> str:
    backs, needed = open_backs(view)[place], needed_faces(view)
    chance = odds.take(view)[place]
    if chance == 1:
        return why_sure(view, place, words)
    fitting = _faces([back for back in backs if back in needed], words)
    return words("practice.flip.why", place=place, chance=share(chance, words), n=len(backs), fitting=fitting)


def why_sure(view: View, place: str, words: Words) -> str:
    card, left = view.table[place], open_backs(view)[place]
    if card.down != UNSEEN:
        return words("practice.sure.seen", place=place, back=words.term(f"game.face.{card.down}"))
    if set(left) <= set(needed_faces(view)):
        struck = [back for back in BACKS[card.up] if back not in left and back not in needed_faces(view)]
        return words("practice.sure.struck", place=place, struck=_faces(struck, words), left=_faces(left, words, True))
    if certainty := odds.certainties(view).get(place):
        return f"{why_certain(place, certainty, words)} {words('practice.sure.fits')}"
    return words("practice.sure.counted", place=place, left=_faces(odds.backs(view)[place], words, True))


def _find(rng: Random, words: Words, is_wanted: Callable[[View], bool]) -> Record | None:
    """A wanted position from one game between two forgetful bots."""
    seed = rng.getrandbits(32)
    record = play(deal("wire", default_names(words)[:2], seed=seed), [bot("wire", "memory-2")] * 2, seed)
    moments = replay(record)
    numbers = rng.sample(range(len(record.moves)), len(record.moves))
    return next((record.upto(number) for number in numbers if is_wanted(observe(moments[number].state))), None)


def best_flip(rng: Random, level: int, words: Words) -> Puzzle | None:
    """At level 1, counting each face's five backs is enough. At 2 the cards seen refine that; at 3 they overturn it."""

    def is_wanted(view: View) -> bool:
        estimate, fifths = by_elimination(view), fitting_backs(view.flocks[mover(view) - 1])
        if max(estimate.values()) == 1 or not has_clear_lead(estimate) or not seen_places(view):
            return False
        unflipped = {place: Fraction(fifths[card.up]) for place, card in view.table.items() if card.down == UNSEEN}
        best, by_face = best_places(estimate), best_places(unflipped)
        found_level = 1 if best == by_face else 2 if best & by_face else 3
        if found_level != level or (level == 1 and len(view.table) > LARGE_TABLE):
            return False
        chances = odds.take(view)
        return best_places(chances) == best and has_clear_lead(chances) and max(chances.values()) < 1

    record = _find(rng, words, is_wanted)
    return FlipPuzzle(record, "practice.flip.ask", why_likeliest, words) if record else None


def sure_card(rng: Random, level: int, words: Words) -> Puzzle | None:
    """Striking out the cards seen is enough at level 1, on a small table, and at 2, on a large one.

    At level 3 it is not: a card of the deck has only one place left where it can be.
    """

    def is_wanted(view: View) -> bool:
        sure = {place for place, estimate in by_elimination(view).items() if estimate == 1}
        if sure.intersection(seen_places(view)):
            return False
        is_of_level = {
            1: bool(sure) and len(view.table) <= SMALL_TABLE,
            2: bool(sure) and len(view.table) >= LARGE_TABLE,
            3: not sure and _has_card_with_one_place(view),
        }
        return is_of_level[level] and has_clear_lead(odds.take(view), Fraction(1, 5)) and _is_explained(view, sure)

    record = _find(rng, words, is_wanted)
    return FlipPuzzle(record, "practice.sure.ask", why_sure, words) if record else None


def _has_card_with_one_place(view: View) -> bool:
    """Whether a card of the deck with a needed back can lie under only one unflipped card."""
    faces, needed = odds.unflipped_faces(view), needed_faces(view)
    return any(
        back in needed and faces.count(face) == 1 and back not in faces
        for pair in odds.unseen_pairs(view)
        for face, back in (pair, pair[::-1])
    )


def _is_explained(view: View, by_striking_out: set[str]) -> bool:
    """Whether every sure card has a reason that a person can follow, with no count over the whole deck."""
    only_cards = {place for place, why in odds.certainties(view).items() if why.reason == "only-card"}
    return best_places(odds.take(view)) <= by_striking_out | only_cards
