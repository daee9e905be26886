"""The Angry Birds Card Game in a walkthrough. This module meets `games.story.Storyteller`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from markupsafe import Markup

from birdtable.core import BadInput, Event, Record
from birdtable.core.castle.allowed import owed, prompts
from birdtable.core.castle.cards import POWERS, UNKNOWN
from birdtable.explorer.games.castle import questions
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.story import Chart, Draw, Picture, Shot, Story, charts_so_far
from birdtable.explorer.ui.question import Question
from birdtable.explorer.ui.words import Words

FOLLOW_UPS = ("end", "drop", "draw")
CHOICES_ON_BOARD = False
LONGEST_CASTLE = 50


def extra_style(words: Words) -> Markup:
    return Markup()


def seats_to_show(names: Sequence[str], words: Words) -> dict[str, str]:
    return {str(seat): name for seat, name in enumerate(names, 1)}


def pictures(story: Story, shots: Sequence[Shot], draw: Draw) -> Iterator[Picture]:
    charts = (castle_progress, chance_chart) if story.odds else (castle_progress,)
    so_far = [charts_so_far(story, shots, draw, chart) for chart in charts]
    for shot, grid, *drawn in zip(shots, _grids(story, shots, draw), *so_far, strict=True):
        yield Picture(_board(story, shot, grid), drawn[:1] if shot.question else drawn)


def revealed(story: Story, number: int) -> str:
    """A sentence that names the card drawn, if that seat's hand shows; else ""."""
    move, _, events = story.moments[number]
    card, seat = move.removeprefix("draw "), events[0].seat
    if not move.startswith("draw") or seat not in story.show or card not in POWERS:
        return ""
    return story.words("export.drawn", card=story.words.term(f"game.card.{card}"), seat=story.names[seat - 1])


def as_seen(record: Record, story: Story) -> Record:
    """The record with a `?` for each card of a hand that does not show.

    Raises `BadInput` for a very long castle: every step draws every card, so the file would grow too fast.
    """
    moves = list(record.moves)
    for number, (move, state, events) in enumerate(story.moments):
        if max(map(len, state.castles)) > LONGEST_CASTLE:
            raise BadInput("export.long-castle", number=number, most=LONGEST_CASTLE)
        if move.startswith("draw") and events[0].seat not in story.show:
            moves[number - 1] = f"draw {UNKNOWN}"
    dealt = enumerate(story.moments[0].state.hands, 1)
    hands = [[card if seat in story.show else UNKNOWN for card in hand] for seat, hand in dealt]
    return replace(record, setup={**record.setup, "hands": hands}, moves=tuple(moves))


def question(story: Story, number: int) -> Question:
    state, (move, _, (event, *_)) = story.moments[number - 1].state, story.moments[number]
    words = story.words.at_table(story.names)
    if event.kind in ("hit", "miss"):
        if story.odds:
            return questions.hits_question(state, words)
        return questions.roll_ruling(story.moments[number - 1 : number + 1], words)
    if event.kind in POWERS or move.startswith("flick"):
        leader = questions.leader_question(state, words, story.odds)
        return leader if leader.is_clear else Question(leader.text)
    return Question(words.about("export.ask.drop" if event.kind == "drop" else "export.ask.next", event.seat))


def puzzle(story: Story) -> tuple[Sequence[str], Question]:
    state = story.moments[-1].state
    unknown = set(POWERS) - set(state.hands[state.next - 1] if state.next in story.show else ()) | {UNKNOWN}
    known = [choice for choice in prompts(state)[-1].choices if unknown.isdisjoint(choice.split())]
    words = story.words.at_table(story.names)
    leader = questions.leader_question(state, words, story.odds)
    is_to_roll = story.odds and owed(state) == "roll"
    return known, questions.hits_question(state, words) if is_to_roll and not leader.is_clear else leader


def last_position(story: Story, marks: Mapping[str, str], ready: bool) -> Markup:
    _, state, events = story.moments[-1]
    return questions.open_board(state, story.names, story.words, story.show, events)


def _board(story: Story, shot: Shot, grid: Chart | None) -> Markup:
    state, roll = story.moments[shot.number].state, _roll(shot)
    rolled = roll.facts["dice"] if roll else ()
    return questions.open_board(
        state, story.names, story.words, story.show, shot.events, rolled, grid.html(story.words) if grid else ""
    )


def _grids(story: Story, shots: Sequence[Shot], draw: Draw) -> list[Chart | None]:
    """For each shot of a roll, the 36 rolls that it was one of."""
    rolls = [_roll(shot) if story.odds else None for shot in shots]
    keys = [(roll.facts["front"], roll.facts["dice"]) if roll else None for roll in rolls]
    distinct = list(dict.fromkeys(filter(None, keys)))
    die = story.moments[0].state.rules.die
    grids = dict(
        zip(distinct, draw([dice_grid((front,), die, story.words, dice) for front, dice in distinct]), strict=True)
    )
    return [grids[key] if key else None for key in keys]


def _roll(shot: Shot) -> Event | None:
    return next((event for event in shot.events if event.kind in ("hit", "miss")), None)
