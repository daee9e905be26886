"""What's Up in a walkthrough. This module meets `games.story.Storyteller`."""

import re
from collections.abc import Iterator, Mapping, Sequence

from markupsafe import Markup

from birdtable.core import BadInput, Record, choices, observe
from birdtable.core.wire import View
from birdtable.core.wire.odds import take
from birdtable.core.wire.review import GOOD_ODDS
from birdtable.explorer.games.chance import chance_chart
from birdtable.explorer.games.story import Draw, Picture, Shot, Story, charts_so_far
from birdtable.explorer.games.wire.board import Aid, Board
from birdtable.explorer.games.wire.graph import transition_graph
from birdtable.explorer.games.wire.questions import open_board, seen_places, take_question
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import ANSWER, Question
from birdtable.explorer.ui.words import Words

FOLLOW_UPS = ("put",)
CHOICES_ON_BOARD = True


def extra_style(words: Words) -> Markup:
    return render("games/wire/story_style", words)


def seats_to_show(names: Sequence[str], words: Words) -> dict[str, str]:
    """One choice stands for all the seats, since they have seen the same backs."""
    return {"1": words("export.show.seen")}


def pictures(story: Story, shots: Sequence[Shot], draw: Draw) -> Iterator[Picture]:
    graphs = draw([transition_graph(observe(story.moments[shot.number].state), story.words) for shot in shots])
    chances = [charts_so_far(story, shots, draw, chance_chart)] if story.odds else []
    for shot, *drawn in zip(shots, graphs, *chances, strict=True):
        yield Picture(_without_repeats(_board(story, shot)), drawn[:1] if shot.question else drawn)


def revealed(story: Story, number: int) -> str:
    """Nothing: every move is made in view of all."""
    return ""


def as_seen(record: Record, story: Story) -> Record:
    """The record as it is: no seat knows more than an onlooker."""
    return record


def question(story: Story, number: int) -> Question:
    view = observe(story.moments[number - 1].state)
    name = story.names[view.next - 1]
    if view.lifted:
        return Question(story.words("export.ask.put", seat=name))
    return take_question(story.words("question.take", seat=name), view, story.words, story.odds)


def puzzle(story: Story) -> tuple[Sequence[str], Question]:
    state = story.moments[-1].state
    if state.lifted:
        raise BadInput("export.no-puzzle")
    return choices(state, state.next), question(story, len(story.moments))


def last_position(story: Story, marks: Mapping[str, str], ready: bool) -> Markup:
    return open_board(observe(story.moments[-1].state), story.names, story.words, ready, classes=marks)


def _board(story: Story, shot: Shot) -> Markup:
    state, words = story.moments[shot.number].state, story.words
    view = observe(state)
    has_odds = story.odds and view.next and not view.lifted and not shot.question
    badges = _likeliest(view) if has_odds else {}
    known = view._replace(table=state.table) if story.show_all else view
    is_put = bool(shot.events) and shot.events[-1].kind == "put"
    turn = Markup("<b>{}</b>").format(words("export.next", seat=story.names[view.next - 1])) if view.next else ""
    return Board(
        known,
        shot.events[-1:] if is_put else shot.events,
        parts=("table", "wires", "dry"),
        status=Markup("<span>{} {}</span>").format(turn, words("export.badges") if badges else ""),
        act=ANSWER if shot.question and shot.question.answers else "",
        pressable=(),  # until the page's script is there to answer
        aids=badges,
        backs=seen_places(known) if story.show else (),
        backs_below=bool(story.show),
    ).html(words.at_table(story.names))


def _likeliest(view: View) -> dict[str, Aid]:
    """The chance of a take, for the cards with good odds or else the best: thirty figures would hide the birds."""
    chances = take(view)
    least = min(max(chances.values()), GOOD_ODDS)
    return {place: Aid(take=chance) for place, chance in chances.items() if chance >= least > 0}


def _without_repeats(board: Markup) -> Markup:
    """Empties each card, whose birds and name story.css draws once for the page. A badge keeps only its percentage."""
    text = re.sub(r'<span class="birds">.*?</span><span class="word">.*?</span>', "", str(board))
    return Markup(re.sub(r'(<span class="badge)[^"]*"( style="[^"]*">)<b>[^<]*</b><i>([^<]*)</i>', r'\1"\2\3', text))
