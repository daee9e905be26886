"""Putting the lessons' questions to a class, in each of its phones' languages."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.from_lesson import FromLesson
from birdtable.explorer.classroom.activities.vote import Vote, count_votes
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.ui.words import LANGUAGES, Words

Activities = Callable[[Words], Mapping[str, Activity]]
"""Gives a lesson's activities in a language, as `activities_of` does."""


class Lessons(NamedTuple):
    """The lessons that come with Birdtable."""

    titles: Callable[[Words], Mapping[str, str]]  # by each one's number
    activities: Callable[[str, Words], Mapping[str, Activity]]  # of the one with this number

    def add_language(self, store: Store, one: Round, first: Words) -> None:
        """As the function of that name, if the round is a vote on one of these lessons."""
        if isinstance(one.activity, Vote) and one.activity.lesson in self.titles(first):
            add_language(store, one, partial(self.activities, one.activity.lesson), first)


def add_language(store: Store, one: Round, activities: Activities, first: Words) -> None:
    """Gives a lesson's question its words in one more language, beginning with `first`.

    Each language means running the lesson's notebook, so they are added one at a time. A vote from a file of the
    first format has no words at all. A question that the notebook no longer asks is left as it is.
    """
    asked = one.activity
    if not isinstance(asked, FromLesson) or one.is_damaged:
        return
    if not (lang := next((lang for lang in (first.lang, *LANGUAGES) if lang not in asked.wordings), None)):
        return
    written_in = next((lang for lang in asked.wordings if lang in LANGUAGES), lang)
    today, translated = (activities(Words(each)).get(asked.stage) for each in (written_in, lang))
    if isinstance(translated, FromLesson) and today and (today.continues(asked) or not asked.wordings):
        store.set_activity(one, replace(asked, wordings={**asked.wordings, **translated.wordings}))


def put_vote(store: Store, class_id: int, vote: Vote) -> Round:
    """Puts a question on the phones. A lesson's exit question ends the vote on its prediction."""
    with store.transaction():
        if vote.stage == "exit":
            for prediction, _ in predictions(store, class_id, vote.lesson):
                store.press(class_id, prediction.id, "finish")
        earlier = store.continued_by(class_id, vote)
        if earlier and isinstance(asked := earlier.activity, Vote):
            wordings = {**asked.wordings, **vote.wordings}
            vote = replace(vote, wordings=wordings, is_sent_by_place=asked.is_sent_by_place)
        return store.put(class_id, vote)


def predictions(store: Store, class_id: int, lesson: str) -> list[tuple[Round, Vote]]:
    """The rounds in which a class has voted on a lesson's prediction, in the order begun, each with its question."""
    return [
        (one, vote)
        for one in store.rounds(class_id)
        if isinstance(vote := one.activity, Vote) and (vote.lesson, vote.stage) == (lesson, "predict")
        if count_votes(store.counting(one))
    ]
