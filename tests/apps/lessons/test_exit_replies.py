"""What each lesson says to each answer to its exit question."""

import re

import pytest

from birdtable.apps.kit.lesson_files import LESSONS
from tests.lessons import cells, shown, text


@pytest.mark.parametrize("number", LESSONS)
def test_each_answer_is_shown_its_own_reply_word_for_word(number):
    def verdicts(value):
        found = re.findall(r'class="verdict (\w+)".*?</b>(.*?)</div>', shown(cells(number), "exit", answer=value), re.S)
        return [(verdict, text(reply)) for verdict, reply in found]

    assert verdicts("") == []
    for answer in cells(number).lesson.script.exit_question.answers:
        assert verdicts(answer.value) == [
            ("right" if answer.value == "right" else "wrong", " ".join(answer.reply.split()))
        ]
