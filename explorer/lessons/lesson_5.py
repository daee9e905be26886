"""Build the deck: a card is an edge of the transition graph, and 12 × 5 counts each edge twice."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache, cached_property
from math import comb, dist
from random import Random
from typing import ClassVar

import altair as alt
import polars as pl

from birdtable.core.wire.cards import BACKS, COUNT, DECK, FACES, Card, pairs_with
from birdtable.explorer.games.wire.graph import in_square
from birdtable.explorer.lessons import decks
from birdtable.explorer.lessons.charts import drawing, flag_rows, source
from birdtable.explorer.lessons.curves import level, log_axis
from birdtable.explorer.lessons.deck import deck
from birdtable.explorer.lessons.decks import REAL, Pair, random_pairs
from birdtable.explorer.lessons.frame import RIGHT, Lesson
from birdtable.explorer.lessons.settings import Setting, one_of
from birdtable.explorer.ui.figure import Drawing, Figure
from birdtable.explorer.ui.scene import Download
from birdtable.explorer.ui.theme import ACCENT
from birdtable.explorer.ui.words import Words

COLOURS, COUNTS, EXIT_DECK = range(2, 6), range(2, 5), (6, 3)
TRIANGLES = [pair for pair in DECK if pair[0][0] == pair[1][0]]
FOURS = [pair for pair in DECK if pair not in TRIANGLES]
RING = {
    "nodes": {face: in_square(face) for face in FACES},
    "lengths": {pair: dist(*map(in_square, pair)) for pair in DECK},
}


def sizes(colours: int, counts: int) -> dict[str, int]:
    faces, backs = len(decks.faces(colours, counts)), len(decks.backs(FACES[0], colours, counts))
    cards = len(decks.cards(colours, counts))
    return {"colours": colours, "counts": counts, "faces": faces, "backs": backs, "ends": faces * backs, "cards": cards}


def discoveries(pairs: Sequence[Pair], known: Sequence[Pair] = ()) -> dict[Pair, int]:
    """Card → the try that first found it; 0 for one that was known before."""
    found = dict.fromkeys(known, 0)
    for number, pair in enumerate(pairs, 1):
        if pairs_with(*pair) and len(found) < len(DECK):
            found.setdefault(Card(*pair).pair, number)
    return found


@cache
def _growth(words: Words) -> Drawing:
    y = alt.Y("cards:Q", scale=alt.Scale(domainMin=0), title=None, axis=alt.Axis(tickCount=3, format="d"))
    found = source("found").encode(log_axis("tries", words("lesson5.tries")), y)
    area = found.mark_area(interpolate="step-after", color=ACCENT, opacity=0.3, line={"color": ACCENT})
    room = source("room").mark_point(opacity=0).encode(x="tries:Q", y=y)
    return drawing(words, area, room, level("guess"), level("exact"), height=112, left=44, top=24, bottom=52)


class BuildTheDeck(Lesson):
    number = 5
    standards = ("HSS-CP.B.9", "7.SP.C.8")
    minutes = (4, 4, 14, 3, 12, 5)
    answers = ("same-backs", RIGHT, "itself", "twice", "any-two")
    mistakes = ("twice", "any-two", "in-step")
    guesses = range(1, 151)
    most_trials = 10_000
    steps: ClassVar[Mapping[str, int]] = {"why": 5}
    settings: ClassVar[Mapping[str, Setting]] = {
        "face": one_of(FACES, "R2"),  # whose backs are on show
        "picked": one_of(("", *FACES)),  # the first face of a card that is being made
        "made": one_of(range(2 ** len(DECK))),  # a bit for each card of DECK that was made by hand
        "colours": one_of(COLOURS, REAL[0]),
        "counts": one_of(COUNTS, REAL[1]),
    }
    styles = (*Lesson.styles, "ui/cards", "lessons/wire", "lessons/ring")
    tried: tuple[Pair, bool] | None = None  # the pair that the last press made by hand, and whether it was new

    @cached_property
    def facts(self) -> Mapping[str, object]:
        real, bigger, pairs = sizes(*REAL), sizes(*EXIT_DECK), comb(len(FACES), 2)
        return {
            **real,
            **{f"big_{name}": size for name, size in bigger.items()},
            "pairs": pairs,
            "chance": self.exactly(Fraction(len(DECK), pairs)),
            "triangle": len(TRIANGLES) // REAL[0],
            "four": len(FOURS) // REAL[1],
            "in_triangles": len(TRIANGLES),
            "big_same_backs": bigger["faces"] * real["backs"] // 2,
            "big_itself": bigger["faces"] * (bigger["backs"] + 1) // 2,
            "big_pairs": comb(bigger["faces"], 2),
        }

    @property
    def made(self) -> list[Pair]:
        return [pair for bit, pair in enumerate(DECK) if int(self.chosen["made"]) >> bit & 1]

    @property
    def found(self) -> dict[Pair, int]:
        return discoveries(random_pairs(self.seed, self.trials), self.made)

    def act(self, act: str, value: str) -> Download | None:
        self.tried = None
        if act == "deck":
            return Download(f"deck-{self.words.lang}.html", deck(self.words).encode())
        if act == "clear":
            self.chosen |= {"made": "0", "picked": ""}
        return super().act(act, value)

    def do(self, act: str, value: str) -> None:
        if act != "join" or value not in FACES:
            return
        first = self.chosen["picked"]
        self.choose("picked", "" if first else value)
        if first and first != value:
            card = Card(first, value).pair
            self.tried = (first, value), card not in self.found
            if card in DECK:
                self.choose("made", int(self.chosen["made"]) | 1 << DECK.index(card))

    def latest(self) -> tuple[Pair, str] | None:
        """The last pair tried, by hand or by chance, and what came of it."""
        if self.tried:
            pair, is_new = self.tried
        elif self.trials and not self.chosen["picked"]:
            pair = random_pairs(self.seed, self.trials)[-1]
            is_new = self.found.get(Card(*pair).pair) == self.trials
        else:
            return None
        return pair, self.say("tried.none" if not pairs_with(*pair) else "tried.new" if is_new else "tried.old")

    def status(self) -> str:
        if self.stage == "question":
            backs = self.words.join(self.words(f"game.face.{back}") for back in BACKS[self.chosen["face"]])
            return self.say("question.backs", list=backs)
        if self.stage == "experiment" and (latest := self.latest()):
            return f"{latest[1]} {self.say('found', n=len(self.found))}"
        return self.say(f"why.{self.step}") if self.stage == "why" else ""

    def figures(self) -> Sequence[Figure]:
        if self.stage not in ("experiment", "exact"):
            return ()
        found, words = sorted(self.found.values()), self.words
        tries = sorted({*found, self.trials} - {0})
        rows = [(number, sum(first <= number for first in found)) for number in tries]
        curve = pl.DataFrame(rows, {"tries": pl.Int64, "cards": pl.Int64}, orient="row")
        sentence = self.say("no-tries")
        if self.trials:
            cards = sum(pairs_with(*pair) for pair in random_pairs(self.seed, self.trials))
            sentence = self.say("so-far", share=self.share(cards, self.trials))
        if self.is_answered:
            sentence += " " + self.say("exact.share")
        data = {
            "found": curve,
            "room": pl.DataFrame({"tries": [1, max(10, self.trials)], "cards": [0, 10]}),
            "guess": flag_rows(self.guess, words("lesson.guessed", guess=self.guess)),
            "exact": flag_rows(len(DECK) if self.is_answered else None, words("lesson.exactly", chance=len(DECK))),
        }
        table = curve.rename({"tries": self.say("tries"), "cards": self.say("cards")})
        return [Figure.of_frames("growth", self.say("growth"), sentence, _growth(words), data, table)]

    def values(self) -> Mapping[str, object]:
        colours, counts = EXIT_DECK if self.stage == "exit" else (int(self.chosen[n]) for n in ("colours", "counts"))
        corner = decks.faces(colours, counts)[0]
        return {
            "ring": RING,
            "backs": BACKS,
            "deck": DECK,
            "triangles": TRIANGLES,
            "fours": FOURS,
            "singles": [pair for pair in FOURS if COUNT[pair[0]] == 1],
            "spans": {"colours": COLOURS, "counts": COUNTS},
            "other": sizes(colours, counts),
            "other_faces": decks.faces(colours, counts),
            "other_backs": decks.backs(corner, colours, counts),
        }

    def sheet(self) -> Mapping[str, object]:
        random = Random(self.seed)
        face, other = random.choice(FACES), random.choice([(5, 3), (3, 4), (5, 4), (4, 4), (4, 5), (6, 4), (5, 5)])
        people = random.randrange(9, 31)
        return {
            "ring": RING,
            "deck": DECK,
            "face": face,
            "backs": BACKS[face],
            "other": sizes(*other),
            "people": people,
            "handshakes": comb(people, 2),
        }


LESSON = BuildTheDeck
