from collections import Counter
from random import Random

import pytest

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.trial import Condition, deal, held, read_answers, read_condition, score


def test_the_same_seed_deals_the_same_trial():
    assert deal(7, Condition()) == deal("7", Condition()) != deal(8, Condition())


def test_faces_differ_and_each_is_asked_once():
    trial = deal(1, Condition(cards=12))
    assert len({card.up for card in trial.cards}) == 12
    assert sorted(trial.asked) == list(range(12)) != list(trial.asked)


def test_a_back_tells_nothing_of_another():
    """In the real deck R1/R2 rules out R2/R1."""
    backs = [{card.up: card.down for card in deal(seed, Condition(cards=12)).cards} for seed in range(5000)]
    after = Counter(trial["R2"] for trial in backs if trial["R1"] == "R2")
    assert set(after) == set(BACKS["R2"])
    assert all(count / after.total() == pytest.approx(0.2, abs=0.04) for count in after.values())


@pytest.mark.parametrize(("right", "cards"), [(0, 0), (8, 0), (16, 2), (24, 4), (40, 8)])
def test_cards_held_is_corrected_for_guessing(right, cards):
    assert held(right, 40, 8).cards == pytest.approx(cards)


@pytest.mark.parametrize("capacity", [0, 3, 5])
def test_the_estimate_finds_a_known_capacity_and_its_interval_holds_it(capacity):
    rng = Random(capacity)

    def five_trials(person):
        trials = [deal((person, n), Condition()).cards for n in range(5)]
        said = [[c.down if i < capacity else rng.choice(BACKS[c.up]) for i, c in enumerate(cards)] for cards in trials]
        return sum(sum(score(*pair)) for pair in zip(trials, said, strict=True))

    rights = [five_trials(person) for person in range(300)]
    assert held(sum(rights), 300 * 40, 8).cards == pytest.approx(capacity, abs=0.12)
    assert sum(low <= capacity <= high for _, low, high in (held(right, 40, 8) for right in rights)) >= 0.94 * 300


@pytest.mark.parametrize("text", ["", "R2", "X9 X9", "<b> <b>", "R1 R1 R1"])
def test_only_whole_answers_are_read(text):
    assert read_answers(deal(1, Condition(cards=2)).cards, text) is None


@pytest.mark.parametrize("value", ["", "-1", "1e1", "²", "9" * 5000, None, [3], 3.5, True])
def test_nonsense_gives_the_default_condition(value):
    assert read_condition(dict.fromkeys(Condition._fields, value)) == Condition()
