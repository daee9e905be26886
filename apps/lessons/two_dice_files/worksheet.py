"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from fractions import Fraction
from random import Random

import polars as pl

from birdtable.apps.kit import dice, draw, paper


def tasks(seed, say, DIE, grid, count, double_or_wild, rule, overlap_explained):
    def to_shade(card, falls):
        shaded = paper.answer(dice.grid(grid, hit=falls), otherwise=dice.grid(grid))
        chance = say.exactly(Fraction(count(falls), grid.height))
        return paper.beside(
            shaded, dice.card(card), [paper.blank(count(falls))], say("of {all}"), [paper.blank(chance)]
        )

    random, sample = Random(seed), draw(grid, 20, seed)["hit"]
    bird = random.choice([face for face in DIE if face != DIE[-1]])
    sides, good = random.choice([8, 10, 12, 20]), random.choice([2, 3, 4])  # of the last task's other dice
    stripe = sides * good
    many = grid.height * random.randrange(5, 26, 5)
    bird_hits = count(pl.any_horizontal(pl.exclude("hit").is_in([bird, DIE[-1]])))
    return [
        paper.task(
            [rule, say("In 100 rolls, how many times will it fall?"), paper.blank()],
            dice.ordinary_dice(DIE),
            stage="predict",
        ),
        paper.task(
            say("Roll the dice {rolls} times. Mark each hit ✓ and each miss ✕.", rolls=len(sample)),
            paper.boxes(sample),
            [
                say("Hits") + ":",
                paper.blank(sample.sum()),
                say("Share") + ":",
                paper.blank(say.percent(sample.mean())),
                paper.note(say("An example: each student's rolls will differ.")),
            ],
            stage="experiment",
        ),
        paper.task(
            say(
                "Shade the rolls that knock out each card, count them, and give the chance. A 2× falls to a double, "
                "or if any die shows {wild}."
            ),
            paper.columns(to_shade(DIE[0], pl.col("hit")), to_shade("2x", double_or_wild)),
            stage="exact",
        ),
        paper.task(
            say(
                "Bo says: “Each die hits with chance {good}/{sides}, so together they hit with chance {naive_sum}.” "
                "What has he missed?"
            ),
            paper.lines(overlap_explained),
            stage="why",
        ),
        paper.task(
            [
                say("About how many of {n} rolls will knock out the {card:acc}?", n=many, card=say.name("card", bird)),
                paper.blank(f"{many} × {bird_hits}/{grid.height} = {many * bird_hits // grid.height}"),
            ]
        ),
        paper.task(
            say(
                "Two other dice have {sides} faces each, and {good} faces of each are good. What is the chance of at "
                "least one good face?",
                sides=sides,
                good=good,
            ),
            paper.lines(f"({stripe} + {stripe} − {good**2}) / {sides**2} = {2 * stripe - good**2}/{sides**2}", 1),
        ),
    ]
