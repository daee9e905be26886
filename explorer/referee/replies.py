"""Every verdict, worked out beforehand and put in words, for the page's script to look up."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from typing import Any

from birdtable.core import position
from birdtable.explorer.games import rulebook
from birdtable.explorer.games.cases import example
from birdtable.explorer.referee.disputes import TOOLS, Picks, questions
from birdtable.explorer.referee.verdict import ASKER, OPTIONS, Reading, Verdict, setting_name, try_move, voice_to_asker
from birdtable.explorer.ui.words import Words

_HEADLINES = ("take", "stay", "hit", "two", "miss", "refused")


def in_words(reading: Reading, words: Words) -> dict[str, Any]:
    """A reading as the page shows it."""
    return {
        "yes": reading.is_yes,
        "headline": words(f"referee.says.{reading.outcome if reading.outcome in _HEADLINES else 'allowed'}"),
        "reason": reading.remark.text,
        "setting": setting_name(*reading.setting, words) if reading.setting else "",
    }


def reply(verdict: Verdict, words: Words) -> dict[str, Any]:
    """A verdict as the page shows it: its readings, the rules that they rest on, and its edge case if it has one."""
    _, rule, case, _ = verdict[0].remark
    rules = [rule, *(reading.remark.rule for reading in verdict), case and rulebook.CASES[case]]
    return {
        "readings": [in_words(reading, words) for reading in verdict],
        "rules": list(dict.fromkeys(filter(None, rules))),
        "case": case,
    }


def table(tool: str, words: Words) -> dict[str, Any]:
    """`byPicks[first][second]…` is the place in `replies` of the reply to those picks. Many picks share a reply."""
    verdicts = {picks: TOOLS[tool](words, *picks) for picks in questions(tool)}
    places: dict[Verdict, int] = {}
    by_picks: dict[str, Any] = {}
    for (*earlier, last), verdict in (_with_rows_left_blank(verdicts) | verdicts).items():
        branch = by_picks
        for pick in earlier:
            branch = branch.setdefault(pick, {})
        branch[last] = places.setdefault(verdict, len(places))
    return {"byPicks": by_picks, "replies": [reply(verdict, words) for verdict in places]}


def _with_rows_left_blank(verdicts: dict[Picks, Verdict]) -> dict[Picks, Verdict]:
    """The verdicts for picks with some rows left blank, where no tap in those rows could make a difference."""
    possible = defaultdict(set)
    for (first, *others), verdict in verdicts.items():
        for partly_blank in product(*((pick, "") for pick in others)):
            possible[(first, *partly_blank)].add(verdict)
    return {picks: same.pop() for picks, same in possible.items() if len(same) == 1}


def readings(case: str, words: Words) -> list[dict[str, Any]]:
    """An edge case on which sources differ, played both ways from its own position. Others have no readings."""
    _, record, move, _, option = example(case, words)
    if not option:
        return []
    voice = words.at_table(voice_to_asker(words).names[: len(record.players)], ASKER)
    shown = []
    for value in OPTIONS[option]:
        reading = try_move(position(replace(record, rules={option: value})), move, voice)
        shown.append(in_words(reading._replace(setting=(option, value)), words))
    return shown
