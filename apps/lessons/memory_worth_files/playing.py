"""Positions from the bots' games, and what a memory would hold of them."""

from itertools import count, islice

import polars as pl

from birdtable.core import bot, deal, play, replay


def positions(name, seed):
    """Before each flip of a game between two such bots."""
    record = play(deal("wire", ["1", "2"], seed=seed), [bot("wire", name)] * 2, seed)
    return [moment.state for moment in replay(record)[:-1]]


def needs(state):
    """The faces that the player to move can take."""
    flocks = zip("RGYP", state.flocks[state.next - 1], strict=True)
    return [f"{colour}{held + 1}" for colour, held in flocks if held < 3]


def age(state, card):
    """How many flips ago it was turned, if ever."""
    return state.turns - card.flipped + 1 if card.flipped else None


def sure_ages(state):
    """The ages of the cards that were seen and would be taken, newest first."""
    return sorted(age(state, card) for card in state.table.values() if card.flipped and card.down in needs(state))


def shows_memory(state):
    """Whether the last flip left a sure card, and at least two more lie within the longest memory."""
    ages = sure_ages(state)
    return len(ages) > 2 and ages[0] == 1 and ages[-1] <= 30


def laid_out(state):
    """A row for each card, with its `area` in the drawing's grid."""
    rows = [
        (f"{at[1]} / {'ABCDEF'.index(at[0]) + 1}", card.up, card.down, age(state, card), card.down in needs(state))
        for at, card in state.table.items()
    ]
    return pl.DataFrame(rows, ["area", "up", "down", "age", "fits"], orient="row")


def middles(how_many):
    """So many positions that show what memory is for, each from the middle of another game."""
    found = (next(filter(shows_memory, positions("random", seed)[30:35]), None) for seed in count())
    return list(islice(filter(None, found), how_many))
