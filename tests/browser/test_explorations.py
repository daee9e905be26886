"""An exploration in a browser: its controls, its selections and its exercises, live and as a file."""

from markupsafe import Markup
from playwright.sync_api import expect

from birdtable.apps.kit.explore import Exercise
from birdtable.apps.kit.explore.document import Drawn
from birdtable.explorer import Words
from tests.browser.driver import settle


def answer(exercise, typed):
    exercise.get_by_role("textbox").fill(typed)
    exercise.get_by_role("textbox").press("Enter")
    return exercise.get_by_role("status").inner_text()


def test_a_served_page_shows_its_code_and_follows_its_controls_and_charts(visit):
    page = visit("/explore/wire")
    settle(page)
    expect(page.locator(".source", has_text="def is_card(a, b):")).to_be_visible()

    graph = page.locator(".drawn", has_text="The deck as a graph")
    graph.scroll_into_view_if_needed()
    graph.locator("svg text", has_text="Y3").click(force=True)  # the dot under the name takes it
    expect(page.locator(".said", has_text="Under")).to_contain_text("Under Y3 there may be R3, G3, Y1, Y2, P3")

    cell = page.locator(".shown", has_text="What is on the back")
    cell.get_by_role("slider").press("ArrowRight")
    expect(cell.locator("figcaption")).to_contain_text("Cards never flipped: 29.")

    assert "ends of the lines" in answer(page.locator(".exercise").first, "140")
    assert "Right." in answer(page.locator(".exercise").first, "70")


def test_an_answer_can_be_typed_in_many_ways(visit, tmp_path):
    exercises = [Exercise("?", 5 / 9, "Because.", {2 / 3: "Overlap."}), Exercise("?", 9600, "So.", within=1000)]
    (tmp_path / "page.html").write_text(
        Drawn("Test", "", [Markup(each.html) for each in exercises]).page(Words()), "utf-8"
    )
    page = visit((tmp_path / "page.html").as_uri())
    chance, games = page.locator(".exercise").all()
    replies = {
        "Right.": ["5/9", " 20 / 36 ", "0.56", ".556", "0,556", "56%", "55,6 %"],
        "Overlap.": ["4/6", "67%"],
        "Close.": ["0.55", "14/25"],
        "too high": ["0.6", "1", "56"],
        "too low": ["0", "-0.56", "0.5"],
        "Type one number": ["", "five ninths", "5/0", "5/9 or 4/9", "."],
    }
    assert [typed for reply, ways in replies.items() for typed in ways if reply not in answer(chance, typed)] == []
    assert all("Right." in answer(games, typed) for typed in ("10,000", "10 000", "9000"))
