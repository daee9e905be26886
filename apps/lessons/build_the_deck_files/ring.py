"""The faces in a ring, with a line for each card."""

from math import cos, dist, radians, sin

import polars as pl

from birdtable.apps.kit import Rows


def ring_of(lesson, faces, deck):
    """Gives `ring(cards, buttons=None)`, which draws the rows of `cards`: each has its number, `card`, and its `look`.

    A look is any of "grows", "bold", "fresh", "faint" and "halves". `buttons` has a row for each `face`, with what a
    `press` on it sets, and whether it `is_picked` or `is_lit`.
    """

    def place(face):
        """In per cent. A colour's faces make a triangle in one corner, and no line runs through a face."""
        angle = radians(90 * (faces.index(face) // 3) + 27 * int(face[1]) - 99)
        radius = 23 if face[1] == "2" else 45
        return round(50 + radius * sin(angle), 1), round(50 - radius * cos(angle), 1)

    def line(number, one, other):
        stub = round(min(1200 / dist(place(one), place(other)), 42), 1)
        return number, "M{} {}L{} {}".format(*place(one), *place(other)), one[0] if one[0] == other[0] else "", stub

    lines = pl.DataFrame(
        [line(number, *card) for number, card in enumerate(deck)], ["card", "path", "tint", "stub"], orient="row"
    )
    places = pl.DataFrame([(face, *place(face)) for face in faces], ["face", "x", "y"], orient="row")

    def ring(cards, buttons=None):
        spots = Rows.of(places) if buttons is None else buttons.join(places, "face")
        return lesson.drawing(
            "ring", lines=Rows.of(cards).join(lines, "card"), spots=spots, has_buttons=buttons is not None
        )

    return ring
