"""Lesson 5. Build the deck: a card is an edge of the transition graph, and 12 × 5 counts each edge twice."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from fractions import Fraction
    from itertools import combinations, permutations
    from math import comb

    import altair as alt
    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, charts, drawn_for, show, when, wire


@app.cell
def _():
    lesson = Lesson(
        "Build the deck",
        "Twelve faces, five backs each. How many cards is that?",
        number=5,
        folder="build_the_deck_files",
    )
    lesson
    return (lesson,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    # Build the deck

    A card of *What's Up* has birds on both sides. A *face* is a colour and a number: `R2` is two red birds. One
    rule says which two faces make a card, and the deck has each such card once. How many is that?
    """)


@app.cell
def _():
    def is_card(one, other):
        """Two faces share the colour or the number, but never both."""
        return (one[0] == other[0]) != (one[1] == other[1])

    def all_faces(colours, counts):
        return [f"{colour}{count}" for colour in "RGYPBK"[:colours] for count in range(1, counts + 1)]

    def backs_of(face, faces):
        return [back for back in faces if is_card(face, back)]

    FACES = all_faces(4, 3)
    DECK = [pair for pair in combinations(FACES, 2) if is_card(*pair)]
    deck = pl.DataFrame(DECK, ["one", "other"], orient="row").with_row_index("card")
    deck
    return DECK, FACES, all_faces, backs_of, deck, is_card


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    We will want the same figures for other decks too, so a function finds them, by listing.
    """)


@app.cell
def _(all_faces, backs_of, is_card, lesson):
    def sizes(colours, counts):
        faces = all_faces(colours, counts)
        backs, cards = len(backs_of(faces[0], faces)), sum(is_card(*pair) for pair in combinations(faces, 2))
        return dict(
            colours=colours,
            counts=counts,
            faces=len(faces),
            backs=backs,
            ends=len(faces) * backs,
            cards=cards,
            pairs=comb(len(faces), 2),
        )

    real = sizes(4, 3)
    say = lesson.say.knowing(**real)
    real
    return real, say, sizes


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The question

    Put the faces in a ring, and draw each card as a line between its two faces. `ring.py`, in the lesson's folder,
    does the drawing: it takes the cards to draw, each with its `look`.
    """)


@app.cell
def _(DECK, FACES, backs_of, deck, is_card, lesson, say):
    ring = lesson.load("ring.py").ring_of(lesson, FACES, DECK)
    cards, spots = Rows.of(deck), Rows.of(pl.DataFrame({"face": FACES}))
    face = lesson.setting("face", FACES, start="R2")
    rule = say("A card has two faces. They share the colour or the number of birds, but never both.")

    its_cards = cards.filter((cards["one"] == face) | (cards["other"] == face)).with_columns(look="grows bold")
    choosing = spots.with_columns(
        press=show.sets(face=spots["face"]),
        is_picked=spots["face"] == face,
        is_lit=drawn_for(is_card, spots["face"], face),
    )

    lesson.question(
        Stage(
            say("How many cards does this rule make?"),
            rule,
            drawn_for(lambda name: lesson.drawing("backs_of", name=name, backs=backs_of(name, FACES)), face),
            show.hint(say("Tap any face to see its possible backs.")),
            picture=ring(its_cards, choosing),
            status=drawn_for(
                lambda name: say(
                    "Its possible backs: {list}.",
                    list=say.join(say.name("face", back) for back in backs_of(name, FACES)),
                ),
                face,
            ),
            split=6 / 11,
        )
    )
    return cards, ring, rule, spots


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The prediction
    """)


@app.cell
def _(DECK, lesson, rule, say):
    asked, given = (
        say("How many cards are in the deck?"),
        say("There are {faces} faces, and each has {backs} possible backs. The deck has every possible card once."),
    )
    room = Rows.of(pl.DataFrame({"place": range(150)}))

    lesson.prediction(
        asked,
        range(1, 151),
        more=given,
        answer=len(DECK),
        told=rule,
        ranges=[1, 20, 40, 55, 70, 100],
        split=6 / 11,
        picture=lambda guess: lesson.drawing("spread", room=room, is_laid=room["place"] < guess),
    )
    return asked, given


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The experiment

    A trial is a pair of faces, picked at random. Most pairs make no card, and each card can come up either way
    round.
    """)


@app.cell
def _(DECK, FACES, lesson):
    NUMBER = {pair: number for number, card in enumerate(DECK) for pair in (card, card[::-1])}
    pairs = pl.DataFrame(
        [(*pair, NUMBER.get(pair)) for pair in permutations(FACES, 2)], ["one", "other", "card"], orient="row"
    )
    tries = lesson.trials(pairs, most=10_000)
    pairs
    return NUMBER, pairs, tries


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    A card is found at its first try, or by hand. The address keeps those made by hand in one number, with a binary
    digit for each card.
    """)


@app.cell
def _(DECK, cards, lesson, real, say, tries):
    made = lesson.setting("made", range(2 ** len(DECK)), clears=True)
    firsts = tries.with_columns(tries=tries.numbers()).filter(tries["card"].is_first_distinct())
    known = cards.join(firsts, "card").with_columns(bit=2 ** cards["card"])
    by_hand = made // known["bit"] % 2 == 1
    all_cards = known.with_columns(by_hand=by_hand, tries=when(by_hand, 0, known["tries"]))
    found = all_cards.filter(all_cards["tries"] >= 0).sort("tries")

    steps = found.with_columns(tries=found["tries"].clip(1), cards=found.numbers())
    curve = Rows.of(tries=tries.made, cards=found.count()).stack(steps).filter(tries.made > 0).sort("cards")

    def cards_found(is_answered):
        y = alt.Y("cards:Q", title=None).scale(domainMin=0).axis(tickCount=3, format="d")
        area = curve.chart().mark_area(
            interpolate="step-after", color=charts.ACCENT, opacity=0.3, line={"color": charts.ACCENT}
        )
        room = alt.Chart(pl.DataFrame({"tries": [1, 10], "cards": [0, 10]})).mark_point(opacity=0)  # for the first few
        exact = charts.at(len(DECK) if is_answered else None, say("Exact: {chance}", chance=len(DECK)))
        chart = alt.layer(
            area.encode(charts.log_axis("tries", say("Pairs tried")), y),
            room.encode(x="tries:Q", y=y),
            charts.level(lesson.predicted),
            charts.level(exact),
        )
        share = say.share((tries["card"] >= 0).sum(), tries.made)
        sentence = [
            when(
                tries.made > 0,
                say("Random pairs that made a card: {share}.", share=share),
                say("No random pair has been tried yet."),
            ),
            is_answered
            and say(
                "Exactly {cards} of all {pairs} pairs do: {chance}.",
                chance=say.exactly(Fraction(real["cards"], real["pairs"])),
            ),
        ]
        table = say.table(curve, tries=say("Pairs tried"), cards=say("Cards found"))
        return lesson.figure(
            chart,
            say("Cards found as more pairs are tried"),
            sentence,
            table,
            112,
            name="growth",
            left=44,
            top=24,
            bottom=52,
        )

    return all_cards, cards_found, found, made


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    By hand, one tap picks a face, and a second tries it with another. `tried` remembers the last such pair, and
    whether its card was new.
    """)


@app.cell
def _(
    FACES,
    NUMBER,
    all_cards,
    cards_found,
    found,
    lesson,
    made,
    pairs,
    ring,
    say,
    spots,
    tries,
):
    picked = lesson.setting("picked", ["", *FACES], clears=True)
    ATTEMPTS = {
        f"{one}-{other}-{news}": (one, other, NUMBER.get((one, other)), news == "new")
        for one, other in permutations(FACES, 2)
        for news in ("new", "old")
    }
    tried = lesson.setting("tried", ["", *ATTEMPTS], clears=True)

    partners = Rows.of(pairs.rename({"other": "face"})).filter(one=picked)
    taps = spots.join(partners, "face").join(all_cards, "card")
    news = when(taps["tries"] >= 0, "old", "new")
    tapping = taps.with_columns(
        is_picked=taps["face"] == picked,
        is_lit=False,
        press=show.sets(
            picked=when(picked == "", taps["face"], ""),
            tried=when(taps["one"].is_null(), "", picked.then("-", taps["face"], "-", news)),
            made=made + when(taps["by_hand"], 0, taps["bit"].fill_null(0)),
        ),
    )

    def latest(part, at_random):
        """A part of the last attempt, whether that was by hand or by chance."""
        in_hand = drawn_for(lambda name: ATTEMPTS[name][part] if name else None, tried)
        return when((tried != "") & (tries.before == tries.made), in_hand, at_random)

    one, other, card = (latest(part, tries[name].last()) for part, name in enumerate(pairs.columns))
    is_new = latest(3, found["tries"].last() == tries.made)
    of_pair = when(
        card.is_null(),
        say("No card: they share neither colour nor number."),
        when(is_new, say("A new card!"), say("We have that card already, one way up or the other.")),
    )
    remark = when(
        picked != "", say("Now tap its back."), when(one.is_null(), say("Tap two faces to make a card."), of_pair)
    )
    slots = [when(picked != "", picked, one), when(picked != "", None, other)]
    heading = say("{n} card found so far", "{n} cards found so far", n=found.count())
    lines = found.with_columns(look=when((found["card"] == card) & (picked == ""), "grows fresh", "grows"))

    lesson.experiment(
        Stage(
            heading,
            lesson.drawing("attempt", faces=slots, text=remark),
            tries.buttons(say("Or try pairs of faces at random")),
            cards_found(is_answered=False),
            picture=ring(lines, tapping),
            status=[remark, heading],
            split=6 / 11,
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer
    """)


@app.cell
def _(cards, cards_found, lesson, ring, say):
    lesson.exact(
        Stage(
            say("The deck has exactly {cards} cards"),
            say("Each line is one card. However long you try, no other turns up."),
            cards_found(is_answered=True),
            wire.deck_button(say("Download this deck to print")),
            picture=ring(cards.with_columns(look="grows")),
            split=6 / 11,
        )
    )


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## Why

    $12 \times 5$ counts the ends of the lines, and each line has two. To be sure, count a second way: by what the
    two faces share.
    """)


@app.cell
def _(DECK, deck, real):
    same_colour = pl.col("one").str.head(1) == pl.col("other").str.head(1)
    in_colours = deck.filter(same_colour).height
    triangle, four = in_colours // real["colours"], (len(DECK) - in_colours) // real["counts"]
    deck.group_by(same_colour.alias("same colour"), maintain_order=True).len()
    return four, in_colours, same_colour, triangle


@app.cell
def _(
    DECK,
    all_faces,
    backs_of,
    deck,
    four,
    in_colours,
    lesson,
    real,
    ring,
    same_colour,
    say,
    sizes,
    triangle,
):
    colours, counts = (
        lesson.setting("colours", range(2, 6), start=real["colours"]),
        lesson.setting("counts", range(2, 5), start=real["counts"]),
    )
    counted_twice = say(
        "“One red, backed by two red” and “two red, backed by one red” are one card turned over. So {ends} counts "
        "each card twice."
    )

    def step(heading, text, formula, look):
        return Stage(heading, text, show.formula(formula), picture=ring(deck.with_columns(look=look)), split=6 / 11)

    def where(condition, look, otherwise):
        return pl.when(condition).then(pl.lit(look)).otherwise(otherwise)

    def halved(size):
        return show.fraction(f"{size['faces']} × {size['backs']}", 2)

    def face_grid(faces, lit):
        return lesson.drawing("face_grid", faces=faces, lit=lit, down=int(faces[-1][1]))

    def another_deck(colour_count, most_birds):
        size, faces = sizes(colour_count, most_birds), all_faces(colour_count, most_birds)
        return Stage(
            say(
                "One more colour takes {cards} cards to {more}",
                cards=size["cards"],
                more=sizes(colour_count + 1, most_birds)["cards"],
            ),
            say(
                "A face's backs are its row and its column. A new colour adds faces, and gives each old face a new "
                "back too."
            ),
            show.controls([show.slider(colours, say("Colours")), show.slider(counts, say("Most birds"))]),
            show.formula(halved(size), "=", show.mark(size["cards"])),
            picture=face_grid(faces, backs_of(faces[0], faces)),
            split=6 / 11,
        )

    lesson.why(
        step(
            say("Every face has {backs} loose ends"),
            say("{faces} faces with {backs} each make {ends}. That is right, but what has it counted?"),
            f"{real['faces']} × {real['backs']} = {real['ends']} ?",
            pl.lit("halves bold"),
        ),
        step(say("Two ends make one card"), counted_twice, [halved(real), f"= {len(DECK)}"], pl.lit("")),
        step(
            say("Count again: each colour is a triangle"),
            say(
                "The three faces of a colour make {triangle} cards, and there are {colours} colours.", triangle=triangle
            ),
            f"{real['colours']} × {triangle} = {in_colours}",
            where(same_colour, "bold", pl.lit("faint")),
        ),
        step(
            say("And each number joins four faces"),
            say(
                "The four single birds make {four} cards. So do the twos, and the threes. Two ways of counting, one "
                "answer.",
                four=four,
            ),
            [f"{real['colours']} × {triangle} +", show.mark(f"{real['counts']} × {four}"), f"= {len(DECK)}"],
            where(same_colour, "faint", where(pl.col("one").str.ends_with("1"), "fresh", pl.lit(""))),
        ),
        drawn_for(another_deck, colours, counts),
    )
    return counted_twice, face_grid


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    Each answer takes some faces for the backs of the first, and the picture lights them.
    """)


@app.cell
def _(all_faces, backs_of, face_grid, lesson, real, say, sizes):
    big, big_faces = sizes(6, 3), all_faces(6, 3)
    big_backs, of_big = backs_of(big_faces[0], big_faces), say.knowing(**big, old_backs=real["backs"])
    lit = {
        "": [],
        "same-backs": big_backs[: real["backs"]],
        "itself": [big_faces[0], *big_backs],
        "any-two": big_faces[1:],
    }

    lesson.exit_question(
        of_big("A bigger edition has {colours} colours, still with 1 to {counts} birds. How many cards does it have?"),
        {
            "same-backs": (
                str(big["faces"] * real["backs"] // 2),
                of_big(
                    "You kept {old_backs} backs for each face, or grew the deck in step with the colours. But each "
                    "new colour is a new back for every face: count the row."
                ),
            ),
            "right": (
                str(big["cards"]),
                of_big(
                    "There are {faces} faces with {backs} backs each, and that meets every card twice: {faces} × "
                    "{backs} / 2 = {cards}."
                ),
            ),
            "itself": (
                str(big["faces"] * (big["backs"] + 1) // 2),
                say(
                    "You counted a face among its own backs. It would share both colour and number, which the rule "
                    "forbids."
                ),
            ),
            "twice": (
                str(big["ends"]),
                of_big("{faces} × {backs} counts the ways for a card to lie. Turn one over: is it a new card?"),
            ),
            "any-two": (
                str(big["pairs"]),
                of_big(
                    "That is every pair of the {faces} faces. Most of them share neither colour nor number, and make "
                    "no card."
                ),
            ),
        },
        picture=lambda answer: face_grid(big_faces, lit.get(answer, big_backs)),
        split=6 / 11,
    )
    return (big,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers
    """)


@app.cell
def _(all_faces, backs_of, lesson, say, sizes):
    own_colours, own_counts = (
        lesson.setting("bench-colours", range(2, 7), start=4),
        lesson.setting("bench-counts", range(1, 6), start=3),
    )
    largest = all_faces(6, 5)
    every_mark = Rows.of(
        pl.DataFrame(
            [
                (
                    face,
                    back,
                    say("same colour") if face[0] == back[0] else say("same number"),
                    max(largest.index(each) // 5 for each in (face, back)),
                    int(max(face[1], back[1])),
                )
                for face in largest
                for back in backs_of(face, largest)
            ],
            ["face", "back", "common", "colour", "count"],
            orient="row",
        )
    )
    marks = every_mark.filter((every_mark["colour"] < own_colours) & (every_mark["count"] <= own_counts))
    matrix = (
        marks.chart()
        .mark_point(filled=True, size=110, opacity=1)
        .encode(
            alt.X("back:N", sort=largest, title=say("Back")).axis(labelOverlap=True),
            alt.Y("face:N", sort=largest, title=say("Face")).axis(labelOverlap=True),
            alt.Color("common:N", title=None),
            alt.Shape("common:N", title=None),
        )
    )
    figures = drawn_for(
        lambda *size: say("Faces: {faces}. Backs of each: {backs}. Marks: {ends}. Cards: {cards}.", **sizes(*size)),
        own_colours,
        own_counts,
    )

    lesson.workbench(
        say(
            "Every card is two marks here, mirrored in the diagonal. Change the deck. Can you find another with "
            "exactly {cards} cards? R, G, Y, P, B and K are the colours."
        ),
        show.controls([show.slider(own_colours, say("Colours")), show.slider(own_counts, say("Most birds"))]),
        picture=lesson.figure(
            matrix,
            say("Which face can lie behind which"),
            figures,
            say.table(marks, "face", "back", "common", face=say("Face"), back=say("Back"), common=say("They share")),
            left=70,
            top=44,
            bottom=58,
        ),
    )


@app.cell
def _(
    FACES,
    asked,
    backs_of,
    big,
    counted_twice,
    deck,
    given,
    lesson,
    ring,
    rule,
    say,
    sizes,
):
    lesson.worksheet(
        lesson.load("worksheet.py").tasks,
        say=say,
        FACES=FACES,
        deck=deck,
        ring=ring,
        backs_of=backs_of,
        sizes=sizes,
        question=[rule, given, asked],
        counted_twice=counted_twice,
    )
    lesson.read_plan("plan.toml", say.knowing(big_cards=big["cards"]))


if __name__ == "__main__":
    app.run()
