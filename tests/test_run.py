"""When run.py installs, and how it finds a browser. The programs that it would start are stood in for."""

import importlib.util
import shlex
import shutil
import signal
from types import SimpleNamespace

import pytest

from tests.support import ROOT


@pytest.fixture
def script(tmp_path, monkeypatch):
    """A copy of run.py in a project of its own. `ran` lists its steps, and `outcome` decides how each goes."""
    shutil.copy(ROOT / "run.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text("one")
    spec = importlib.util.spec_from_file_location("run", tmp_path / "run.py")
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    script.ran, script.outcome = [], lambda step: True

    def run(*command):
        if "venv" in command:
            shutil.rmtree(script.VENV, ignore_errors=True)
            script.SCRIPTS.mkdir(parents=True)
            script.PYTHON.touch()
        script.ran.append("venv" if "venv" in command else command[-1])
        return script.outcome(script.ran[-1])

    script.run, script.ask = run, lambda *command: "pip"
    monkeypatch.delenv("BIRDTABLE_BROWSER", raising=False)
    return script


def test_it_installs_again_only_for_a_new_extra_or_a_changed_project(script):
    for extras in (), (), ("test",), (), ("test",):
        script.install(*extras)
    (script.ROOT / "pyproject.toml").write_text("two")
    script.install()
    script.install("test")
    assert script.ran == ["venv", ".", ".[test]", ".", ".[test]"]


def test_an_interrupted_install_starts_afresh(script):
    def interrupt(step):
        raise KeyboardInterrupt

    script.install()
    script.outcome = interrupt
    with pytest.raises(KeyboardInterrupt):
        script.install("test")
    script.outcome = lambda step: True
    script.install()
    assert script.ran[-2:] == ["venv", "."]


def test_an_install_that_fails_offline_leaves_the_product_running(script):
    script.install()
    script.outcome = lambda step: False
    with pytest.raises(SystemExit, match="The install failed"):
        script.install("test")
    script.install()
    assert script.ran == ["venv", ".", ".[test]"]


def test_it_starts_afresh_once_the_systems_python_has_been_upgraded(script):
    script.install()
    script.ask = lambda *command: None if script.FINDS_ITS_PACKAGES in command else "pip"
    script.install()
    assert script.ran == ["venv", ".", "venv", "."]


def test_windows_on_arm_is_told_which_python_works(script):
    script.sysconfig = SimpleNamespace(get_platform=lambda: "win-arm64")
    with pytest.raises(SystemExit, match="x64"):
        script.install()
    assert script.ran == []


def test_on_windows_ctrl_c_leaves_the_child_to_end_in_its_own_time(script):
    def wait():
        signal.raise_signal(signal.SIGINT)
        return 7

    script.subprocess = SimpleNamespace(Popen=lambda *_, **__: SimpleNamespace(wait=wait))
    script.WINDOWS, usual = True, signal.getsignal(signal.SIGINT)
    try:
        assert script.become("birdtable") == 7
    finally:
        signal.signal(signal.SIGINT, usual)


def machine(script, programs, root=False):
    script.shutil = SimpleNamespace(which=lambda name: f"/bin/{name}" if name in programs else None)
    script.os = SimpleNamespace(environ={}, geteuid=lambda: 0 if root else 1000)
    script.launched = lambda path="": path or ("/own" if "own" in programs else None)


def test_a_browser_at_hand_needs_no_download(script):
    machine(script, {"google-chrome"})
    assert (script.browser(), script.ran) == ("/bin/google-chrome", [])
    script.os.environ["BIRDTABLE_BROWSER"] = "/opt/mine"
    assert script.browser() == "/opt/mine"


@pytest.mark.parametrize(("works", "browser"), [("chromium", "/own"), ("apt-get", "/bin/chromium")])
def test_a_browser_is_downloaded_or_else_installed(script, works, browser):
    programs = {"apt-get"}
    machine(script, programs, root=True)

    def outcome(step):
        if step.startswith(works):
            programs.add(browser.rpartition("/")[2])
        return step.startswith(works)

    script.outcome = outcome
    assert script.browser() == browser


@pytest.mark.parametrize(("downloads", "command"), [(False, "apt-get install -y chromium"), (True, "install-deps")])
def test_what_needs_root_is_printed_and_not_run(script, downloads, command):
    machine(script, {"apt-get"})
    script.outcome = lambda step: downloads
    with pytest.raises(SystemExit, match=f"\nsudo .*{command}"):
        script.browser()
    assert script.ran == ["chromium"]


@pytest.mark.parametrize("typed", ["python3 run.py", "/opt/python/bin/python 'my games/birdtable/run.py'"])
def test_birdtable_is_told_how_it_was_started(script, monkeypatch, typed):
    monkeypatch.setattr("sys.orig_argv", [*shlex.split(typed), "notebook"])
    monkeypatch.setattr("sys.argv", [shlex.split(typed)[1], "notebook"])
    monkeypatch.setenv("BIRDTABLE_COMMAND", "")
    script.become = lambda *command: script.environment()["BIRDTABLE_COMMAND"]
    assert script.main(["notebook"]) == typed
