"""Putting the lessons' questions to a class, and showing its prediction beside its exit question."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from birdtable.explorer.classroom.activities.base import Activity
from birdtable.explorer.classroom.activities.from_lesson import FromLesson
from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.activities.vote import Vote, count_votes, top_share
from birdtable.explorer.classroom.model import Group
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.ui.figure import Figure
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
            for prediction in predictions(store, class_id, vote.lesson):
                store.press(class_id, prediction.id, "finish")
        earlier = store.continued_by(class_id, vote)
        if earlier and isinstance(asked := earlier.activity, Vote):
            wordings = {**asked.wordings, **vote.wordings}
            vote = replace(vote, wordings=wordings, is_sent_by_place=asked.is_sent_by_place)
        return store.put(class_id, vote)


def predictions(store: Store, class_id: int, lesson: str) -> list[Round]:
    """The rounds in which a class has voted on a lesson's prediction, in the order begun."""
    return [
        one
        for one in store.rounds(class_id)
        if isinstance(vote := one.activity, Vote) and (vote.lesson, vote.stage) == (lesson, "predict")
        if count_votes(store.counting(one))
    ]


class Results(NamedTuple):
    figures: list[Figure]
    headline: str = ""  # over a prediction that stands beside its exit question


def results(store: Store, one: Round, groups: Sequence[Group], words: Words) -> Results:
    """What a round shows in its state. An answered exit question has the class's first prediction beside it."""
    vote = one.activity
    if isinstance(vote, Vote) and vote.stage == "exit" and one.state == State.ANSWERED and count_votes(groups):
        for prediction in predictions(store, one.class_id, vote.lesson):
            if isinstance(prediction.activity, Vote):
                before = prediction.activity, count_votes(store.counting(prediction))
                return _side_by_side({"before": before, "after": (vote, count_votes(groups))}, words)
    return Results(one.activity.figures(groups, one.state, words) if one.state.is_shown else [])


def _side_by_side(votes: Mapping[str, tuple[Vote, Counter[str]]], words: Words) -> Results:
    """The charts of two votes, on one scale so that their bars can be compared."""
    longest = max(top_share(cast) for _, cast in votes.values())
    figures, shares = [], {}
    for when, (vote, cast) in votes.items():
        title = words(f"class.{when}", question=vote.asked(words))
        figures.append(replace(vote.figure(cast, State.ANSWERED, longest, words), title=title))
        shares[when] = words.percent(cast[vote.right] / cast.total())
    return Results(figures, words("class.learned", **shares))
