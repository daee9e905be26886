import json
import re
import shlex

from birdtable.apps.cli import main


def tally(capsys, tmp_path, *tables, flags=()):
    files = [tmp_path / f"{number}.csv" for number in range(len(tables))]
    for file, table in zip(files, tables, strict=True):
        file.write_text(table, encoding="utf-8")
    return main(["tally", *flags, *map(str, files)]), *capsys.readouterr()


def test_files_are_pooled(capsys, tmp_path):
    status, out, err = tally(capsys, tmp_path, "red,blue\nwild,white", "Kostka 1;Kostka 2\n3;3", flags=["--json"])
    assert status == 0
    assert json.loads(out) == {
        "rolls": 3,
        "faces": {"red": 1, "blue": 1, "yellow": 2, "black": 0, "white": 1, "wild": 1},
        "hits": {"red": 2, "blue": 2, "yellow": 2, "black": 1, "white": 1, "2x": 2},
    }
    assert 'columns A ("Kostka 1") and B ("Kostka 2")' in err


def test_people_see_the_columns_and_the_theory(capsys, tmp_path):
    status, out, err = tally(capsys, tmp_path, "1,2,3\n1,1,2", flags=["--columns", "B,C"])
    assert (status, err) == (0, "")
    assert "Read 2 rolls from columns B and C, rows 1–2." in out
    assert "blue bird 2 100.0% 34.2%–100.0% 5/9 = 55.6%" in " ".join(out.split())


def test_with_a_bad_file_there_is_no_total(capsys, tmp_path):
    status, out, err = tally(capsys, tmp_path, "1,2", "1,2,3", flags=["--json"])
    assert status == 2
    assert err.startswith(f"{tmp_path / '1.csv'}: row 1: It is unclear") and "--columns" in err
    assert json.loads(out)["error"]["message"] + "\n" == err


def test_each_way_to_answer_a_question_works(capsys, tmp_path):
    def rolls(table, flags):
        return json.loads(tally(capsys, tmp_path, table, flags=["--json", *flags.split()])[1])["rolls"]

    counted = "Die 1,Die 2,n\n1,1,13\n1,2,7"
    answers = re.findall(r"--\w+ [A-Z,]+", tally(capsys, tmp_path, counted)[2])
    assert [rolls(counted, flags) for flags in answers] == [20, 2]
    hint = tally(capsys, tmp_path, "1,2,3")[2].partition("as in birdtable ")[2]
    assert main(shlex.split(hint)) == 0
