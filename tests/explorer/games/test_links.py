"""Positions as short text."""

from random import Random
from urllib.parse import quote

import pytest

from birdtable.core import BadInput, as_position, position
from birdtable.core.engine import GAMES
from birdtable.explorer.games import links
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.words import Words
from tests.support import NAMES, random_game


def positions(game):
    for seed in range(25):
        record = random_game(game, seed)
        yield record.upto(Random(seed).randrange(len(record.moves) + 1))


@pytest.mark.parametrize("game", GAMES)
def test_a_position_comes_back_whole_and_needs_no_escaping(game):
    for record in positions(game):
        for known in ({}, {"seat": 2}, {"reveal": True}):
            text = links.encode(record, **known)
            assert quote(text, safe="") == text
            assert position(links.decode(text, NAMES, game)) == position(as_position(record, **known))


@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_link_is_read_or_explained(game):
    rng, reasons = Random(0), set()
    for record in positions(game):
        text = links.encode(record, reveal=True)
        for _ in range(20):
            at = rng.randrange(len(text))
            try:
                links.decode(text[:at] + rng.choice(["", *"_-.0192Rrxsu²<"]) + text[at + 1 :] * rng.randrange(2), NAMES)
            except BadInput as error:
                reasons.add(explain(error, Words()) and error.reason)
    assert {"record.link", "record.unknown-rule"} < reasons


@pytest.mark.parametrize(
    ("text", "reason"),
    [("", "link"), ("2w_1_anything", "link-newer"), ("1c_1_r-r_0-0_0-0", "link-game"), ("1w_" + "9" * 9000, "link")],
    ids=["empty", "newer", "castle", "long"],
)
def test_a_link_that_is_not_for_this_page_says_why(text, reason):
    with pytest.raises(BadInput) as caught:
        links.decode(text, NAMES, "wire")
    assert caught.value.reason == f"record.{reason}"
