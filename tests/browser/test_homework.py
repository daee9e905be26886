"""Homework from the student to the teacher: on a school platform, and by a code."""

import json

import pytest
from playwright.sync_api import expect

from birdtable.apps.cli import main
from birdtable.explorer.learn.check import QUESTIONS
from tests.browser import access
from tests.browser.driver import PHONE, PROJECTOR, press, settle, stored_texts, watch
from tests.browser.lessons import at
from tests.scorm import Platform, exported
from tests.support import ROOT


@pytest.fixture
def platform(browser, problems, tmp_path):
    """`platform(*arguments of export)` holds that package, in one browser that all students share."""
    with browser.new_context(viewport=PHONE) as context:
        yield lambda *arguments: Platform(watch(context.new_page(), problems), exported(tmp_path, *arguments))


def grade(record):
    return record["cmi.core.lesson_status"], record["cmi.core.score.raw"]


def do_lesson(page, guess, *answers):
    press(page, "[data-act=stage][data-value=predict]")
    page.locator(".stage input[data-act=guess]").fill(str(guess))
    press(page, "[data-act=next]")
    press(page, "[data-act=run][data-value='trials 100']")
    press(page, "[data-act=stage][data-value=exit]")
    for answer in answers:
        press(page, f"[data-act=answer][data-value={answer}]")


def test_a_lesson_reports_to_the_platform_and_each_student_resumes_their_own(platform):
    school = platform(1)
    do_lesson(school.open("Ada"), 60)
    assert grade(school.leave()) == ("incomplete", "")
    bo = school.open("Bo")
    expect(bo.locator(".stage .at-question")).to_be_visible()
    do_lesson(bo, 40, "add", "right")
    expect(bo.locator(".hand-in")).to_contain_text("with a score of 67%")
    expect(bo.locator("[data-act=restart]")).to_have_count(0)
    assert bo.url.endswith(".html") and stored_texts(bo) == {}
    assert grade(record := school.leave()) == ("completed", "67") and record["cmi.core.exit"] == "suspend"
    assert record["cmi.interactions.0.student_response"].startswith("BT1-")

    ada, school.is_down = school.open("Ada"), True
    press(ada, "[data-act=answer][data-value=right]")
    expect(ada.locator("#scorm-unsaved")).to_be_visible()
    school.is_down = False
    press(ada, "[data-act=stage][data-value=predict]")
    expect(ada.locator("#scorm-unsaved")).to_be_hidden()
    expect(ada.locator(".stage input[data-act=guess]")).to_have_value("60")
    ada.evaluate("scorm.keep({ long: 'x'.repeat(4000) })")
    assert grade(record := school.leave()) == ("completed", "100")
    assert json.loads(record["cmi.suspend_data"])["values"].keys() >= {"guess", "trials", "seed", "result.id"}

    school.records["Cy"] = {"cmi.suspend_data": (ROOT / "tests/formats/scorm-1.json").read_text().strip()}
    expect(school.open("Cy").locator(".stage .verdict.right")).to_be_visible()
    assert school.leave()["cmi.interactions.0.student_response"] == "BT1-JAAKE-WFYR6-E6C06-93TK2"


def test_a_course_resumes_in_its_check_and_reports_the_check_s_score(platform):
    def answer(course):
        for _ in range(9):
            if not course.locator("[data-act=next]").count():
                course.locator(".ground [data-act]:not([aria-disabled=true])").first.dispatch_event("click")
        course.locator("[data-act=next]").dispatch_event("click")

    school = platform("castle")
    ada = school.open("Ada")
    ada.locator("a[data-act=go][data-value=check]").dispatch_event("click")
    answer(ada)
    asked = ada.inner_text(".brief")
    assert grade(school.leave()) == ("incomplete", "")
    assert school.open("Bo").inner_text(".brief") != asked and school.leave()
    ada = school.open("Ada")
    assert ada.inner_text(".brief") == asked
    for _ in range(QUESTIONS - 1):
        answer(ada)
    right = ada.locator(".tally > span:not([data-on])").count()
    assert stored_texts(ada) == {} and ada.locator("a[href^='/']").count() == 0
    assert grade(school.leave()) == ("completed", str(round(100 * right / QUESTIONS)))


def test_an_exploration_scores_the_exercises_that_were_answered_unaided(platform, tmp_path):
    cells = ['page = Exploration("Sums")', 'Exercise("1 + 1?", 2, "So.")', 'Exercise("2 + 2?", 4, "So.")']
    (notebook := tmp_path / "sums.py").write_text(
        "import marimo\napp = marimo.App()\nwith app.setup:\n"
        "    from birdtable.apps.kit.explore import Exercise, Exploration\n"
        + "".join(f"@app.cell\ndef _():\n    {cell}\n    return\n" for cell in cells)
    )

    def type_in(page, number, text):
        page.locator(".exercise input").nth(number).fill(text)
        page.locator(".exercise input").nth(number).press("Enter")

    school = platform(notebook)
    type_in(school.open("Ada"), 0, "2")
    assert grade(school.leave()) == ("incomplete", "")
    expect(school.open("Bo").locator(".exercise input").first).to_have_value("")
    ada = school.open("Ada")
    expect(ada.locator(".verdict.right").first).to_be_visible()
    ada.locator(".exercise summary").last.click()
    type_in(ada, 1, "4")
    assert grade(school.leave()) == ("completed", "50")


def test_codes_from_a_file_give_the_served_teacher_the_round(visit, tmp_path):
    assert main(["export", "1", "--lang", "cs", "-o", str(tmp_path / "1.html")]) == 0
    codes, student = [], visit((tmp_path / "1.html").as_uri() + "?seed=7", viewport=PHONE)
    for answers in (["add", "right"], ["right"], ["right"]):
        press(student, "[data-act=restart]")
        do_lesson(student, 55, *answers)
        codes.append(student.inner_text(".hand-in b"))
    student.reload()
    expect(student.locator(".hand-in b")).to_have_text(codes[-1])

    teacher = visit("/probability/1?homework=on", viewport=PROJECTOR)
    teacher.fill("#codes", f"Ada Novak: {codes[0]}\n{' '.join(codes).lower()}\nBo: {codes[0][:-1]}")
    press(teacher, ".codes .notice button")
    assert teacher.evaluate("codes.value.slice(codes.selectionStart - 4, codes.selectionEnd)") == f"Bo: {codes[0][:-1]}"
    access.check(teacher)
    teacher.reload()
    expect(teacher.locator(".round h2")).to_have_text("Students: 3. Right before: 100%. Right after: 67%.")
    expect(teacher.locator(".votes .plot").last).to_contain_text("2 ✓")
    assert "Novak" not in str(stored_texts(teacher))
    teacher.keyboard.press("ArrowRight")
    at(teacher, "experiment")
    expect(teacher.locator(".scene .sentence")).to_contain_text(" of 300: ")


def test_a_teacher_types_totals_on_the_static_site_and_sends_students_a_page_of_their_own(visit, site):
    page = visit((site / "en/index.html").as_uri())
    page.click("a[href='teachers.html']")
    page.click("a[href='teachers-probability-2.html']")
    settle(page)
    assert "seed" not in page.url  # or all who are sent it would roll the same dice
    page.goto(f"{page.url}?stage=experiment")
    page.click("[data-act=dice]")
    page.keyboard.type("12\n9")  # with no click on the box
    for _ in ("off", "on"):
        press(page, "[data-act=dice]")
    page.keyboard.type("14 25")
    expect(page.locator(".totals + .notice")).to_contain_text("Not counted: 25.")
    page.reload()
    expect(page.locator(".scene .sentence")).to_contain_text("Our bad runs: 1 of 3. Together we hit 58.3%")
    press(page, "[data-act=homework]")
    settle(page)
    assert page.locator(".how [data-copy]").get_attribute("href") == "probability-2.html"
