"""A ticket holds a trial's seed and settings. It travels in the trial's form, so even a later visit can score that."""

import json

from birdtable.explorer.memory import results
from birdtable.explorer.memory.design import PREDICTIONS, read_design
from birdtable.explorer.memory.results import Result
from birdtable.explorer.memory.trial import Condition, deal, read_condition
from birdtable.explorer.ui.stored import Format

FORMAT = Format("birdtable-memory-ticket/1")


def write_ticket(key: str, seed: str, condition: Condition, **more: object) -> str:
    """`key` is where the result is to be stored. `more` is `practice`, or a `comparison` and its `prediction`."""
    return FORMAT.write({"key": key, "seed": seed, **condition._asdict(), **more})


def score_form(form_json: str) -> tuple[str, Result] | None:
    """The key and the result of a trial's form. None unless it has a ticket and an answer for every card."""
    try:
        form = json.loads(form_json)
        ticket = FORMAT.read(form["ticket"]) or {}
        result = results.read_form(deal(ticket["seed"], read_condition(ticket)), form)
        if not result:
            return None
        result = result._replace(practice=ticket.get("practice") is True)
        if ticket.get("comparison"):
            prediction = ticket["prediction"] if ticket["prediction"] in PREDICTIONS else ""
            result = result._replace(comparison=read_design(ticket["comparison"]), prediction=prediction)
        return (str(ticket["key"]), result) if results.loads(results.dumps(result)) else None
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return None
