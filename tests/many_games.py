"""The storage of someone who has played a great deal."""

import json
from dataclasses import replace

from birdtable.core import bot, deal, play
from birdtable.explorer.games.saved_game import FORMAT, SavedGame


def many_games(count):
    """Finished games by key, wire's and castle's by turns. The game `gN` has the seed N, and is the Nth oldest."""
    played = [play(deal(game, ["Ada", "Bo"], seed=1), [bot(game, "random")] * 2, seed=1) for game in ("wire", "castle")]
    fields = [SavedGame(replace(record, extra={"seats": ["person"] * 2})).fields() for record in played]
    texts = {}
    for number in range(1, count + 1):
        one = fields[number % 2]
        own = {"record": one["record"] | {"seed": number}, "changed": 1_790_000_000_000 + number, "over": True}
        texts[f"{one['record']['game']}/game-g{number}"] = FORMAT.write(one | own)
    return texts


def backup_of(texts):
    values = {f"play/{key}": text for key, text in texts.items()}
    return json.dumps({"format": "birdtable-backup/1", "values": values}).encode()
