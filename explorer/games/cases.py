"""Each edge case as an example to play: a record that stops just before the move in question."""

from typing import NamedTuple

from birdtable.core import Record
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.names import default_names
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.settings import PERSON
from birdtable.explorer.ui.words import Words


class Example(NamedTuple):
    case: str
    record: Record
    move: str  # "" where the case is a wish
    wish: str  # something that a player might want, which is no move: `pass`, `steal`
    option: str  # the option that switches between its readings, if it has two

    def task(self, words: Words) -> str:
        """The question, and what to press to see it answered."""
        kind, *rest = (self.move or "wish").removeprefix("1: ").split()
        facts: dict[str, object] = {"question": words(f"cases.{self.case}"), "name": self.record.players[1]}
        if kind == "wish":
            facts |= {"menu": words("play.may"), "wish": words(f"play.wish.{self.wish}")}
        elif kind == "roll":
            facts |= {"first": words.term(f"game.die.{rest[0]}"), "second": words.term(f"game.die.{rest[1]}")}
        elif kind in ("plus", "pig", "skip"):
            kind, facts["card"] = "card", words.term(f"game.card.{kind}")
        return words(f"referee.try.{kind}", **facts, at=rest[0] if rest else "")


def example(case: str, words: Words) -> Example:
    """An edge case's example, from its game's `cases.toml`. A person has seat 1, and bots have the others."""
    game = rulebook.game_of(rulebook.CASES[case])
    given = rulebook.CASE_FILES[game]["cases"][case]
    names = default_names(words)[: given.get("players", 2)]
    record = Record(
        game,
        names,
        TAUGHT[game].complete_setup(given["setup"]),
        given.get("rules", {}),
        tuple(given.get("moves", ())),
        extra={"seed": 0, "seats": [PERSON, *(TAUGHT[game].KIND_OPPONENT for _ in names[1:])]},
    )
    return Example(case, record, given.get("move", ""), given.get("wish", ""), given.get("option", ""))
