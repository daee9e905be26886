"""A teacher's page and some phones on one store, with no server between them."""

import csv
import io
import json
import re
from base64 import b64encode
from functools import partial
from zipfile import ZipFile

from markupsafe import Markup

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.classroom.activities.dice import Rolling
from birdtable.explorer.classroom.activities.from_lesson import Wording
from birdtable.explorer.classroom.activities.memory import condition_topic
from birdtable.explorer.classroom.activities.vote import Vote
from birdtable.explorer.classroom.in_lessons.panel import LessonPanel
from birdtable.explorer.classroom.phone.messages import Phones, read_message
from birdtable.explorer.classroom.store.classes import Store
from birdtable.explorer.classroom.teacher.screen import Teacher
from birdtable.explorer.classroom.teacher.votes import Lessons
from birdtable.explorer.memory.trial import deal
from birdtable.explorer.ui.words import Words
from tests.classroom import entry, new_id


def activities(number, words):
    """Those of two lessons of the tests' own, whose text names its language."""
    ranges = {"0-24": "0–24", "53-60": "53–60", "61-74": "61–74"}
    choices = {"wrong%20way": "No", "right": "Yes."}
    title, lang = f"Lesson {number}", words.lang
    before = {lang: Wording(title, "", f"How often? {lang}", ranges, "55.6")}
    after = {lang: Wording(title, "", f"Is it so? {lang}", choices, "Yes.")}
    return {
        "predict": Vote(number, "predict", tuple(ranges), "53-60", wordings=before),
        "exit": Vote(number, "exit", tuple(choices), "right", wordings=after),
        "class": Rolling(),
    }


LESSONS = Lessons(lambda words: {"1": "Lesson 1", "2": "Lesson 2"}, activities)
ME = new_id()


class QuickStore(Store):
    """A store that does not wait for the disk at each write."""

    def _connect(self):
        db = super()._connect()
        db.execute("PRAGMA synchronous = OFF")
        return db


class Room:
    def __init__(self, store, lang="en", lessons=LESSONS):
        self.store, self.teacher = store, Teacher(store, Words(lang), lessons)

    @property
    def shown(self):
        return self.store.shown(self.store.current_or_new())

    @property
    def said(self):
        return self.teacher.scene().say

    @property
    def text(self):
        """The teacher's page without its tags."""
        return self.teacher.scene().html.striptags()

    @property
    def counted(self):
        return re.search('class="counted">([^<]*)', self.teacher.scene().html)[1]

    def press(self, act, value=None):
        """With no value, a press on the round that is shown."""
        return self.teacher.act(act, str(self.shown.id if value is None else value))

    def type(self, text, **fields):
        self.teacher.act("type", json.dumps({"totals": text, **fields}))

    def show(self, data, name="rolls.csv"):
        """Drops a file, which then waits to be confirmed."""
        self.press("file", f"{b64encode(data.encode() if isinstance(data, str) else data).decode()} {name}")

    def drop(self, data, name="rolls.csv"):
        self.show(data, name)
        self.press("draft-add", self.teacher.desk.drafts[0].id)

    def buttons(self):
        """The act and the value of each button on the waiting file, by its text."""
        found = re.findall(r'data-act="(draft-[\w-]+)" data-value="(.*?)".*?>(.*?)</button>', self.teacher.scene().html)
        return {Markup(text).striptags(): (act, value) for act, value, text in found}

    def click(self, start):
        self.press(*next(press for text, press in self.buttons().items() if text.startswith(start)))

    def panel(self, *presses, addresses=(), lesson=None):
        """The panel of a `lesson`, or else of lesson 1, after these presses, each an act and its value."""
        lesson = lesson or partial(self.teacher.lessons.activities, "1")
        panel = LessonPanel(self.store, self.teacher.words, lesson, lambda: addresses)
        for press in presses:
            panel.act(*press.partition(" ")[::2])
        return panel

    def bars(self):
        """Reveals the round, and gives the first three cells of each row of its chart's table."""
        self.press("reveal")
        return [tuple(row[:3]) for figure in self.teacher.scene().figures[:1] for row in figure.cells.rows]

    def saved(self):
        """The text of each file that Save gives, by its name."""
        archive = ZipFile(io.BytesIO(self.press("save", self.store.current().id).data))
        return {name.removesuffix(".csv"): archive.read(name).decode("utf-8-sig") for name in archive.namelist()}

    def rows(self, name):
        return list(csv.DictReader(io.StringIO(self.saved()[name])))

    def entry(self, value, kind="real", **more):
        """An entry as a phone makes it now, to be sent at any time."""
        return entry(value, kind, round=str(self.shown.id), **more)

    def trial(self, right, letter="A"):
        """A trial with the first `right` answers right."""
        seed, condition = new_id(), self.shown.activity.design.conditions[letter]
        cards = deal(seed, condition).cards
        said = [c.down if i < right else next(b for b in BACKS[c.up] if b != c.down) for i, c in enumerate(cards)]
        times = " ".join(str(1000 + index) for index in range(len(cards)))
        return self.entry(" ".join(said), "trial", topic=condition_topic(condition), seed=seed, milliseconds=times)

    def send(self, *entries, phone=ME, code=None, lang="en"):
        body = json.dumps({"phone": phone, "entries": entries}).encode()
        message = read_message(code or self.store.current_or_new().code, Words(lang), body)
        return Phones(self.store).answer([message])[0][1]
