"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

from birdtable.apps.kit import dice, paper


def tasks(seed, say, CASTLE, DIE, falls, mean_rolls, no_miss, rule, any_order):
    random, dice_of_key = Random(seed), Random(seed)
    mean, bird, double = map(mean_rolls, (CASTLE, ("red",), ("2x",)))

    def wait(card):
        first, second = divmod(int(dice_of_key.random() * len(DIE) ** 2), len(DIE))
        return 1 if falls((card,), (DIE[first], DIE[second])) else 1 + wait(card)

    sample = [[wait(card) for card in CASTLE] for _ in range(3)]
    birds, doubles = random.choice([(2, 1), (3, 1), (5, 1), (1, 2), (3, 2), (2, 3), (1, 4), (2, 4)])
    other = (*random.choices(DIE[:-1], k=birds), *["2x"] * doubles)

    def strokes(siege):
        return [*(paper.answer("| " * rolls) for rolls in siege), paper.answer(sum(siege))]

    def worked(wait, digits):
        return paper.blank(f"{wait} = {say.number(wait, digits)}")

    return [
        paper.task(
            [rule, say("How many rolls does this castle take on average?"), paper.blank()],
            [*map(dice.card, CASTLE)],
            stage="predict",
        ),
        paper.task(
            say(
                "Knock the castle down three times, a row each time. For each roll, make a stroke under the card that"
                " you aim at."
            ),
            dice.ordinary_dice(DIE),
            paper.table([*map(dice.card, CASTLE), say("Rolls")], *map(strokes, sample)),
            [
                say("The mean of my three:"),
                paper.blank(say.number(sum(map(sum, sample)) / 3, 1)),
                paper.note(say("An example: each student's rolls will differ.")),
            ],
            stage="experiment",
        ),
        paper.task(
            say(
                "A bird falls to {bird_chance} of rolls, and a 2× to {double_chance}. How many rolls does each take "
                "on average?"
            ),
            paper.columns(
                [dice.card("red"), worked(bird, 1)],
                [dice.card("2x"), worked(double, 2)],
                [say("The whole castle:"), worked(mean, 1)],
            ),
            stage="exact",
        ),
        paper.task(
            [say("And this castle?"), *map(dice.card, random.sample(other, len(other)))],
            paper.lines(
                f"{birds} × {say.number(bird, 1)} + {doubles} × {say.number(double, 2)} = "
                + say.number(mean_rolls(other), 2),
                1,
            ),
        ),
        paper.task(
            [say("What is the chance of clearing that castle with no miss?"), paper.blank(say.exactly(no_miss(other)))]
        ),
        paper.task(
            say("Would it fall sooner with the 2× cards in front? Explain."), paper.lines(any_order), stage="why"
        ),
    ]
