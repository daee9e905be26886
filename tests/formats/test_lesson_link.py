from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from birdtable.explorer.lessons.worksheet import find
from birdtable.explorer.ui.words import Words


def test_a_bookmarked_lesson_opens_where_it_was():
    link = urlsplit(Path(__file__).with_name("lesson-link-1.txt").read_text().strip())
    query = dict(parse_qsl(link.query))
    lesson = find(1)(Words(query.pop("lang")), lambda name: query.get(name, ""))
    assert lesson.route() == link.path
    assert {name: text for name, text in lesson.scene().address.items() if text} == query
