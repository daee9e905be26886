"""The tests' own standing context."""

from pathlib import Path

from tests.browser.driver import PROJECTOR, store_texts, stored_texts


def test_a_visitor_finds_nothing_that_the_last_one_stored(standing):
    for address in ("/", Path(__file__).with_name("idle.html").as_uri()):
        for _ in range(2):
            page = standing(0).new_page(PROJECTOR)
            page.goto(address)
            assert (stored_texts(page), page.evaluate("localStorage.length")) == ({}, 0)
            store_texts(page, "birdtable/", {"work": "kept"})
            page.evaluate("localStorage.neighbour = 'theirs'")
            standing(0).close()
