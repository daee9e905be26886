"""Which answers count as right, and when a question is fit to set."""

import pytest

from birdtable.explorer.ui.question import Answer, Question


def asked(worths, margin):
    return Question("?", [Answer(str(number), "", worth, "") for number, worth in enumerate(worths)], margin)


@pytest.mark.parametrize(
    ("worths", "margin", "right", "is_clear"),
    [
        ([False, True, True], 0, "12", True),
        ([True, True], 0, "01", False),
        ([0.5, 0.49, 0.3], 0.03, "01", True),
        ([0.5, 0.48, 0.46], 0.03, "01", False),  # one is right and the next wrong, and they cannot be told apart
        ([0.5, 0.49], 0.03, "01", False),
        ([], 0, "", False),
    ],
)
def test_an_answer_is_wrong_only_if_another_is_clearly_better(worths, margin, right, is_clear):
    question = asked(worths, margin)
    assert ("".join(answer.value for answer in question.right), question.is_clear) == (right, is_clear)


def test_a_wrong_answer_that_may_be_tried_again_gives_nothing_away():
    question = asked([True, False], 0)
    assert question.marks(question.answer("1"), tell=False) == {"1": "chosen wrong"}
    assert question.marks(question.answer("nonsense")) == {}
