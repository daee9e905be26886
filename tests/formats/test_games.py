"""Games that a browser kept open for good. The samples are never rewritten."""

import json
from pathlib import Path

from birdtable.core.storage import to_json
from birdtable.explorer.games.library import Library


def sample(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def first_format():
    by_game = sample("birdtable-play-1.json")
    return {f"{game}/{key}": text for game, stored in by_game.items() for key, text in stored.items()}


def test_games_of_format_1_are_listed_whole():
    stored = first_format()
    library = Library(stored)
    assert [(each.route, each.seed) for each in library.listed()] == [("/wire/play", 7), ("/castle/play", 7)]
    for each in library.listed():
        saved, entry = library.load(each.key), json.loads(stored[each.key])
        assert (to_json(saved.record), saved.cursor) == (entry["record"], entry["cursor"])
        assert [to_json(line) for line in saved.lines] == entry["lines"] != []
    assert library.aids("wire") == {"odds": "table", "memory": True} and library.changes == {}
