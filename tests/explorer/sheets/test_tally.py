"""Tables as people save them read like the clean one; the others are refused at the place of the fault."""

import io
import zipfile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from birdtable.core import BadInput
from birdtable.core.castle.cards import DIE, ROLLS
from birdtable.explorer.sheets.sheets import MOST_BYTES, MOST_ROWS
from birdtable.explorer.sheets.tally import count_faces, count_hits, read_rolls
from birdtable.explorer.ui.errors import explain, explain_on_page
from birdtable.explorer.ui.words import Words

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
SHAPES = {
    "named": ["die 1|die 2", "{a}|{b}"],
    "no header": ["{a}|{b}"],
    "no header, names": ["Ada|{a}|{b}"],
    "no header, groups in words": ["Group {group}|{a}|{b}"],
    "no header, counted": ["{n}|{a}|{b}"],
    "no header, ages": ["{a}|{b}|1{group}"],
    "title, no header": ["Our dice, the two dice of Monday", "Ada|x|{a}|{b}"],
    "title": ["Dice, two dice", "", "Name|Group|D1|D2", "Černý|{group}|{a}|{b}"],
    "padded title": ["Class 6|||", "Period|3||", "|||", "roll|first|second|mark", "{n}|{a}|{b}|{group}"],
    "details above": ["Exported|2024-05-06", "Teacher|Ms White", "", "x|y", "{a}|{b}"],
    "czech": ["Skupina|Hod|1. kostka|2. kostka|Známka", "{group}|{n}|{a}|{b}|{group}"],
    "russian": ["№|Группа|Первый кубик|Второй кубик|Сумма кубиков", "{n}|{group}|{a}|{b}|{group}"],
    "form": ["Timestamp|Your team|What did the first die show?|And the second die?", "2024/05/06 9:{n}|red|{a}|{b}"],
    "quiz": ["Die 1|Points - Die 1|Feedback - Die 1|Die 2|Points - Die 2|Feedback - Die 2", "{a}|1||{b}|1|"],
    "numbered numbers": ["Name|Number 1|Number 2", "Ada|{a}|{b}"],
    "a year for a title": ["2025", "{a}|{b}"],
    "near a colour": ["Who|What|Value", "Ada|{a}|{b}"],
    "twins": ["Roll|Roll 1|Roll 2|xyz", "{group}|{a}|{b}|{group}"],
    "unknown words": ["Wer|Würfel|Noch einer", "Ada|{a}|{b}"],
    "merged heading": ["Group|Dice|", "{group}|{a}|{b}"],
    "two rows of headings": ["|Dice|Dice", "Team|Left|Right", "{group}|{a}|{b}"],
    "apart": ["die a|note|die b|", "{a}|good|{b}|"],
    "headed by numbers": ["Name|1|2", "Ada|{a}|{b}"],
    "blank rows": ["", "", "die1|die2", "{a}|{b}\n\n|\n  "],
}


def lines(shape="named", spelling="english"):
    *top, row = SHAPES[shape]
    word = dict(zip(DIE, SPELLINGS[spelling].split(), strict=True))
    body = [row.format(a=word[a], b=word[b], n=n + 1, group=n // 6 + 1) for n, (a, b) in enumerate(CLEAN)]
    return "\n".join([*top, *body]).split("\n")


def workbook(**sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([int(cell) if cell.isdecimal() else cell or None for cell in row.split("|")])
    book.save(file)
    return file.getvalue()


def refusal(data, *columns):
    with pytest.raises(BadInput) as caught:
        read_rolls(data.encode() if isinstance(data, str) else data, columns)
    assert explain(caught.value, Words("cs")) != explain(caught.value, Words("ru"))
    return explain(caught.value, Words())


def test_the_36_rolls_give_the_theory():
    assert count_faces(ROLLS) == dict.fromkeys(DIE, 12)
    assert count_hits(ROLLS) == {"red": 20, "blue": 20, "yellow": 20, "black": 20, "white": 20, "2x": 16}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_reads_alike_in_any_spelling_and_with_any_separator(shape):
    for spelling in SPELLINGS:
        for mark in ";\t" if spelling == "commas" else ";\t,":
            text = "\r\n".join(lines(shape, spelling)).replace("|", mark)
            assert read_rolls(text.encode()).rolls == CLEAN, (spelling, mark)
    assert read_rolls(workbook(rolls=lines(shape, "numbers"))).rolls == CLEAN


@pytest.mark.parametrize(
    ("shape", "spelling", "encodings"),
    [
        ("czech", "czech", "utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1250"),
        ("no header", "russian", "utf-8 utf-16 utf-16-le utf-16-be cp1251 cp866 koi8-r mac-cyrillic"),
        ("russian", "numbers", "utf-16-le cp1251"),
    ],
)
def test_encodings(shape, spelling, encodings):
    for encoding in encodings.split():
        assert read_rolls("\r".join(lines(shape, spelling)).replace("|", ";").encode(encoding)).rolls == CLEAN, encoding


@pytest.mark.parametrize("encoding", ["cp852", "mac-latin2"])
def test_colours_in_an_encoding_that_we_do_not_read_are_refused_with_advice(encoding):
    with pytest.raises(BadInput) as caught:
        read_rolls("\n".join(lines("czech", "czech")).encode(encoding))
    assert explain_on_page(caught.value, Words()).endswith("save the file as UTF-8.")
    assert read_rolls("\n".join(lines("czech", "numbers")).encode(encoding)).rolls == CLEAN
    assert "UTF-8" not in refusal("die 1,die 2\nred,blue\nred,green")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("red,blue", ["red blue"]),
        ("red blue\nwild wild", ["red blue", "wild wild"]),
        ("star,wild star\nhvězda,Звезда", ["wild wild", "wild wild"]),
        ("sep=;\n1;2", ["red blue"]),
        ("3,red,blue\n4,wild,red", ["red blue", "wild red"]),
        ("name,red,blue\nAda,3,4", ["yellow black"]),
        ("die 1,die 2\n1,2\ndie 1,die 2\n3,4", ["red blue", "yellow black"]),
        ('note,d1,d2\n"two\nlines, here", Red bird ,"🔵 2 (blue)"', ["red blue"]),
        ("d1,d2\n3.0E+00,\u00a0６\x1a", ["yellow wild"]),
        ("d1,d2\n1,2,a note", ["red blue"]),
        ("1,2,good; fine\n3,4,so; so", ["red blue", "yellow black"]),
        ("Ada,1,2\nBo,3,4", ["red blue", "yellow black"]),
        ("Team,1,2\nTeam,3,4", ["red blue", "yellow black"]),
        ("red,blue\n3,žolík", ["red blue", "yellow wild"]),
    ],
)
def test_small_tables(text, wanted):
    assert [" ".join(dice) for dice in read_rolls(text.encode()).rolls] == wanted


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("die 1,die 2\n\nred,green", 'row 3, column B ("die 2"): "green" is no face'),
        ("die 1,die 2\npurple,green\nred,red", 'row 2, column A ("die 1"): "purple" is no face'),
        ("x,y\nfoo,bar\nred,red\nred,red", 'row 2, column A ("x"): "foo" is no face'),
        ("rde,bleu\nred,red\nred,red", 'row 1, column A: "rde" is no face'),
        ("Ada,foo,bar\nAda,1,2\nBo,1,2", 'row 1, column B: "foo" is no face'),
        ("7,8\n1,2\n3,4", 'row 1, column A: "7" is no face'),
        ("n/a,3\n1,2\n3,4", 'row 1, column A: "n/a" is no face'),
        ("Who,What,Value\nAda,red,#N/A\nBo,red,red\nCy,red,red", 'row 2, column C ("Value"): "#N/A" is no face'),
        ("red,\n1,2\n3,4", "row 1, column B: The cell is empty"),
        ("name,d1,d2\nAda,1,2\nBo,,", 'row 3, column B ("d1"): The cell is empty'),
        ("d1;d2\n3,5;4,5", 'row 2, column A ("d1"): "3,5" is no face'),
        ("3,5;4,5\n2,5;1,5", 'row 1, column A: "3,5" is no face'),
        ("d1,d2\n-3,2", 'row 2, column A ("d1"): "-3" is no face'),
        ("d1,d2,xyz\n1,,2\n3,,4", 'row 2, column B ("d2"): The cell is empty'),
        ("1,2,3\n4,5,6\n2,2,7", "row 1: It is unclear which two columns are the dice: A = "),
        ("x,y,z\n1,2,3", 'row 2: It is unclear which two columns are the dice: A ("x") = "1"'),
        ("d1,d2,d1,d2\n1,2,3,4", "row 2: It is unclear"),
        ("1,red,rot\n2,blue,blau", "row 1: It is unclear"),
        ("group,die 1\n1,2\n1,3", "row 2: Found no two columns"),
        ("red,blue\n" + "1,2\n" * 9, "row 1: It is unclear whether this row"),
        ("1,2\ndie 1,die 2\n3,4", "row 1: This looks like a roll"),
        ('d1,d2,note\n1,2,"oops\n3,4,x\n5,6,y', "row 2: A quotation mark"),
        ("name,group,d1,d2\nAda,1,2,3\nNovák, 2,2,3,4\nBo,1,2,3", "row 3: The row has 5 cells"),
        ("die 1,die 2\n", "There are no rolls"),
        (" \n,,\n", "The file is empty"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "The workbook is damaged"),
        (b"%PDF-1.7\n1,2", "This is not a CSV"),
        (Random(1).randbytes(4000), "This is not a CSV"),
        (b"PK\x03\x04 cut short", "The workbook is damaged"),
    ],
)
def test_what_is_unclear_or_wrong_is_named(text, start):
    assert refusal(text).startswith(start)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(list(SHAPES)), st.sampled_from(["numbers", "czech"]), st.integers(0, 29), st.data())
def test_one_bad_cell_is_always_pointed_at(shape, spelling, index, data):
    *top, row = SHAPES[shape]
    table, bad = lines(shape, spelling), data.draw(st.sampled_from(["7", "0", "green", "2.5", "?", ""]))
    at = len(top) + index * (row.count("\n") + 1)
    cells = table[at].split("|")
    cells[row.split("\n")[0].split("|").index(data.draw(st.sampled_from(["{a}", "{b}"])))] = bad
    table[at] = "|".join(cells)
    assert refusal("\n".join(table).replace("|", ";")).startswith(f"row {at + 1}, column ")


def test_columns_can_be_named():
    for columns in (("b", "C"), ("2", "3"), ("Y", "z")):
        assert read_rolls(b"x,y,z\n1,2,3", columns).rolls == [("blue", "yellow")]
    assert refusal("1,2,3", "A", "Q") == 'The table has no column "Q".'
    assert refusal("1,2,3", "A", "1").startswith("Name two different")


def test_every_sheet_of_rolls_is_read_and_the_others_are_named():
    counts = ["face|count", "red|3", "blue|5"]
    reading = read_rolls(workbook(notes=["Monday"], A=lines(), counts=counts, B=lines("czech")))
    assert reading.rolls == CLEAN * 2
    assert list(reading.notes(Words())) == [
        '"A": Read 30 rolls from columns A ("die 1") and B ("die 2"), rows 2–31.',
        '"B": Read 30 rolls from columns C ("1. kostka") and D ("2. kostka"), rows 2–31.',
        '"B": Columns left out: B ("Hod"), E ("Známka").',
        'The sheet "notes" has no table of rolls, and was not counted.',
        'The sheet "counts" has no table of rolls, and was not counted.',
    ]
    assert refusal(workbook(A=lines(), B=["d1|d2", "1|9"])).startswith('"B": row 2, column B ("d2"): "9"')
    assert refusal(workbook(A=lines(), B=["1|2", "3|4"])).startswith("Several sheets could hold rolls")


def test_a_group_written_once_holds_for_the_rows_below():
    (table,) = read_rolls(b"group,d1,d2\nOwls,1,1\n,2,2\nJays,3,3").tables
    assert {name: len(rolls) for name, rolls in table.groups.items()} == {"Owls": 2, "Jays": 1}


def test_the_limits():
    assert len(read_rolls(b"d1,d2\n" + b"1,2\n" * MOST_ROWS).rolls) == MOST_ROWS
    assert refusal(b"1,2\n" * (MOST_ROWS + 1)).startswith("The table has more than 200000 rows")
    assert refusal(b"1" * (MOST_BYTES + 1)).startswith("The file is larger than 10 MB")
    assert refusal(b"1,2\n" + b"x" * 200_000).startswith("row 2: A cell is far too long")
    file = io.BytesIO(workbook(rolls=lines()))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/more.xml", b" " * MOST_BYTES)
    assert refusal(file.getvalue()).startswith("Unpacked, the workbook is larger")
