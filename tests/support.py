"""What tests in several folders share."""

import json
from pathlib import Path

ROOT = Path(__file__).parent.parent


def cases(name):
    """The `{"record", "answer"}` lines of one file of `cases/`."""
    return [json.loads(line) for line in (ROOT / "tests/cases" / f"{name}.jsonl").read_text().splitlines()]
