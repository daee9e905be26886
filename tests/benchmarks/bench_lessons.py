"""How long a lesson's press takes in the browser, until its charts have been drawn. The server does nothing for it."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from birdtable.apps.kit.lesson_files import FOLDER, LESSONS
from birdtable.apps.kit.rehearsal import lesson_script
from birdtable.apps.kit.vega import vega_bundle
from birdtable.explorer.lessons.page import Home, page
from birdtable.explorer.ui.words import Words
from tests.benchmarks.measure import Figure
from tests.browser.driver import chromium, settle

PRESS = """async () => {
    const stage = document.querySelector(".stage"), began = performance.now();
    const watched = { attributeFilter: ["data-revision"] };
    const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(stage, watched));
    stage.querySelector("[data-value='trials 10']").click();
    await drawn;
    stage.getBoundingClientRect();
    return performance.now() - began;
}"""


def run():
    with chromium() as browser, TemporaryDirectory() as folder:
        tab, file = browser.new_page(), Path(folder) / "lesson.html"
        for path in (*LESSONS.values(), FOLDER / "starter.py"):
            script = lesson_script(path, Words())
            file.write_text(page(script, Home(vega_bundle())), encoding="utf-8")
            trials = min(script.trials["trials"].most, 20_000)
            tab.goto(f"{file.as_uri()}?stage=experiment&trials={trials - 90}")
            settle(tab)
            yield Figure(
                f"{path.stem}, a press at {trials:,} trials",
                median(tab.evaluate(PRESS) for _ in range(9)),
                "ms",
                under=50,
            )
            yield Figure(f"{path.stem}, exported", file.stat().st_size / 1e6, "MB", under=1.5)
