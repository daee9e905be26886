"""Lesson 6. What is on the back? A chance given one face, and then given the whole table."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import count
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, paper, shared, show, wire, with_intervals
    from birdtable.core import deal, observe, odds, position


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same table in every class, or projector="on" to open on the projector.
    lesson = Lesson("What is on the back?", "What you can see changes the chance of what you cannot.", number=6)
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _(lesson):
    # THE CARDS. A face is a colour's letter and a number of birds: "R2" is two red birds.
    COLOURS, COUNTS = "RGYP", [1, 2, 3]
    FACES = [f"{colour}{birds}" for colour in COLOURS for birds in COUNTS]
    BACKS = {face: [back for back in FACES if (face[0] == back[0]) != (face[1] == back[1])] for face in FACES}
    EXAMPLES = {1: "Y1", 2: "G2", 3: "P3"}


    def needs(held=()):
        """The faces that a player can take: of each colour, the next after those held."""
        return [f"{colour}{1 + sum(face[0] == colour for face in held)}" for colour in COLOURS]


    def by_face(face, held=()):
        """The chance of a take, given only the face that shows."""
        return Fraction(sum(back in needs(held) for back in BACKS[face]), len(BACKS[face]))


    # Every way that a card can lie. In a fresh deal they are equally likely.
    sides = pl.DataFrame([(face, back, int(face[1]), back in needs()) for face in FACES for back in BACKS[face]], ["face", "back", "shows", "take"], orient="row")
    ones = sides.filter(shows=1)

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(
        backs=len(BACKS["R1"]), sides=sides.height, takes=sides["take"].sum(), blind=Fraction(sides["take"].sum(), sides.height),
        ones=ones.height, one_takes=ones["take"].sum(), from_one=by_face(EXAMPLES[1]), from_two=by_face(EXAMPLES[2]),
    )
    SHOWING = {birds: say("{n} bird", "{n} birds", n=birds) for birds in COUNTS}
    return BACKS, COLOURS, COUNTS, EXAMPLES, FACES, SHOWING, by_face, needs, ones, say, sides


@app.cell
def _(lesson, needs, say):
    # THE QUESTION, on a deal that has a surprise for the last step of "Why".
    def fresh_deal(name):
        return position(deal("wire", ["1", "2"], seed=name))


    @shared
    def telling_deal(seed):
        """The seed's first deal with a card that must be a take, since no other shows either of its faces; and its place."""
        for attempt in count():
            state = fresh_deal(f"{seed} {attempt}")
            showing = [card.up for card in state.table.values()]
            for place, card in state.table.items():
                if showing.count(card.up) == 1 and card.down not in showing and card.down in needs():
                    return state, place


    PLACES = [f"{column}{row}" for row in "12345" for column in "ABCDEF"]
    lesson.setting("flipped", ["", *PLACES])
    rule = say("You flip one card, and take it if it then shows a single bird. A card's two faces share the colour or the number, never both.")


    @lesson.question
    def question(now):
        table, outcome = telling_deal(now.seed)[0].table, say("Tap a card to flip it.")
        if now["flipped"]:
            back = table[now["flipped"]].down
            name = say.name("face", back)
            outcome = say("{face:cap}: you take it!", face=name) if back in needs() else say("{face:cap}: it stays.", face=name)
        return Stage(
            say("First flip of the game. Which card?"),
            rule,
            wire.sides(needs(), good=needs()),
            show.outcome(outcome),
            picture=wire.flip_table(table, "flipped", now["flipped"], good=needs()),
            status=outcome,
        )
    return PLACES, fresh_deal, rule, telling_deal


@app.cell
def _(COUNTS, EXAMPLES, by_face, lesson, rule, say):
    # THE PREDICTION is a choice, not a number.
    asked = say("Which card is likeliest to have a single bird on its back?")


    @lesson.prediction(
        asked,
        {1: say("One that shows 1 bird"), 2: say("One that shows 2 birds"), 3: say("One that shows 3 birds"), "same": say("It makes no difference")},
        answer=max(COUNTS, key=lambda birds: by_face(EXAMPLES[birds])), told=rule,
    )
    def prediction(now):
        return wire.sides(list(EXAMPLES.values()), raised=[face for birds, face in EXAMPLES.items() if now.guess in (birds, "same")])
    return (asked,)


@app.cell
def _(COUNTS, EXAMPLES, SHOWING, by_face, lesson, say, sides):
    # THE CHART: the share of takes, by what the card showed.
    def first_flips(trials, seed):
        """Any card of a fresh deal, so many times."""
        picks = pl.Series(Random(seed).choices(range(sides.height), k=trials), dtype=pl.UInt32)
        return sides[picks].with_row_index("flip", 1)


    @lesson.chart(height=180, left=96, top=6)
    def shares():
        y = alt.Y("shows:N", scale=alt.Scale(domain=list(SHOWING.values())), title=None, axis=alt.Axis(ticks=False, labelPadding=8))
        x = alt.X("share:Q", scale=alt.Scale(domain=[0, 1]), axis=alt.Axis(format="%", values=[0, 0.2, 0.4, 0.6, 0.8, 1], title=None))
        so_far, exact = charts.rows("so_far").encode(y=y), charts.rows("exact").encode(x, y)
        return alt.layer(
            so_far.mark_bar(color=charts.PALE, size=30).encode(x),
            so_far.mark_rule(color=charts.ACCENT, strokeWidth=6).encode(x="low:Q", x2="high:Q"),
            so_far.mark_circle(color=charts.ACCENT, size=260, opacity=1).encode(x),
            exact.mark_tick(color=charts.INK, thickness=4, size=42, opacity=1),
            exact.mark_text(dy=-10, align="right", fontWeight=700).encode(x=alt.value("width"), text="label:N"),
            charts.rows("guess").mark_text(color=charts.WARM, dy=12, align="right", fontWeight=700).encode(x=alt.value("width"), y=y, text="label:N"),
        )


    def takes_by_face(flips, now):
        tally = flips.group_by("shows").agg(trials=pl.len(), takes=pl.sum("take")).sort("shows")
        so_far = with_intervals(tally, "takes", "trials").with_columns(pl.col("shows").replace_strict(SHOWING, return_dtype=pl.String))
        sentence = say.share(0, 0)
        for best in so_far.sort("share", descending=True, maintain_order=True).head(1).to_dicts():
            sentence = say("Best so far is {shows}: {share}.", shows=best["shows"], share=say.share(best["takes"], best["trials"], 0))
        predicted = say("Predicted equal") if now.guess == "same" else say("Predicted best")
        return shares(
            say("How often the flip was a take"),
            sentence,
            say.table(so_far, shows=say("The card shows"), takes=say("Taken")),
            so_far=so_far,
            exact=[{"shows": SHOWING[birds], "share": float(by_face(face)), "label": say.exactly(by_face(face), 0)} for birds, face in EXAMPLES.items() if now.is_answered],
            guess=[{"shows": SHOWING[birds], "label": predicted} for birds in COUNTS if now.guess in (birds, "same")],
        )


    run_flips = show.run_buttons(say("Deal afresh, and flip any card"))
    return first_flips, run_flips, takes_by_face


@app.cell
def _(COUNTS, first_flips, lesson, run_flips, say, takes_by_face):
    # THE EXPERIMENT.
    @lesson.experiment(batches=[1, 10, 100, 1000], most=20_000)
    def experiment(now):
        flips = first_flips(now.trials, now.seed)

        def lane(birds):
            mine = flips.filter(shows=birds)
            return say("It showed {n} bird", "It showed {n} birds", n=birds), say("taken: {takes} of {flips}", takes=mine["take"].sum(), flips=mine.height), mine.tail(9)

        return Stage(say("Sort the flips by what showed"), run_flips, takes_by_face(flips, now), picture=wire.lanes([lane(birds) for birds in COUNTS], now.before), split=0.5)
    return


@app.cell
def _(BACKS, EXAMPLES, first_flips, lesson, needs, run_flips, say, takes_by_face):
    # THE EXACT ANSWER.
    @lesson.exact
    def exact_answer(now):
        return Stage(
            say("A 1 is three times as good as a 2 or a 3"),
            run_flips,
            takes_by_face(first_flips(now.trials, now.seed), now),
            picture=wire.fans({face: BACKS[face] for face in EXAMPLES.values()}, good=needs()),
            split=0.5,
        )
    return


@app.cell
def _(BACKS, PLACES, by_face, lesson, needs, ones, say, sides, telling_deal):
    # WHY: with no evidence, with one face, and with the whole table, whose odds the game's engine works out.
    lesson.setting("place", PLACES)


    def crossing_out(heading, text, left):
        formula = show.formula(show.fraction(left["take"].sum(), left.height), "=", show.fraction(Fraction(left["take"].sum(), left.height)))
        return Stage(heading, text, formula, picture=wire.all_backs(BACKS, needs(), kept=left["shows"].to_list(), label=text))


    def at_the_table(state, place, heading, text, can_choose):
        chances, face = odds(observe(state, None)), state.table[place].up
        both = say("By its face alone: {face:.0%}. By the whole table: {table:.0%}.", face=by_face(face), table=chances["take"][place])
        shown = chances["take"] if can_choose else {place: chances["take"][place]}
        risen = [at for at, chance in shown.items() if chance > by_face(state.table[at].up)]
        return Stage(
            heading,
            text,
            wire.back_chances(face, {back: chances["backs"][place].get(back, 0) for back in BACKS[face]}, needs(), both),
            picture=wire.odds_table(state.table, shown, risen, place, "place" if can_choose else ""),
        )


    def whole_table(now):
        text = say("Every pair is in the deck once, so each card tells of the others. Dark chances have gone up. Tap any card.")
        return at_the_table(telling_deal(now.seed)[0], now["place"], say("Now look at the whole table"), text, can_choose=True)


    def certain_card(now):
        state, place = telling_deal(now.seed)
        text = say("One card has {face:acc} and {back:acc}. It must be here, and no other card shows either face.", face=say.name("face", state.table[place].up), back=say.name("face", state.table[place].down))
        return at_the_table(state, place, say("This one is certain, and nobody has flipped it"), text, can_choose=False)


    lesson.why(
        crossing_out(say("With your eyes shut: {blind}"), say("Each column is a face over its {backs} backs. A card can lie in {sides} equally likely ways, and {takes} of them hide a single bird."), sides),
        crossing_out(say("Now look: it shows a 1"), say("Cross out all that you know to be false. {ones} ways are left, and {one_takes} are takes. That is the chance of a take, given a 1."), ones),
        whole_table,
        certain_card,
    )
    return


@app.cell
def _(BACKS, FACES, by_face, lesson, needs, say):
    # THE EXIT QUESTION. Each answer counts some good faces among some possible ones, and the picture shows which.
    HELD = "R1"
    fitting = [back for back in BACKS[HELD] if back in needs([HELD])]
    counted = {
        "held": ([], BACKS[HELD]),
        "colour": ([back for back in fitting if back[0] == HELD[0]], BACKS[HELD]),
        "any-face": (needs([HELD]), FACES),
        "first": ([back for back in fitting if back in needs()], BACKS[HELD]),
        "right": (fitting, BACKS[HELD]),
    }
    labels = {name: f"{len(good)}/{len(possible)}" if good else "0" for name, (good, possible) in counted.items()}


    @lesson.exit_question(
        say("You hold one red bird, and need two red or another single bird. A card shows one red bird. By its face alone, what is the chance of a take?"),
        {
            "held": (labels["held"], say("You hold the face that shows, but only the back counts. Which of its {backs} backs do you need?")),
            "colour": (labels["colour"], say("That is two red birds alone. Single birds of the other colours would fit too.")),
            "any-face": (labels["any-face"], say("That is the chance with your eyes shut. You can see the face, and it leaves only {backs} backs.")),
            "first": (labels["first"], say("That was the first flip. Now you need two red birds as well, and that is one of this card's backs.")),
            "right": (labels["right"], say("Of its {backs} backs, only three red birds would not fit. The chance is {chance}.", chance=say.exactly(by_face(HELD, [HELD]), 0))),
        },
    )
    def exit_question(now):
        good, possible = counted.get(now.answer, ([], []))
        return wire.counted_backs(HELD, {face: "good" if face in good else "" if face in possible else "ghost" for face in FACES if now.answer})
    return (labels,)


@app.cell
def _(BACKS, COLOURS, COUNTS, EXAMPLES, FACES, SHOWING, asked, by_face, first_flips, lesson, rule, say):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    @lesson.worksheet
    def worksheet(seed):
        random, sample = Random(seed), first_flips(30, seed)
        one, other = random.sample(COLOURS, 2)
        held = [f"{one}1", f"{other}1", f"{other}2"]
        three = [random.choice([face for face in FACES if face[1] == str(birds)]) for birds in COUNTS]
        face = random.choice(FACES)
        seen = random.sample(BACKS[face], 3)

        def tallied(birds):
            takes = sample.filter(shows=birds)["take"]
            return [SHOWING[birds], *map(paper.answer, [takes.sum(), len(takes) - takes.sum(), f"{takes.sum()}/{len(takes)}" if len(takes) else "–"])]

        def named(faces, either=False):
            return say.join((say.name("face", each) for each in faces), either)

        return [
            paper.task([rule, asked, paper.blank()], stage="predict"),
            paper.task(
                [say("Draw a card, see what shows, flip it, and shuffle it back. Tally {n} flips.", n=sample.height), paper.note(say("An example: each student's flips will differ."))],
                paper.table([say("The card shows"), say("Taken"), say("Stays"), say("Share")], *map(tallied, COUNTS)),
                stage="experiment",
            ),
            paper.task(
                say("List the {backs} backs of each card, and give the chance of a single bird."),
                *(paper.beside(wire.side(each), paper.lines([wire.chip(back) for back in BACKS[each]], 1), paper.blank(by_face(each))) for each in EXAMPLES.values()),
                stage="exact",
            ),
            paper.task(
                [say("A colour is collected in order: 1, 2, 3. You hold:"), *map(wire.side, held)],
                say("By its face alone, what is each card's chance of a take?"),
                paper.columns(*([wire.side(each), paper.blank(by_face(each, held))] for each in three)),
            ),
            paper.task(
                say("A card shows {face:acc}. You have seen three other cards with that face, and on their other sides were {seen}. What can be on its back?", face=say.name("face", face), seen=named(seen)),
                paper.lines(named([back for back in BACKS[face] if back not in seen], either=True), 1),
            ),
        ]
    return


@app.cell
def _(labels, lesson, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students find a conditional probability by crossing out what the evidence rules out, and see that more evidence gives another, equally right, answer."),
        question=(3, say("Let students flip a few cards. Point out that a single bird on top is not yours: only the face that the flip shows counts.")),
        predict=(4, say("Take a vote. Many avoid the 1, since “the single bird is on the wrong side”. Ask for one reason for each choice, and lock in the most popular.")),
        experiment=(10, say("Pairs draw a card, note what shows, flip it, and shuffle it back, 30 times; lesson 5 has a deck to print. Then run 10, 100 and 1,000 on the screen. Ask: “Why do we divide by the flips in one lane, and not by all of them?”")),
        exact=(6, say("Students list the backs on their sheets before you turn the page. Say: “Given a 1, the chance is {from_one}. Given a 2 or a 3, it is {from_two}.”")),
        why=(14, say("At step 2, write P(take | 1) = {one_takes}/{ones}. At step 3, ask which is the true chance: both are, given different knowledge. At step 4, have the class search the table for either face. This deal was chosen to have such a card; most do not.")),
        exit=(5, say("Take a vote. The picture shows which faces each answer counted. The right one is {right}.", right=labels["right"])),
        mistakes=[
            say("Judging a card by the face that shows. Flip a real one, and ask where its single bird went."),
            say("Ignoring the evidence gives {blind} for every card. Ask whether two red birds can hide one green."),
            say("Confusing P(take | 2) with P(2 | take). Here they happen to be equal, so ask for each fraction's denominator in words."),
            say("“If the table says something else, {from_one:.0%} was wrong.” Over many deals the table's chances average out at just that: see the workbench."),
        ],
        standards=["HSS-CP.A.3", "HSS-CP.B.6"],
    )
    return


@app.cell
def _(SHOWING, bench_seed, lesson, say):
    # THE WORKBENCH opens with the exact answer. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("The whole table gives each card a chance of its own. How far do those stray from the chance by the face alone, and where is their mean?"))
    on_top = bench.dropdown("shows", say("The card shows"), SHOWING)
    wanted = bench.dropdown("wanted", say("Wanted on the back"), SHOWING)
    deals = bench.slider("deals", say("Deals"), [1, 3, 10, 30, 100], start=30)
    bench
    return bench, deals, on_top, wanted


@app.cell
def _(bench, bench_seed, deals, fresh_deal, on_top, say, wanted):
    def table_chances(state):
        """By the whole table, the chance of a wanted back for each card that shows the chosen number."""
        backs = odds(observe(state, None))["backs"]
        return [float(sum(chance for back, chance in backs[place].items() if back[1] == str(wanted.value))) for place, card in state.table.items() if card.up[1] == str(on_top.value)]


    dealt = pl.DataFrame({"chance": [chance for number in range(deals.value) for chance in table_chances(fresh_deal(f"{bench_seed()} {number}"))]})
    binned = dealt.group_by(chance=(pl.col("chance") * 20).round() / 20).len("cards").sort("chance")
    bench.show(
        alt.Chart(binned).mark_bar(size=14).encode(x=alt.X("chance", title=say("Chance"), axis={"format": "%"}, scale={"domain": [0, 1]}), y=alt.Y("cards", title=say("Cards"))),
        say("Chances by the whole table, to the nearest 5%"),
        say("They run from {low:.0%} to {high:.0%}, and their mean is {mean:.0%}.", low=dealt["chance"].min(), high=dealt["chance"].max(), mean=dealt["chance"].mean()),
        say.table(binned, chance=say("Chance"), cards=say("Cards")),
    )
    return


if __name__ == "__main__":
    app.run()
