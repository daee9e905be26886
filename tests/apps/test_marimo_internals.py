"""Each private part of marimo that we use is still as we found it, and is used from one file."""

import re

import marimo
from marimo._config import manager, schema_utils

from birdtable.apps.marimo_internals.page import FRONT_END
from birdtable.apps.marimo_internals.runtime import cache_config_fields, without_users_settings
from tests.support import ROOT, shipped_files


def test_no_other_file_reaches_into_marimo_or_mocks_anything():
    private = re.compile(r"\b(marimo|mo)\._[a-z]|from marimo import .*\b_[a-z]|\bmock\b")
    found = [path for path in shipped_files() if path.suffix == ".py" and private.search(path.read_text("utf-8"))]
    assert found == [ROOT / "apps/marimo_internals/runtime.py"]


def test_the_front_end_holds_every_file_that_its_page_names():
    names = re.findall(r'"\./(assets/[^"]+)"', (FRONT_END / "index.html").read_text(encoding="utf-8"))
    assert names and all((FRONT_END / name).is_file() for name in names)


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
