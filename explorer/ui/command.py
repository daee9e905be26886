"""Hints that name a command spell it the way that this user starts Birdtable, and for their shell.

That may hold a path on their computer, so a page that is written for others uses `PYTHON` or `IN_A_CLONE` instead.
"""

import os
import re
import shlex
import shutil
import sys
from pathlib import Path

from markupsafe import Markup

VARIABLE = "BIRDTABLE_COMMAND"
"""In the environment: the words that started Birdtable, as `shlex.join` gives them on any system. run.py sets it."""
WINDOWS = os.name == "nt"
PYTHON = Markup('<span class="not-on-windows">python3</span><span class="on-windows" hidden>py</span>')
"""The command for Python, in a page: its reader sees the one for their own system."""
IN_A_CLONE = PYTHON + " run.py"

_PLAIN_ON_WINDOWS = re.compile(r"[\w.:/\\~+-]+")


def command(*arguments: object) -> str:
    """A command line that runs Birdtable with these arguments, in the folder where it was started."""
    return _command_line(*started_as(), *arguments)


def python_command(*arguments: object) -> str:
    """A command line that runs Python with these arguments."""
    return _command_line(("py" if shutil.which("py") else "python") if WINDOWS else "python3", *arguments)


def started_as() -> list[str]:
    """What run.py says; or `birdtable`, or the path of that script if it was started from outside PATH."""
    if typed := os.environ.get(VARIABLE):
        return shlex.split(typed)
    script = sys.orig_argv[1] if len(sys.orig_argv) > 1 else ""
    on_path = shutil.which("birdtable")
    if Path(script).stem != "birdtable" or (on_path and Path(on_path).resolve() == Path(script).resolve()):
        return ["birdtable"]
    return [script]


def _command_line(*words: object) -> str:
    """For a POSIX shell; on Windows, for cmd.exe and PowerShell alike."""
    program, *arguments = map(str, words)
    if not WINDOWS:
        return shlex.join([program, *arguments])
    # PowerShell takes a line that begins with a quote for a string, so the quotes go around parts of the path.
    program = "\\".join(part and _for_windows(part) for part in program.split("\\"))
    return " ".join([f".\\{program}" if program.startswith('"') else program, *map(_for_windows, arguments)])


def _for_windows(word: str) -> str:
    """A word in quotes, if it needs them.

    Even there, PowerShell takes a backtick for an escape and a curly quote for a quote. No spelling of those suits
    cmd.exe too, so they are escaped unless cmd.exe started us, which it shows by setting PROMPT.
    """
    quoted = _quoted(word)
    return quoted if "PROMPT" in os.environ else re.sub("[`“”„]", r"`\g<0>", quoted)


def _quoted(word: str) -> str:
    """Even in quotes, PowerShell expands $NAME and cmd.exe %NAME%. Neither does if a quote follows the sign."""
    if "$" not in word and "%" not in word:
        return word if _PLAIN_ON_WINDOWS.fullmatch(word) else f'"{word}"'
    # PowerShell ends a word that begins with a quote at the next one, so the path's start stays bare.
    start = found[0] if (found := re.match(_PLAIN_ON_WINDOWS.pattern + r"(?<!\\)", word)) else ""
    # A backslash would escape a quote that it stood before, so it stays outside with the sign.
    rest = re.sub(r"[^$%]*[^$%\\]", r'"\g<0>"', word.removeprefix(start))
    return (start or "./") + re.sub(r"\$(?=\$)", '$""', rest)
