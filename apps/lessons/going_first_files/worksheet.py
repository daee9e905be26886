"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

from birdtable.apps.kit import paper
from birdtable.explorer import simulate

FAIR = 1 / 2


def tasks(seed, say, rule, asked):
    def typical_games(wins):
        """Rows of games, wins, margin and verdict. They come from the first stretch of these games that goes the usual
        way: few games cannot tell, many can, and no row is so close that rounding decides it."""
        for start in range(0, len(wins) - 10_000, 100):
            won = {games: round(wins.slice(start, games).sum()) for games in (100, 400, 2500, 10_000)}
            beyond = [abs(count / games - FAIR) - games**-0.5 for games, count in won.items()]
            if max(beyond[:2]) < 0 < beyond[-1] and min(map(abs, beyond)) > 0.001:
                break
        return [(games, count, games**-0.5, by > 0) for (games, count), by in zip(won.items(), beyond, strict=True)]

    def table_row(games, won, margin, tells):
        to_fill_in = [say.percent(won / games, 1), "±" + say.percent(margin), say("yes") if tells else say("no")]
        return [say.number(games), say.number(won), *map(paper.answer, to_fill_in)]

    random = Random(seed)
    coins = [random.random() < FAIR for _ in range(20)]
    tied, points = random.randrange(6, 22, 2), random.choice([1, 2, 4, 5])
    rows = [table_row(*each) for each in typical_games(simulate("wire", ["random"] * 2, 100_000, seed)["win_1"])]
    return [
        paper.task([rule, asked, paper.blank()], stage="predict"),
        paper.task(
            [
                say(
                    "A coin is a fair game. Toss one {n} times, and mark heads ✓ as a win for the starter.",
                    n=len(coins),
                ),
                paper.note(say("An example: each student's tosses will differ.")),
            ],
            paper.boxes(coins),
            [say("Share") + ":", paper.blank(say.percent(sum(coins) / len(coins)))],
        ),
        paper.task(
            say("A share from n games is good to about 1/√n either way. Fill in the table; ties are already split."),
            paper.table(
                [say("Games"), say("The starter won"), say("Share"), say("Margin"), say("Is 50% left out?")], *rows
            ),
            stage="experiment",
        ),
        paper.task(
            [
                say("How many games would make the margin {margin:.0%}?", margin=points / 100),
                paper.blank(say.number((100 // points) ** 2)),
            ]
        ),
        paper.task(
            say(
                "Two equal players race. In {level:.0%} of games they need equally many turns, and the starter wins "
                "those. What share does the starter win in all?",
                level=tied / 100,
            ),
            paper.lines(f"(100 − {tied}) / 2 + {tied} = {50 + tied // 2} → {say.percent((50 + tied // 2) / 100)}", 1),
            stage="why",
        ),
        paper.task(
            say("Propose a rule that would make that race fair, and say why it would."),
            paper.lines(
                say(
                    "For instance: finish the round, and share the win if both get there. Dead heats then count half "
                    "for each."
                )
            ),
        ),
    ]
