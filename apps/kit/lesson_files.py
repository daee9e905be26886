"""Which notebook is which lesson."""

from pathlib import Path

from birdtable.explorer.ui.pages import PAGES

FOLDER = Path(__file__).parents[1] / "lessons"
LESSONS = {
    int(route.rpartition("/")[2]): FOLDER.parent / page.notebook
    for route, page in PAGES.items()
    if page.notebook.startswith("lessons/")
}
