"""The teacher's page as markup. Until the reveal, no result from a phone or a file is in it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import lru_cache

import segno
from babel.dates import format_datetime
from markupsafe import Markup

from birdtable.core import BadInput
from birdtable.core.castle.cards import STRUCTURES
from birdtable.explorer.classroom.activities.answers import Collecting
from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.classroom.activities.vote import STAGES
from birdtable.explorer.classroom.model import Class, sources
from birdtable.explorer.classroom.network import join_url
from birdtable.explorer.classroom.round import ACTIVITIES, Round
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.desk import Desk
from birdtable.explorer.classroom.teacher.stage import stage
from birdtable.explorer.memory.design import prediction_names
from birdtable.explorer.memory.view import settings_html
from birdtable.explorer.sheets.rolls import Count, Unclear
from birdtable.explorer.sheets.sheet import MOST_BYTES
from birdtable.explorer.ui.command import command
from birdtable.explorer.ui.errors import explain_on_page
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.scene import Scene
from birdtable.explorer.ui.words import Words

DRAWERS = ("entries", "rounds", "classes", "plan", "debrief")
REFRESH_MS = 500


@lru_cache(maxsize=8)
def join_qr(address: str, saved: Class, words: Words) -> Markup:
    """The QR code of a class's page for students."""
    url = join_url(address, saved.code, words.lang)
    return Markup(segno.make_qr(url, error="m").svg_inline(omitsize=True, border=2, light="#fff"))


def when_begun(saved: Class, words: Words) -> str:
    try:
        return format_datetime(datetime.fromisoformat(saved.begun), "d MMM y, H:mm", locale=words.lang)
    except ValueError:
        return saved.begun


def _listed_rounds(store: Store, shown: Round, words: Words) -> list[tuple[Round, str]]:
    """The round on show and those with entries, the newest first, each with its count."""
    rounds = [one for one in reversed(store.rounds(shown.class_id)) if one.id == shown.id or store.groups(one)]
    return [(one, one.activity.counted(store.counting(one), words)) for one in rounds]


def _preview(store: Store, desk: Desk, words: Words) -> Markup:
    """The first draft, with the total that each way to count it would give."""
    draft, one = desk.drafts[0], store.dice_round()
    earlier = [source for source in sources(store.groups(one)) if source.counting]
    result = draft.results.get(draft.shown) if draft.shown else None
    error = draft.error or (result if isinstance(result, BadInput) else None)
    return render(
        "classroom/teacher/draft",
        words,
        desk=desk,
        draft=draft,
        count=result if isinstance(result, Count) else None,
        unclear=error if isinstance(error, Unclear) else None,
        reason=error and error.reason,
        error=error and explain_on_page(error, words),
        total=sum(map(one.activity.amount, store.counting(one))),
        earlier=earlier,
    )


def teacher_scene(
    store: Store, current: Class, desk: Desk, addresses: Sequence[str], words: Words, **more: object
) -> Scene:
    shown = stage(store, store.shown(current), words)
    activity = shown.round.activity
    design = activity.design if isinstance(activity, Recall) else None
    is_compared = bool(design and design.variable)
    drawer = (
        "" if (desk.drawer == "plan" and not design) or (desk.drawer == "debrief" and not is_compared) else desk.drawer
    )
    address = desk.address if desk.address in addresses else next(iter(addresses), "")
    trouble = desk.trouble or (explain_on_page(store.trouble, words) if store.trouble else "")
    html = render(
        "classroom/teacher/page",
        words,
        command=command,
        current=current,
        shown=shown,
        round=shown.round,
        activity=activity,
        desk=replace(desk, drawer=drawer, address=address, trouble=trouble),
        preview=_preview(store, desk, words) if desk.drafts else None,
        sources=sources(shown.groups),
        addresses=addresses,
        qr=address and join_qr(address, current, words),
        phones=len(store.phones(current.id)),
        rounds=_listed_rounds(store, shown.round, words) if drawer == "rounds" else [],
        classes=[(saved, when_begun(saved, words)) for saved in (store.classes() if drawer == "classes" else ())],
        activities=[name for name in ACTIVITIES if name != Collecting.name or store.latest(current.id, Collecting)],
        targets=STRUCTURES,
        stages=STAGES,
        design=design,
        design_form=design and settings_html(design, words),
        predictions=prediction_names(design, words) if design and is_compared else {},
        most_bytes=MOST_BYTES,
        **more,
    )
    return Scene(html, shown.figures, trouble or desk.notice, wait=REFRESH_MS)


def trouble_scene(error: BadInput, words: Words, last: Scene | None = None) -> Scene:
    """Why the store cannot be read, over the last scene if there was one."""
    why = explain_on_page(error, words)
    notice = Markup('<p class="notice outage" role="alert">{}</p>').format(why)
    return Scene(notice + last.html if last else notice, last.figures if last else (), why, wait=2 * REFRESH_MS)
