"""A game and a lesson in marimo's editor."""

import shutil
import sys

import pytest
from playwright.sync_api import expect

from birdtable.apps.kit.lesson_files import FOLDER
from birdtable.apps.marimo_internals.files import EDITOR
from tests.browser.driver import Server, free_port, press, saved_record
from tests.lessons import edited
from tests.support import ROOT


@pytest.fixture(scope="module")
def editor(tmp_path_factory):
    """It opens any notebook in its `folder`."""
    folder = tmp_path_factory.mktemp("editor")
    command = [sys.executable, "-u", "-m", *EDITOR, folder, "--headless", "--no-token", "--port", str(free_port())]
    homes = {name: str(folder) for name in ("XDG_CONFIG_HOME", "XDG_STATE_HOME")}
    with Server(command=command, folder=folder, env=homes) as running:
        yield running
    assert "Error" not in running.log.read_text()


def test_a_game_is_played(visit, editor):
    shutil.copy(ROOT / "apps/pages/castle_play.py", editor.folder)
    page = visit(f"{editor.url}/?file=castle_play.py")
    expect(page.locator(".plot svg").first).to_be_attached()
    press(page, "[data-act=roll]")
    assert saved_record(page, "castle")["moves"]


def test_a_control_drives_a_lesson_and_each_stage_shows_under_its_cell(visit, editor):
    control = "@app.cell\ndef _():\n    import marimo as mo\n    more = mo.ui.switch()\n    more\n    return\n\n\n"
    last_line = 'if __name__ == "__main__":'
    path = edited(FOLDER / "starter.py", editor.folder, (last_line, control + last_line), ("= 7", "= 7 + more.value"))
    page = visit(f"{editor.url}/?file={path.name}")
    board, preview = page.locator(".lesson:not(.preview)"), page.locator(".preview .at-experiment")
    expect(board).to_contain_text("how many will make 7?")
    preview.locator("[data-value='trials 1000']").dispatch_event("click")
    expect(preview.locator(".plot .mark-rect path")).to_have_count(11)
    page.get_by_role("switch").click()
    expect(board).to_contain_text("how many will make 8?")
    expect(page.locator(".preview .at-exact")).to_contain_text("5 make 8")
