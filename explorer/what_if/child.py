"""A second Python process that calls functions for this one. Jobs and results go to and fro as pickles."""

import pickle
import sys
from contextlib import suppress
from signal import SIG_IGN, SIGINT, signal
from subprocess import PIPE, Popen
from typing import Any

from birdtable.core import BadInput

_COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import serve; serve()")


class Child:
    """The process is started by the first call. It takes one call at a time."""

    def __init__(self) -> None:
        self.process: Any = None

    def call(self, *job: Any) -> Any:
        """The result of a function, given with its arguments. Its `BadInput` is raised here.

        A process that has died is replaced, and the job tried once more. Raises `ChildProcessError` if that one dies.
        """
        for _ in range(2):
            try:
                self.process = self.process or Popen(_COMMAND, stdin=PIPE, stdout=PIPE)
                pickle.dump(job, self.process.stdin)
                self.process.stdin.flush()
                result = pickle.load(self.process.stdout)
            except (OSError, EOFError, pickle.UnpicklingError) as error:
                print(f"The process that plays for /what-if failed: {error!r}", file=sys.stderr)
                self.end()
                continue
            if isinstance(result, BadInput):
                raise result
            return result
        raise ChildProcessError

    def end(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None


def serve() -> None:
    """The child process. It answers each job on its standard input, and ends when its parent does."""
    signal(SIGINT, SIG_IGN)  # Ctrl+C is the parent's to answer
    with suppress(EOFError, BrokenPipeError), open(sys.stdout.fileno(), "wb", closefd=False) as answers:
        while True:
            function, *arguments = pickle.load(sys.stdin.buffer)
            try:
                result = function(*arguments)
            except BadInput as error:
                result = error
            pickle.dump(result, answers)
            answers.flush()
