"""Someone at the real-table page or the editor, with a browser that keeps what it is given."""

import html
import re

from birdtable.explorer.table.screen import RealTable
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words


class Visitor:
    def __init__(self, game, /, screen=RealTable, stored=None, lang="en", **address):
        self.game, self.kind, self.words, self.address = game, screen, Words(lang), address
        self.stored = stored if isinstance(stored, Stored) else Stored(stored)
        self.reload()

    def reload(self):
        self.screen = self.kind(self.game, self.words, lambda name: self.address.get(name) or "")
        self.screen.open(self.stored)
        self.look()

    def look(self):
        self.scene = self.screen.scene()
        self.address = self.address | dict(self.scene.address)

    def tap(self, act, *values):
        for value in values or [""]:
            download = self.screen.act(act, str(value))
        self.look()
        return download

    @property
    def text(self):
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", self.scene.html)).split())

    def offered(self, act):
        """The values of the buttons that send an act."""
        return re.findall(f'data-act="{act}" data-value="([^"]*)"', self.scene.html)

    @property
    def entries(self):
        return self.screen.entries
