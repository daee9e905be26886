"""Lesson 5. Build the deck: a card is an edge of the transition graph, and 12 × 5 counts each edge twice."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import combinations, permutations
    from math import comb
    from random import Random

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit.old import Lesson, Stage, charts, paper, show, wire


@app.cell
def _():
    # This is the lesson as the class sees it. The cells below write it, a stage at a time.
    # Add seed=7 for the same pairs in every class, or projector="on" to open on the projector.
    lesson = Lesson("Build the deck", "Twelve faces, five backs each. How many cards is that?", number=5)
    bench_seed = lesson.bench_seed
    lesson
    return bench_seed, lesson


@app.cell
def _(lesson):
    # THE RULE. A face is a colour's letter and a number of birds: "R2" is two red birds.
    def is_card(one, other):
        """Two faces share the colour or the number, but never both."""
        return (one[0] == other[0]) != (one[1] == other[1])


    def all_faces(colours, counts):
        return [f"{colour}{count}" for colour in "RGYPBK"[:colours] for count in range(1, counts + 1)]


    def backs_of(face, faces):
        return [back for back in faces if is_card(face, back)]


    def sizes(colours, counts):
        """The figures of any deck by this rule, found by listing it."""
        faces = all_faces(colours, counts)
        backs, cards = len(backs_of(faces[0], faces)), sum(is_card(*pair) for pair in combinations(faces, 2))
        return dict(colours=colours, counts=counts, faces=len(faces), backs=backs, ends=len(faces) * backs, cards=cards, pairs=comb(len(faces), 2))


    real, FACES = sizes(4, 3), all_faces(4, 3)
    DECK = [pair for pair in combinations(FACES, 2) if is_card(*pair)]

    # say() gives a sentence in the reader's language. Any sentence may name these figures in braces.
    say = lesson.say.knowing(**real)
    return DECK, FACES, all_faces, backs_of, is_card, real, say, sizes


@app.cell
def _(DECK, FACES, backs_of, lesson, say):
    # THE QUESTION.
    lesson.setting("face", FACES, start="R2")
    rule = say("A card has two faces. They share the colour or the number of birds, but never both.")


    @lesson.question
    def question(now):
        face, backs = now["face"], backs_of(now["face"], FACES)
        return Stage(
            say("How many cards does this rule make?"),
            rule,
            wire.backs_of(face, backs),
            show.hint(say("Tap any face to see its possible backs.")),
            picture=wire.ring({card: "grows bold" for card in DECK if face in card}, {each: {"face": each} for each in FACES}, face, backs),
            status=say("Its possible backs: {list}.", list=say.join(say.name("face", back) for back in backs)),
            split=6 / 11,
        )
    return (rule,)


@app.cell
def _(DECK, lesson, rule, say):
    # THE PREDICTION.
    asked = say("How many cards are in the deck?")
    given = say("There are {faces} faces, and each has {backs} possible backs. The deck has every possible card once.")


    @lesson.prediction(asked, range(1, 151), more=given, answer=len(DECK), told=rule, ranges=[1, 20, 40, 55, 70, 100], split=6 / 11)
    def prediction(now):
        return wire.spread(now.guess or 0, room=150)
    return asked, given


@app.cell
def _(DECK, FACES, lesson, real, say):
    # FINDING CARDS, by hand and by trying pairs of faces at random.
    PAIRS = list(permutations(FACES, 2))
    AS_LISTED = {pair: card for card in DECK for pair in (card, card[::-1])}  # a card, whichever way up it lies
    lesson.setting("made", range(2 ** len(DECK)), clears=True)  # a bit for each card of DECK that was made by hand


    def random_pairs(now):
        return Random(now.seed).choices(PAIRS, k=now.trials)


    def discoveries(pairs, now):
        """Card → the try that first found it; 0 for one that was made by hand."""
        found = {card: 0 for bit, card in enumerate(DECK) if now["made"] >> bit & 1}
        for number, pair in enumerate(pairs, 1):
            if pair in AS_LISTED:
                found.setdefault(AS_LISTED[pair], number)
        return found


    @lesson.chart(height=112, left=44, top=24, bottom=52)
    def growth():
        y = alt.Y("cards:Q", scale=alt.Scale(domainMin=0), title=None, axis=alt.Axis(tickCount=3, format="d"))
        return alt.layer(
            charts.rows("found").mark_area(interpolate="step-after", color=charts.ACCENT, opacity=0.3, line={"color": charts.ACCENT}).encode(charts.log_axis("tries", say("Pairs tried")), y),
            alt.Chart(alt.InlineData([{"tries": 1, "cards": 0}, {"tries": 10, "cards": 10}])).mark_point(opacity=0).encode(x="tries:Q", y=y),  # room for the first few
            charts.level("guess"),
            charts.level("exact"),
        )


    def cards_found(pairs, now):
        firsts = discoveries(pairs, now).values()
        curve = [(tries, sum(first <= tries for first in firsts)) for tries in sorted({*firsts, now.trials} - {0})]
        curve = pl.DataFrame(curve, {"tries": pl.Int64, "cards": pl.Int64}, orient="row")
        sentence = say("No random pair has been tried yet.")
        if pairs:
            sentence = say("Random pairs that made a card: {share}.", share=say.share(sum(pair in AS_LISTED for pair in pairs), len(pairs)))
        if now.is_answered:
            sentence += " " + say("Exactly {cards} of all {pairs} pairs do: {chance}.", chance=say.exactly(Fraction(real["cards"], real["pairs"])))
        return growth(
            say("Cards found as more pairs are tried"),
            sentence,
            say.table(curve, tries=say("Pairs tried"), cards=say("Cards found")),
            found=curve, guess=now.predicted, exact=charts.at(len(DECK) if now.is_answered else None, say("Exact: {chance}", chance=len(DECK))),
        )
    return AS_LISTED, PAIRS, cards_found, discoveries, random_pairs


@app.cell
def _(AS_LISTED, DECK, FACES, PAIRS, cards_found, discoveries, is_card, lesson, random_pairs, say):
    # THE EXPERIMENT. One tap picks a face, and a second tries it with another.
    lesson.setting("picked", ["", *FACES], clears=True)
    lesson.setting("tried", ["", *(f"{one}-{other}-{news}" for one, other in PAIRS for news in ("new", "old"))], clears=True)


    def tap(face, now, found):
        """What a tap on this face does to the settings."""
        pair = (now["picked"], face)
        if not now["picked"] or now["picked"] == face:
            return {"picked": "" if now["picked"] else face, "tried": ""}
        made = now["made"] | 1 << DECK.index(AS_LISTED[pair]) if pair in AS_LISTED else now["made"]
        return {"picked": "", "tried": "-".join([*pair, "old" if AS_LISTED.get(pair) in found else "new"]), "made": made}


    def latest(pairs, now, found):
        """The faces last tried, by hand or by chance, and what came of them."""
        if now["picked"]:
            return (now["picked"],), say("Now tap its back.")
        if now["tried"] and now.before == now.trials:
            one, other, news = now["tried"].split("-")
            pair, is_new = (one, other), news == "new"
        elif pairs:
            pair, is_new = pairs[-1], found.get(AS_LISTED.get(pairs[-1])) == now.trials
        else:
            return (), say("Tap two faces to make a card.")
        if not is_card(*pair):
            return pair, say("No card: they share neither colour nor number.")
        return pair, say("A new card!") if is_new else say("We have that card already, one way up or the other.")


    @lesson.experiment(batches=[1, 10, 100, 1000], most=10_000)
    def experiment(now):
        pairs = random_pairs(now)
        found = discoveries(pairs, now)
        faces, remark = latest(pairs, now, found)
        heading = say("{n} card found so far", "{n} cards found so far", n=len(found))
        lines = {card: "grows fresh" if card == AS_LISTED.get(faces) else "grows" for card in found}
        return Stage(
            heading,
            wire.attempt(faces, remark),
            show.run_buttons(say("Or try pairs of faces at random")),
            cards_found(pairs, now),
            picture=wire.ring(lines, {face: tap(face, now, found) for face in FACES}, now["picked"]),
            status=f"{remark} {heading}",
            split=6 / 11,
        )
    return


@app.cell
def _(DECK, cards_found, lesson, random_pairs, say):
    # THE EXACT ANSWER.
    @lesson.exact
    def exact_answer(now):
        return Stage(
            say("The deck has exactly {cards} cards"),
            say("Each line is one card. However long you try, no other turns up."),
            cards_found(random_pairs(now), now),
            wire.deck_button(say("Download this deck to print")),
            picture=wire.ring(dict.fromkeys(DECK, "grows")),
            split=6 / 11,
        )
    return


@app.cell
def _(DECK, all_faces, backs_of, lesson, real, say, sizes):
    # WHY: count the lines' ends, then count by colour and by number, then change the deck.
    same_colour = [card for card in DECK if card[0][0] == card[1][0]]
    triangle, four = len(same_colour) // real["colours"], (len(DECK) - len(same_colour)) // real["counts"]
    counted_twice = say("“One red, backed by two red” and “two red, backed by one red” are one card turned over. So {ends} counts each card twice.")
    lesson.setting("colours", range(2, 6), start=real["colours"])
    lesson.setting("counts", range(2, 5), start=real["counts"])


    def step(heading, text, formula, look):
        return Stage(heading, text, show.formula(formula), picture=wire.ring({card: look(card) for card in DECK}), split=6 / 11)


    def halved(deck):
        return show.fraction(f"{deck['faces']} × {deck['backs']}", 2)


    def another_deck(now):
        other, faces = sizes(now["colours"], now["counts"]), all_faces(now["colours"], now["counts"])
        return Stage(
            say("One more colour, half as many cards again"),
            say("A face's backs are its row and its column. A new colour adds faces, and gives each old face a new back too."),
            show.controls([show.slider("colours", say("Colours")), show.slider("counts", say("Most birds"))]),
            show.formula(halved(other), "=", show.mark(other["cards"])),
            picture=wire.face_grid(faces, backs_of(faces[0], faces)),
            split=6 / 11,
        )


    lesson.why(
        step(
            say("Every face has {backs} loose ends"),
            say("{faces} faces with {backs} each make {ends}. That is right, but what has it counted?"),
            f"{real['faces']} × {real['backs']} = {real['ends']} ?",
            lambda card: "halves bold",
        ),
        step(say("Two ends make one card"), counted_twice, [halved(real), f"= {len(DECK)}"], lambda card: ""),
        step(
            say("Count again: each colour is a triangle"),
            say("The three faces of a colour make {triangle} cards, and there are {colours} colours.", triangle=triangle),
            f"{real['colours']} × {triangle} = {len(same_colour)}",
            lambda card: "bold" if card in same_colour else "faint",
        ),
        step(
            say("And each number joins four faces"),
            say("The four single birds make {four} cards. So do the twos, and the threes. Two ways of counting, one answer.", four=four),
            [f"{real['colours']} × {triangle} +", show.mark(f"{real['counts']} × {four}"), f"= {len(DECK)}"],
            lambda card: "faint" if card in same_colour else "fresh" if card[0][1] == "1" else "",
        ),
        another_deck,
    )
    return (counted_twice,)


@app.cell
def _(all_faces, backs_of, lesson, real, say, sizes):
    # THE EXIT QUESTION. Each answer takes some faces for the backs of the first, and the picture lights them.
    big, big_faces = sizes(6, 3), all_faces(6, 3)
    big_backs, big_say = backs_of(big_faces[0], big_faces), say.knowing(**big, old_backs=real["backs"])
    lit = {"": [], "same-backs": big_backs[: real["backs"]], "itself": [big_faces[0], *big_backs], "any-two": big_faces[1:]}


    @lesson.exit_question(
        big_say("A bigger edition has {colours} colours, still with 1 to {counts} birds. How many cards does it have?"),
        {
            "same-backs": (str(big["faces"] * real["backs"] // 2), big_say("You kept {old_backs} backs for each face, or grew the deck in step with the colours. But each new colour is a new back for every face: count the row.")),
            "right": (str(big["cards"]), big_say("There are {faces} faces with {backs} backs each, and that meets every card twice: {faces} × {backs} / 2 = {cards}.")),
            "itself": (str(big["faces"] * (big["backs"] + 1) // 2), say("You counted a face among its own backs. It would share both colour and number, which the rule forbids.")),
            "twice": (str(big["ends"]), big_say("{faces} × {backs} counts the ways for a card to lie. Turn one over: is it a new card?")),
            "any-two": (str(big["pairs"]), big_say("That is every pair of the {faces} faces. Most of them share neither colour nor number, and make no card.")),
        },
        split=6 / 11,
    )
    def exit_question(now):
        return wire.face_grid(big_faces, lit.get(now.answer, big_backs))
    return (big_say,)


@app.cell
def _(DECK, FACES, asked, backs_of, counted_twice, given, lesson, rule, say, sizes):
    # THE WORKSHEET. The key is the same list, with the answers that stand in its blanks.
    @lesson.worksheet
    def worksheet(seed):
        random = Random(seed)
        face, other = random.choice(FACES), sizes(*random.choice([(5, 3), (3, 4), (5, 4), (4, 4), (4, 5), (6, 4), (5, 5)]))
        people = random.randrange(9, 31)
        return [
            paper.task([rule, given, asked, paper.blank()], stage="predict"),
            paper.task(
                say("One side shows {face:acc}. List all that can be on the other.", face=say.name("face", face)),
                paper.lines(say.join(say.name("face", back) for back in backs_of(face, FACES)), 1),
            ),
            paper.task(
                [say("Draw a line for every possible card. How many are there?"), paper.blank(len(DECK))],
                paper.answer(wire.ring(dict.fromkeys(DECK, "")), otherwise=wire.ring({})),
                stage="experiment",
            ),
            paper.task(say("Bo says: “{faces} faces with {backs} backs each make {ends} cards.” What has he missed?"), paper.lines(counted_twice), stage="why"),
            paper.task(
                say("Another deck follows the same rule, with {colours} colours and 1 to {counts} birds. How many cards does it have?", **other),
                paper.lines(f"{other['faces']} × ({other['colours'] - 1} + {other['counts'] - 1}) / 2 = {other['cards']}", 1),
            ),
            paper.task([say("In a group of {n}, everyone shakes hands with everyone else. How many handshakes is that?", n=people), paper.blank(f"{people} × {people - 1} / 2 = {comb(people, 2)}")]),
        ]
    return


@app.cell
def _(big_say, lesson, say):
    # THE TEACHER'S PLAN: the minutes and the script for each stage.
    lesson.plan(
        goal=say("Students model a deck as a graph, count its edges in two ways, and correct a count that meets everything twice."),
        question=(4, say("Let a student tap a few faces. Ask: “Why is two green not a back of one red? Does every face have the same number of backs?”")),
        predict=(4, say("Everyone writes a number, alone. Most will say {ends}. Ask for the reason, praise it, and lock it in.")),
        experiment=(14, say("Make three cards on the screen, then make the first again from its other side. Students draw all the lines on their sheets, in pairs, with a system of their own. Then try 10, 100 and 1,000 random pairs. Ask: “Why has it stopped growing? Are we just unlucky?”")),
        exact=(3, say("Compare the pairs' counts before you turn the page. Say: “Trying suggests {cards}. Only counting can prove that nothing is missing.” The printable deck is here: lesson 6 can use it.")),
        why=(12, say("Stop at step 1 and ask what {ends} counts. At steps 3 and 4, ask who drew their lines in that order. At step 5, have the class predict before each move of a slider.")),
        exit=(5, big_say("Take a vote. Press the most popular wrong answer first: the picture shows which backs it counted. The right one is {cards}.")),
        mistakes=[
            say("{faces} × {backs} = {ends} counts each card from both sides. Hand the student one real card, and ask how often it is in their list."),
            say("Choosing any two faces gives {pairs}, or twice that in order. Ask for the card with one red bird and two green."),
            say("“Twice the colours, twice the cards.” Both factors grow: try 2 colours and then 4 at step 5."),
        ],
        standards=["HSS-CP.B.9", "7.SP.C.8"],
    )
    return


@app.cell
def _(bench_seed, lesson, say):
    # THE WORKBENCH opens with the exact answer. In the editor it is always open.
    mo.stop(bench_seed() is None)
    bench = lesson.workbench(say("Every card is two marks here, mirrored in the diagonal. Change the deck. Can you find another with exactly {cards} cards? R, G, Y, P, B and K are the colours."))
    own_colours = bench.slider("colours", say("Colours"), range(2, 7), start=4)
    own_counts = bench.slider("counts", say("Most birds"), range(1, 6), start=3)
    bench
    return bench, own_colours, own_counts


@app.cell
def _(all_faces, backs_of, bench, own_colours, own_counts, say, sizes):
    own_faces = all_faces(own_colours.value, own_counts.value)
    marks = pl.DataFrame(
        [(face, back, say("same colour") if face[0] == back[0] else say("same number")) for face in own_faces for back in backs_of(face, own_faces)],
        ["face", "back", "common"],
        orient="row",
    )
    bench.show(
        alt.Chart(marks).mark_point(filled=True, size=170, opacity=1).encode(
            x=alt.X("back", sort=own_faces, title=say("Back"), axis=alt.Axis(labelOverlap=True)),
            y=alt.Y("face", sort=own_faces, title=say("Face"), axis=alt.Axis(labelOverlap=True)),
            color=alt.Color("common", title=None),
            shape=alt.Shape("common", title=None),
        ),
        say("Which face can lie behind which"),
        say("Faces: {faces}. Backs of each: {backs}. Marks: {ends}. Cards: {cards}.", **sizes(own_colours.value, own_counts.value)),
        say.table(marks, face=say("Face"), back=say("Back"), common=say("They share")),
    )
    return


if __name__ == "__main__":
    app.run()
