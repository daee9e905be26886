"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from math import comb
from random import Random

import polars as pl

from birdtable.apps.kit import paper


def tasks(seed, say, FACES, deck, ring, backs_of, sizes, question, counted_twice):
    random = Random(seed)
    face, other = random.choice(FACES), sizes(*random.choice([(5, 3), (3, 4), (5, 4), (4, 4), (4, 5), (6, 4), (5, 5)]))
    people, lines = random.randrange(9, 31), deck.with_columns(look=pl.lit(""))
    return [
        paper.task([*question, paper.blank()], stage="predict"),
        paper.task(
            say("One side shows {face:acc}. List all that can be on the other.", face=say.name("face", face)),
            paper.lines(say.join(say.name("face", back) for back in backs_of(face, FACES)), 1),
        ),
        paper.task(
            [say("Draw a line for every possible card. How many are there?"), paper.blank(deck.height)],
            paper.answer(ring(lines), otherwise=ring(lines.clear())),
            stage="experiment",
        ),
        paper.task(
            say("Bo says: “{faces} faces with {backs} backs each make {ends} cards.” What has he missed?"),
            paper.lines(counted_twice),
            stage="why",
        ),
        paper.task(
            say(
                "Another deck follows the same rule, with {colours} colours and 1 to {counts} birds. How many cards "
                "does it have?",
                **other,
            ),
            paper.lines(
                f"{other['faces']} × ({other['colours'] - 1} + {other['counts'] - 1}) / 2 = {other['cards']}", 1
            ),
        ),
        paper.task(
            [
                say(
                    "In a group of {n}, everyone shakes hands with everyone else. How many handshakes is that?",
                    n=people,
                ),
                paper.blank(f"{people} × {people - 1} / 2 = {comb(people, 2)}"),
            ]
        ),
    ]
