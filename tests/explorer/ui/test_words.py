from datetime import date
from fractions import Fraction

import pytest

from birdtable.explorer.ui.words import LANGUAGES, Words, catalog, choose_language, compile_catalog


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", "1 card, 2 cards, 5 cards, 21 cards"),
        ("cs", "1 karta, 2 karty, 5 karet, 21 karet"),
        ("ru", "1 карта, 2 карты, 5 карт, 21 карта"),
    ],
)
def test_plurals(lang, expected):
    assert ", ".join(Words(lang)("game.cards", n=n) for n in (1, 2, 5, 21)) == expected


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("en", "Two red birds, two red birds, Two red birds"),
        ("cs", "Dva červení ptáčci, dva červené ptáčky, Dvěma červenými ptáčky"),
        ("ru", "Две красные птицы, двух красных птиц, Двумя красными птицами"),
    ],
)
def test_a_term_takes_the_case_that_its_sentence_asks_for(lang, expected):
    face = Words(lang).term("game.face.R2")
    assert f"{face:cap}, {face:acc}, {face:ins,cap}" == expected


def test_numbers_and_lists_follow_the_language():
    english, czech = Words(), Words("cs")
    assert (english.percent(Fraction(5, 9), 1), czech.percent(Fraction(5, 9), 1)) == ("55.6%", "55,6\xa0%")
    assert (english.number(1234.5, 1), czech.number(1234.5, 1)) == ("1,234.5", "1\xa0234,5")
    assert Words("ru").join("АБВ", either=True) == "А, Б или В"


def test_zero_has_no_sign():
    assert (Words().number(-0.0, 7), Words().percent(-0.0, 7)) == ("0.0000000", "0.0000000%")


def test_the_language_asked_for_comes_before_the_browsers():
    assert [choose_language(asked, "de, ru-RU;q=0.9") for asked in ("CS", None, "../en")] == ["cs", "ru", "ru"]


def test_an_unknown_key_is_an_error():
    with pytest.raises(KeyError):
        Words("cs")("game.eagle")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_message_is_found_in_each_of_its_cases_and_plural_forms(lang):
    class AnyFact(dict):
        def __missing__(self, name):
            return Words().term("game.wire")

    counts = {"en": (1, 2), "cs": (1, 2, 5), "ru": (21, 3, 11)}[lang]
    for area in ("game", "coach"):
        for (key, case), forms in catalog(lang, area).items():
            for n, form in zip(counts, forms, strict=False):
                assert Words(lang).form(key, case, AnyFact(n=n)) == form.format_map(AnyFact(n=n))


def test_a_language_that_lacks_a_message_gives_the_english():
    assert Words("de")("game.cards", n=2) == "2 cards"


def test_a_compiled_catalog_does_not_say_when_it_was_compiled():
    assert date.today().isoformat().encode() not in compile_catalog("cs", "game")
