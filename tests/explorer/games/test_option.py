"""Every option of a game, whatever its shape, reaches links, forms and bylines through its game's list alone."""

import pytest

from birdtable.core import deal, position
from birdtable.core.engine import GAMES, rules_for
from birdtable.explorer.games import links
from birdtable.explorer.games.option import describe
from birdtable.explorer.games.registry import TAUGHT
from birdtable.explorer.games.session import Session
from birdtable.explorer.table.editor import Editor
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.explorer.table.visitor import Visitor
from tests.playing import opened

UNUSUAL = {
    "wire": {**{key: values[1] for key, values in GAMES["wire"].OPTIONS.items()}, "stall": 20, "flocks": 1},
    "castle": {
        **{key: values[1] for key, values in GAMES["castle"].OPTIONS.items()},
        "size": 3,
        "die": ["red", "blue", "yellow", "black", "wild", "wild"],
        "deck": {"red": 9, "skip": 0},
    },
}
each_game = pytest.mark.parametrize("game", GAMES)


@each_game
def test_the_pages_know_every_rule_of_the_engine(game):
    in_force = rules_for(game, 2, {})._asdict()
    assert {option.key for option in TAUGHT[game].OPTIONS} == in_force.keys() - {"flick_chance"} == UNUSUAL[game].keys()


@each_game
def test_every_option_goes_through_a_link_the_editor_and_the_form(game):
    record = deal(game, ["Ada", "Bo"], UNUSUAL[game], seed=1)
    link = links.encode(record)
    assert links.decode(link, record.players).rules == UNUSUAL[game]
    editor = Visitor(game, Editor, position=link)
    editor.tap("next", 1)
    editor.reload()
    assert editor.address["position"] == link
    screen = opened(game)
    screen.start(Session(record))
    screen.act("setup", "")
    assert all(f'data-act="setup-{key}' in screen.form.html() for key in UNUSUAL[game])
    screen.act("deal", "")
    assert (
        screen.session.record.setup != record.setup and position(screen.session.record).rules == position(record).rules
    )


def test_options_are_described_in_words():
    told = describe(TAUGHT["castle"].OPTIONS, UNUSUAL["castle"], Words())
    assert told[0] == "One roll knocks out: up to two birds" and told[-3:] == [
        "Cards in a castle: 3",
        "The faces of a die: red, blue, yellow, black, wild, wild",
        "The cards in your box: Red bird 9, Skip 0",
    ]
    for game in GAMES:
        for lang in LANGUAGES:
            assert len(describe(TAUGHT[game].OPTIONS, UNUSUAL[game], Words(lang))) == len(UNUSUAL[game])
