import pytest

from birdtable.apps.site.lessons import site_files
from birdtable.explorer.ui.words import LANGUAGES, Words


@pytest.mark.parametrize("lang", LANGUAGES)
def test_all_eight_lessons_are_pages_under_a_megabyte(lang):
    files = site_files(Words(lang))
    for name in (*(f"probability-{number}.html" for number in (1, 2, 3, 4, 5, 6, 8)), "memory-7.html"):
        assert f'<html lang="{lang}">' in files[name] and len(files[name].encode()) < 1_000_000
    assert f'href="/memory/7?lang={lang}"' in files["probability-6.html"]
    assert f'href="/probability/1?lang={lang}"' in files["probability.html"]
