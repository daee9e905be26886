"""Tables as people save them read like the clean one. What is not sure is asked, and what is wrong is pointed at."""

from itertools import product
from random import Random

import pytest

from birdtable.core.castle.cards import DIE, ROLLS
from birdtable.explorer.classroom.hits import count_faces, count_hits
from birdtable.explorer.sheets.sheet import MOST_BYTES, MOST_ROLLS
from birdtable.explorer.ui.words import Words
from tests.sheets import count, refusal
from tests.support import ROOT

CASES = {path.stem: path.read_bytes() for path in (ROOT / "tests/cases/tables").glob("*.csv")}
CLEAN = Random(1).choices(ROLLS, k=30)
SPELLINGS = {
    "english": "red blue yellow black white wild",
    "shouted": "RED BLUE YELLOW BLACK WHITE WILD",
    "numbers": "1 2 3 4 5 6",
    "points": "1.0 2.0 3.0 4.0 5.0 6.00",
    "commas": "1,0 2,0 3,0 4,0 5,0 6,0",
    "czech": "červená modrá žlutá černá bílá žolík",
    "masculine": "Červený Modrý Žlutý Černý Bílý Divoký",
    "bare": "cervene modre zlute cerne bile zolik",
    "russian": "красный синий жёлтый чёрный белый джокер",
    "feminine": "КРАСНАЯ Синяя желтая черная белая дикая",
    "neuter": "красное голубое жёлтое чёрное белое дикое",
}
SURE = {
    "named": ["die 1|die 2", "{a}|{b}"],
    "no header": ["{a}|{b}"],
    "title": ["Dice, two dice", "", "Name|Group|D1|D2", "Černý|{group}|{a}|{b}"],
    "czech": ["Skupina|Hod|1. kostka|2. kostka|Známka", "{group}|{n}|{a}|{b}|{group}"],
    "russian": ["№|Группа|Первый кубик|Второй кубик|Сумма кубиков", "{n}|{group}|{a}|{b}|{group}"],
    "form": ["Timestamp|Your team|What did the first die show?|And the second die?", "2024/05/06 9:{n}|red|{a}|{b}"],
    "quiz": ["Die 1|Points - Die 1|Feedback - Die 1|Die 2|Points - Die 2|Feedback - Die 2", "{a}|1||{b}|1|"],
    "a year for a title": ["2025", "{a}|{b}"],
    "twins": ["Roll|Roll 1|Roll 2|xyz", "{group}|{a}|{b}|{group}"],
    "ordinals": ["first|second", "{a}|{b}"],
    "two rows of headings": ["|Dice|Dice", "Team|Left|Right", "{group}|{a}|{b}"],
    "apart": ["die a|note|die b|", "{a}|good|{b}|"],
    "blank rows": ["", "", "die1|die2", "{a}|{b}\n\n|\n  "],
}
SURE_IN_COLOURS = {
    "no header, names": ["Ada|{a}|{b}"],
    "no header, counted": ["{n}|{a}|{b}"],
    "no header, ages": ["{a}|{b}|1{group}"],
    "title, no header": ["Our dice, Monday", "Ada|x|{a}|{b}"],
    "padded title": ["Class 6|||", "Period|3||", "|||", "roll|first|second|mark", "{n}|{a}|{b}|{group}"],
    "details above": ["Exported|2024-05-06", "Teacher|Ms White", "", "x|y", "{a}|{b}"],
    "unknown words": ["Wer|Würfel|Noch einer", "Ada|{a}|{b}"],
    "merged heading": ["Group|Dice|", "{group}|{a}|{b}"],
    "headed by numbers": ["Name|1|2", "Ada|{a}|{b}"],
}
SHAPES = SURE | SURE_IN_COLOURS


def lines(shape="named", spelling="english"):
    *top, row = SHAPES[shape]
    word = dict(zip(DIE, SPELLINGS[spelling].split(), strict=True))
    body = [row.format(a=word[a], b=word[b], n=n + 1, group=n // 6 + 1) for n, (a, b) in enumerate(CLEAN)]
    return "\n".join([*top, *body]).split("\n")


def places(shape):
    """Those of its two dice, from 0."""
    return [SHAPES[shape][-1].split("\n")[0].split("|").index(die) for die in ("{a}", "{b}")]


def notes(data, **choice):
    return list(count(data, **choice).notes(Words()))


def test_the_36_rolls_give_the_theory():
    assert count_faces(ROLLS) == dict.fromkeys(DIE, 12)
    assert count_hits(ROLLS) == {"red": 20, "blue": 20, "yellow": 20, "black": 20, "white": 20, "2x": 16}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_reads_alike_in_any_spelling_and_with_any_separator(shape):
    """Each shape meets each spelling. The separators take turns, except with numbers, which say least."""
    for turn, (spelling, words) in enumerate(SPELLINGS.items(), list(SHAPES).index(shape)):
        for mark in {"numbers": ";\t,", "commas": ";\t"}.get(spelling, ";\t,"[turn % 3]):
            text, dice = "\r\n".join(lines(shape, spelling)).replace("|", mark), None
            if shape not in SURE and words[0].isdecimal():
                assert "Nothing says which two columns" in refusal(text), (spelling, mark)
                dice = [str(place + 1) for place in places(shape)]
            assert count(text, dice=dice).rolls == CLEAN, (spelling, mark)


@pytest.mark.parametrize(
    ("shape", "spelling", "encodings"),
    [
        ("czech", "czech", "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250"),
        ("no header", "russian", "utf-8 utf-16 utf-16-le utf-16-be cp1251 cp866 koi8-r"),
        ("russian", "numbers", "utf-16-le cp1251"),
    ],
)
def test_encodings(shape, spelling, encodings):
    for encoding in encodings.split():
        assert count("\r".join(lines(shape, spelling)).replace("|", ";").encode(encoding)).rolls == CLEAN, encoding


def test_colours_in_an_encoding_that_we_do_not_read_are_refused_with_advice():
    assert refusal("\n".join(lines("czech", "czech")).encode("cp852")).endswith("save the file as UTF-8.")
    assert count("\n".join(lines("czech", "numbers")).encode("cp852")).rolls == CLEAN


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("red,blue", ["red blue"]),
        ("red blue / wild wild", ["red blue", "wild wild"]),
        ("star,wild star / hvězda,Звезда", ["wild wild", "wild wild"]),
        ("Our dice, two dice / Ada,x,red,blue", ["red blue"]),
        ("sep=; / 1;2", ["red blue"]),
        ("die 1,die 2 / 1,2 / die 1,die 2 / 3,4", ["red blue", "yellow black"]),
        ('note,d1,d2 / "two\nlines, here", Red bird ,"🔵 2 (blue)"', ["red blue"]),
        ("d1,d2 / 3.0E+00,\u00a0６\x1a", ["yellow wild"]),
        ("d1,d2 / 1,2,a note", ["red blue"]),
        ("d1,d2,d3 / 1,2,", ["red blue"]),
        ("Team,red,blue / Team,white,red", ["red blue", "white red"]),
        ("red,blue / 3,žolík", ["red blue", "yellow wild"]),
        ("Name,d1,d2 / Ada,1,2 / Bo,, / Cy,-,- / Exported on Monday", ["red blue"]),
        ("Group,d1,d2 / Average,1,1 / Average,2,2 / Total Eclipse,3,3", ["red red", "blue blue", "yellow yellow"]),
    ],
)
def test_small_tables(text, wanted):
    assert [" ".join(dice) for dice in count(text).rolls] == wanted


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("die 1,die 2 /  / red,green", 'row 3, column B ("die 2"): "green" is no face'),
        ("purple,green / red,red / red,red", 'row 1, column A: "purple" is no face'),
        ("7,8 / 1,2 / 3,4", 'row 1, column A: "7" is no face'),
        ("0,0 / 1,2 / 3,4", 'row 1, column A: "0" is no face'),
        ("Name,d1,d2 / Ada,1,2 / Bo,rde,", 'row 3, column B ("d1"): "rde" is no face'),
        ("n/a,3 / 1,2 / 3,4", 'row 1, column A: "n/a" is no face'),
        ("Who,What,Value / Ada,red,#N/A / Bo,red,red / Cy,red,red", 'row 2, column C ("Value"): "#N/A" is no face'),
        ("red, / 1,2 / 3,4", "row 1, column B: The cell is empty"),
        ("d1;d2 / 3,5;4,5", 'row 2, column A ("d1"): "3,5" is no face'),
        ("3,5;4,5 / 2,5;1,5", 'row 1, column A: "3,5" is no face'),
        ("d1,d2 / -3,2", 'row 2, column A ("d1"): "-3" is no face'),
        ("d1,d2,xyz / 1,,2 / 3,,4", 'row 2, column B ("d2"): The cell is empty'),
        ("d1,d2,Count / 1,1,3 / 1,2,2.5", 'row 3, column C ("Count"): "2.5" is no count'),
        ("d1,d2,Count / 1,1,3 / 1,2,", 'row 3, column C ("Count"): "" is no count'),
        ("d1;d2;Count / 1;1;3 / 1;2;1,000", 'row 3, column C ("Count"): "1,000" is no count'),
        ("d1,d2,Count / 1,1,#REF! / 1,2,#REF!", 'row 2, column C ("Count"): "#REF!" is no count'),
        ("d1,d2,n / 1,1,13 / 1,2,#REF!", "row 2: It is unclear whether a column says how many"),
        ("d1,d2,Count / 1,1,300 000", "The file has more than"),
        ("group,die 1 / 1,2 / 1,3", "row 2: Found no two columns"),
        ("Number,Class A,Class B / 1,4,2 / 2,3,3 / 3,5,6", "row 2: Found no two columns"),
        ("1,2 / die 1,die 2 / 3,4", "row 1: This looks like a roll"),
        ('d1,d2,note / 1,2,"oops / 3,4,x / 5,6,y', "row 2: A quotation mark"),
        ("name,group,d1,d2 / Ada,1,2,3 / Novák, 2,2,3,4 / Bo,1,2,3", "row 3: The row has 5 cells"),
        (" \n,,\n", "The file is empty"),
        (b"", "The file is empty"),
        (b"%PDF-1.7\n1,2", "This is not a CSV"),
        (Random(1).randbytes(4000), "This is not a CSV"),
        (b"PK\x03\x04 cut short", "The workbook is damaged"),
    ],
)
def test_what_is_wrong_is_named(text, start):
    assert refusal(text).startswith(start)


@pytest.mark.parametrize("shape", SHAPES)
def test_one_bad_cell_is_always_pointed_at(shape):
    """The first roll could be taken for a heading, so it gets each fault in each die. Two later rolls share them."""
    (*top, row), faults = SHAPES[shape], ("7", "0", "green", "2.5", "?", "")
    clean = lines(shape, "numbers" if shape in SURE else "czech")
    later = [
        (index, places(shape)[(turn + index // 29) % 2], bad) for turn, bad in enumerate(faults) for index in (1, 29)
    ]
    for index, place, bad in [*product([0], places(shape), faults), *later]:
        table, at = list(clean), len(top) + index * (row.count("\n") + 1)
        cells = table[at].split("|")
        cells[place] = bad
        table[at] = "|".join(cells)
        assert refusal("\n".join(table).replace("|", ";")).startswith(f"row {at + 1}, column "), table[at]


@pytest.mark.parametrize(
    "table",
    [
        CASES["one-die-and-a-counter"],
        CASES["extra-dice"],
        CASES["groups-side-by-side"],
        CASES["frequency"].replace(b"Face,Frequency", b""),
        CASES["frequency"].replace(b"Face,Frequency", b"Augen,Anzahl"),
        "1,2,3 / 4,5,6",
        "red,4 / blue,3",
        "red,blue,wild / red,blue,red",
        "Face,Trial 1,Trial 2 / 1,4,2 / 2,3,3",
        "red,blue / " + "1,2 / 4,4 / " * 3,
    ],
)
def test_columns_that_nothing_shows_to_be_the_dice_are_asked_about(table):
    assert "Nothing says which two columns are the dice" in refusal(table)


def test_columns_can_be_named():
    for dice in (("b", "C"), ("2", "3"), ("Y", "z")):
        assert count("x,y,z / 1,2,3", dice=dice).rolls == [("blue", "yellow")]
    assert refusal("1,2,3", dice="AQ") == 'The table has no column "Q".'
    assert refusal("1,2,3", dice="A1") == refusal("1,2,3", dice="ABC")
    assert len(count("red,blue / " + "1,2 / 4,4 / " * 3, dice="AB").rolls) == 6
    assert notes(CASES["extra-dice"], dice="BC") == [
        'Read 4 rolls from columns B ("Die 1") and C ("Die 2"), rows 2–5.',
        'Columns left out: D ("Die 3").',
    ]


def test_groups_side_by_side_may_differ_in_length():
    groups = count(CASES["groups-side-by-side"] + b",,6,6", dice="ABCD").groups
    assert [(label, len(rolls), rolls[-1]) for label, rolls in groups] == [
        ("", 5, ("yellow", "black")),
        ("", 6, ("wild", "wild")),
    ]


@pytest.mark.parametrize(
    "table",
    [
        CASES["frequency"],
        CASES["frequency"].replace(b"Face,Frequency", "Kostka,Počet".encode()),
        CASES["counts-across"],
        "Student,1,2,3,4,5,6 / Ada,2,2,3,1,3,3 / Bo,5,5,1,5,3,1",
        "red,blue,yellow,black,white,wild / 2,2,3,1,3,3",
    ],
)
def test_counts_of_single_dice_are_not_rolls_whatever_is_chosen(table):
    assert refusal(table) == refusal(table, dice="AB") and "counts of single dice" in refusal(table)


@pytest.mark.parametrize("heading", ["Count", "Number of times", "Četnost", "Количество бросков"])
def test_a_column_of_counts_is_used(heading):
    data = CASES["count-column"].replace(b"Count", heading.encode())
    assert list(count_faces(count(data).rolls).values()) == [11, 9, 0, 12, 12, 4]
    assert notes(data)[1] == f'Each row counts as many times as column C ("{heading}") says.'


@pytest.mark.parametrize(
    ("text", "times"),
    [
        ("Die 1,Die 2,n / 1,1,13 / 1,2,7", 20),
        ("Die 1,Die 2,Total / 1,1,13 / 1,2,7", 20),
        ("red,red,3 / red,blue,1", 4),
        ("Die 1,Die 2,Count / 1,1,3 / 1,1,1", 4),
        ("Die 1,Die 2,Count / 1,1,1 / 1,2,2", 3),
    ],
)
def test_a_column_that_might_be_a_count_is_asked_about(text, times):
    assert "how many times each roll came up: C" in refusal(text)
    assert (len(count(text, times="C").rolls), len(count(text, times="").rolls)) == (times, 2)


@pytest.mark.parametrize("column", ["Total 3 7 11", "Go 1 2 3", "Knocked 0 1 1", "Seconds 4 2 5", "Count 1 1 1"])
def test_a_column_that_is_plainly_no_count_is_only_named(column):
    heading, *values = column.split()
    read, left_out = notes("Die 1,Die 2,{} / 1,2,{} / 3,4,{} / 5,6,{}".format(heading, *values))
    assert read.startswith("Read 3 rolls") and left_out == f'Columns left out: C ("{heading}").'


def test_rows_that_are_not_rolls_are_named():
    assert notes(CASES["totals-row"])[1] == "Rows of totals, left out: 5."
    rows = "Monday / Group,d1,d2 / Owls,1,2 / Total,1,2 / Group,d1,d2 / Jays,6,6 / Jays total,6,7 / Průměr,,3.5"
    assert notes(rows) == [
        'Read 2 rolls from columns B ("d1") and C ("d2"), rows 3–6.',
        "Rows with no roll, left out: 1, 5.",
        "Rows of totals, left out: 4, 7–8.",
    ]


@pytest.mark.parametrize(
    ("heading", "labels"),
    [("Group", ["Owls", "Jays"]), ("Name", ["", ""]), ("Pair", ["", ""]), ("Team members", ["", ""])],
)
def test_a_label_holds_for_the_rows_below_and_peoples_names_are_dropped(heading, labels):
    groups = count(f"{heading},d1,d2,Count / Owls,1,1,3 / ,1,2,0 / Jays,1,1,2 / owls,2,2,1 / Total,,,6").groups
    assert [(label, len(rolls)) for label, rolls in groups] == list(zip(labels, (4, 2), strict=True))


def test_the_limits():
    assert refusal(b"d1,d2,Count\n1,2,%d\n3,4,1" % MOST_ROLLS).startswith("The file has more than 200000 rows")
    assert "256 columns" in refusal(b"1," * 257)
    assert refusal(b"1" * (MOST_BYTES + 1)).startswith("The file is larger than 10 MB")
    assert refusal(b"1,2\n" + b"x" * 200_000).startswith("row 2: A cell is far too long")
