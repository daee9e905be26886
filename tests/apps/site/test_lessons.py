import re

import pytest
from markupsafe import escape

from birdtable.apps.kit.shipped import listing, shipped_script
from birdtable.apps.site.links import file_name
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.static_site import built_site


@pytest.mark.parametrize("lang", LANGUAGES)
def test_all_lessons_are_pages_under_a_megabyte(lang, tmp_path_factory):
    folder = built_site(tmp_path_factory) / lang
    names = ["memory-7.html" if number == 7 else f"probability-{number}.html" for number in range(1, 11)]
    pages = [(folder / name).read_bytes() for name in names]
    assert all(f'<html lang="{lang}"'.encode() in page and len(page) < 1_000_000 for page in pages)
    following = [re.findall(r'data-next-lesson=.*? href=\\"([\w.-]+)', page.decode())[-1] for page in pages[:-1]]
    assert following == names[1:] and b'href=\\"what-if.html' in pages[7]
    assert all(f'href="{name}"'.encode() in (folder / "probability.html").read_bytes() for name in names)


def test_what_students_are_sent_to_has_no_key_or_plan(tmp_path_factory):
    folder = built_site(tmp_path_factory) / "en"
    for lesson in listing(Words()):
        goal = str(escape(shipped_script(lesson.number, Words()).plan.goal))
        teachers = (folder / f"teachers-{file_name(lesson.route)}").read_text("utf-8")
        assert goal in teachers and f"key-{lesson.name}.html" in teachers
        for name in (file_name(lesson.route), f"worksheet-{lesson.name}.html", "probability.html"):
            page = (folder / name).read_text("utf-8")
            assert goal not in page and not re.search(r'href=\\?"(key-|teachers)', page), name
