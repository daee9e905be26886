"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

from birdtable.apps.kit import paper


def tasks(seed, say, question):
    random = Random(seed)
    before, after, cost = random.randrange(40, 61), random.randrange(30, 71), random.randrange(3, 10)
    move = say(
        "Bo's best choice would leave him a chance of {before}%. He makes one that leaves {chosen}%. Then the dice "
        "fall, and it is {after}%.",
        before=before,
        chosen=before - cost,
        after=after,
    )
    parts = [say("Choices") + ":", paper.blank(-cost), say("Luck") + ":", paper.blank(after - before + cost)]
    return [
        paper.task([*question, paper.blank()], stage="predict"),
        paper.task([move, say("How many points did each give or take?")], parts, stage="exact"),
    ]
