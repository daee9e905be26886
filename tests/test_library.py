"""docs/library.md names the whole public interface, and its examples are true."""

import doctest
import re

import pytest

from birdtable import core, explorer
from tests.support import ROOT

PAGE = (ROOT / "docs/library.md").read_text(encoding="utf-8")


def test_the_examples_run():
    examples = doctest.DocTestParser().get_doctest(PAGE.replace("\n```\n", "\n\n"), {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert (failed, tried) == (0, PAGE.count(">>> "))


@pytest.mark.parametrize("package", [core, explorer])
def test_every_public_name_exists_and_is_documented(package):
    for name in package.__all__:
        assert getattr(package, name) and re.search(rf"`{name}[`(]", PAGE), name
