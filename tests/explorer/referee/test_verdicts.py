"""The referee's verdicts, against the rulebook's cases and against real games."""

import json
import re
from itertools import pairwise

import pytest

from birdtable.core import Refusal, replay
from birdtable.core.castle.allowed import why_not
from birdtable.core.castle.cards import POWERS
from birdtable.core.engine import GAMES
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.referee import disputes, replies, scorer
from birdtable.explorer.referee.page import edge_cases
from birdtable.explorer.referee.reference import BASES, parts
from birdtable.explorer.referee.site import site_files
from birdtable.explorer.referee.verdict import OPTIONS
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.support import random_game

EN = Words()


def steps(game, games):
    """Each position of some random games, with the moment that follows it."""
    return [
        (before.state, after) for seed in range(games) for before, after in pairwise(replay(random_game(game, seed)))
    ]


def under(verdict, rules):
    """The reading for a game's options."""
    return next((each for each in verdict[1:] if getattr(rules, each.setting[0]) == each.setting[1]), verdict[0])


@pytest.mark.parametrize(
    ("tool", "picks", "readings"),
    [
        ("flip", "P1 0", ["take W7"]),
        ("flip", "Y2 0", ["stay W8"]),
        ("flip", "Y2 1", ["take W7"]),
        ("flip", "Y3 1", ["stay W8"]),
        ("flip", "R1 3", ["stay W9"]),
        ("roll", "red white white", ["miss C5"]),
        ("roll", "2x white white", ["hit C6"]),
        ("roll", "2x wild blue", ["hit C7"]),
        ("roll", "red blue white blue", ["miss C5"]),
        ("roll", "red blue red blue", ["hit C5 knock one", "two C5 knock two"]),
        ("roll", "red wild wild 2x", ["hit C7"]),
        ("roll", "red red blue last", ["hit C5 flick next-turn", "hit C5 flick same-turn"]),
        ("power", "plus mine-flicked cleared", ["plus C11"]),
        ("power", "plus mine-before no-pile", ["refused C11"]),
        ("power", "boom mine-played front", ["refused C10"]),
        ("power", "boom theirs-rolled front", ["refused C10"]),
        ("power", "boom mine-rolled behind", ["boom C13 boom any", "refused C13 boom front"]),
        ("power", "pig mine-before none", ["refused C12"]),
        ("power", "pig mine-before several", ["pig C12 pig all", "pig C12 pig one"]),
        ("power", "reroll theirs-rolled hit", ["reroll C14"]),
        ("power", "reroll theirs-played hit", ["refused C14"]),
        ("power", "reroll theirs-flicked miss", ["refused C17"]),
        ("power", "skip mine-played standing", ["skip C15"]),
        ("power", "skip theirs-flicked standing", ["skip C15"]),
        ("power", "skip theirs-flicked cleared", ["refused C17"]),
        ("power", "skip theirs-closed standing", ["refused C16"]),
    ],
)
def test_a_dispute(tool, picks, readings):
    verdict = disputes.TOOLS[tool](EN, *picks.split())
    assert [" ".join([each.outcome, each.remark.rule, *(each.setting or ())]) for each in verdict] == readings


def test_a_flip_is_judged_as_in_a_whole_game():
    flips = [after.events[0] for _, after in steps("wire", 40) if after.move.startswith("flip")]
    assert len({(facts["face"], facts["held"]) for *_, facts in flips}) > 40
    for kind, rule, _, facts in flips:
        (reading,) = disputes.flip(EN, facts["face"], str(facts["held"]))
        assert (reading.outcome, reading.remark.rule) == (kind, rule)


def test_a_roll_is_judged_as_in_a_whole_game():
    seen = set()
    for before, (move, _, events) in steps("castle", 30):
        if move.startswith("roll"):
            front, behind, *_ = (*before.castles[before.next - 1], disputes.LAST)
            reading = under(disputes.roll(EN, front, *move.split()[1:], behind), before.rules)
            assert reading.outcome == ("miss", "hit", "two")[len(events[0].facts["knocked"])]
            seen.add(reading.outcome)
    assert seen == {"miss", "hit", "two"}


def test_a_power_card_comes_too_soon_or_too_late_as_in_a_whole_game():
    timing = {"between", "no-roll-stands", "flick-stands", "own-turn-only", "second-card"}
    plain = {"plus": "standing", "pig": "one", "reroll": "miss", "boom": "front", "skip": "standing"}
    seen = {}
    for state, _ in steps("castle", 10):
        turn = state.turn
        if not (turn.played and (turn.stands or turn.flicked)):  # two stages at once: the asker picks the one at issue
            reached = {"closed": turn.closed, "flicked": turn.flicked, "played": turn.played, "rolled": turn.stands}
            moment = f"{'mine' if state.next == 1 else 'theirs'}-{next(filter(reached.get, reached), 'before')}"
            for card in POWERS:
                refusal = why_not(state, 1, card) or Refusal("", "")
                seen[card, moment, refusal.reason.removeprefix("refusal.") in timing and refusal.rule] = True
    assert {moment for _, moment, _ in seen} == set(disputes.MOMENTS)
    for card, moment, rule in seen:
        reading = disputes.power(EN, card, moment, plain[card])[0]
        if rule:
            assert (reading.outcome, reading.remark.rule) == ("refused", rule)
        else:
            assert reading.is_yes or (moment, reading.remark.rule) in (("mine-flicked", "C12"), ("mine-flicked", "C13"))


def test_no_verdict_names_a_card_that_nobody_tapped():
    said = {each.remark.text for picks in disputes.questions("power") for each in disputes.power(EN, *picks)}
    assert [text for text in said if re.search("bird|card was played", text)] == []


def test_the_highest_rank_is_the_winner_of_a_whole_game():
    ends = [replay(random_game("wire", seed))[-1].state for seed in range(150)]
    ends += [replay(set_up.record.then(set_up.move))[-1].state for set_up in (example("two-endings", EN),)]
    assert {"flocks", "stall"} <= {state.end for state in ends}
    for state in ends:
        ranks = [scorer.rank(flocks, len(state.flocks), state.rules.score) for flocks in state.flocks]
        assert tuple(seat for seat in state.seats if ranks[seat - 1] == max(ranks)) == state.winners


def test_finished_flocks_beat_more_birds():
    assert scorer.rank((3, 3, 0, 0), 4, "birds") > scorer.rank((3, 2, 2, 2), 4, "birds") == 15
    assert scorer.rank((3, 3, 0, 0), 3, "birds") == 12


def test_every_option_that_is_a_reading_is_shown_both_ways_by_some_case():
    shown = {case: replies.readings(case, EN) for case in rulebook.CASES if example(case, EN).option}
    assert {example(case, EN).option for case in shown} == set(OPTIONS) - {"powers"}
    assert set(BASES) == set(OPTIONS)
    for first, second in shown.values():
        assert first["reason"] != second["reason"]
        assert first["setting"] != second["setting"]


def test_each_rule_is_on_a_reference_once():
    assert [rule for game in GAMES for rules in parts(game).values() for rule in rules] == list(rulebook.STANDINGS)


def test_the_frame_has_a_row_for_each_case():
    frame = edge_cases(EN)
    assert frame.height == len(rulebook.CASES)
    assert frame.row(0)[3:] == ("W8", "In the rules")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_static_page_holds_the_engines_reply_to_every_question(lang):
    words = Words(lang)
    tables = json.loads(re.search(r'class="tables">(.*?)</script>', site_files(words)["referee.html"])[1])
    for tool, ask in disputes.TOOLS.items():
        asked, found = tables[tool]["asked"], tables[tool]["replies"]
        for picks in disputes.questions(tool):
            reply = replies.reply(ask(words, *picks), words)
            assert found[asked[" ".join(picks)]] == reply
            if tool != "roll" and (early := " ".join((*picks[:-1], ""))) in asked:
                assert found[asked[early]] == reply
