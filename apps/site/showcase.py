"""What the authors' page leads to, live or on the static site: each game's sample, its record, and its rules."""

from birdtable.core import dumps
from birdtable.core.engine import GAMES
from birdtable.explorer.games.samples import QUESTIONS, sample
from birdtable.explorer.learn.walkthrough import rules_article
from birdtable.explorer.ui.words import Words
from birdtable.explorer.walkthroughs.article import page
from birdtable.explorer.walkthroughs.choices import choose
from birdtable.explorer.walkthroughs.walkthrough import Telling

ROUTE = "/walkthroughs"
NAMES = tuple(f"{game}{ending}" for game in GAMES for ending in ("", "-rules", ".json"))


def shown(name: str, words: Words) -> str:
    """The text at one of `NAMES` under `ROUTE`."""
    if name.endswith("-rules"):
        return page(rules_article(name.removesuffix("-rules"), words), words, f"{ROUTE}/{name}")
    record = sample(name.removesuffix(".json"), words)
    if name.endswith(".json"):
        return dumps(record)
    return page(Telling(record, choose(record, ask=QUESTIONS[name]), words).article(), words, f"{ROUTE}/{name}")
