"""Hints that name a command spell it the way that this user starts Birdtable.

That may hold a path on their computer, so a file that is written for others uses `IN_A_CLONE` instead.
"""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

VARIABLE = "BIRDTABLE_COMMAND"
"""In the environment: what the user typed to start Birdtable, if that was another program. run.py sets it."""
IN_A_CLONE = "python3 run.py"


def command(*arguments: object) -> str:
    """A command line that runs Birdtable with these arguments, in the folder where it was started."""
    return f"{os.environ.get(VARIABLE) or _script()} {_quoted(*arguments)}".rstrip()


def _script() -> str:
    """`birdtable`, or the path of that script if it was started from outside PATH."""
    script = sys.orig_argv[1] if len(sys.orig_argv) > 1 else ""
    on_path = shutil.which("birdtable")
    if Path(script).stem != "birdtable" or (on_path and Path(on_path).resolve() == Path(script).resolve()):
        return "birdtable"
    return _quoted(script)


def _quoted(*words: object) -> str:
    return (subprocess.list2cmdline if os.name == "nt" else shlex.join)([str(word) for word in words])
