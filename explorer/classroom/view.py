"""The teacher's page as markup. Until the reveal, no result from a phone or a file is in it."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple

import segno
from babel.dates import format_datetime
from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.core.castle.cards import STRUCTURES
from birdtable.explorer.classroom import charts, pool
from birdtable.explorer.classroom.model import ACTIVITIES, Class
from birdtable.explorer.classroom.questions import KEYS, question, title
from birdtable.explorer.classroom.sheets import MOST_BYTES
from birdtable.explorer.classroom.store import Store
from birdtable.explorer.memory.trial import LIMITS
from birdtable.explorer.ui.errors import explain
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words

SHEETS = ("entries", "classes")
REFRESH_MS = 500


class Desk(NamedTuple):
    """What one tab of the teacher's shows besides the class."""

    sheet: str = ""
    address: str = ""
    notice: str = ""
    trouble: str = ""
    undo: tuple[Sequence[int], bool] | None = None  # groups, and whether to remove or restore them
    columns: Mapping[str, str] | None = None  # to choose the dice among
    column: str = ""  # the first of them, once chosen


@lru_cache(maxsize=8)
def qr_code(url: str) -> Markup:
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff"))


def class_name(saved: Class, words: Words) -> str:
    return format_datetime(datetime.fromisoformat(saved.begun), "d MMM y, H:mm", locale=words.lang)


def counted(found: Sequence[pool.Score], activity: str, words: Words) -> str:
    """How much is in, with nothing of what it says."""
    n = sum(one.whole for one in found)
    amount = words(f"class.count.{activity}", n=n)
    who = words("class.count.groups" if activity == "dice" else "class.count.people", n=len(found))
    return amount if activity == "vote" else f"{who} · {amount}"


def teacher_scene(store: Store, current: Class, desk: Desk, addresses: Sequence[str], words: Words) -> Scene:
    plan, groups = current.plan, store.groups(current.id)
    found, is_vote = pool.scores(groups, plan), plan.activity == "vote"
    figures = []
    if plan.is_revealed and found:
        figures = [charts.figure("class", pool.outcome(found, plan, words), words, has_theory=not is_vote)]
    address = desk.address if desk.address in addresses else next(iter(addresses), "")
    trouble = desk.trouble or (explain(store.trouble, words) if store.trouble else "")
    html = render(
        "classroom/teacher",
        words,
        current=current,
        plan=plan,
        desk=desk._replace(address=address, trouble=trouble),
        addresses=addresses,
        qr=address and qr_code(f"http://{address}/join/{current.code}?lang={words.lang}"),
        phones=sum(group.source == "phone" for group in groups),
        asked=pool.asked(plan, words),
        found=found,
        counted=counted(found, plan.activity, words),
        figures=figures,
        entries=[pool.score(group, plan) for group in reversed(groups) if group.entries and desk.sheet == "entries"],
        classes=[(saved, class_name(saved, words)) for saved in (store.classes() if desk.sheet == "classes" else ())],
        questions=[(key, title(key, words)) for key in (KEYS if is_vote else ())],
        question=question(plan.question, words) if is_vote else None,
        activities=ACTIVITIES,
        targets=[(card, words(f"game.card.{card}")) for card in STRUCTURES],
        limits={name: [(n, n) for n in span] for name, span in LIMITS.items()},
        most_bytes=MOST_BYTES,
    )
    return Scene(html, figures, trouble or desk.notice, wait=REFRESH_MS)


def trouble_scene(error: BadInput, words: Words) -> Scene:
    return Scene(Markup('<p class="notice" role="alert">{}</p>').format(explain(error, words)), wait=4 * REFRESH_MS)
