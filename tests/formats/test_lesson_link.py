from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from tests.lessons import opened


def test_a_bookmarked_lesson_opens_where_it_was():
    link = urlsplit(Path(__file__).with_name("lesson-link-1.txt").read_text().strip())
    query = dict(parse_qsl(link.query))
    lesson = opened(1, query.pop("lang"), **query)
    assert lesson.script.route == link.path
    assert {name: text for name, text in lesson.scene().address.items() if text} == query
