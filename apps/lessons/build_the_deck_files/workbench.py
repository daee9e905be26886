"""The workbench, which opens under the lesson with the exact answer."""

import altair as alt
import polars as pl

from birdtable.apps.kit import Rows, drawn_for, show


def build(lesson, say, all_faces, backs_of, sizes):
    own_colours = lesson.setting("bench-colours", range(2, 7), start=4)
    own_counts = lesson.setting("bench-counts", range(1, 6), start=3)
    largest = all_faces(6, 5)

    def mark(face, back):
        """With the higher of their colours, from 0, and of their counts, which tell whether a deck has the card."""
        common = say("same colour") if face[0] == back[0] else say("same number")
        colour, count = max(largest.index(face), largest.index(back)) // 5, int(max(face[1], back[1]))
        return {"face": face, "back": back, "common": common, "colour": colour, "count": count}

    every_mark = Rows.of(pl.DataFrame(mark(face, back) for face in largest for back in backs_of(face, largest)))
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
