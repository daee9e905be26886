"""The referee's share of the static site."""

from birdtable.explorer.referee.page import SCRIPTS, STYLES, referee
from birdtable.explorer.ui.html import render
from birdtable.explorer.ui.words import Words


def site_files(words: Words) -> dict[str, str]:
    """One file, which takes the same parameters as `/referee`."""
    page = render("referee/site", words, route="/referee", referee=referee(words).html, css=STYLES, js=SCRIPTS)
    return {"referee.html": str(page)}
