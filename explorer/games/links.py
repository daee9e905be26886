"""A position as short text for `?position=`, and back. docs/storage.md describes the text."""

import re
from collections.abc import Sequence

from birdtable.core import BadInput, Moment, Record, position, replay
from birdtable.core.engine import GAMES
from birdtable.core.reading import quote
from birdtable.explorer.games.option import as_text, changed_texts, from_text, rules_from
from birdtable.explorer.games.registry import TAUGHT

VERSION = "1"
LONGEST = 2000


def encode(record: Record, seat: int | None = None, reveal: bool = False) -> str:
    """The position at a record's end, with its options. `seat` and `reveal` are those of `core.as_position`.

    >>> encode(Record("castle", ("Ada", "Bo"), {"castles": [["red", "2x"], []], "hands": [["boom"], ["pig"]]}), 1)
    '1c_1_rd-0_b-u_0-0'
    """
    return encode_last(replay(record), seat, reveal)


def encode_last(moments: Sequence[Moment], seat: int | None = None, reveal: bool = False) -> str:
    """`encode`, for a game that is replayed already."""
    whole = next(moment.state for moment in reversed(moments) if not moment.state.end)
    engine, game = GAMES[whole.game], TAUGHT[whole.game]
    state = engine.start(whole.rules, len(whole.seats), engine.setup_of(whole, seat, reveal))
    changed = changed_texts(game.OPTIONS, state.rules._asdict())
    options = [as_text(changed)] if changed else []
    return "_".join([VERSION + state.game[0], str(state.next), *game.link.write(state), *options])


def decode(text: str, names: Sequence[str], game: str | None = None) -> Record:
    """The position as a record, whose players are the first of `names`. Raises `BadInput`, also for another `game`.

    >>> decode("1c_1_rd-0_b-u_0-0", ["Ada", "Bo", "Cy"]).setup["hands"]
    [['boom'], ['?']]
    """
    tag, *parts = text.strip().split("_")
    found = next((name for name in GAMES if tag == VERSION + name[0]), None)
    if re.fullmatch("[2-9][a-z]", tag):
        raise BadInput("record.link-newer")
    if found and game and found != game:
        raise BadInput("record.link-game")
    try:
        if not found or len(text) > LONGEST:
            raise ValueError(text)
        mover, first, second, third, *options = parts
        rules = rules_from(TAUGHT[found].OPTIONS, from_text("_".join(options)))
        setup, players = TAUGHT[found].link.read(first, second, third, rules)
        setup["next"] = int(mover)
    except BadInput:
        raise
    except (ValueError, KeyError):
        raise BadInput("record.link", value=quote(text)) from None
    seated = [names[index] if index < len(names) else str(index + 1) for index in range(players)]
    record = Record(found, tuple(seated), setup, rules)
    position(record)
    return record
