"""What the authors' page leads to, live or on the static site: each game's sample, its record, and its rules."""

from base64 import b64encode

from birdtable.core import dumps
from birdtable.core.engine import GAMES
from birdtable.explorer.games.samples import QUESTIONS, sample
from birdtable.explorer.learn.walkthrough import rules_article
from birdtable.explorer.ui.command import IN_A_CLONE, command
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import page
from birdtable.explorer.walkthroughs.choices import choose
from birdtable.explorer.walkthroughs.walkthrough import Telling

ROUTE = "/walkthroughs"
NAMES = tuple(f"{game}{ending}" for game in GAMES for ending in ("", "-rules", ".json"))


def index(words: Words, on_site: bool) -> str:
    """The authors' page. It holds each record itself, since from a disk a link to a file opens it and saves nothing."""
    encoded = {game: b64encode(dumps(sample(game, words)).encode()).decode() for game in GAMES}
    records = {game: f"data:application/json;base64,{data}" for game, data in encoded.items()}
    return render(
        "apps/site/showcase", words, route=ROUTE, records=records, program=IN_A_CLONE if on_site else command()
    )


def shown(name: str, words: Words) -> str:
    """The text at one of `NAMES` under `ROUTE`."""
    if name.endswith("-rules"):
        return page(rules_article(name.removesuffix("-rules"), words), words, f"{ROUTE}/{name}")
    record = sample(name.removesuffix(".json"), words)
    if name.endswith(".json"):
        return dumps(record)
    return page(Telling(record, choose(record, ask=QUESTIONS[name]), words).article(), words, f"{ROUTE}/{name}")
