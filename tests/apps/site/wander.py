"""Presses a screen's controls at random. It runs in the runtime too, so it needs only the standard library."""

import json
import re
from html import unescape
from random import Random

from birdtable.apps.site import worker

PRESS = re.compile(r'<(?:button|a)\b[^>]*? data-act="([^"]+)"(?: data-value="([^"]*)")?([^>]*)>')
NEW_DEALS = ("again", "deal", "level")


def wander(route, lang, seed, presses, stored, only_moves=False):
    """What the screen says after each press. `stored` is the browser's storage for it, and is kept up to date."""
    page = {"route": route, "lang": lang, "query": {"seed": str(seed)}, "targets": {}}
    answer, rng, said = worker.start(json.dumps(page)), Random(seed), []

    def send(message):
        reply = json.loads(answer(json.dumps({"revision": 0, "isMove": False, **message})))
        for key, text in reply["store"].items():
            stored.pop(key, None) if text is None else stored.update({key: text})
        return (
            reply if "html" in reply else send({"act": "stored", "texts": stored, "unsent": [0] * len(reply["wants"])})
        )

    message = {"act": "open"}
    for _ in range(presses):
        reply = send(message)
        assert reply["html"], route
        said.append(reply["say"])
        offered = [each for each in PRESS.findall(reply["html"]) if each[0] not in NEW_DEALS]
        moves = [each for each in offered if "data-move" in each[2] and "disabled" not in each[2] and each[0] != "undo"]
        act, value, _ = rng.choice((moves if only_moves or rng.random() < 0.5 else offered) or [("tick", "", "")])
        message = {"act": "tick" if reply["wait"] else act, "value": unescape(value)}
    return said
