"""A round as the class sees it on the projector, on the teacher's page or in a lesson. parts.html draws it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from birdtable.explorer.classroom.activities.states import State
from birdtable.explorer.classroom.activities.vote import Vote, count_votes, top_share
from birdtable.explorer.classroom.model import Group
from birdtable.explorer.classroom.round import Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.votes import predictions
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words


class Stage(NamedTuple):
    round: Round
    groups: list[Group]  # all that have entries in it, removed ones too
    counting: list[Group]  # those that are not removed
    figures: list[Figure]  # none until the reveal
    headline: str  # over a prediction that stands beside its exit question
    counted: str  # how much has come in
    remark: str


def stage(store: Store, one: Round, words: Words) -> Stage:
    groups = store.groups(one)
    counting = [group for group in groups if group.counts]
    remarks = [one.activity.remark(counting, one.state, words)]
    if damaged := sum(group.damaged for group in groups):
        remarks.append(words("class.damaged.entries", n=damaged))
    if one.is_damaged:
        remarks.append(words("class.damaged.round"))
    figures, headline = _results(store, one, counting, words)
    counted = one.activity.counted(counting, words)
    return Stage(one, groups, counting, figures, headline, counted, " ".join(remarks).strip())


def _results(store: Store, one: Round, groups: Sequence[Group], words: Words) -> tuple[list[Figure], str]:
    """A round's figures and their headline. An answered exit question has the class's first prediction beside it."""
    vote = one.activity
    if isinstance(vote, Vote) and vote.stage == "exit" and one.state == State.ANSWERED and count_votes(groups):
        for earlier, prediction in predictions(store, one.class_id, vote.lesson):
            return _side_by_side({"before": (prediction, store.counting(earlier)), "after": (vote, groups)}, words)
    return one.activity.figures(groups, one.state, words) if one.state.is_shown else [], ""


def _side_by_side(votes: dict[str, tuple[Vote, Sequence[Group]]], words: Words) -> tuple[list[Figure], str]:
    """The charts of two votes, on one scale so that their bars can be compared."""
    longest = max(top_share(count_votes(groups)) for _, groups in votes.values())
    figures, shares = [], {}
    for when, (vote, groups) in votes.items():
        cast, title = count_votes(groups), words(f"class.{when}", question=vote.asked(words))
        figures.append(replace(vote.figure(cast, State.ANSWERED, longest, words), title=title))
        shares[when] = words.percent(cast[vote.right] / cast.total())
    return figures, words("class.learned", **shares)
