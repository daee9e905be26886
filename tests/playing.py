"""The play pages with no browser: a screen, and a dict for the browser's storage."""

import re
from base64 import b64encode

from birdtable.explorer.play.pages import PLAY
from birdtable.explorer.ui.stored import Stored
from birdtable.explorer.ui.words import Words


def given(screen, texts=None):
    """Opens a screen on a copy of a browser's storage, which it then has as `browser`."""
    screen.browser = Stored(texts)
    screen.open(screen.browser)
    return screen


def opened(game_name, seed="3", stored=None, lang="en", **address):
    address["seed"] = seed
    screen = PLAY[game_name](Words(lang), lambda name: address.get(name) or "")
    return given(screen, stored)


def kept(screen, stored=None):
    """The storage once a screen's scene is written to it."""
    screen.scene()
    return {key: text for key, text in {**(stored or {}), **screen.browser._changes}.items() if text is not None}


def reloaded(screen, stored=None):
    return opened(screen.game, stored=kept(screen, stored), lang=screen.words.lang, **screen.scene().address)


def presses(scene):
    return re.findall(r'<button[^>]* data-act="([\w-]+)"(?: data-value="([^"]*)")?', scene.html)


def upload(screen, data):
    screen.act("upload", f"{b64encode(data).decode()} my game.json")


def fill_in(screen, **fields):
    """Type in the form "Players, options and seed". An underscore in a field's name stands for a dash."""
    for field, text in fields.items():
        screen.act(f"setup-{field.replace('_', '-')}", text)
