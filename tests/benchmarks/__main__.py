"""`python -m tests.benchmarks [NAME…]` calls `run()` in each `bench_NAME.py`, or in all of them.

`run()` prints its own figures, or yields a `Figure` for each. The exit status is 1 if any of those misses its target.
"""

import argparse
import os
import platform
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from tests.benchmarks.measure import Figure


def main():
    known = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(known))
    names = parser.parse_args().names or known
    if unknown := [name for name in names if name not in known]:
        parser.error(f"no benchmark {unknown[0]}: there are {', '.join(known)}")
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
    missed = 0
    for name in names:
        print(f"\n{name}", flush=True)
        figures = import_module(f"tests.benchmarks.bench_{name}").run()
        for figure in figures if isinstance(figures, Iterable) else ():
            print(f"  {figure}", flush=True)
            missed += isinstance(figure, Figure) and not figure.holds
    return int(missed > 0)


if __name__ == "__main__":
    sys.exit(main())
