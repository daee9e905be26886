"""The questions that are the same in either game. Each game's own are in its `questions.py`."""

from collections.abc import Iterator, Sequence
from typing import Any

from birdtable.core import Moment, Refusal, evaluate
from birdtable.core.engine import GAMES
from birdtable.core.game import Decision
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.advice import name_of, why_better
from birdtable.explorer.games.coach import Remark, on_refusal
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.ui.chances import estimate
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words


def real_decisions(moments: Sequence[Moment], number: int) -> Iterator[Decision]:
    """Each card that was held back just before a move, and then the move, if there was anything else to choose."""
    before = moments[number - 1].state
    return (each for each in GAMES[before.game].evaluator.decisions(before, moments[number]) if len(each.choices) > 1)


def weigh(view: Any, choices: Sequence[str]) -> Question:
    """Which of some choices gives the best chance to win, with no words yet: see `best_question`.

    Set it only if it `is_clear`: closer worths than the evaluator's error say nothing.
    """
    answers = [Answer(choice, "", worth, "") for choice, worth in evaluate(view, choices)["choices"].items()]
    return Question("", answers, GAMES[view.game].evaluator.MARGIN)


def best_question(view: Any, weighed: Question, words: Words, figures: bool = True) -> Question:
    """The question of `weigh`, worded. A wrong answer is told why the best beats it, and a right one why it is better
    than the most tempting wrong one. Without `figures`, no reply gives a number or a reason.
    """
    best, is_on_board = weighed.best, TAUGHT[view.game].story.CHOICES_ON_BOARD
    tempting = weighed.most_tempting or best

    def chance(key: str, answer: Answer) -> str:
        return words(key, answer=name_of(view, answer.value, words), chance=estimate(answer.worth, words))

    def reply(answer: Answer) -> str:
        is_right = weighed.is_right(answer)
        better, worse = (answer, tempting) if is_right else (best, answer)
        if not figures:
            return words("question.best.plain", answer=name_of(view, better.value, words))
        other = chance("question.best.against", worse) if is_right else chance("question.best.better", better)
        return f"{chance('question.chance', answer)} {other} {why_better(view, better.value, worse.value, words)}"

    def worded(answer: Answer) -> Answer:
        name = name_of(view, answer.value, words)
        value, label = (name, "") if is_on_board else (answer.value, name)
        return Answer(value, label, answer.worth, reply(answer))

    asked = words.about(f"question.best.{view.game}", view.seat)
    text = asked if view.seat == view.next else f"{words.about('question.turn', view.next)} {asked}"
    return weighed._replace(text=text, answers=[worded(answer) for answer in weighed.answers])


def may_question(text: str, outcome: Remark | Refusal, words: Words, why: str = "") -> Question:
    """Whether the usual rules allow a move, given the coach's words on it or its refusal. `why` says why they do."""
    if isinstance(outcome, Refusal):
        told = on_refusal(outcome, words)
        is_allowed, to_yes, to_no = False, told.text, told.text
    else:
        told, is_allowed, to_yes = outcome, True, f"{outcome.text} {why}".strip()
        to_no = why or rulebook.rule(str(told.rule), words, {}).text
    yes = Answer("yes", words("question.yes"), is_allowed, to_yes, told.rule)
    return Question(text, [yes, Answer("no", words("question.no"), not is_allowed, to_no, told.rule)])
