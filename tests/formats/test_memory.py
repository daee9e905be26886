from pathlib import Path

from birdtable.explorer.memory.results import dumps, loads


def test_a_kept_trial_of_format_1_opens():
    text = (Path(__file__).parent / "memory-1.json").read_text()
    result = loads(text)
    assert (result.setup, result.marks, result.practice) == ((3, 2, 5), (True, False, True), False)
    assert dumps(result) == text.strip()
