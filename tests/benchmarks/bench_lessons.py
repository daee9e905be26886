"""How long a lesson's press takes in the browser, until its frame has been painted. The server does nothing for it."""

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

PRESS = """async (batch) => {
    const stage = document.querySelector(".stage");
    const watched = { attributeFilter: ["data-revision"] };
    const drawn = new Promise((resolve) => new MutationObserver(resolve).observe(stage, watched));
    stage.querySelector(`[data-value='trials ${batch}']`).click();
    await drawn;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""


def press_ms(tab, batch):
    """The CPU time of the page's thread, which other work on the machine does not add to."""
    session = tab.context.new_cdp_session(tab)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    tab.evaluate(PRESS, batch)
    metrics = {each["name"]: each["value"] for each in session.send("Performance.getMetrics")["metrics"]}
    session.detach()
    return 1000 * metrics["TaskDuration"]


def run():
    with chromium() as browser, TemporaryDirectory() as folder:
        tab, file = browser.new_page(reduced_motion="reduce"), Path(folder) / "lesson.html"
        for path in (*LESSONS.values(), FOLDER / "starter.py"):
            script = lesson_script(path, Words())
            file.write_text(page(script, Home(vega_bundle())), encoding="utf-8")
            trials = min(script.trials["trials"].most, 20_000)
            batch = max(size for size in script.trials["trials"].batches if 9 * size <= trials)
            tab.goto(f"{file.as_uri()}?stage=experiment&trials={trials - 9 * batch}")
            settle(tab)
            yield Figure(
                f"{path.stem}, +{batch:,} up to {trials:,} trials",
                median(press_ms(tab, batch) for _ in range(9)),
                "ms",
                under=50,
            )
            yield Figure(f"{path.stem}, exported", file.stat().st_size / 1e6, "MB", under=1.5)
