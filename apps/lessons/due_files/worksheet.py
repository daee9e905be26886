"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

import polars as pl

from birdtable.apps.kit import Rows, draw, paper, with_intervals


def tasks(seed, say, COLD, HIT, grid, from_a_deck, rule):
    def printed_tape(seed):
        """The seed's first hundred with something to ring, and fewer rolls after three misses than after two."""
        for rolls in draw(grid, 10_000, seed).iter_slices(100):
            tape = rolls.with_columns(streak=pl.Series((~Rows.of(rolls)["hit"]).streak().at()))
            if 0 < tape.filter(streak=COLD).height < tape.filter(streak=COLD - 1).height:
                break
        return tape

    misses, tape = Random(seed).choice([2, 4, 5, 6]), printed_tape(seed)
    counts = with_intervals(
        tape.filter(pl.col("streak").is_between(1, COLD))
        .group_by("streak")
        .agg(rolls=pl.len(), hits=pl.sum("hit"))
        .sort("streak")
    )
    return [
        paper.task([rule, say("What is the chance that the next roll hits?"), paper.blank()], stage="predict"),
        paper.task(
            say(
                "Here are 100 rolls, row after row: ✓ is a hit. Ring each roll that comes after exactly three misses "
                "in a row. Count those, and then the rolls after exactly one miss, and two."
            ),
            paper.printed_rolls(tape["hit"], ringed=tape["streak"] == COLD),
            paper.table(
                [say("Misses in a row just before"), *counts["streak"]],
                [say("Rolls"), *map(paper.answer, counts["rolls"])],
                [say("Hits"), *map(paper.answer, counts["hits"])],
                [say("Share"), *(paper.answer(say.percent(share)) for share in counts["share"])],
            ),
            stage="experiment",
        ),
        paper.task(
            say("Which of the three shares do you trust least, and why?"),
            paper.lines(
                say(
                    "The last: it rests on the fewest rolls, only {n}, so chance alone can move it furthest. If it "
                    "lies near {fraction}, that is luck too.",
                    n=counts["rolls"][-1],
                )
            ),
        ),
        paper.task(
            [
                say("What is the chance that your next {n} rolls all miss?", n=misses),
                paper.blank(say.exactly((1 - HIT) ** misses)),
            ],
            [
                say("You have just missed {n} times. What is the chance of a hit now?", n=misses),
                paper.blank(say.exactly(HIT)),
            ],
            stage="exact",
        ),
        paper.task(
            [
                say(
                    "A deck has {all} cards, and {hits} are hits. You draw {n} misses and keep them. What is the "
                    "chance of a hit now? Why is it not the same as with dice?",
                    n=misses,
                ),
                paper.blank(say.exactly(from_a_deck(misses))),
            ],
            paper.lines(say("Drawing a card changes the deck. Rolling does not change the dice."), 1),
            stage="why",
        ),
    ]
