"""The review on a play page, trying a choice again, the hint and the levels."""

import re
from dataclasses import replace
from functools import cache
from html import unescape

import pytest

from birdtable.core import Record, deal, evaluate, observe, play, review
from birdtable.explorer.games.session import Session
from tests.playing import kept, opened, presses


def showing(record, seats=("person", "best"), lang="en", **extra):
    screen = opened(record.game, lang=lang)
    screen.start(Session(replace(record, extra={"seed": 1, "seats": list(seats), **extra})))
    return screen


@cache
def against_the_best(game, seed):
    return play(deal(game, ["Ada", "Bo"], seed=seed), ["random", "best"], seed=seed)


def finished(game, seed, **options):
    return showing(against_the_best(game, seed), **options)


def castle(castles, hands, *moves, first=1, rules=None, **options):
    """A position in which every flick hits, so that what is best is beyond doubt."""
    setup = {"castles": castles, "hands": hands, "next": first}
    return showing(
        Record("castle", ("Ada", "Bo"), setup, {"draw": "never", **(rules or {})}, moves), flick_chance="1", **options
    )


def listed(screen):
    """The index and the cost of each mistake that the summary names."""
    found = re.findall(r'class="costly" data-index="(\d+)".*?>−(\d+)<', screen.scene().html, re.DOTALL)
    return [(int(index), int(points)) for index, points in found]


def text(screen):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", screen.reviewing.panel.html())).split())


@pytest.mark.parametrize("game", ["wire", "castle"])
def test_the_summary_names_my_costliest_choices_and_no_answer(game):
    named = 0
    for screen in (finished(game, seed) for seed in (1, 2)):
        costs = sorted(move["cost"] for move in review(screen.session.record)["moves"] if move["seat"] == 1)[::-1]
        margin = screen.reviewing.review.report.margin
        assert [points for _, points in listed(screen)] == [round(100 * cost) for cost in costs[:3] if cost >= margin]
        assert "Your choices cost" in text(screen) and "Better" not in text(screen)
        named += len(listed(screen))
    assert named


def test_a_roll_that_was_the_only_move_cannot_be_tried_again():
    screen = castle([["red"], []], [[], []], "roll blue white", "end", "flick hit")
    assert not listed(screen) and "No single choice made a clear difference" in text(screen)
    screen.act("verdict", "0")
    assert "retry" not in dict(presses(screen.scene()))
    screen.act("retry", "0")
    assert screen.reviewing.retry is None


@pytest.mark.parametrize(("game", "lang"), [("wire", "cs"), ("castle", "ru"), ("castle", "en")])
def test_stepping_meets_every_verdict_and_comes_back_to_the_summary(game, lang):
    screen = finished(game, 2, lang=lang)
    summary = listed(screen)
    for verdict in screen.reviewing.review.verdicts:
        screen.act("next", "")
        assert verdict.sentence in screen.scene().say and screen.session.cursor == verdict.number - verdict.is_mistake
    screen.act("next", "")
    assert listed(screen) == summary and screen.session.is_live


def test_the_chart_marks_my_mistakes_and_leads_to_them():
    screen = finished("wire", 2)
    (chart,) = screen.scene().figures
    turns = [verdict.judged.turn for verdict in screen.reviewing.review.report.distinct_mistakes(1)[:5]]
    assert [row["turn"] for row in chart.rows["mistakes"]] == sorted(turns) != []
    screen.act("turn", str(turns[0]))
    shown, scene = screen.reviewing.review.shown, screen.scene()
    assert scene.figures[0].rows["cursor"][0]["turn"] == shown.judged.turn == turns[0]
    marked = dict(re.findall(r'class="place[^"]*(advised|faulted)[^>]*data-value="(\w+)"', scene.html))
    assert marked == {"advised": shown.better[5:], "faulted": shown.judged.choice[5:]}


def test_any_player_has_a_summary():
    screen = finished("wire", 1, seats=("person", "person"))
    assert "Ada’s choices cost" in text(screen) and listed(screen)
    screen.act("whose", "2")
    assert "Bo’s choices cost nothing" in text(screen) and not listed(screen)


def test_trying_again_hides_the_answer_then_judges_and_leaves_the_game_alone():
    screen = finished("wire", 2)
    screen.act("odds", "table")
    stored, (index, _) = kept(screen), listed(screen)[0]
    first = screen.reviewing.review.verdicts[index]
    played, best = first.judged.choice[5:], first.judged.best[5:]
    screen.act("retry", str(index))
    assert best not in text(screen) + screen.scene().say and "badge" not in screen.scene().html
    screen.act("place", played)
    assert "Not clearly better than the first time" in screen.scene().say and best not in text(screen)
    screen.act("place", best)
    assert len(screen.session.record.moves) == first.number and screen.scene().wait is None
    screen.act("retry", str(index))
    screen.act("place", best)
    assert "No choice is clearly better" in text(screen) and kept(screen) == stored
    whole = screen.reviewing.session.record
    screen.act("play-on", "")
    assert screen.session.record.moves[first.number - 1 :] == (f"flip {best}",) and screen.session.lines == [whole]
    assert "Redo" not in screen.scene().html and "Game menu" in screen.scene().html


@pytest.mark.parametrize(
    ("tried", "judged"),
    [
        ([("wait", "")], "Not clearly better than the first time"),
        ([("card", "reroll"), ("target", "2")], "This roll clears the castle of Bo"),
    ],
)
def test_a_card_held_back_can_be_tried_again(tried, judged):
    screen = castle([[], ["red"]], [["reroll"], []], "roll red red", "flick hit", first=2, rules={"flick": "same-turn"})
    ((index, _),) = listed(screen)
    screen.act("retry", str(index))
    assert "Ada keeps the Reroll" in text(screen)
    for press in tried:
        screen.act(*press)
    assert judged in text(screen)
    screen.act("play-on", "")
    assert screen.session.record.moves == ("roll red red", *["1: reroll"] * (len(tried) - 1))
    assert not screen.session.pending().cuts_in


def test_a_retry_shows_no_edge_case_of_an_earlier_move():
    screen = castle([["red", "blue"], []], [["plus"], []], "roll blue white", "end", "flick hit")
    screen.act("retry", "1")
    screen.act("end", "")
    assert screen.reviewing.retry.tried == "end" and 'class="case"' not in screen.scene().html
    screen.act("back", "")
    assert 'class="case"' in screen.scene().html  # that of the card behind the front, on its own move


def test_a_retry_shows_its_player_their_hand_at_a_shared_screen_too():
    moves = "roll red white", "end", "flick hit"
    screen = castle([["red", "blue"], []], [["plus"], ["skip"]], *moves, seats=("person", "person"))
    screen.act("retry", "1")
    assert [value for act, value in presses(screen.scene()) if act in ("card", "uncover")] == ["plus"]


def test_a_forbidden_press_in_a_retry_is_refused_by_its_rule():
    screen = castle([["red", "blue"], []], [["plus"], []], "roll red white", "end", "flick hit")
    screen.act("retry", str(listed(screen)[0][0]))
    screen.act("roll", "")
    assert screen.coach.aside.remark.rule == "C5" and not screen.reviewing.retry.tried


def test_a_hint_names_the_best_choice_and_why_and_makes_no_move():
    screen = castle([["red", "blue"], []], [["plus"], []], "roll red white")
    screen.act("hint", "")
    assert screen.scene().say.startswith("Hint: +1 on Bo, rather than End the turn. Bo is about to flick")
    assert len(screen.session.record.moves) == 1


def test_a_hint_in_wire_marks_its_card_until_the_next_press():
    screen = opened("wire")
    worths = evaluate(observe(screen.session.state, 1), screen.session.pending().choices)["choices"]
    screen.act("hint", "")
    (place,) = re.findall(r'class="place[^"]*advised[^>]*data-value="(\w+)"', screen.scene().html)
    assert worths[f"flip {place}"] == max(worths.values()) and place in screen.scene().say
    screen.act("place", place)
    screen.act("hint", "")
    assert "advised" not in screen.scene().html and "when it is your move" in screen.scene().say


def test_at_a_shared_screen_a_hint_waits_for_the_hand_to_be_uncovered():
    screen = castle([["red", "blue"], []], [["plus"], []], "roll red white", seats=("person", "person"))
    screen.act("hint", "")
    assert "+1" not in screen.scene().say
    screen.act("uncover", "1")
    screen.act("hint", "")
    assert "Hint: +1 on Bo" in screen.scene().say


def test_the_live_chart_goes_with_the_memory_aids():
    screen = opened("wire")
    assert "wins" in [figure.name for figure in screen.scene().figures]
    screen.act("aids", "")
    assert "wins" not in [figure.name for figure in screen.scene().figures]


@pytest.mark.parametrize(("seats", "offered"), [(("person", "careful"), "1"), (("careful", "person"), "3")])
def test_a_loss_offers_the_level_below_and_a_win_the_level_above(seats, offered):
    screen = castle([["red"], []], [[], []], "roll blue white", "end", "flick hit", seats=seats)
    assert re.findall(r'data-act="level" data-value="(\d)"', screen.reviewing.panel.html()) == [offered]
    screen.act("level", offered)
    settings = screen.session.settings
    assert set(settings.seats) == {"person", {"1": "random", "3": "best"}[offered]} and not screen.session.record.moves
    assert settings.people == [seats.index("person") + 1] and settings.rules == {"draw": "never"}


def test_a_card_held_back_before_the_roll_and_after_it_is_listed_once():
    screen = castle([["2x", "red"], []], [["pig"], []], "roll black white", "end", "flick hit")
    assert [each.better for each in screen.reviewing.review.report.mistakes(1)] == ["pig 2", "pig 2"]
    assert len(listed(screen)) == 1


def test_the_ranking_has_the_best_three_choices_the_one_advised_and_the_one_played():
    review = finished("wire", 2).reviewing.review
    verdict = review.report.mistakes(1)[0]
    worths = {f"flip {place}": 0.9 - rank / 10 for rank, place in enumerate(("A1", "B1", "C1", "D1", "E1", "F1", "A2"))}
    judged = verdict.judged._replace(worths=worths, best="flip A1", choice="flip A2")
    ranking = review.ranking(verdict._replace(judged=judged, better="flip E1"))
    assert ranking == [("A1", 0, False), ("B1", 10, False), ("C1", 20, False), ("E1", 40, False), ("A2", 60, True)]


def test_a_hint_gives_its_reason_even_when_no_choice_is_clearly_wrong(monkeypatch):
    monkeypatch.setattr("birdtable.core.wire.evaluator.MARGIN", 1)
    screen = opened("wire", seed="1")
    screen.act("hint", "")
    assert re.match(r"Hint: (\w\d), though no choice is clearly wrong\. .*\1 .* fit", screen.scene().say)
