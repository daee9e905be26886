"""The referee's verdicts, against the rulebook's cases and against real games."""

import json
import re
from functools import cache
from itertools import pairwise, product

import pytest

from birdtable.core import replay
from birdtable.core.castle.allowed import RULE_OF, why_not, why_not_at
from birdtable.core.castle.cards import POWERS
from birdtable.core.engine import GAMES
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.referee import disputes, power_cards, replies, scorer
from birdtable.explorer.referee.page import edge_cases
from birdtable.explorer.referee.reference import parts
from birdtable.explorer.referee.verdict import OPTIONS
from birdtable.explorer.ui.ahead import page_ahead
from birdtable.explorer.ui.pages import PAGES
from birdtable.explorer.ui.words import Words
from tests.support import random_game

EN = Words()


@cache
def steps(game):
    """Each position of some random games, with the moment that follows it."""
    return [(before.state, after) for seed in range(40) for before, after in pairwise(replay(random_game(game, seed)))]


@cache
def ask(tool, *picks):
    return disputes.TOOLS[tool](EN, *picks)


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
        ("power", "plus mine flicked none cleared", ["plus C11"]),
        ("power", "plus mine before none no-pile", ["refused C11"]),
        ("power", "plus mine rolled before standing", ["refused C10"]),
        ("power", "boom theirs rolled none front", ["refused C10"]),
        ("power", "boom mine rolled none behind", ["boom C13 boom any", "refused C13 boom front"]),
        ("power", "pig mine before none none", ["refused C12"]),
        ("power", "pig mine before none several", ["pig C12 pig all", "pig C12 pig one"]),
        ("power", "reroll theirs rolled none hit", ["reroll C14"]),
        ("power", "reroll theirs rolled before hit", ["reroll C14"]),
        ("power", "reroll theirs rolled after hit", ["refused C14"]),
        ("power", "reroll theirs flicked none miss", ["refused C17"]),
        ("power", "skip mine rolled after standing", ["skip C15"]),
        ("power", "skip theirs flicked none standing", ["skip C15"]),
        ("power", "skip theirs flicked none cleared", ["refused C17"]),
        ("power", "skip theirs closed none standing", ["refused C16"]),
    ],
)
def test_a_dispute(tool, picks, readings):
    verdict = ask(tool, *picks.split())
    assert [" ".join([each.outcome, each.remark.rule, *(each.setting or ())]) for each in verdict] == readings


def test_a_flip_is_judged_as_in_a_whole_game():
    flips = [after.events[0] for _, after in steps("wire") if after.move.startswith("flip")]
    assert len({(facts["face"], facts["held"]) for *_, facts in flips}) > 40
    for kind, rule, _, facts in flips:
        (reading,) = ask("flip", facts["face"], str(facts["held"]))
        assert (reading.outcome, reading.remark.rule) == (kind, rule)


def test_a_roll_is_judged_as_in_a_whole_game():
    seen = set()
    for before, (move, _, events) in steps("castle"):
        if move.startswith("roll"):
            front, behind, *_ = (*before.castles[before.next - 1], disputes.LAST)
            reading = under(ask("roll", front, *move.split()[1:], behind), before.rules)
            assert reading.outcome == ("miss", "hit", "two")[len(events[0].facts["knocked"])]
            seen.add(reading.outcome)
    assert seen == {"miss", "hit", "two"}


def taps_for_the_turn(state, seat):
    turn = state.turn
    stage = "closed" if turn.closed else "flicked" if turn.flicked else "rolled" if turn.dice else "before"
    played = "none" if not turn.played else "after" if turn.dice and not turn.stands else "before"
    return "mine" if seat == state.next else "theirs", stage, played


def ways_to_play(state, seat):
    """Each power card with each of its targets, and the detail that someone at the table would tap for that."""
    mine = state.castles[seat - 1]
    yield "reroll", None, "hit" if state.turn.knocked else "miss"
    for number, card in enumerate(mine, 1):
        yield (
            "boom",
            number,
            "last" if len(mine) == 1 else "behind" if number > 1 else "2x" if card == "2x" else "front",
        )
    for target in (other for other in state.seats if other != seat):
        castle = "standing" if state.castles[target - 1] else "cleared"
        yield "plus", target, castle if state.structure_pile else "no-pile"
        yield "skip", target, "owing" if state.skips[target - 1] and castle == "standing" else castle
        doubles = ("none", "one", "several")[min(2, mine.count("2x"))]
        yield "pig", target, "cleared" if (doubles, castle) == ("one", "cleared") else doubles


def test_every_power_card_at_every_moment_of_whole_games_gets_the_engines_ruling():
    reached = set()
    for state, _ in steps("castle"):
        holding_all = state._replace(hands=(POWERS,) * len(state.seats))
        for seat in state.seats:
            turn, at_all = taps_for_the_turn(state, seat), {card: why_not(holding_all, seat, card) for card in POWERS}
            for card, target, detail in ways_to_play(state, seat):
                refusal = at_all[card] or (target and why_not_at(state, seat, card, target))
                reading = under(ask("power", card, *turn, detail), state.rules)
                assert (reading.is_yes, reading.remark.rule) == (
                    not refusal,
                    refusal.rule if refusal else RULE_OF[card],
                )
            reached.add(turn)
    assert len(reached) >= 18  # of 22; the next test plays them all


def test_every_path_of_the_tool_plays_the_turn_that_was_tapped():
    for picks in disputes.questions("power"):
        dispute = power_cards.Dispute(*picks)
        state = power_cards.position_of(dispute)
        whose, stage, played = taps_for_the_turn(state, 1)
        assert (whose, stage, played == "none") == (dispute.whose, dispute.stage, dispute.played == "none")
        assert stage != "rolled" or played == dispute.played
        assert bool(state.structure_pile) == (dispute.detail != "no-pile")
        assert bool(state.turn.knocked) == ((stage, dispute.detail) == ("rolled", "hit"))


def looked_up(table, picks):
    """The reply that the page's script finds for some picks, or None."""
    branch = table["byPicks"]
    for pick in picks:
        branch = branch.get(pick, {})
    return None if branch == {} else table["replies"][branch]


def test_a_verdict_comes_early_only_if_no_further_tap_could_change_it():
    table = replies.table("power", EN)
    assert not looked_up(table, ["plus", "mine", "rolled", "", "standing"])  # a Boom before the roll would forbid it
    assert looked_up(table, ["plus", "mine", "rolled", "before", ""])
    for picks in disputes.questions("power"):
        for partly_blank in product(*((pick, "") for pick in picks)):
            assert looked_up(table, partly_blank) in (None, looked_up(table, picks))


def test_no_verdict_names_a_card_that_nobody_tapped():
    said = {each.remark.text for picks in disputes.questions("power") for each in ask("power", *picks)}
    assert [text for text in said if re.search("bird|card was played", text)] == []


def test_a_boom_at_a_2x_is_told_as_one():
    assert "2×" in ask("power", "boom", "mine", "before", "none", "2x")[0].remark.text


def test_the_highest_rank_is_the_winner_of_a_whole_game():
    ends = [replay(random_game("wire", seed))[-1].state for seed in range(150)]
    ends += [replay(set_up.record.then(set_up.move))[-1].state for set_up in (example("two-endings", EN),)]
    assert {"flocks", "stall"} <= {state.end for state in ends} and any(state.rules.flocks for state in ends)
    table = scorer.tables(EN)
    for state in ends:
        counting = OPTIONS["score"].index(state.rules.score)
        by_collection = table["countings"][state.rules.flocks or table["usualGoal"][len(state.flocks)]][counting]
        ranks = [by_collection["ranks"][table["collections"].index("".join(map(str, held)))] for held in state.flocks]
        assert tuple(seat for seat in state.seats if ranks[seat - 1] == max(ranks)) == state.winners


def test_finished_flocks_beat_more_birds():
    assert scorer.rank((3, 3, 0, 0), 2, "birds") > scorer.rank((3, 2, 2, 2), 2, "birds") == 15
    assert scorer.rank((3, 3, 3, 0), 2, "birds") == scorer.OUTRIGHT
    assert scorer.rank((3, 3, 0, 0), 3, "birds") == 12


def test_a_case_on_which_sources_differ_is_shown_both_ways():
    shown = {case: replies.readings(case, EN) for case in rulebook.CASES if example(case, EN).option}
    options = {example(case, EN).option for case in shown}
    assert options >= {"placement", "score", "knock", "pig", "boom", "draw", "flick"}
    for first, second in shown.values():
        assert first["reason"] != second["reason"]
        assert first["setting"] != second["setting"]


def test_each_rule_is_on_a_reference_once():
    assert [rule for game in GAMES for rules in parts(game).values() for rule in rules] == list(rulebook.STANDINGS)


def test_the_frame_has_a_row_for_each_case():
    frame = edge_cases(EN)
    assert frame.to_series(1).to_list() == [rulebook.case(id, EN).question for id in rulebook.CASES]
    assert frame.row(0)[3:] == ("W8", "In the rules")


def test_the_static_page_holds_the_engines_reply_to_every_question():
    words = Words("ru")
    tables = json.loads(re.search(r'class="tables">(.*?)</script>', page_ahead(PAGES["/referee"], words))[1])
    for tool, judge in disputes.TOOLS.items():
        for picks in disputes.questions(tool):
            assert looked_up(tables[tool], picks) == replies.reply(judge(words, *picks), words)
