"""The Angry Birds Card Game in a walkthrough. This module meets `games.story.Storyteller`."""

from collections.abc import Iterator, Sequence

from markupsafe import Markup

from birdtable.core import Event
from birdtable.core.castle.cards import POWERS
from birdtable.explorer.games.castle import questions
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.story import Chart, Draw, Picture, Shot, Story, charts_so_far
from birdtable.explorer.ui.question import Question
from birdtable.explorer.ui.words import Words

FOLLOW_UPS = ("end", "drop", "draw")
STYLES = ("games/castle/story",)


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
    """A card drawn is named if its hand shows."""
    move, _, events = story.moments[number]
    card, seat = move.removeprefix("draw "), events[0].seat
    if not move.startswith("draw") or seat not in story.show or card not in POWERS:
        return ""
    return story.words("export.drawn", card=story.words.term(f"game.card.{card}"), seat=story.names[seat - 1])


def question(story: Story, number: int) -> Question:
    state, (move, _, (event, *_)), words = story.moments[number - 1].state, story.moments[number], story.words
    name = story.names[event.seat - 1]
    if event.kind in POWERS:
        return questions.card_question(
            words("export.ask.any-card", seat=name), state, event.seat, POWERS, story.names, words, story.odds
        )
    if event.kind in ("hit", "miss"):
        if story.odds:
            return questions.hits_question(state.castles[event.seat - 1], name, words)
        return questions.roll_ruling(story.moments[: number + 1], words.at_table(story.names))
    if move.startswith("flick"):
        return questions.leader_question(words("question.leader", seat=name), state, story.names, words, story.odds)
    return Question(words("export.ask.drop" if event.kind == "drop" else "export.ask.next", seat=name))


def puzzle(story: Story) -> tuple[Question, Markup]:
    """Which power card is best, if the mover's hand shows and leaves a choice; otherwise who is ahead."""
    state, words = story.moments[-1].state, story.words
    name, hand = story.names[state.next - 1], state.hands[state.next - 1] if state.next in story.show else ()
    asked = questions.card_question(
        words("export.ask.hand", seat=name), state, state.next, hand, story.names, words, story.odds
    )
    if len(asked.answers) < 2:
        asked = questions.leader_question(words("question.leader", seat=name), state, story.names, words, story.odds)
    return asked, questions.open_board(state, story.names, words, story.show)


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
        zip(distinct, draw([dice_grid((front,), story.words, dice, die=die) for front, dice in distinct]), strict=True)
    )
    return [grids[key] if key else None for key in keys]


def _roll(shot: Shot) -> Event | None:
    return next((event for event in shot.events if event.kind in ("hit", "miss")), None)
