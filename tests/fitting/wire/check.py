"""Holds the compiled net to that of `core/`, whose weights must be the same."""

import numpy as np

from birdtable.core import wire
from birdtable.core.engine import play_out
from birdtable.core.evaluation import Outlook
from birdtable.core.wire.compact import CARDS, Setting
from birdtable.core.wire.compacting import compacted
from tests.fitting.settings import first_position
from tests.fitting.wire.self_play import after_each_card


def check(net, rng):
    for _ in range(100):
        first = first_position("wire", rng, usual=0.2)
        for _, state in [*play_out(first, [wire.find_bot("perfect", None)] * len(first.seats), rng)][:-1]:
            view, card = wire.observe(state, state.next), CARDS.index(rng.choice([*state.table.values()])[:2])
            setting, position = compacted(view)
            setting = Setting(*setting[:4], *map(np.frombuffer, setting[4:], "bbd"))
            found = after_each_card(net, setting, position, np.eye(len(CARDS))[card])[card, : setting.players]
            wanted = Outlook(view).after_outcome("/".join(CARDS[card]))
            assert np.allclose(np.roll(found, state.next - 1), wanted, atol=0.03), (view, card, found, wanted)
