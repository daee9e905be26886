#!/usr/bin/env python3
"""Sets Birdtable up in .venv, and runs it. It needs only Python 3.11 and pip. On Windows, type py for python3.

python3 run.py [ARGS]               birdtable ARGS
python3 run.py test [PYTEST ARGS]   the tests, with a browser for them
python3 run.py bench [NAMES]        the benchmarks
python3 run.py fit [GAME]           fits the evaluator's weights anew
python3 run.py picture              draws docs/play.png anew
"""

import hashlib
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
SCRIPTS = VENV / ("Scripts" if WINDOWS else "bin")
PYTHON = SCRIPTS / ("python.exe" if WINDOWS else "python")
INSTALLED = VENV / "birdtable-installed.json"
UNFINISHED = VENV / "birdtable-unfinished"

FOR_DEVELOPERS = {
    "test": ("pytest", "-n", "3"),
    "bench": ("tests.benchmarks",),
    "fit": ("tests.fitting",),
    "picture": ("tests.picture",),
}
"""The module that each of these commands runs."""
BROWSERS = (
    "chromium-headless-shell",  # first, since it opens a test's page with half the work
    "chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)  # fmt: skip
LAUNCH = """
import sys
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    path = sys.argv[1] or playwright.chromium.executable_path
    playwright.chromium.launch(executable_path=path).close()
    print(path)
"""
FINDS_ITS_PACKAGES = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('marimo'))"
"""It fails once the system's Python has been upgraded: .venv then looks for its packages under the new version."""
NEEDS_X64 = (
    "Birdtable's charts need vl-convert, which has no build for Python on Windows on ARM. Install the 64-bit (x64)"
    " Python from python.org, which Windows on ARM runs too, and start this again with it."
)
APT_CHROMIUM = "apt-get update && apt-get install -y chromium"


def run(*command: object) -> bool:
    """Whether a step of the set-up worked. It talks on standard error, to leave `--json` output clean."""
    status = subprocess.call([str(part) for part in command], stdout=sys.stderr, cwd=ROOT)
    if status < 0:
        raise KeyboardInterrupt
    return status == 0


def ask(*command: object) -> "str | None":
    """What a command prints, or None if it fails."""
    try:
        done = subprocess.run([str(part) for part in command], capture_output=True, env=environment())
    except OSError:
        return None
    return done.stdout.decode(errors="replace").strip() if done.returncode == 0 else None


def environment() -> "dict[str, str]":
    path = os.pathsep.join((str(SCRIPTS), os.environ.get("PATH", os.defpath)))
    return {**os.environ, "PATH": path, "PYTHONUTF8": "1"}


def installed() -> "dict[str, object]":
    try:
        return dict(json.loads(INSTALLED.read_text(encoding="utf-8")))
    except (OSError, ValueError):
        return {}


def install(*extras: str) -> None:
    """Bring .venv up to pyproject.toml. When it is already, nothing is run and nothing fetched."""
    before, project = installed(), hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    kept = before.get("extras", []) if before.get("project") == project else []
    wanted = {"root": str(ROOT), "project": project, "extras": sorted({*kept, *extras})}
    sound = PYTHON.exists() and not UNFINISHED.exists() and before.get("root", str(ROOT)) == str(ROOT)
    sound = sound and ask(PYTHON, "-I", "-c", FINDS_ITS_PACKAGES) is not None
    if sound and before == wanted:
        return
    if not sound and sysconfig.get_platform() == "win-arm64":
        sys.exit(NEEDS_X64)
    print(f"Setting Birdtable up in {VENV}. This takes a minute or two, once.", file=sys.stderr, flush=True)
    if not sound and not run(sys.executable, "-m", "venv", "--clear", "--without-pip", VENV):
        sys.exit(f"Could not make {VENV}. Is the folder yours to write in?")
    UNFINISHED.touch()
    target = f".[{','.join(extras)}]" if extras else "."
    worked = run(*pip(), "install", "--quiet", "--disable-pip-version-check", "--editable", target)
    if worked:
        INSTALLED.write_text(json.dumps(wanted), encoding="utf-8")
    if worked or sound:  # pip that gives up, as it does offline, leaves what was there
        UNFINISHED.unlink()
    if not worked:
        sys.exit(
            "The install failed: pip says why above. If it could not connect, check the network and run this again."
            f" If it could not find or build a package, there may be none yet for Python {sys.version.split()[0]}"
            f" on {sysconfig.get_platform()}: try an older Python."
        )


def pip() -> "tuple[object, ...]":
    """A pip that installs into .venv. Debian's Python has no ensurepip, and there its own pip does the work."""
    if ask(PYTHON, "-m", "pip", "--version") or ask(PYTHON, "-m", "ensurepip", "--default-pip") is not None:
        return PYTHON, "-m", "pip"
    return sys.executable, "-m", "pip", "--python", PYTHON


def launched(path: str = "") -> "str | None":
    """The path of a browser if Playwright can start it; with no path, of Playwright's own."""
    return ask(PYTHON, "-c", LAUNCH, path)


def browser_at_hand() -> "str | None":
    paths = [path for path in map(shutil.which, BROWSERS) if path]
    return next(filter(None, map(launched, [*paths, ""])), None)


def browser() -> str:
    """A Chromium that starts: the one asked for, one at hand, Playwright's download, or the system's package."""
    if asked := os.environ.get("BIRDTABLE_BROWSER"):
        return launched(shutil.which(asked) or asked) or sys.exit(f"BIRDTABLE_BROWSER: {asked} does not start.")
    if found := browser_at_hand():
        return found
    downloaded = run(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
    if downloaded and (found := launched()):
        return found
    if shutil.which("apt-get"):
        command = (str(PYTHON), "-m", "playwright", "install-deps", "chromium")
        command = command if downloaded else ("sh", "-c", APT_CHROMIUM)
        if os.geteuid() != 0:
            sys.exit(f"The tests' browser needs root to install. Run this, then try again:\nsudo {shlex.join(command)}")
        if run(*command) and (found := browser_at_hand()):
            return found
    sys.exit("The tests need Chromium or Chrome. Install one, or set BIRDTABLE_BROWSER to its path.")


def become(*command: object) -> int:
    """Hand over to a command, so that signals and the exit status are its own."""
    words = [str(part) for part in command]
    if not WINDOWS:
        os.execve(words[0], words, environment())
    child = subprocess.Popen(words, env=environment())
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the child too, which ends in its own time
    return child.wait()


def as_typed() -> str:
    """How the user started this script, for Birdtable's hints to repeat. Birdtable quotes it for their shell."""
    words = [sys.orig_argv[0], sys.argv[0]]
    if Path(shutil.which(Path(words[0]).name) or "") == Path(words[0]):
        words[0] = Path(words[0]).name
    return shlex.join(words)


def main(args: "list[str]") -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Birdtable needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if not args or args[0] not in FOR_DEVELOPERS:
        install()
        os.environ["BIRDTABLE_COMMAND"] = as_typed()
        return become(SCRIPTS / ("birdtable.exe" if WINDOWS else "birdtable"), *args)
    install("test", *{args[0]} & {"bench", "fit"})
    os.environ["BIRDTABLE_BROWSER"] = browser()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each of the tests' many processes would compile our code
    os.chdir(ROOT)
    return become(PYTHON, "-m", *FOR_DEVELOPERS[args[0]], *args[1:])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
