"""Questions about a position of the Angry Birds Card Game, and a board on which they can be answered."""

from collections.abc import Collection, Sequence

from markupsafe import Markup

from birdtable.core import Event, Moment, observe
from birdtable.core.castle import State
from birdtable.core.castle.cards import UNKNOWN
from birdtable.core.castle.evaluator import MARGIN
from birdtable.core.castle.odds import knock_chance
from birdtable.explorer.games.castle import views
from birdtable.explorer.games.castle.charts import dice_grid
from birdtable.explorer.games.castle.coach import on_move
from birdtable.explorer.games.chance import wins_at
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words

USUAL_COUNTS = (6, 11, 16, 20, 24)
"""What people answer when asked how many rolls hit: the doubles, one bird's, the two right counts, and two thirds."""


def leader_question(state: State, words: Words, figures: bool) -> Question:
    """Who is likeliest to win, as an onlooker sees it. Without `figures`, no reply names a chance."""
    wins = wins_at(state)
    most, margin = max(wins.chances), 0 if wins.is_exact else MARGIN
    leader = words.player(wins.chances.index(most) + 1)

    def answer(seat: int, chance: float, text: str) -> Answer:
        own = words("question.chance", answer=words.player(seat), chance=text) if figures else ""
        rest = words("question.leader.right" if most - chance <= margin else "question.leader.answer", answer=leader)
        return Answer(str(seat), words.player(seat), chance, f"{own} {rest}".strip())

    answers = list(map(answer, state.seats, wins.chances, wins.texts(words)))
    return Question(words.about("question.leader", state.next or 0), answers, margin)


def hits_question(state: State, words: Words) -> Question:
    """How many of the 36 rolls knock out the mover's front card."""
    seat = state.next or 0
    castle, die = state.castles[seat - 1], state.rules.die
    hits, reply = int(36 * (knock_chance(castle, die) or 0)), dice_grid(castle, die, words).sentence
    answers = [Answer(str(count), str(count), count == hits, reply) for count in sorted({*USUAL_COUNTS, hits})]
    return Question(words.about("question.hits", seat), answers)


def roll_ruling(moments: Sequence[Moment], words: Words) -> Question:
    """What falls to the roll that made the last of some moments."""
    state, (_, _, seat, facts) = moments[-1].state, moments[-1].events[0]
    told, fallen = on_move(moments, len(moments) - 1, words), len(facts["knocked"])
    answers = [
        Answer(value, words(f"question.roll.{value}"), count == fallen, told.text, told.rule)
        for count, value in enumerate(("none", "1", "2") if state.rules.knock == "two" else ("none", "1"))
    ]
    first, second = (words.term(f"game.die.{die}") for die in facts["dice"])
    return Question(words("question.roll", seat=words.player(seat), first=first, second=second), answers)


def open_board(
    state: State,
    names: Sequence[str],
    words: Words,
    show: Collection[int] = (),
    events: Sequence[Event] = (),
    rolled: Sequence[str] = (),
    beside: str = "",
) -> Markup:
    """The castles, the hands of the seats in `show`, and the dice: those `rolled`, or else any that stand.

    `beside` is markup to put next to the dice.
    """
    view = observe(state)
    hands = [(names[seat - 1], observe(state, seat).hand) for seat in sorted(show)]
    rolled = rolled or (view.turn.stands and view.turn.dice) or ()
    return render(
        "games/castle/open_board",
        words,
        field=views.field(view, names, words, events),
        dice=views.dice((rolled[0], rolled[1]), words) if rolled else "",
        beside=beside,
        hands=[(name, views.hand(cards, words)) for name, cards in hands if set(cards) - {UNKNOWN}],
    )
