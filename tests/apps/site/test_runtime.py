"""Getting the runtime, and building a site without it."""

import sys
from hashlib import sha256

import pytest

from birdtable.apps.cache import cached, keep_in_cache
from birdtable.apps.cli import main
from birdtable.apps.site import bytecode, engine, pages
from birdtable.apps.site.archives import unzipped, zipped
from birdtable.apps.site.runtime import NUMPY, PYODIDE, VERSION, find_runtime
from birdtable.core import BadInput
from tests.static_site import runtime

ARCHIVE, PACKAGE = PYODIDE.name, f"pyodide@{VERSION}"


@pytest.fixture(scope="module")
def archive():
    runtime()
    return cached(ARCHIVE)


@pytest.fixture
def bare_machine(archive, tmp_path, monkeypatch):
    """One with an empty cache, and neither npm nor node. Returns a function that gives it an npm."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))

    def install_npm(code):
        (tmp_path / "npm").write_text(f"#!{sys.executable}\nimport sys, shutil\n{code}")
        (tmp_path / "npm").chmod(0o755)

    return install_npm


def test_the_runtime_is_fetched_once_even_over_a_damaged_copy(bare_machine, archive, tmp_path):
    keep_in_cache(ARCHIVE, archive[:-1])
    (tmp_path / ARCHIVE).write_bytes(archive)
    bare_machine(
        f"assert sys.argv[1:3] == ['pack', '{PACKAGE}']; shutil.copy({str(tmp_path / ARCHIVE)!r}, sys.argv[4])"
    )
    fetched = find_runtime()
    (tmp_path / "npm").unlink()
    assert "pyodide.asm.wasm" in fetched and find_runtime() == fetched


@pytest.mark.parametrize(
    ("npm", "reason"),
    [("sys.exit('npm error code ENOTFOUND')", "failed"), (f"open(sys.argv[4] + '/{ARCHIVE}', 'w')", "tampered")],
)
def test_nothing_is_kept_from_an_npm_that_fails_or_brings_something_else(bare_machine, npm, reason):
    bare_machine(npm)
    with pytest.raises(BadInput) as caught:
        find_runtime()
    assert reason in caught.value.reason
    assert cached(ARCHIVE) is None


@pytest.mark.parametrize(("name", "cause"), [("cut.tgz", f"npm pack {PACKAGE}"), ("absent.tgz", "cannot be read")])
def test_a_wrong_archive_is_named_and_nothing_is_written(bare_machine, archive, tmp_path, capsys, name, cause):
    (tmp_path / "cut.tgz").write_bytes(archive[:-1])
    assert main(["site", str(tmp_path / "site"), "--runtime", str(tmp_path / name)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert name in line and cause in line and not (tmp_path / "site").exists()


def test_with_no_runtime_the_rest_is_built_and_the_command_says_what_to_do(bare_machine, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(pages, "_pages", lambda words, plays: [("index.html", f"plays: {plays}")])
    monkeypatch.setattr(pages.lessons, "site_files", lambda words, own: {})
    assert main(["site", str(tmp_path / "site")]) == 0
    said = capsys.readouterr().out
    assert "Left out" in said and "no npm" in said and f"--runtime {ARCHIVE}" in said
    assert [(file.name, file.read_text()) for file in tmp_path.glob("site/en/*.html")] == [
        ("index.html", "plays: False")
    ]


def test_with_a_runtime_and_no_network_the_site_plays_and_says_how_to_get_numpy(
    bare_machine, archive, tmp_path, capsys, monkeypatch
):
    wheels = []
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setattr(engine, "build_engine", lambda _, wheel: wheels.append(wheel) or engine.Engine({}, {}, True))
    monkeypatch.setattr(pages, "site", lambda *_: {"index.html": b""})
    (tmp_path / ARCHIVE).write_bytes(archive)
    command = ["site", str(tmp_path / "site"), "--runtime", str(tmp_path / ARCHIVE)]
    assert main(command) == 0
    assert f"--numpy {NUMPY.name}" in capsys.readouterr().out

    (tmp_path / "numpy.whl").write_bytes(b"wheel")
    assert main([*command, "--numpy", str(tmp_path / "numpy.whl")]) == 2
    assert "its hash differs" in capsys.readouterr().err
    monkeypatch.setattr("birdtable.apps.site.runtime.NUMPY", NUMPY._replace(sha256=sha256(b"wheel").hexdigest()))
    assert main([*command, "--numpy", str(tmp_path / "numpy.whl")]) == main(command) == 0
    assert "numpy" not in capsys.readouterr().out.replace(str(tmp_path), "") and wheels == [None, b"wheel", b"wheel"]


def test_with_no_node_nothing_is_compiled(bare_machine):
    assert bytecode.compiled({"ours": {"bird.py": b"wings = 2"}}, {}) is None


def test_all_archives_are_compiled_at_once_and_again_only_after_a_change(bare_machine, monkeypatch):
    def compile_under_node(sources, runtime):
        runs.append(unzipped(sources))
        return zipped({f"{path}c": data.upper() for path, data in runs[-1].items()})

    runs = []
    monkeypatch.setattr(bytecode, "_compile_under_node", compile_under_node)
    for source in (b"one", b"one", b"two"):
        found = bytecode.compiled({"ours": {"a.py": source, "a.css": b"look"}, "theirs": {"b.py": b"b"}}, {})
        assert found == {"ours": {"a.pyc": source.upper(), "a.css": b"look"}, "theirs": {"b.pyc": b"B"}}
    assert runs == [{"a.py": b"one", "b.py": b"b"}, {"a.py": b"two", "b.py": b"b"}]
