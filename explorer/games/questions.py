"""The questions that are the same in either game. Each game's own are in its `questions.py`."""

from birdtable.core import Refusal
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.coach import Remark, on_refusal
from birdtable.explorer.ui.question import Answer, Question
from birdtable.explorer.ui.words import Words


def may_question(text: str, outcome: Remark | Refusal, words: Words, why: str = "") -> Question:
    """Whether a move is allowed, given the coach's words on it or else its refusal. `why` says why it is allowed."""
    if isinstance(outcome, Refusal):
        told = on_refusal(outcome, words)
        is_allowed, to_yes, to_no = False, told.text, told.text
    else:
        told, is_allowed, to_yes = outcome, True, f"{outcome.text} {why}".strip()
        to_no = why or rulebook.rule(str(told.rule), words).text
    yes = Answer("yes", words("question.yes"), is_allowed, to_yes, told.rule)
    return Question(text, [yes, Answer("no", words("question.no"), not is_allowed, to_no, told.rule)])
