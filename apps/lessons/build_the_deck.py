"""Lesson 5. Build the deck: a card is an edge of the transition graph, and 12 × 5 counts each edge twice."""

import marimo

__generated_with = "0.26.1"
app = marimo.App(width="full")

with app.setup:
    from functools import partial
    from itertools import combinations, permutations
    from math import comb

    import marimo as mo
    import polars as pl

    from birdtable.apps.kit import Lesson, Rows, Stage, drawn_for, show, wire


@app.cell
def _():
    lesson = Lesson(
        "Build the deck",
        "Twelve faces, five backs each. How many cards is that?",
        number=5,
        folder="build_the_deck_files",
    )
    figures = lesson.load("figures.py")  # the charts, in the lesson's folder
    lesson
    return figures, lesson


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

    def backs_drawn(name):
        return lesson.drawing("backs_of", name=name, backs=backs_of(name, FACES))

    def backs_told(name):
        backs = (say.name("face", back) for back in backs_of(name, FACES))
        return say("Its possible backs: {list}.", list=say.join(backs))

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
            drawn_for(backs_drawn, face),
            show.hint(say("Tap any face to see its possible backs.")),
            picture=ring(its_cards, choosing),
            status=drawn_for(backs_told, face),
            split=6 / 11,
        )
    )
    return cards, ring, rule, spots


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The prediction

    The picture lays out as many cards as are guessed.
    """)


@app.cell
def _(DECK, lesson, rule, say):
    asked = say("How many cards are in the deck?")
    given = say("There are {faces} faces, and each has {backs} possible backs. The deck has every possible card once.")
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
    A card is found at its first try. The class can also make cards by tapping two faces: `by_hand.py` keeps track
    of that.
    """)


@app.cell
def _(FACES, NUMBER, cards, figures, lesson, pairs, real, ring, say, spots, tries):
    by_hand = lesson.load("by_hand.py").ByHand(lesson, say, FACES, NUMBER, cards, pairs, tries)
    found = by_hand.found

    steps = found.with_columns(tries=found["tries"].clip(1), cards=found.numbers())
    curve = Rows.of(tries=tries.made, cards=found.count()).stack(steps).filter(tries.made > 0).sort("cards")

    cards_found = partial(figures.cards_found, lesson, say, curve, tries, real)
    heading = say("{n} card found so far", "{n} cards found so far", n=found.count())

    lesson.experiment(
        Stage(
            heading,
            lesson.drawing("attempt", faces=by_hand.faces, text=by_hand.remark),
            tries.buttons(say("Or try pairs of faces at random")),
            cards_found(is_answered=False),
            picture=ring(by_hand.lines, by_hand.buttons(spots)),
            status=[by_hand.remark, heading],
            split=6 / 11,
        )
    )
    return (cards_found,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exact answer

    The curve levels off at the number of rows of `deck`.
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
def _(DECK, deck, four, in_colours, real, ring, same_colour, say, triangle):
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

    counting = [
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
    ]
    return counted_twice, counting, halved


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    The last step lets the class change the deck. `drawn_for` calls our function now with each pair of values, and
    the browser shows the stage that fits the sliders.
    """)


@app.cell
def _(all_faces, backs_of, counting, halved, lesson, real, say, sizes):
    colours = lesson.setting("colours", range(2, 6), start=real["colours"])
    counts = lesson.setting("counts", range(2, 5), start=real["counts"])

    def face_grid(faces, lit):
        return lesson.drawing("face_grid", faces=faces, lit=lit, down=int(faces[-1][1]))

    def another_deck(colour_count, most_birds):
        size, faces = sizes(colour_count, most_birds), all_faces(colour_count, most_birds)
        larger = sizes(colour_count + 1, most_birds)
        return Stage(
            say("One more colour takes {cards} cards to {more}", cards=size["cards"], more=larger["cards"]),
            say(
                "A face's backs are its row and its column. A new colour adds faces, and gives each old face a new "
                "back too."
            ),
            show.controls([show.slider(colours, say("Colours")), show.slider(counts, say("Most birds"))]),
            show.formula(halved(size), "=", show.mark(size["cards"])),
            picture=face_grid(faces, backs_of(faces[0], faces)),
            split=6 / 11,
        )

    lesson.why(*counting, drawn_for(another_deck, colours, counts))
    return (face_grid,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The exit question

    Each answer takes some faces for the backs of the first, and the picture lights them.
    """)


@app.cell
def _(all_faces, backs_of, face_grid, lesson, real, say, sizes):
    big, big_faces = sizes(6, 3), all_faces(6, 3)
    big_backs, say_big = backs_of(big_faces[0], big_faces), say.knowing(**big, old_backs=real["backs"])
    lit = {
        "": [],
        "same-backs": big_backs[: real["backs"]],
        "itself": [big_faces[0], *big_backs],
        "any-two": big_faces[1:],
    }

    labels = {
        "same-backs": str(big["faces"] * real["backs"] // 2),
        "right": str(big["cards"]),
        "itself": str(big["faces"] * (big["backs"] + 1) // 2),
        "twice": str(big["ends"]),
        "any-two": str(big["pairs"]),
    }
    replies = {
        "same-backs": say_big(
            "You kept {old_backs} backs for each face, or grew the deck in step with the colours. But each "
            "new colour is a new back for every face: count the row."
        ),
        "right": say_big(
            "There are {faces} faces with {backs} backs each, and that meets every card twice: {faces} × "
            "{backs} / 2 = {cards}."
        ),
        "itself": say(
            "You counted a face among its own backs. It would share both colour and number, which the rule forbids."
        ),
        "twice": say_big("{faces} × {backs} counts the ways for a card to lie. Turn one over: is it a new card?"),
        "any-two": say_big(
            "That is every pair of the {faces} faces. Most of them share neither colour nor number, and make no card."
        ),
    }
    lesson.exit_question(
        say_big("A bigger edition has {colours} colours, still with 1 to {counts} birds. How many cards does it have?"),
        {name: (labels[name], replies[name]) for name in replies},
        picture=lambda answer: face_grid(big_faces, lit.get(answer, big_backs)),
        split=6 / 11,
    )
    return (big,)


@app.cell(hide_code=True)
def _():
    mo.md(r"""
    ## The workbench, and the teacher's papers

    They lie in the lesson's folder, with its drawings and translations.
    """)


@app.cell
def _(FACES, all_faces, asked, backs_of, big, counted_twice, deck, given, lesson, ring, rule, say, sizes):
    lesson.load("workbench.py").build(lesson, say, all_faces, backs_of, sizes)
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
