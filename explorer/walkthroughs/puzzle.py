"""One position as a puzzle: a walkthrough of two steps, the question and its answer."""

from markupsafe import Markup

from birdtable.core import BadInput, Record, observe
from birdtable.explorer.games.chance import wins_at
from birdtable.explorer.games.questions import best_question, weigh
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import changed_options, replay_as_played
from birdtable.explorer.games.story import Story
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.question import Answer
from birdtable.explorer.ui.scene import Download
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import Step, article_of, page
from birdtable.explorer.walkthroughs.choices import Numbers, choose
from birdtable.explorer.walkthroughs.light import light


def puzzle(record: Record, words: Words | None = None, *, show: Numbers | None = None, odds: bool = True) -> str:
    """A record's last position as one small HTML file that fits a blog's column.

    `show` is the seats whose hands show, or "all"; unless given, it is the seat to move. Without `odds`, an answer is
    judged but no chance is named. The title and the last move's caption are the record's.
    """
    words, game, moments = words or Words(), TAUGHT[record.game], replay_as_played(record)
    state = moments[-1].state
    if state.end:
        raise BadInput("export.no-puzzle")
    seats = [state.next] if show is None else choose(record, show=show).show
    story, view = Story(moments, record.players, words, seats, odds=odds), observe(state, state.next)
    choices, question = game.story.puzzle(story)
    if (weighed := weigh(view, choices)).is_clear:
        question = best_question(view, weighed, words.at_table(record.players), odds)

    def scene(chosen: Answer | None) -> Markup:
        board = game.story.last_position(story, question.marks(chosen), ready=False)
        return light(render("walkthroughs/scene", words, board=board, charts=(), chances=""))

    id, caption = f"move-{len(record.moves)}", record.captions.get(len(record.moves), "")
    heading = " · ".join([words("export.position"), *changed_options(record, words)])  # a narrow frame has no byline
    posed = Step(id, heading, question.text, scene=scene(None), caption=caption)
    steps = [
        posed._replace(kind="question", question=question),
        Step("answer", words("export.answer"), question.best.reply, scene=scene(question.best)),
    ]
    return page(article_of(record, steps, words, footnote=wins_at(state).method(words) if odds else ""), words)


def puzzle_file(record: Record, words: Words, show: Numbers | None = None, odds: bool = True) -> Download:
    """`puzzle`, as a screen's answer to a press."""
    html = puzzle(record, words, show=show, odds=odds)
    return Download(f"{record.game}-puzzle-{words.lang}.html", html.encode(errors="replace"))
