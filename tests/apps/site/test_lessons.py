import re

import pytest

from birdtable.explorer.ui.words import LANGUAGES
from tests.static_site import built_site


@pytest.mark.parametrize("lang", LANGUAGES)
def test_all_lessons_are_pages_under_a_megabyte(lang, tmp_path_factory):
    folder = built_site(tmp_path_factory) / lang
    names = ["memory-7.html" if number == 7 else f"probability-{number}.html" for number in range(1, 11)]
    pages = [(folder / name).read_bytes() for name in names]
    assert all(f'<html lang="{lang}">'.encode() in page and len(page) < 1_000_000 for page in pages)
    following = [re.findall(r'data-next-lesson=.*? href=\\"([\w.-]+)', page.decode())[-1] for page in pages[:-1]]
    assert following == names[1:] and b'href=\\"what-if.html' in pages[7]
    assert all(f'href="{name}"'.encode() in (folder / "probability.html").read_bytes() for name in names)
