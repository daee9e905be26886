"""A trial and its debrief as markup that needs no widget.

A page that shows a trial takes the styles `cards` and `memory/trial`, the script `memory_trial`, and the sprite.
"""

from markupsafe import Markup

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.trial import CHUNKS, Trial
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def trial_html(trial: Trial, words: Words, key: str = "") -> Markup:
    """Runs as soon as it is in a page, with no more word from the server, and then submits its form.

    The form's one field, `answers`, is for `read_answers`. It is empty if the page was hidden while the clock ran.
    """
    return render("memory/trial", words, trial=trial, backs=BACKS, key=key)


def debrief_html(words: Words) -> Markup:
    """What such numbers can and cannot show."""
    return render("memory/debrief", words, chunks=CHUNKS)
