"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

from birdtable.apps.kit import paper
from birdtable.explorer import wilson


def tasks(seed, say, TESTED, duels, drawing, question, gift):
    def overlap(percents, margin):
        """Whether the intervals at 16 and at 30 flips overlap, by the rounded figures on the sheet."""
        gap = abs(percents[30] - percents[16])
        if gap <= 2 * margin:
            return say(
                "Yes: the shares differ by only {gap}. More games are needed to be sure of a difference.", gap=gap
            )
        return say("No: the shares differ by {gap}, which is evidence of a real difference.", gap=gap)

    games, cards, right = 2000, 8, Random(seed).randrange(16, 33, 4)
    percents = {k: round(100 * duels(k, "perfect", games, seed).sum() / games) for k in TESTED}
    margin = round(100 * (wilson(games / 2, games)[1] - 1 / 2))
    return [
        paper.task(
            [*question, paper.blank(), say("Sketch the curve that you expect.")],
            drawing(
                "graph_paper",
                shares={k: percent / 100 for k, percent in percents.items()},
                label=say("Games won against a perfect memory"),
            ),
            stage="predict",
        ),
        paper.task(
            say("Plot these results over your sketch. Each is from {games} games.", games=games),
            paper.table(
                [say("Flips remembered"), *percents],
                [say("Games won"), *(say.percent(percent / 100) for percent in percents.values())],
            ),
            stage="experiment",
        ),
        paper.task(
            say("How many percentage points does each further flip add, on average?"),
            paper.columns(
                *(
                    [f"{low} → {high}:", paper.blank(say.number((percents[high] - percents[low]) / (high - low), 1))]
                    for low, high in [(0, 1), (2, 8), (8, 30)]
                )
            ),
        ),
        paper.task(
            say(
                "Each share is good to about {margin} points either way. Do the intervals for 16 and 30 flips overlap?",
                margin=margin,
            ),
            paper.lines(overlap(percents, margin), 1),
        ),
        paper.task(say("Why is the very last flip so well worth remembering?"), paper.lines(gift), stage="why"),
        paper.task(
            [
                say(
                    "Ada studies {cards} cards at a time, and gets {right} of {asked} backs right. Cards held is N × "
                    "(p − 0.2) / 0.8, for N cards and a share p right. How many does she hold?",
                    cards=cards,
                    right=right,
                    asked=5 * cards,
                ),
                paper.blank(say.number(cards * (right / (5 * cards) - 0.2) / 0.8, 1)),
            ]
        ),
    ]
