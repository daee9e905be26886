"""Each private part of marimo that we use is still as we found it, and is used from one folder."""

import ast
import re
from functools import cache

import marimo
import pytest
from marimo._config import manager, schema_utils
from pygments.token import STANDARD_TYPES

from birdtable.apps.marimo_internals.markup import label_of, plain_html
from birdtable.apps.marimo_internals.page import FRONT_END, first_files, take_apart
from birdtable.apps.marimo_internals.runtime import cache_config_fields, without_users_settings
from tests.support import ROOT, shipped_files

FOLDER = ROOT / "apps/marimo_internals"
SOURCES = {path: path.read_text("utf-8") for path in shipped_files() if path.suffix in (".py", ".js", ".css", ".html")}
NAMED_AFTER_IT = re.compile(r"marimo[-_](?!internals|files|URL)\w+|\bdata-testid\b|/@file/", re.IGNORECASE)
"""Its elements, headers and globals, such as marimo-tex and __MARIMO_STATIC__."""
LOOKED_UP = re.compile(r"""\b(?:querySelector(?:All)?|closest|matches)(?:\?\.)?\(["'`](.*?)["'`]\)""")
GIVEN = re.compile(
    r"""\b(?:class|id|className|classList\.\w+)\s*[=(:]\s*((?:"(?:\{[{%].*?[%}]\}|[^"])*")|'[^']*'|`[^`]*`)"""
)
LISTED = re.compile(r"\bclasses = [(\[]\n(.*?)\n *[)\]]\n", re.DOTALL)
"""Classes that Python puts together for a template."""


def private_python(source):
    """The modules inside marimo that some source imports; and if it uses marimo, others' private attributes too."""
    nodes = list(ast.walk(ast.parse(source)))
    imported = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    imported += [f"{node.module}.{a.name}" for node in nodes if isinstance(node, ast.ImportFrom) for a in node.names]
    of_marimo = [name for name in imported if name.partition(".")[0] == "marimo"]
    found = {name for name in of_marimo if "._" in name}
    attributes = [node for node in nodes if of_marimo and isinstance(node, ast.Attribute)]
    own = {node.attr for node in attributes if ast.unparse(node.value) == "self"}
    return found | {node.attr for node in attributes if re.fullmatch("_[a-z].*[^_]", node.attr)} - own


def selected(suffix, source):
    """The classes and ids that a style sheet or a script picks elements by."""
    if suffix == ".css":
        selectors = re.findall(r"([^{};]+)\{", re.sub(r"/\*.*?\*/", "", source, flags=re.DOTALL))
    else:
        selectors = [*LOOKED_UP.findall(source), *(f"#{id}" for id in re.findall(r'ById\("(.*?)"', source))]
    return set(re.findall(r"[.#]([A-Za-z][\w-]*)", " ".join(selectors)))


@cache
def marimos_names():
    """The classes and ids that marimo's front end may have, and that no markup of ours gives to an element."""
    sheets = "".join(path.read_text("utf-8") for path in FRONT_END.rglob("*.css"))
    scripts = "".join((FRONT_END / name).read_text("utf-8") for name in first_files() if name.endswith(".js"))
    theirs = {*re.findall(r"[.#]([A-Za-z][\w-]*)", sheets), *re.findall(r"[\w-]+", " ".join(GIVEN.findall(scripts)))}
    theirs -= {*STANDARD_TYPES.values(), *(art.stem for art in ROOT.glob("explorer/ui/art/*"))}  # ours, by variables
    ours = "".join(SOURCES.values())
    return theirs - set(re.findall(r"[\w-]+", " ".join(GIVEN.findall(ours) + LISTED.findall(ours))))


def private_parts(suffix, source):
    found = set(NAMED_AFTER_IT.findall(source)) | (selected(suffix, source) & marimos_names())
    return found | private_python(source) if suffix == ".py" else found


def test_no_file_outside_the_folder_uses_a_private_name_or_markup():
    found = {path: private_parts(path.suffix, source) for path, source in SOURCES.items() if path.parent != FOLDER}
    assert {str(path.relative_to(ROOT)): parts for path, parts in found.items() if parts} == {}


@pytest.mark.parametrize(
    ("suffix", "source"),
    [
        (".py", "from marimo._output.utils import flatten_string"),
        (".py", "import marimo as mo\nmo.ui.slider(1, 2)._id"),
        (".py", "headers['marimo-server-token']"),
        (".css", "#App { margin: 0; }"),
        (".css", ".ours .cm-editor { margin: 0; }"),
        (".css", ".published p { margin: 0; }"),
        (".js", "document.querySelector('.output-area')"),
        (".js", "window.__MARIMO_MOUNT_CONFIG__"),
        (".html", "<marimo-tex>"),
        (".py", "source.startswith('./@file/')"),
    ],
)
def test_a_new_use_would_be_seen(suffix, source):
    assert private_parts(suffix, source)


def test_the_front_end_still_has_all_that_we_select_in_it():
    front_end = "".join(path.read_text("utf-8") for path in FRONT_END.rglob("*") if path.suffix in (".js", ".css"))
    ours = [(path.suffix, source) for path, source in SOURCES.items() if path.parent == FOLDER and path.suffix != ".py"]
    names = {
        name
        for suffix, source in ours
        for name in selected(suffix, source)
        if not name.startswith(("explore", "written"))
    }
    names |= {name for _, source in ours for name in re.findall(r'(?<=data-testid=")[\w-]+|__MARIMO\w+', source)}
    assert {"App", "watermark"} < names and [name for name in names if name not in front_end] == []


def test_its_page_comes_apart_into_files_that_it_has():
    head, files, body = take_apart((FRONT_END / "index.html").read_text(encoding="utf-8"), "<title>Ours</title>")
    assert "<title>Ours</title>" in head and "a marimo app" not in head
    assert files.count("<script") == 1 and "assets/" not in head and 'id="root"' in body
    assert all(name in files and (FRONT_END / name).is_file() for name in first_files())


def test_its_markdown_and_labels_are_still_as_we_read_them():
    html = plain_html(marimo.md("A half: $1/2$").text)
    assert "<math" in html and "marimo" not in html and 'class="written-paragraph"' in html and "markdown" not in html
    assert label_of(marimo.ui.slider(1, 2, label="Tom's **dice**").text) == "Tom's dice"
    with pytest.raises(TypeError, match="only in a running notebook"):
        plain_html(marimo.ui.slider(1, 2).text)


def test_a_folders_settings_reach_marimo_unless_we_keep_them_out(tmp_path, monkeypatch):
    def theme():
        app = marimo.create_asgi_app().with_app(path="/page", root=str(ROOT / "apps/pages/memory.py")).build()
        return app.routes[0].app.state.config_manager.get_config().display.theme

    (tmp_path / "pyproject.toml").write_text('[tool.marimo.display]\ntheme = "dark"\n')
    monkeypatch.chdir(tmp_path)
    with without_users_settings():
        assert theme() != "dark"
    assert theme() == "dark"


def test_reading_the_settings_goes_through_the_cached_fields(monkeypatch):
    cache_config_fields()
    cached, asked = schema_utils.fields, []
    monkeypatch.setattr(schema_utils, "fields", lambda of: asked.append(of) or cached(of))
    manager.get_default_config_manager(current_path=None).get_config()
    assert asked and cached(asked[0]) is cached(asked[0])
