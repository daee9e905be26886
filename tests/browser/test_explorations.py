"""An exploration in a browser: its controls, its selections and its exercises, live and as a file."""

from playwright.sync_api import expect

from birdtable.apps.cli import main
from tests.browser.access import check
from tests.browser.driver import settle


def answer(exercise, typed):
    exercise.get_by_role("textbox").fill(typed)
    exercise.get_by_role("textbox").press("Enter")
    return exercise.get_by_role("status").inner_text()


def test_a_served_page_shows_its_code_and_follows_its_controls_and_charts(visit):
    page = visit("/explore/wire", color_scheme="dark")
    settle(page)
    check(page)
    expect(page.locator(".source", has_text="def is_card(a, b):")).to_be_visible()

    graph = page.locator(".figure", has_text="The deck as a graph")
    graph.scroll_into_view_if_needed()
    graph.locator("svg text", has_text="Y3").click(force=True)  # the dot under the name takes it
    expect(page.locator(".said", has_text="Under")).to_contain_text("Under Y3 there may be R3, G3, Y1, Y2, P3")

    cell = page.locator(".shown", has_text="What is on the back")
    cell.get_by_role("slider").press("ArrowRight")
    expect(cell.locator(".sentence")).to_contain_text("Cards never flipped: 29.")

    assert "ends of the lines" in answer(page.locator(".exercise").first, "140")
    assert "Right." in answer(page.locator(".exercise").first, "70")


NOTEBOOK = """import marimo
app = marimo.App()
with app.setup:
    import altair as alt, marimo as mo, polars as pl
    from birdtable.apps.kit.explore import Exercise, Exploration, show
@app.cell
def _():
    Exploration("Mine")
    count, unit = mo.ui.slider(steps=[2, 5], label="count"), mo.ui.dropdown(["birds", "pigs"], "birds", label="unit")
    return count, unit
@app.cell
def _(count, unit):
    _chart = alt.Chart(pl.DataFrame({"x": range(count.value)}), description=f"{count.value} {unit.value}")
    show(count, unit, _chart.mark_bar().encode(x="x:O", y="count()"))
@app.cell
def _():
    Exercise("?", 5 / 9, "Because.", {2 / 3: "Overlap."})
@app.cell
def _():
    Exercise("?", 9600, "So.", within=1000)
"""


def test_in_a_file_the_controls_work_and_an_answer_can_be_typed_in_many_ways(visit, tmp_path):
    (tmp_path / "mine.py").write_text(NOTEBOOK)
    assert main(["export", str(tmp_path / "mine.py"), "-o", str(tmp_path / "mine.html")]) == 0
    page = visit((tmp_path / "mine.html").as_uri(), offline=True)
    settle(page)
    chance, games = page.locator(".exercise").all()
    replies = {
        "Right.": ["5/9", " 20 / 36 ", "0.56", ".556", "0,556", "56%", "55,6 %", "56"],
        "Overlap.": ["4/6", "67%"],
        "Close.": ["0.55", "14/25"],
        "too high": ["0.6", "1", "75"],
        "too low": ["0", "-0.56", "0.5"],
        "Type one number": ["", "five ninths", "5/0", "5/9 or 4/9", "."],
    }
    assert [typed for reply, ways in replies.items() for typed in ways if reply not in answer(chance, typed)] == []
    assert all("Right." in answer(games, typed) for typed in ("10,000", "10 000", "9000"))

    page.get_by_role("slider").press("ArrowRight")
    page.get_by_role("combobox").select_option("pigs")
    expect(page.locator(".sentence")).to_have_text("5 pigs")
    expect(page.locator(".plot .mark-rect path")).to_have_count(5)
    expect(games.get_by_role("status")).to_contain_text("Right.", use_inner_text=True)  # the answer has stayed
    expect(games.get_by_role("textbox")).to_have_value("9000")
