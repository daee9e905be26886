from collections import Counter
from fractions import Fraction

import pytest

from birdtable.core import deal, observe, position
from birdtable.core.wire import odds
from birdtable.core.wire.cards import BACKS, UNSEEN
from birdtable.core.wire.unknown import faces_over_unknown
from tests.peers import brute_force_backs, plain_backs
from tests.support import random_moments

STATES = [moment.state for seed in range(25) for moment in random_moments("wire", seed)]
VIEWS = [observe(state) for state in STATES]


def test_late_backs_match_brute_force():
    late = [view for view in VIEWS if 4 <= len(faces_over_unknown(view.cards)) <= 12][::3]
    assert len(late) > 50
    for view in late:
        assert odds.backs(view) == brute_force_backs(view)


def test_early_backs_match_a_plain_count():
    for view in [view for view in VIEWS if view.turns in (0, 3, 8)]:
        assert odds.backs(view) == plain_backs(view)


def test_the_true_back_is_always_possible():
    for state, view in zip(STATES, VIEWS, strict=True):
        backs = odds.backs(view)
        assert all(backs[place][card.down] for place, card in state.table.items())
        assert all(sum(chances.values()) == 1 for chances in odds.unseen_backs(view).values())


def test_by_the_face_alone_a_first_flip_takes_three_times_in_five_from_a_one():
    view = observe(position(deal("wire", ["Ada", "Bo"], seed=1)))
    found = {(view.table[place].up[1], chance) for place, chance in odds.take_by_face(view).items()}
    assert found == {("1", Fraction(3, 5)), ("2", Fraction(1, 5)), ("3", Fraction(1, 5))}


def test_a_take_can_be_asked_for_another_seat():
    view = next(view for view in VIEWS if view.next == 1 and view.flocks[0] != view.flocks[1])
    assert odds.take(view, 2) == odds.take(view._replace(next=2)) != odds.take(view)


def test_every_certain_back_has_a_true_reason():
    reasons = Counter()
    for state, view in zip(STATES, VIEWS, strict=True):
        unflipped = {place: card.up for place, card in view.table.items() if card.down == UNSEEN}
        certain = odds.certainties(view)
        assert set(certain) == {place for place, chances in odds.backs(view).items() if len(chances) == 1} & set(
            unflipped
        )
        for place, (reason, face, back, seen, ruled_out) in certain.items():
            others = {up for at, up in unflipped.items() if at != place}
            assert state.table[place][:2] == (face, back)
            assert sorted((back, *seen, *ruled_out)) == sorted(BACKS[face])
            assert (reason == "last-pair") == (len(seen) == 4)
            assert reason != "only-card" or not others & {face, back}
            reasons[reason] += 1
    assert set(reasons) == {"last-pair", "only-card", "counting"}


@pytest.mark.parametrize("function", [odds.backs, odds.unseen_backs])
def test_changing_an_answer_spoils_no_later_one(function):
    next(iter(function(VIEWS[0]).values())).clear()
    assert all(function(VIEWS[0]).values())
