"""The question "which card would you choose?", and the board on which it can be answered with no memory of the game."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from birdtable.core import Event
from birdtable.core.wire import View
from birdtable.core.wire.cards import UNSEEN, Card
from birdtable.core.wire.odds import take
from birdtable.explorer.games.story import CHOOSE, Option, Question
from birdtable.explorer.games.wire import views
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

MOST_NAMED = 4
"""More cards than this are counted, not listed."""


def flip_question(view: View, name: str, words: Words, odds: bool = True) -> Question:
    """Each card is judged by its chance of a take, by the whole table. Without `odds`, no chance is named."""
    chances = take(view)
    best = max(chances.values())
    likeliest = [place for place, chance in chances.items() if chance == best]
    named = words.join(likeliest, True) if len(likeliest) <= MOST_NAMED else words("game.cards", n=len(likeliest))
    digits = int(any(chance < best and share(chance, words) == share(best, words) for chance in chances.values()))
    facts = {"places": named, "best": share(best, words, digits)}
    suffix = "" if odds else ".plain"

    def option(place: str) -> Option:
        is_right = chances[place] == best
        key = f"export.flip.{'right' if is_right else 'wrong'}{suffix}" if best else "export.no-take"
        return Option(place, place, is_right, words(key, chance=share(chances[place], words, digits), **facts))

    answer = words(f"export.likeliest{suffix}" if best else "export.no-take", **facts)
    return Question(words("export.ask.flip", seat=name), [option(place) for place in chances], answer, on_board=True)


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
    aids: Mapping[str, views.Aid] | None = None,
    classes: Mapping[str, str] | None = None,
    related: str = "",
) -> Markup:
    """The table as buttons, and the wires. With `backs`, also the backs that were seen and the cards that were taken.

    Each such card has the class `has-FACE` for both its faces, and `related` if one of them is the face `related`.
    The other arguments are those of `views.table`.
    """
    peek, given = seen_places(view) if backs else [], classes or {}

    def classes_of(card: Card) -> str:
        return f"has-{card.up} has-{card.down}" + (" related" if related in (card.up, card.down) else "")

    classes = {**given, **{place: f"{given.get(place, '')} {classes_of(view.table[place])}" for place in peek}}
    return render(
        "games/wire/open_board",
        words,
        table=views.table(view, words, events, CHOOSE, ready, aids, peek=peek, classes=classes),
        wires=views.wires(view, names, words, events),
        has_backs=bool(peek),
        taken=[(card, classes_of(card)) for card in view.taken if backs and card.down != UNSEEN],
    )
