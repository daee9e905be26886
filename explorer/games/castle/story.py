"""The Angry Birds Card Game in a walkthrough. This module meets `games.story.Storyteller`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from markupsafe import Markup

from birdtable.core import Event, observe
from birdtable.core.castle import State
from birdtable.core.castle.cards import POWERS, UNKNOWN
from birdtable.core.castle.odds import win_chances
from birdtable.explorer.games.castle import questions, views
from birdtable.explorer.games.castle.charts import castle_progress, dice_grid, win_chart
from birdtable.explorer.games.story import Chart, Draw, Picture, Question, Shot, Story
from birdtable.explorer.ui.chances import share
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words

FOLLOW_UPS = ("end", "drop", "draw")
STYLES = ("games/castle/story",)
CHAPTER = 40
"""The turns that one drawing of a chart spans, so that a long game costs no more for each move."""
LEAST_TURNS = 12


def extra_style(words: Words) -> Markup:
    return Markup()


def seats_to_show(names: Sequence[str], words: Words) -> dict[str, str]:
    return {str(seat): name for seat, name in enumerate(names, 1)}


def pictures(story: Story, shots: Sequence[Shot], draw: Draw) -> Iterator[Picture]:
    grids = _grids(story, shots, draw)
    for shot, grid, charts in zip(shots, grids, _race_charts(story, shots, draw), strict=True):
        yield Picture(_board(story, shot, grid), charts[:1] if shot.question else charts)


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
        own, any_card = words("export.ask.card", seat=name), words("export.ask.any-card", seat=name)
        asked = _card_question(story, state, event.seat, _shown_hand(story, state, event.seat), own)
        return asked or _card_question(story, state, event.seat, POWERS, any_card) or Question(own)
    if event.kind in ("hit", "miss"):
        if story.odds:
            return questions.roll_question(state.castles[event.seat - 1], name, words)
        return questions.fall_question(event.facts["dice"], event.kind == "hit", name, words)
    if move.startswith("flick"):
        asked = questions.leader_question(words("export.ask.flick", seat=name), state, story.names, words, story.odds)
        favourites = words.join((option.label for option in asked.options if option.is_right), True)
        return asked._replace(answer=words("export.was-favourite", names=favourites))
    return Question(words("export.ask.drop" if event.kind == "drop" else "export.ask.next", seat=name))


def puzzle(story: Story) -> tuple[Question, Markup]:
    """Which power card is best, if the mover's hand shows and leaves a choice; otherwise who is ahead."""
    state, words = story.moments[-1].state, story.words
    name = story.names[state.next - 1]
    hand = _shown_hand(story, state, state.next)
    asked = _card_question(story, state, state.next, hand, words("export.ask.hand", seat=name))
    text = words("export.ask.leader", seat=name)
    asked = asked or questions.leader_question(text, state, story.names, words, story.odds)
    return asked, _board(story, Shot(len(story.moments) - 1, question=asked), None)


def _shown_hand(story: Story, state: State, seat: int) -> Sequence[str]:
    return state.hands[seat - 1] if seat in story.show else ()


def _card_question(story: Story, state: State, seat: int, cards: Sequence[str], text: str) -> Question | None:
    """Which of some cards to play, and where. None if they leave no choice."""
    values = questions.card_values(state, seat, cards)
    if len(values) < 2:
        return None
    return questions.card_question(text, values, state.castles[seat - 1], story.names, story.words, story.odds)


def _board(story: Story, shot: Shot, grid: Chart | None) -> Markup:
    state, words, roll = story.moments[shot.number].state, story.words, _roll(shot)
    view = observe(state)
    wins = win_chances(view) if story.odds and not shot.question else ()
    tag = Markup('<span class="wins">{}</span>')
    extras = {seat: tag.format(share(win, words)) for seat, win in enumerate(wins, 1)}
    hands = [(story.names[seat - 1], observe(state, seat).hand) for seat in sorted(story.show)]
    standing = view.turn.dice if view.turn.stands else None
    rolled = roll.facts["dice"] if roll else standing
    return render(
        "games/castle/story",
        words,
        field=views.field(view, story.names, words, shot.events, extras=extras),
        dice=rolled and views.dice(rolled, words),
        has_odds=bool(extras),
        grid=grid,
        hands=[(name, views.hand(cards, words)) for name, cards in hands if set(cards) - {UNKNOWN}],
    )


def _race_charts(story: Story, shots: Sequence[Shot], draw: Draw) -> Iterator[Sequence[Chart]]:
    """Each shot's cards left and chances to win so far, on the axes of its chapter."""
    turns = [moment.state.turns for moment in story.moments]
    last_move_of_turn = {turn: number for number, turn in enumerate(turns)}
    charts = (castle_progress, win_chart) if story.odds else (castle_progress,)
    for chapter, group in groupby(shots, lambda shot: max(turns[shot.number] - 1, 0) // CHAPTER):
        numbers, first_turn = [shot.number for shot in group], chapter * CHAPTER
        start = last_move_of_turn[first_turn] if first_turn else 0
        span = first_turn, max(turns[numbers[-1]], first_turn + LEAST_TURNS)
        so_far = [story.moments[start : number + 1] for number in numbers]
        drawn = [draw([_spanning(chart(part, story.names, story.words), span) for part in so_far]) for chart in charts]
        yield from zip(*drawn, strict=True)


def _spanning(figure: Figure, turns: Sequence[int]) -> Figure:
    """The figure with its axis of turns running from the first of `turns` to the second."""
    corners = [row | {"turn": turn} for row, turn in zip(figure.rows["frame"], turns, strict=True)]
    return replace(figure, rows={**figure.rows, "frame": corners})


def _grids(story: Story, shots: Sequence[Shot], draw: Draw) -> list[Chart | None]:
    """For each shot of a roll, the 36 rolls that it was one of."""
    rolls = [_roll(shot) if story.odds else None for shot in shots]
    keys = [(roll.facts["front"], roll.facts["dice"]) if roll else None for roll in rolls]
    distinct = list(dict.fromkeys(filter(None, keys)))
    grids = dict(zip(distinct, draw([dice_grid((front,), story.words, dice) for front, dice in distinct]), strict=True))
    return [grids[key] if key else None for key in keys]


def _roll(shot: Shot) -> Event | None:
    return next((event for event in shot.events if event.kind in ("hit", "miss")), None)
