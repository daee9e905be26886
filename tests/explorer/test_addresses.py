import pytest

from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import Words
from tests.nonsense import MARKUP, QUERIES
from tests.playing import given


@pytest.mark.parametrize("route", [route for route, page in PAGES.items() if page.screen])
def test_a_screen_opens_with_nonsense_in_every_parameter_and_shows_it_only_as_text(route):
    for query in QUERIES:
        screen = PAGES[route].make_screen(Words(), lambda name, query=query: query.get(name, ""))
        html = given(screen).scene().html
        assert html and MARKUP not in html, query
