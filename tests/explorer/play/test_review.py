"""The review on a play page, and trying a move again."""

import re
from dataclasses import replace
from html import unescape

import pytest

from birdtable.core import Record, bot, deal, observe, odds, play, review
from birdtable.explorer.games.session import Session
from birdtable.explorer.ui.words import LANGUAGES
from tests.playing import kept, opened, presses


def finished(game, seed, lang="en", seats=("person", "best")):
    screen = opened(game, lang=lang)
    record = play(deal(game, ["Ada", "Bo"], seed=seed), [bot(game, "random"), bot(game, "best")], seed=seed)
    screen.start(Session(replace(record, extra={"seed": seed, "seats": list(seats)})))
    return screen


def always_the_first_card(seed):
    screen = opened("wire", str(seed))
    while pending := screen.session.pending():
        screen.act(*(("tick", "") if pending.automatic else ("place", pending.choices[0].split()[1])))
    return screen


def listed(screen):
    """The number and the cost of each move that the summary names as costly."""
    found = re.findall(r'class="costly[^>]*data-number="(\d+)".*?<b>−(\d+)</b>', screen.scene().html, re.DOTALL)
    return [(int(number), int(points)) for number, points in found]


def text(screen):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", screen.reviewing.panel.html())).split())


@pytest.mark.parametrize("seed", range(8))
def test_castle_names_my_three_worst_moves_the_worst_first(seed):
    screen = finished("castle", seed)
    mine = sorted(
        (move["change"], move["number"]) for move in review(screen.session.record)["moves"] if move["seat"] == 1
    )
    assert listed(screen) == [(number, round(-100 * change)) for change, number in mine[:3] if change < -0.005] != []


def test_wire_names_them_although_a_person_moved_last():
    screen = always_the_first_card(21)
    flips = review(screen.session.record)["moves"]
    costs = {number: round(100 * (flip["best"] - flip["chance"])) for number, flip in enumerate(flips, 1)}
    mine = [costs[number] for number, flip in enumerate(flips, 1) if flip["seat"] == 1 and not flip["took"]]
    assert flips[-1]["seat"] == 1 and [points for _, points in listed(screen)] == sorted(mine)[::-1][:3]
    assert all(costs[number] == points and flips[number - 1]["seat"] == 1 for number, points in listed(screen))


@pytest.mark.parametrize(("game", "lang"), [(game, lang) for game in ("wire", "castle") for lang in LANGUAGES])
def test_every_tile_names_its_player_and_every_view_leads_back_to_the_summary(game, lang):
    screen = finished(game, 2, lang)
    summary, verdicts = listed(screen), screen.reviewing.review.verdicts
    for verdict in verdicts[::5]:
        screen.act("verdict", str(verdict.number))
        assert screen.session.record.players[verdict.seat - 1] in screen.reviewing.review.heading(verdict)
        assert verdict.sentence in screen.scene().say and ("summary", "") in presses(screen.scene())
    screen.act("retry", str(summary[0][0]))
    assert screen.reviewing.retry and ("summary", "") in presses(screen.scene())
    screen.act("summary", "")
    assert listed(screen) == summary and screen.session.is_live


def test_each_person_at_a_shared_screen_has_a_summary():
    screen = finished("castle", 1, seats=("person", "person"))
    screen.act("whose", "2")
    seats = {verdict.number: verdict.seat for verdict in screen.reviewing.review.verdicts}
    assert "What cost Bo most" in text(screen) and {seats[number] for number, _ in listed(screen)} == {2}


def test_trying_again_hides_the_answer_then_judges_and_leaves_the_game_alone():
    screen = always_the_first_card(21)
    screen.act("odds", "table")
    stored, (number, _) = kept(screen), listed(screen)[0]
    chances = odds(observe(screen.session.moments[number - 1].state))["take"]
    best = [place for place, chance in chances.items() if chance == max(chances.values())]
    first = screen.session.record.moves[number - 1].split()[1]
    screen.act("retry", str(number))
    assert not any(place in text(screen) + screen.scene().say for place in best) and "badge" not in screen.scene().html
    screen.act("place", first)
    assert "No better than the first time" in screen.scene().say and best[0] in text(screen)
    screen.act("place", best[0])
    assert len(screen.session.record.moves) == number and screen.scene().wait is None
    screen.act("retry", str(number))
    screen.act("place", best[0])
    assert "That is the best there was!" in text(screen) and kept(screen) == stored
    whole = screen.reviewing.session.record
    screen.act("play-on", "")
    assert screen.session.record.moves[number - 1 :] == (f"flip {best[0]}",) and screen.session.lines == [whole]


@pytest.mark.parametrize(
    ("hand", "tried", "judged"),
    [
        (["boom"], [("roll", "")], ["No better than the first time", "Boom"]),
        (["boom"], [("card", "boom"), ("block", "2")], ["That is the best there was!", "Ada plays"]),
        (["boom"], [("card", "boom"), ("block", "1")], ["Better, but not the best"]),
        ([], [("roll", "")], ["so was your first choice", "chance alone decided"]),
    ],
)
def test_a_castle_retry_is_judged_by_its_odds_and_not_by_the_dice(hand, tried, judged):
    setup, moves = (
        {"castles": [["red", "2x"], []], "hands": [hand, []]},
        ("roll blue white", "end", "draw pig", "flick hit"),
    )
    screen = opened("castle")
    screen.start(Session(Record("castle", ("Ada", "Bo"), setup, moves=moves, extra={"seats": ["person", "best"]})))
    screen.act("retry", "1")
    assert "Boom" not in text(screen)
    for press in tried:
        screen.act(*press)
    assert [sentence for sentence in judged if sentence not in text(screen)] == []


def test_a_forbidden_press_in_a_retry_is_refused_by_its_rule():
    screen = always_the_first_card(21)
    screen.act("retry", str(max(listed(screen))[0]))
    empty = next(
        event.facts["place"] for moment in screen.session.moments for event in moment.events if event.kind == "take"
    )
    screen.act("place", empty)
    assert empty in screen.scene().say and "Only Ada" not in screen.scene().say and screen.coach.aside.remark.rule


def test_the_flocks_and_the_timeline_stay_by_the_board_until_the_move_is_tried():
    screen = always_the_first_card(21)
    screen.act("retry", str(listed(screen)[0][0]))
    for act in ("back", "forward"):
        screen.act(act, "")
        assert 'class="play wire-game trying" data-reveal="retry"' in screen.scene().html
    screen.act("place", screen.session.pending().choices[0].split()[1])
    assert 'class="play wire-game reviewing" data-reveal="tried"' in screen.scene().html


@pytest.mark.parametrize(("choice", "can_redo"), [(0, True), (1, False)])
def test_playing_on_from_a_retry_speaks_of_redo_only_where_there_is_one(choice, can_redo):
    screen = always_the_first_card(21)
    screen.act("retry", "3")
    screen.act("place", screen.session.pending().choices[choice].split()[1])
    screen.act("play-on", "")
    html = screen.scene().html
    assert ('data-act="redo"' in html, "Redo" in html, "Game menu" in html) == (can_redo, can_redo, True)


def test_the_worth_of_a_plus_is_said_to_be_an_average():
    setup, moves = (
        {"castles": [["red"], []], "hands": [["plus"], []]},
        ("roll blue white", "end", "draw pig", "flick hit"),
    )
    screen = opened("castle")
    screen.start(Session(Record("castle", ("Ada", "Bo"), setup, moves=moves, extra={"seats": ["person", "best"]})))
    screen.act("verdict", "1")
    assert "A +1 is valued on average" in text(screen)
