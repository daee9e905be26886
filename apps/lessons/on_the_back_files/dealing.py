"""Fresh deals, with the chances that the game's engine works out from the whole table."""

from itertools import count, islice

import polars as pl

from birdtable.core import deal, observe, odds, position


def fresh_deal(number):
    return position(deal("wire", ["1", "2"], seed=number))


def certain_place(state, needed):
    """Where a card must be a take, since no other card shows either of its faces; or None."""
    showing = [card.up for card in state.table.values()]
    for place, card in state.table.items():
        if showing.count(card.up) == 1 and card.down not in showing and card.down in needed:
            return place
    return None


def laid_out(state, BACKS, needed, by_face):
    """A row for each card, with the chance of a take and of each of its backs, by the whole table."""
    chances, certain, rows = odds(observe(state)), certain_place(state, needed), []
    for place, card in state.table.items():
        row = {
            "place": place,
            "up": card.up,
            "down": card.down,
            "fits": card.down in needed,
            "is_certain": place == certain,
        }
        row |= {"by_face": float(by_face(card.up)), "take": round(float(chances["take"][place]), 4)}
        for number, back in enumerate(BACKS[card.up]):
            row[f"back_{number}"] = round(float(chances["backs"][place].get(back, 0)), 4)
        rows.append(row)
    return pl.DataFrame(rows)


def with_a_certain_card(how_many, BACKS, needed, by_face):
    """The first so many such deals, laid out."""
    states = (state for state in map(fresh_deal, count()) if certain_place(state, needed))
    return [laid_out(state, BACKS, needed, by_face) for state in islice(states, how_many)]
