"""The review beside a finished game: a verdict for each of the people's moves, and a way to try any of them again."""

from functools import lru_cache

from markupsafe import Markup

from birdtable.core import dumps, loads
from birdtable.explorer.games.review import Verdict, overall, turning_points, verdicts
from birdtable.explorer.games.settings import Settings
from birdtable.explorer.play.session import Session
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


@lru_cache(maxsize=32)
def _judged(written: str, words: Words) -> list[Verdict]:
    record = loads(written)
    return verdicts(record, words, Settings.of(record).flick_chance)


def review_panel(session: Session, words: Words) -> Markup:
    record, seats = session.record, session.settings.people or list(session.state.seats)
    judged = _judged(dumps(record), words)
    mine = [verdict for verdict in judged if verdict.seat in seats or verdict.kind == "card"]
    chosen = next((verdict for verdict in mine if verdict.number == session.cursor), None)
    return render(
        "play/review",
        words,
        record=record,
        sums=[overall(record, judged, seat, words) for seat in seats],
        verdicts=mine,
        chosen=chosen,
        turning=turning_points(mine),
    )
