"""The manual is true: its commands and examples run, its synopses have the real flags, and its links lead somewhere."""

import json
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from birdtable.apps.cli import main, parser
from birdtable.apps.server import lessons
from birdtable.core import loads
from birdtable.explorer.ui import pages
from tests.static_site import built_site
from tests.support import ROOT

PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
BLOCKS = [block for text in PAGES.values() for block in re.findall(r"^```(\w*)\n(.*?)^```", text, re.M | re.S)]
SAMPLES = sorted(ROOT.glob("explorer/games/*/sample.json"))


def blocks(kind):
    return [text for its_kind, text in BLOCKS if its_kind == kind]


def lines(kind):
    return list(dict.fromkeys(line for block in blocks(kind) for line in block.splitlines()))


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A reader's folder, with the files that the manual supposes."""
    for sample in SAMPLES:
        (tmp_path / sample.relative_to(ROOT)).parent.mkdir(parents=True)
        shutil.copy(sample, tmp_path / sample.relative_to(ROOT))
    shutil.copy(ROOT / "explorer/games/castle/sample.json", tmp_path / "game.json")
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("block", blocks("sh"), ids=lambda block: block[:50])
def test_commands(block, folder, tmp_path_factory, monkeypatch):
    def serve(listener, host, own, args):  # tests/apps/server and the browser tests run the server with these flags
        assert lessons.routes(own)

    monkeypatch.setattr("birdtable.apps.serve._serve", serve)
    for line in block.splitlines():
        program, *arguments = shlex.split(line.replace("python3 run.py", "birdtable"), comments=True)
        if program != "birdtable":
            subprocess.run(line, shell=True, check=True)
        elif arguments[:1] in (["test"], ["bench"]):  # run.py's own: see test_run.py
            assert line.startswith("python3 run.py")
        elif arguments[:1] == ["site"]:  # it is slow, so the session's one build stands for it
            assert arguments == ["site", "public"] and (built_site(tmp_path_factory) / "index.html").exists()
        elif not arguments or arguments[0].startswith("--"):
            assert main([*arguments, "--host", "127.0.0.1", "--port", "0"]) == 0, line
        else:  # the editor itself is opened by a browser test
            assert main([*arguments, *["--no-edit"] * (arguments[0] == "notebook")]) == 0, line


def test_the_synopses_have_every_command_and_flag():
    def flags(command):
        return {action.option_strings[0] for action in command._actions if action.option_strings} - {"-h", "--lang"}

    told = {}
    for line in lines(""):
        told.setdefault(re.match(r"birdtable (\w*)", line)[1], set()).update(
            re.findall(r"[ \[](--?[a-z][a-z-]*)", line)
        )
    (commands,) = (action.choices for action in parser()._actions if isinstance(action.choices, dict))
    assert told == {name: flags(command) for name, command in {"": parser(), **commands}.items()}


def test_programs(folder):
    code = "import sys\nfor program in sys.argv[1:]: exec(program, {'__name__': '__main__'})"
    subprocess.run([sys.executable, "-c", code, *blocks("python")], check=True)


def test_data():
    formats = [json.loads(block).get("format") for block in blocks("json")]
    samples = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "tests/formats").glob("*.json"))
    assert [name for name in formats if name and f'"{name}"' not in samples] == []
    assert loads(blocks("json")[formats.index("birdtable/1")]).moves
    course = tomllib.loads((ROOT / "explorer/learn/castle.toml").read_text(encoding="utf-8"))
    for name, step in tomllib.loads(*blocks("toml")).items():
        assert step["rules"] == course[name]["rules"] and step["task"][0] in course[name]["task"]


def anchors(text):
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in re.findall("^#+ (.*)", text, re.M)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for name, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = Path(page.parent, name).resolve() if name else page
        assert target.exists() and (not anchor or anchor in anchors(PAGES[target])), (name, anchor)


def test_every_page_and_route_is_listed():
    readme, manual = PAGES[ROOT / "README.md"], "".join(PAGES.values())
    assert [page.name for page in PAGES if page.parent != ROOT and f"(docs/{page.name})" not in readme] == []
    routes = [re.sub("ty/[0-9]+", "ty/N", route) for route in list(pages.PAGES)[1:]]
    assert [route for route in routes if not re.search(f"`{route}[`?]", manual)] == []
