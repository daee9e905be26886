"""The host runs any screen with Jinja, MarkupSafe and Babel alone, as it must in a browser."""

import subprocess
import sys

WITHOUT_HEAVY_LIBRARIES = """
import html, json, re, sys
from importlib.metadata import packages_distributions

class Blocker:
    blocked = packages_distributions().keys() - sys.stdlib_module_names - {"birdtable", "jinja2", "markupsafe", "babel"}

    def find_spec(self, name, path=None, target=None):
        if name in self.blocked:
            raise ImportError(f"{name} is blocked")

assert {"polars", "altair", "numpy", "vl_convert", "marimo"} <= Blocker.blocked
sys.meta_path.insert(0, Blocker())

from birdtable.core import position
from birdtable.explorer.learn.course import Course
from birdtable.explorer.memory.screen import Experiment
from birdtable.explorer.play.castle import CastlePlay
from birdtable.explorer.play.wire import WirePlay
from birdtable.explorer.practice.screen import Practice
from birdtable.explorer.ui.figure import DRAWINGS, Drawing
from birdtable.explorer.ui.host import Host
from birdtable.explorer.ui.words import Words

Drawing.spec = property(lambda drawing: drawing.name)

class Page:
    def __init__(self, screen):
        self.host, self.drawn = Host(screen), set()
        self.texts = {}
        self.send(act="open")

    def send(self, **message):
        self.reply = json.loads(json.dumps(self.host.receive(message)))
        self.texts = {key: text for key, text in (self.texts | self.reply["store"]).items() if text}
        if "html" not in self.reply:
            return self.send(act="stored", texts=self.texts, unsent=[0] * len(self.reply["wants"]))
        self.drawn |= set(self.reply["specs"].values())
        assert self.drawn <= DRAWINGS.keys()

    def press(self, act, value=""):
        self.send(act=act, value=value, isMove=True, revision=self.reply["revision"])

def play_to_the_end(screen, choose):
    page = Page(screen)
    for _ in range(2000):
        if position(screen.session.record).end:
            return page
        page.press("tick") if page.reply["wait"] else page.press(*choose(screen.session.pending().choices))
    raise AssertionError("The game never ended.")

def castle_press(choices):
    kind = next((kind for kind in ("wait", "roll", "flick", "end", "draw") if kind in choices), None)
    return (kind,) if kind else ("card", choices[0].split()[1])

query = lambda name: "1" if name == "seed" else ""
wire = play_to_the_end(WirePlay(Words("cs"), query), lambda choices: ("place", choices[0].split()[1]))
castle = play_to_the_end(CastlePlay(Words("ru"), query), castle_press)
assert (wire.drawn, castle.drawn) == ({"graph", "wins"}, {"progress", "wins", "grid", "rolls"})

practice = Page(Practice(Words("cs"), lambda name: ""))
for _ in range(6):  # one puzzle of each kind
    practice.press("next")
assert practice.reply["address"]["puzzle"] == "flip-1-7"

course = Page(Course("wire", Words()))
before = course.reply["html"]
course.press("place", "A1")
assert course.reply["html"] != before and course.reply["say"]

experiment = Experiment(Words())
memory = Page(experiment)
memory.press("start")
ticket = html.unescape(re.search('name="ticket" value="(.*?)"', memory.reply["html"])[1])
answers = " ".join(card.down for card in experiment.trial.cards)
memory.press("answers", json.dumps({"ticket": ticket, "answers": answers}))
assert "held" in memory.drawn
memory.press("csv", "held")
assert memory.reply["download"]["name"] == "held.csv"
"""


def test_both_games_a_course_step_and_a_memory_trial_need_no_heavy_library():
    done = subprocess.run([sys.executable, "-c", WITHOUT_HEAVY_LIBRARIES], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
