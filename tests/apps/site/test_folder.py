import shutil

import pytest

from birdtable.apps.site import folder
from birdtable.apps.site.folder import LIST, write_site
from birdtable.core import BadInput
from tests.support import ROOT

FIRST = {"index.html": "one", "en/old.html": "old", "en/kept.html": "kept"}
SECOND = {"index.html": "two", "en/kept.html": "kept", "en/new.html": "new"}


def contents(path):
    files = (file for file in path.rglob("*") if file.is_file() and file.name != LIST)
    return {file.relative_to(path).as_posix(): file.read_text() for file in files}


def test_a_second_build_replaces_and_removes_only_its_own(tmp_path):
    write_site(tmp_path / "a/site", FIRST)
    (tmp_path / "a/site/en/notes.txt").write_text("mine")
    write_site(tmp_path / "a/site", SECOND)
    assert contents(tmp_path / "a/site") == SECOND | {"en/notes.txt": "mine"}


def test_a_file_that_was_changed_is_not_removed(tmp_path):
    write_site(tmp_path, FIRST)
    (tmp_path / "en/old.html").write_text("edited")
    write_site(tmp_path, SECOND, overwrite=True)
    assert contents(tmp_path) == SECOND | {"en/old.html": "edited"}


@pytest.mark.parametrize("name", ["index.html", "en/new.html", LIST])
def test_another_file_in_the_way_stops_the_whole_build(tmp_path, name):
    write_site(tmp_path, FIRST)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(BadInput, match=r"did not write th(is|ese) file"):
        write_site(tmp_path, SECOND)
    assert contents(tmp_path) == before and (tmp_path / name).read_text() == "mine"
    write_site(tmp_path, SECOND, overwrite=True)
    assert SECOND.items() <= contents(tmp_path).items()


def test_a_list_cannot_name_a_file_outside(tmp_path):
    write_site(tmp_path / "site", FIRST)
    (tmp_path / "old.html").write_text("old")
    listed = tmp_path / "site" / LIST
    listed.write_text(listed.read_text().replace("en/old.html", "../old.html"))
    write_site(tmp_path / "site", SECOND)
    assert (tmp_path / "old.html").exists()


def test_a_build_that_was_cut_short_is_still_ours(tmp_path, monkeypatch):
    def write_until_new(path, data, write=folder.write_whole):
        if path.name == "new.html":
            raise KeyboardInterrupt
        write(path, data)

    write_site(tmp_path, FIRST)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(folder, "write_whole", write_until_new)
        write_site(tmp_path, SECOND)
    write_site(tmp_path, {"index.html": "three"})
    assert contents(tmp_path) == {"index.html": "three"}


def test_a_file_in_the_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "site").write_text("mine")
    with pytest.raises(BadInput, match="site: The file cannot be written"):
        write_site(tmp_path / "site", FIRST)


def test_a_list_in_the_first_format_is_read(tmp_path):
    shutil.copy(ROOT / "tests/formats/site-1.json", tmp_path / LIST)
    (tmp_path / "index.html").write_text("one")
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND


def test_bytes_and_deep_folders_are_written_and_later_removed(tmp_path):
    runtime = {"runtime/0.1/lib/python.asm.wasm": b"\x00\xff", "runtime/LICENSE": "text", ".nojekyll": ""}
    write_site(tmp_path, FIRST | runtime)
    assert (tmp_path / "runtime/0.1/lib/python.asm.wasm").read_bytes() == b"\x00\xff"
    write_site(tmp_path, SECOND)
    assert contents(tmp_path) == SECOND


def test_the_refusal_names_every_file_that_overwrite_would_replace(tmp_path):
    write_site(tmp_path, FIRST)
    for name in SECOND:
        (tmp_path / name).write_text("edited")
    with pytest.raises(BadInput) as refusal:
        write_site(tmp_path, SECOND)
    assert refusal.value.facts["files"] == "en/kept.html, en/new.html, index.html"
    assert write_site(tmp_path, SECOND, overwrite=True) == sorted(SECOND)
    assert write_site(tmp_path, FIRST, overwrite=True) == []


@pytest.mark.parametrize("name", ["index.html", "en", "en/old.html", LIST])
def test_a_link_is_never_followed(tmp_path, name):
    site, elsewhere = tmp_path / "site", tmp_path / "elsewhere"
    write_site(site, FIRST)
    elsewhere.mkdir()
    (site / name).rename(elsewhere / "moved")
    (site / name).symlink_to(elsewhere / "moved")
    before = contents(elsewhere)
    write_site(site, SECOND, overwrite=True)
    assert contents(elsewhere) == before
    assert SECOND.items() <= contents(site).items()


def test_a_folder_in_the_place_of_a_file_is_never_removed(tmp_path):
    (tmp_path / "en/new.html").mkdir(parents=True)
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BadInput, match="this is a folder"):
        write_site(tmp_path, SECOND, overwrite=True)
    assert contents(tmp_path) == {"index.html": "mine"}
