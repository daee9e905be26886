import json

import pytest
from playwright.sync_api import expect

from birdtable.explorer.learn.course import Course
from birdtable.explorer.learn.games import GAMES
from birdtable.explorer.learn.judge import solution
from birdtable.explorer.ui.words import Words
from tests.browser.driver import PHONE, PROJECTOR, press, settle, stored_texts
from tests.browser.scripts import BLOCK_STORAGE

RUSSIAN = Words("ru")  # its sentences are the longest
FITS = "document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth"
OVERFLOWING = f"""() => {{
  const stage = document.querySelector(".stage");
  const {{ lines, blocks, scenes, texts }} = JSON.parse(document.getElementById("scenes").textContent);
  const html = (page) => page.flatMap((block) => blocks[block]).map((line) => lines[line]).join("\\n");
  const wordiestLast = scenes.toSorted((one, other) => texts[one[2]].length - texts[other[2]].length);
  const ofEachTask = new Map(wordiestLast.map(([page]) => [html(page).match(/"brief" data-key="(.*?)"/)?.[1], page]));
  return [...ofEachTask].filter(([, page]) => (stage.innerHTML = html(page), !({FITS}))).map(([task]) => task);
}}"""


@pytest.fixture(scope="module")
def site(site):
    return {game: (site / f"ru/{game}-learn.html").as_uri() for game in GAMES}


def control(act, value=""):
    return f'[data-act="{act}"][data-value="{value}"]' if value else f'[data-act="{act}"]'


def in_view(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=1)


def test_the_live_wire_course_keeps_its_place_and_its_progress(visit):
    page = visit("/wire/learn")
    settle(page)
    page.get_by_role("button", name="A1,").press("Enter")
    expect(page.get_by_role("button", name="Next step")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="The first bird")).to_be_visible()
    press(page, ".place")
    press(page, control("answer", "leave"))
    expect(page.locator(".reply")).to_contain_text("A card that fits must be taken.")
    in_view(page, ".aim", ".task", ".coach", ".onward")
    page.get_by_role("link", name="CS").click()
    expect(page.get_by_role("heading", name="První ptáček")).to_be_visible()
    assert "step=begin" in page.url
    expect(page.locator(".perch[data-on]")).to_have_count(1)
    page.locator(".steps summary").click()
    with page.expect_download() as saved:
        page.locator(control("export")).click()
    assert "První ptáček" in saved.value.path().read_text(encoding="utf-8")


def test_the_live_castle_course_on_a_phone(visit):
    page = visit("/castle/learn?step=plus&lang=ru", viewport=PHONE)
    press(page, control("card", "plus"))
    press(page, control("target", "2"))
    expect(page.locator(".plot svg")).to_be_visible()
    in_view(page, ".aim", ".task", ".coach", ".onward .primary")
    for selector in (control("retry"), control("card", "plus"), control("target", "3")):
        press(page, selector)
    expect(page.locator(".reply.solved")).to_be_visible()


@pytest.mark.parametrize("game", GAMES)
def test_the_static_course_plays_from_disk_as_the_live_one_does(visit, site, game):
    page = visit(site[game])
    page.locator(".course").wait_for()
    page.evaluate("Math.random = () => 0.37")
    live = Course(game, RUSSIAN, dealer=lambda: 7)
    while live.tasks:
        for act, value in (*solution(live.tasks[live.spot.number], live.spot.attempt, RUSSIAN), ("next", "")):
            live.act(act, value)
            said = page.evaluate("s => (document.querySelector(s).click(), voice.textContent)", control(act, value))
            assert said == live.scene().say
    assert list(map(json.loads, stored_texts(page).values())) == [
        {"format": "birdtable-learn/1", "step": "finish", "marks": sorted(live.marks)}
    ]
    page.goto(site[game])
    expect(page.locator(".flawless")).to_be_visible()
    expect(page.locator(".perch:not([data-on])")).to_have_count(0)


def test_the_static_check_leads_back_even_with_storage_blocked(visit, site):
    page = visit(site["castle"] + "?step=check", script=BLOCK_STORAGE)
    while page.locator(".finish").count() == 0:
        page.locator(".stage button").last.dispatch_event("click")  # "no" and "nothing falls", whatever is asked
    expect(page.locator(".flawless")).to_be_hidden()
    page.locator(".missed").get_by_text("Дикая сторона").click()  # a wild always knocks out the front card
    assert page.url.endswith("?step=wild")


@pytest.mark.parametrize("form", ["live", "static"])
def test_a_reload_in_the_check_keeps_its_answers(visit, site, form):
    page = visit("/castle/learn?step=check&lang=ru" if form == "live" else site["castle"] + "?step=check")
    for selector in (control("do", "roll"), control("answer", "none"), control("next"), control("do", "roll")):
        if form == "live":
            press(page, selector)
        else:
            page.locator(selector).dispatch_event("click")
    expect(page.locator(control("answer", "none"))).to_be_visible()
    shown = page.locator(".course").text_content()
    page.reload()
    expect(page.locator(control("answer", "none"))).to_be_attached()
    expect(page.locator(".dots .past")).to_have_count(1)
    assert page.locator(".course").text_content().split() == shown.split()


def test_a_short_phone_shows_the_reply_and_leaves_the_buttons_free(visit, site):
    page = visit(site["castle"] + "?step=guard", viewport={"width": 375, "height": 620})
    is_on_top = """(element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    after_skip = (".wrong .line", control("card", "plus"), ".rail h1", ".steps summary", ".aim")
    for card, wanted in (("skip", after_skip), ("plus", (".solved .line", "button.primary"))):
        for selector in (control("card", card), control("target", "2")):
            page.locator(selector).dispatch_event("click")
        assert [selector for selector in wanted if not page.locator(selector).evaluate(is_on_top)] == []


@pytest.mark.parametrize("viewport", [PROJECTOR, PHONE], ids=["projector", "phone"])
@pytest.mark.parametrize("game", GAMES)
def test_nothing_needs_scrolling(visit, site, game, viewport):
    page = visit(site[game] + "?step=constructor", viewport=viewport)
    page.wait_for_url("**?step=setup")
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("size", [(360, 640), (320, 568)], ids=str)
def test_a_small_phone_covers_no_card_of_the_hand_and_no_button(visit, site, size):
    page = visit(site["castle"], viewport={"width": size[0], "height": size[1]})
    covered = """() => [...document.querySelectorAll(".held, .controls button, .onward > .button")].filter((each) => {
      const { left, right, top, height } = each.getBoundingClientRect(), y = top + height / 2;
      return height && [left + 6, right - 6].some((x) => !each.contains(document.elementFromPoint(x, y)));
    }).map((each) => each.textContent)"""
    course, found = Course("castle", RUSSIAN), []
    page.locator(".course").wait_for()
    while course.spot.step != "check":
        for act, value in (*solution(course.tasks[course.spot.number], course.spot.attempt, RUSSIAN), ("next", "")):
            found += [(course.spot.step, text) for text in page.evaluate(covered) if act != "next"]
            course.act(act, value)
            page.evaluate("selector => document.querySelector(selector).click()", control(act, value))
    assert found == []


@pytest.mark.parametrize("form", ["live", "static"])
def test_the_browsers_back_goes_to_the_step_before(visit, site, form):
    page = visit("/wire/learn?lang=ru" if form == "live" else site["wire"])
    first, second, third = list(Course("wire", RUSSIAN).titles.values())[:3]
    heading = page.locator(".stage .rail h1").last
    if form == "live":
        settle(page)
    for title in (second, third):
        page.locator(".past-it").press("Enter")
        expect(heading).to_contain_text(title)
    page.evaluate("history.back(), new Promise((done) => addEventListener('popstate', done))")
    page.go_back()
    expect(heading).to_contain_text(first)
    page.go_forward()
    expect(heading).to_contain_text(second)


def test_a_landing_bird_does_not_widen_a_phone(visit, site):
    page = visit(site["wire"], viewport=PHONE, reduced_motion="no-preference")
    width = """(art) => {
      art.parentElement.style.gridColumn = 3;
      art.parentElement.classList.add("landing");
      return document.documentElement.scrollWidth;
    }"""
    assert page.locator(".flock .art").last.evaluate(width) == PHONE["width"]
