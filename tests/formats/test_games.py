"""Games that a browser kept open for good. The samples are never rewritten."""

import json
from pathlib import Path

from birdtable.core.storage import to_json
from birdtable.explorer.games.library import Library
from birdtable.explorer.play import chosen_aids
from birdtable.explorer.ui.stored import Stored
from tests.playing import kept, opened


def sample(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def first_format():
    by_game = sample("birdtable-play-1.json")
    return {f"{game}/{key}": text for game, stored in by_game.items() for key, text in stored.items()}


def test_games_of_format_1_are_listed_whole():
    stored = first_format()
    library = Library(Stored(stored))
    assert [(each.route, each.seed) for each in library.listed()] == [("/wire/play", 7), ("/castle/play", 7)]
    for each in library.listed():
        saved, entry = library.load(each.key), json.loads(stored[each.key])
        assert (to_json(saved.record), saved.cursor) == (entry["record"], entry["cursor"])
        assert [to_json(line) for line in saved.lines] == entry["lines"] != []
    assert chosen_aids.read(library.stored, "wire") == {"odds": "table", "memory": True} and library.stored == stored


def test_games_of_format_2_open_with_their_page_and_their_redo():
    stored = sample("birdtable-play-2.json")
    library = Library(Stored(stored))
    assert [each.route for each in library.listed()] == ["/wire/play", "/castle/table"]
    assert to_json(library.find("castle", "g0000table").record) == sample("castle-2.json")
    screen = opened("wire", "", stored, **json.loads(stored["resume"])["query"])
    assert kept(screen, stored) == stored and screen.odds == "table"
    screen.act("redo", "")
    assert (len(screen.session.record.moves), screen.session.record.captions) == (3, {3: "Ptáčci, птицы."})
