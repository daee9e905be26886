"""The games that the pages know, and what a page may ask of any of them."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Protocol

from markupsafe import Markup

from birdtable.core import Moment
from birdtable.core.game import Prompt
from birdtable.core.review import Judged
from birdtable.explorer.games.castle import taught as castle
from birdtable.explorer.games.option import Option
from birdtable.explorer.games.remark import Reason, Remark
from birdtable.explorer.games.story import Storyteller
from birdtable.explorer.games.wire import taught as wire
from birdtable.explorer.ui.figure import Figure
from birdtable.explorer.ui.words import Words


class Advising(Protocol):
    """A game's module `advice` meets this protocol."""

    def name_of(self, view: Any, choice: str, words: Words) -> str:
        """A short label for a choice of the view's seat."""

    def reasons(self, view: Any, better: str, worse: str) -> Sequence[Reason]:
        """The few facts that speak most for one choice against another. There may be none."""


class Reviewed(Protocol):
    """A game's module `review` meets this protocol."""

    def outcome(self, move: Judged) -> str:
        """What came of a move that was no mistake: a key under `review.verdict`."""

    def forgotten(self, move: Judged, margin: float) -> str | None:
        """For a mistake, the choice that a better memory would have found, if that is the cause."""

    def what(self, move: Judged, view: Any, words: Words) -> str:
        """What was done and what came of it, with no word of what was better."""


class Linked(Protocol):
    """A game's module `link` meets this protocol."""

    def write(self, state: Any) -> list[str]:
        """The three parts of a link that hold the cards and the counts."""

    def read(self, first: str, second: str, third: str, /, rules: Mapping[str, Any]) -> tuple[dict[str, Any], int]:
        """The `setup` in those parts, and the number of players. Raises `ValueError` or `KeyError`."""


class Taught(Protocol):
    """A game's module `taught` meets this protocol. `names` are the players', by seat."""

    @property
    def DEAL_RULE(self) -> str:
        """The id of the rule of the deal. All of a game's rules begin with its letter."""

    @property
    def LADDER(self) -> Sequence[str]:
        """The bot of each level, the weakest first."""

    @property
    def KIND_OPPONENT(self) -> str:
        """The bot that a first game is played against."""

    @property
    def OPTIONS(self) -> Sequence[Option]:
        """Every key that a record's `rules` may have."""

    @property
    def PRESETS(self) -> Mapping[str, Mapping[str, str]]:
        """Fields of options that one switch sets together, by the key of its label under `play.`."""

    @property
    def story(self) -> Storyteller:
        """How a walkthrough draws it, and what it asks the reader."""

    @property
    def advice(self) -> Advising: ...

    @property
    def review(self) -> Reviewed: ...

    @property
    def link(self) -> Linked: ...

    def arranged(self, setup: Mapping[str, Any], rules: Any, seats: Sequence[str]) -> Mapping[str, Any]:
        """A dealt `setup`, once the bots among `seats` have made any choice that comes before the first move."""

    def is_worth_asking(self, state: Any, prompt: Prompt, people: Sequence[int]) -> bool:
        """Whether to wait for a person's answer to a prompt. `people` are the seats that share the screen."""

    def complete_setup(self, setup: Mapping[str, Any], /) -> dict[str, Any]:
        """An example's `setup`, with the cards that it did not trouble to write down."""

    def on_move(self, moments: Sequence[Moment], number: int, words: Words) -> Remark:
        """What the coach says after a move."""

    def ending(self, view: Any, words: Words) -> str:
        """How the game ended, and who won."""

    def board(self, view: Any, names: Sequence[str], words: Words) -> Sequence[Markup]:
        """The table as an onlooker sees it. Its style sheet is the `board.css` of the game's folder."""

    def figures(self, moments: Sequence[Moment], names: Sequence[str], words: Words) -> Sequence[Figure]:
        """The charts at the last of the moments."""

    def tell_odds(self, view: Any, names: Sequence[str], words: Words) -> Iterable[str]:
        """The odds, as lines for a terminal."""


TAUGHT: dict[str, Taught] = {"wire": wire, "castle": castle}
