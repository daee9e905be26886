"""Each key's prose against its own numbers, as printed, over many seeds."""

import re
from fractions import Fraction
from functools import partial
from math import comb

import pytest

from birdtable.core.castle.cards import DIE
from birdtable.core.castle.odds import mean_rolls, rolls_to_clear
from birdtable.core.wire.cards import BACKS
from birdtable.explorer.lessons.canvas import Canvas
from birdtable.explorer.lessons.live.evaluate import evaluate
from birdtable.explorer.ui.words import Words
from tests.lessons import cells, text

SEEDS = range(30)


def key(number, seed):
    """The markup of each task."""
    canvas = Canvas(Words(), is_key=True)
    tasks = cells(number).lesson.script.worksheet(seed)
    return [evaluate(canvas.formula(partial(canvas.blocks, *task.pieces)), {}) for task in tasks]


def numbers(html):
    return [float(each.replace(",", "")) for each in re.findall(r"(?<![\w.])-?\d[\d,]*(?:\.\d+)?", text(html))]


def test_key_1():
    for seed in SEEDS:
        tasks = key(1, seed)
        _, tally, expect, other = (tasks[n] for n in (0, 1, 4, 5))
        _, hits, share = numbers(tally)
        assert hits == tally.count(">✓<") and share == 5 * hits
        many, again, top, bottom, expected = numbers(expect)
        assert many == again and (top, bottom) == (20, 36) and expected == many * 20 / 36
        sides, good, *_, top, bottom = numbers(other)
        assert (top, bottom) == (sides**2 - (sides - good) ** 2, sides**2)


def test_key_2_has_one_share_that_is_plainly_usual_and_then_plainly_suspicious():
    for seed in SEEDS[:10]:
        reports = re.findall(r"Hits: (\d+) of (\d+) (\d+)% (\w+)", text(key(2, seed)[2]))
        assert len({percent for _, _, percent, _ in reports}) == 1
        assert [verdict for *_, verdict in reports][::2] == ["usual", "suspicious"]
        for hits, rolls, _, verdict in reports:
            _, fewest, most = cells(2).usual([int(rolls)]).row(0)
            assert min(abs(int(hits) - fewest), abs(int(hits) - most)) >= max(1, int(rolls) / 50)
            assert (verdict == "usual") == (fewest < int(hits) < most)


def test_key_3_has_rolls_to_ring_and_fewest_in_its_last_column():
    for seed in SEEDS:
        _, sorting, trust, ahead, deck = key(3, seed)
        tape = "".join(re.findall("<span>([✓✕])</span>", sorting))
        after = [re.findall(f"(?<!✕)(?=✕{{{misses}}}(.))", tape) for misses in (1, 2, 3)]
        assert numbers(sorting)[-9:-3] == [*map(len, after), *(each.count("✓") for each in after)]
        assert 0 < sorting.count("ringed") == len(after[2]) == numbers(trust)[0] < len(after[1]) <= len(after[0])
        misses, top, bottom = map(int, numbers(ahead)[:3])
        assert Fraction(top, bottom) == Fraction(4, 9) ** misses
        assert Fraction(*map(int, numbers(deck)[3:5])) == Fraction(20, 36 - misses)


def test_key_4_and_the_castle_above_its_fold():
    def castle(html):
        names = re.findall(r'class="brick[^>]*aria-label="([^" ]*)', html)
        return tuple("2x" if name.startswith("2") else name for name in names)

    for seed in SEEDS:
        predict, tally, _, other, perfect, _ = key(4, seed)
        assert castle(predict) == cells(4).CASTLE
        *lengths, mean = numbers(tally)[-4:]
        assert sum(lengths) == tally.count("| ") and mean == round(sum(lengths) / 3, 1)
        birds, wait, doubles, longer, total = numbers(other)
        assert total == pytest.approx(birds * wait + doubles * longer) == float(mean_rolls(castle(other), "one", DIE))
        assert Fraction(*map(int, numbers(perfect)[:2])) == rolls_to_clear(castle(other), "one", DIE)[birds + doubles]


def test_key_5():
    for seed in SEEDS:
        tasks = key(5, seed)
        backs, other, hands = (tasks[n] for n in (1, 4, 5))
        shown, *listed = re.findall(r"(one|two|three) (red|green|yellow|purple)", text(backs))
        assert len(set(listed)) == 5 and all((back[0] == shown[0]) != (back[1] == shown[1]) for back in listed)
        colours, _, counts, *_, cards = map(int, numbers(other))
        assert cards == colours * comb(counts, 2) + counts * comb(colours, 2)
        assert numbers(hands)[-1] == comb(int(numbers(hands)[0]), 2)


def test_key_6():
    names = {Words()(f"game.face.{face}"): face for face in BACKS}

    def faces(html):
        return [names[name] for name in re.findall("|".join(names), html)]

    for seed in SEEDS:
        _, tally, listing, holding, seen = key(6, seed)
        assert sum(int(flips) for flips in re.findall(r"\d/(\d+)", text(tally))) == 30
        assert faces(listing) == [face for shown in ("Y1", "G2", "P3") for face in (shown, *BACKS[shown])]
        one, _, two, *asked = faces(holding)
        needed = {f"{one[0]}2", f"{two[0]}3", *(f"{colour}1" for colour in "RGYP" if colour not in (one[0], two[0]))}
        chances = [Fraction(each) for each in re.findall(r'class="blank">([\d/]+)<', holding)]
        assert chances == [Fraction(len(needed & set(BACKS[face])), 5) for face in asked]
        shown, *backs = faces(seen)
        assert sorted(backs) == sorted(BACKS[shown])


def test_key_7():
    for _, table, gains, overlap, _, held in (key(7, seed) for seed in SEEDS[:5]):
        won = dict(zip(cells(7).TESTED, numbers(table)[-7:], strict=True))
        assert all(15 <= percent <= 55 for percent in won.values())  # on the graph paper
        for low, high, gain in zip(*[iter(numbers(gains))] * 3, strict=True):
            assert gain == pytest.approx((won[high] - won[low]) / (high - low), abs=0.051)
        margin, _, _, gap = numbers(overlap)
        assert gap == abs(won[30] - won[16]) and ("Yes:" in overlap) == (gap <= 2 * margin)
        cards, right, asked, *_, answer = numbers(held)
        assert answer == pytest.approx(cards * (right / asked - 0.2) / 0.8)


def test_key_8_shows_that_few_games_cannot_tell_and_many_can():
    for _, coins, table, needed, level, _ in (key(8, seed) for seed in SEEDS[:5]):
        assert numbers(coins)[-1] == 5 * coins.count(">✓<")
        rows = list(zip(*[iter(numbers(table)[-16:])] * 4, strict=True))
        verdicts = re.findall(">(yes|no)<", table)
        assert verdicts[:2] + verdicts[-1:] == ["no", "no", "yes"]
        for (games, won, share, margin), verdict in zip(rows, verdicts, strict=True):
            assert share == pytest.approx(100 * won / games, abs=0.051) and margin == 100 / games**0.5
            assert abs(share - 50) != margin and (verdict == "yes") == (abs(share - 50) > margin)
        assert numbers(needed)[1] == (100 / numbers(needed)[0]) ** 2
        assert numbers(level)[-1] == 50 + numbers(level)[0] / 2
