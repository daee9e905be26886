"""The parts of the experiment that one person's page and the class's share, as markup that needs no widget."""

from functools import lru_cache

from markupsafe import Markup

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.design import REPEATS, Design, describe, value_name
from birdtable.explorer.memory.trial import VALUES, Trial
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def trial_html(trial: Trial, words: Words, key: str = "", ticket: str = "") -> Markup:
    """Runs as soon as it is in a page, with no more word from the server, and then submits its form.

    The form is for `results.read_form`, and gives `ticket` back. It has no answers if the page was hidden while the
    clock ran. The page needs the styles `ui/cards` and `memory/trial`, the script `memory/trial`, and the sprite.
    """
    return render("memory/trial", words, trial=trial, backs=BACKS, key=key, ticket=ticket)


@lru_cache(maxsize=64)
def settings_html(design: Design, words: Words) -> Markup:
    """The form of a design. Each field's act is a name for `Design.changed`. It needs the style `memory/settings`."""
    options = {name: [(n, value_name(name, n, words)) for n in values] for name, values in VALUES.items()}
    summary, repeats = describe(design.a, words), [(n, n) for n in REPEATS]
    return render("memory/settings", words, design=design, options=options, repeats=repeats, summary=summary)
