"""The list of pages. The menu, the server, the static site and `birdtable notebook` all read it.

A new page is a folder with a `Screen` in it, and one line in `PAGES`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from pkgutil import resolve_name
from typing import Any

from birdtable.core.engine import GAMES
from birdtable.explorer.ui.words import Words, has_message


class OnSite(Enum):
    """How a page goes on the static site."""

    ENGINE = auto()  # its screen runs in the browser, so it may import Jinja, MarkupSafe and Babel, and nothing else
    AHEAD = auto()  # all that it can show is drawn when the site is built
    EXPORTED = auto()  # as `birdtable export` writes its notebook
    NEVER = auto()  # it needs the live app


ENGINE, AHEAD, EXPORTED, NEVER = OnSite


@dataclass(frozen=True)
class Page:
    """A page. It names its code as "module:name" within `birdtable`, which is imported only when the page is shown."""

    route: str
    title: str  # the key of a message; a lesson has none, since its notebook gives its title
    on_site: OnSite
    screen: str = ""  # called with (words, query), or for a game's page with (game, words, query)
    html: str = ""  # in place of a screen, for a page with nothing live: called with (words, on_site)
    notebook: str = ""  # its path in `apps/`, for a page that has more cells than its header and its screen
    menu: str = ""  # its group in the menu of all pages: a game's name, or any other word
    in_bar: bool = False  # whether a wide window also shows it in the bar
    game: str = ""
    uses_numpy: bool = False  # whether on the static site it fetches numpy too; it must also work without

    @property
    def is_lesson(self) -> bool:
        return self.notebook.startswith("lessons/")

    @property
    def is_live(self) -> bool:
        """Whether Python answers its presses."""
        return not self.html and not self.is_lesson

    @property
    def code(self) -> Callable[..., Any]:
        """What `screen` or `html` names."""
        code: Callable[..., Any] = resolve_name(f"birdtable.{self.screen or self.html}")
        return code

    def make_screen(self, words: Words, query: Callable[[str], str]) -> Any:
        """Its `Screen`. `query` gives a parameter of the address."""
        return self.code(self.game, words, query) if self.game else self.code(words, query)

    def full_title(self, words: Words) -> str:
        """
        >>> PAGES["/castle/learn"].full_title(Words()) == Words()("game.castle") + ": Learn"
        True
        """
        return f"{words(f'game.{self.game}')}: {words(self.title)}" if self.game else words(self.title)


def _for_each_game(route: str, title: str, on_site: OnSite, notebook: str = "", **more: Any) -> list[Page]:
    return [
        Page(route.format(game), title, on_site, notebook=notebook.format(game), menu=game, game=game, **more)
        for game in GAMES
    ]


def _lesson(route: str, name: str) -> Page:
    return Page(route, "", EXPORTED, notebook=f"lessons/{name}.py")


# fmt: off
_LIST = [
    Page("/", "home.tagline", AHEAD, html="apps.site.home:home_page"),
    *_for_each_game("/{}/learn", "page.learn", AHEAD, screen="explorer.learn.course:Course.from_address", in_bar=True),
    *_for_each_game("/{}/play", "page.play", ENGINE, screen="explorer.play.pages:play", in_bar=True,
                    notebook="pages/{}_play.py"),
    *_for_each_game("/{}/table", "page.real-table", ENGINE, screen="explorer.table.screen:RealTable"),
    *_for_each_game("/{}/edit", "page.edit", ENGINE, screen="explorer.table.editor:Editor"),
    *_for_each_game("/explore/{}", "page.explore", EXPORTED, notebook="pages/explore_{}.py"),
    Page("/games", "games.title", ENGINE, "explorer.play.my_games:MyGames", menu="players"),
    Page("/practice", "page.practice", ENGINE, "explorer.practice.screen:Practice", menu="players", in_bar=True),
    Page("/what-if", "whatif.title", ENGINE, "explorer.what_if.screen:WhatIf", menu="players", uses_numpy=True),
    Page("/referee", "page.referee", AHEAD, "explorer.referee.page:Referee", menu="players", in_bar=True),
    Page("/probability", "page.probability", AHEAD, html="apps.site.lessons:index", menu="teachers", in_bar=True),
    Page("/memory", "page.memory", ENGINE, "explorer.memory.screen:Experiment", menu="teachers", in_bar=True,
         notebook="pages/memory.py"),
    Page("/class", "page.class", NEVER, notebook="pages/classroom.py", menu="teachers", in_bar=True),
    Page("/walkthroughs", "page.walkthroughs", AHEAD, html="apps.site.showcase:index", menu="authors"),
    Page("/explore/bots", "page.explore-bots", EXPORTED, notebook="pages/explore_bots.py", menu="authors"),
    Page("/gallery", "lesson.gallery", AHEAD, html="apps.site.gallery:gallery", menu="authors"),
    _lesson("/probability/1", "two_dice"),
    _lesson("/probability/2", "mine_and_ours"),
    _lesson("/probability/3", "due"),
    _lesson("/probability/4", "castle_lifetime"),
    _lesson("/probability/5", "build_the_deck"),
    _lesson("/probability/6", "on_the_back"),
    _lesson("/memory/7", "memory_worth"),
    _lesson("/probability/8", "going_first"),
    _lesson("/probability/9", "fair_die"),
    _lesson("/probability/10", "luck_or_skill"),
]
# fmt: on
PAGES = {page.route: page for page in _LIST}
"""By route, in the order of the menu."""


def menu() -> dict[str, list[Page]]:
    """The pages of each group."""
    groups: dict[str, list[Page]] = {}
    for page in PAGES.values():
        if page.menu:
            groups.setdefault(page.menu, []).append(page)
    return groups


def description(route: str, words: Words) -> str:
    """What a shared link says of a page, by a part of its route. Of any other, it says what Birdtable is.

    >>> description("/wire/play", Words()) == Words()("about.play")
    True
    """
    keys = [f"about.{part}" for part in route.split("/")]
    return words(next(filter(has_message, keys), "about.home"))


def pages_on_site(how: OnSite) -> list[Page]:
    return [page for page in PAGES.values() if page.on_site is how]
