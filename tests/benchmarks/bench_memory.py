"""The peak memory of `birdtable simulate`, writing its CSV, at one million games and at ten."""

import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measure import Figure

# A child's peak starts from that of its parent, which other benchmarks have swollen. So a small process stands between.
_PEAK_OF = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def peak_megabytes(game, games):
    with tempfile.TemporaryDirectory() as folder:
        command = [Path(sys.executable).with_name("birdtable"), "simulate", game, "--games", str(games), "--seed", "1"]
        peak = subprocess.check_output([sys.executable, "-c", _PEAK_OF, *command, "-o", Path(folder, "games.csv")])
    return int(peak) / (2**20 if sys.platform == "darwin" else 2**10)


def run():
    for game in ("wire", "castle"):
        one, ten = peak_megabytes(game, 10**6), peak_megabytes(game, 10**7)
        yield Figure(f"{game}, 1 million games", one, "MB")
        yield Figure(f"{game}, 10 million games", ten, "MB")
        yield Figure(f"{game}, ten to one", ten / one, "×", under=1.25)
