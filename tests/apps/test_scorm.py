"""The package itself. tests/browser/test_homework.py plays it."""

from xml.etree import ElementTree

import pytest

from birdtable.apps.cli import main
from birdtable.apps.scorm import package
from birdtable.apps.site.archives import unzipped
from birdtable.explorer.ui.words import Words


@pytest.mark.parametrize(
    ("title", "wanted"),
    [("Tom &amp; &lt;Jo&gt;\x0b я", "Tom & <Jo> я"), ("", "Birdtable"), ("ab " * 100, "ab " * 65 + "ab…")],
)
def test_the_manifest_names_the_page_and_has_its_title_as_text(title, wanted):
    files = unzipped(package(f"<title>{title} · Birdtable</title><main></main>", Words()))
    manifest = ElementTree.fromstring(files.pop("imsmanifest.xml"))
    item, resource = manifest.find(".//{*}item"), manifest.find(".//{*}resource")
    assert item.findtext("{*}title") == wanted and item.get("identifierref") == resource.get("identifier")
    assert [file.get("href") for file in resource] == [resource.get("href")] == list(files)


def test_a_package_is_compressed():
    page = "<title>Dice</title><main>" + "Roll again. " * 10_000
    assert len(package(page, Words())) < len(page) / 10


@pytest.mark.parametrize(
    ("arguments", "said"),
    [("wire --sample", "For a record, end"), ("wire --title T", "`--title` is for"), ("11", "no such lesson")],
)
def test_what_no_student_can_finish_is_refused(arguments, said, tmp_path, capsys):
    assert main(["export", *arguments.split(), "-o", str(tmp_path / "out.zip")]) != 0
    assert said in capsys.readouterr().err and not list(tmp_path.iterdir())
