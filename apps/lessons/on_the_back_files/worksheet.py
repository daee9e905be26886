"""The worksheet. The key is the same list of tasks, with the answers that stand in its blanks."""

from random import Random

from birdtable.apps.kit import draw, paper, wire


def tasks(seed, say, BACKS, EXAMPLES, SHOWING, sides, by_face, rule, asked):
    FACES, COUNTS, COLOURS = list(BACKS), list(SHOWING), "RGYP"
    random, sample = Random(seed), draw(sides, 30, seed)
    one, other = random.sample(COLOURS, 2)
    held = [f"{one}1", f"{other}1", f"{other}2"]
    three = [random.choice([face for face in FACES if face[1] == str(birds)]) for birds in COUNTS]
    face = random.choice(FACES)
    seen = random.sample(BACKS[face], 3)

    def tallied(birds):
        takes = sample.filter(shows=birds)["take"]
        share = f"{takes.sum()}/{len(takes)}" if len(takes) else "–"
        return [SHOWING[birds], *map(paper.answer, [takes.sum(), len(takes) - takes.sum(), share])]

    def named(faces, either=False):
        return say.join((say.name("face", each) for each in faces), either)

    return [
        paper.task([rule, asked, paper.blank()], stage="predict"),
        paper.task(
            [
                say("Draw a card, see what shows, flip it, and shuffle it back. Tally {n} flips.", n=sample.height),
                paper.note(say("An example: each student's flips will differ.")),
            ],
            paper.table([say("The card shows"), say("Taken"), say("Stays"), say("Share")], *map(tallied, COUNTS)),
            stage="experiment",
        ),
        paper.task(
            say("List the {backs} backs of each card, and give the chance of a single bird."),
            *(
                paper.beside(
                    wire.side(each),
                    paper.lines([wire.chip(back) for back in BACKS[each]], 1),
                    paper.blank(by_face(each)),
                )
                for each in EXAMPLES.values()
            ),
            stage="exact",
        ),
        paper.task(
            [say("A colour is collected in order: 1, 2, 3. You hold:"), *map(wire.side, held)],
            say("By its face alone, what is each card's chance of a take?"),
            paper.columns(*([wire.side(each), paper.blank(by_face(each, held))] for each in three)),
        ),
        paper.task(
            say(
                "A card shows {face:acc}. You have seen three other cards with that face, and on their other sides "
                "were {seen}. What can be on its back?",
                face=say.name("face", face),
                seen=named(seen),
            ),
            paper.lines(named([back for back in BACKS[face] if back not in seen], either=True), 1),
        ),
    ]
