import pytest
from playwright.sync_api import expect

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.trial import PRACTICE, Condition, deal
from birdtable.explorer.memory.view import trial_html
from birdtable.explorer.ui.html import scripts
from birdtable.explorer.ui.words import Words
from tests.browser.driver import cut_off, press, settle
from tests.browser.scripts import HURRY_THE_TRIALS

BRIEF = Condition(cards=3, study=1, delay=1)


def recall(page, cards, wrong=0):
    for number in range(1, len(cards) + 1):
        question = page.get_by_role("group", name=f"{number} of {len(cards)}")
        back = cards[int(question.get_attribute("data-card"))].down
        question.locator(f"button:not([value={back}])" if number <= wrong else f"[value={back}]").first.click()


def test_from_practice_to_a_result_that_survives_a_reload(visit):
    page = visit("/memory?seed=4&cards=3&study=1&delay=1", script=HURRY_THE_TRIALS)
    press(page, "[data-act=practise]")
    recall(page, deal("4 1", PRACTICE).cards)
    expect(page.get_by_role("heading", name="Last trial: 2 of 2 right")).to_be_visible()
    press(page, "[data-act=start]")
    recall(page, deal("4 2", BRIEF).cards, wrong=1)
    expect(page.get_by_text("You held about 1.8 of 3 cards")).to_be_visible()
    page.reload()
    settle(page)
    expect(page.get_by_text("like the bot memory-2")).to_be_visible()
    expect(page.locator(".results .plot svg")).to_have_count(2)
    with page.expect_download() as saved:
        press(page, "[data-act=save]")
    assert len(saved.value.path().read_text("utf-8-sig").splitlines()) == 1 + 3
    page.click(".design summary")
    page.select_option("[data-act=cards]", "4")
    expect(page.get_by_role("button", name="Start with 4 cards")).to_be_visible()


@pytest.fixture
def plain(browser, request):
    """A trial in a page with no widget and no server, on a clock that the test moves."""
    page = browser.new_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    trial = deal(1, Condition(cards=2, study=2, delay=10, distraction=getattr(request, "param", 0)))
    listen = """delete HTMLFormElement.prototype.requestSubmit; // as on iOS 15
    onsubmit = (e) => { e.preventDefault(); window.sent = Object.fromEntries(new FormData(e.target)) }"""
    page.set_content(f"{trial_html(trial, Words())}<script>{scripts('memory/trial')};{listen}</script>")
    yield page, trial
    page.close()


def test_the_browser_keeps_the_time_and_no_back_stays_in_the_page(plain):
    page, trial = plain
    seen = []
    for milliseconds in (1490, 20, 1980, 20, 300, 1980, 20, 10_280, 20):
        page.clock.run_for(milliseconds)
        seen.append(page.content().partition("<script>")[0].count('class="face'))
    assert seen == [0, 2, 2, 0, 2, 2, 0, 0, 6]
    for _ in trial.cards:
        page.keyboard.press("1")
        page.keyboard.press("2")  # too soon to be meant for the next question
        page.clock.run_for(310)
    assert page.evaluate("sent.answers").split() == [BACKS[card.up][0] for card in trial.cards]
    assert page.evaluate("sent.milliseconds") == "10 10"


def test_hiding_the_page_spoils_the_trial(plain):
    page, _ = plain
    page.clock.run_for(2000)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(30_000)
    assert (page.evaluate("sent.answers"), page.locator(".face").count()) == ("", 0)


@pytest.mark.parametrize("plain", [1], indirect=True)
def test_sums_fill_the_delay_and_their_answers_are_sent(plain):
    page, trial = plain
    page.clock.run_for(5900)
    for (a, b), key in zip(trial.sums, "121", strict=False):
        assert page.locator(".sum").text_content() == f"{a} + {b}"
        page.keyboard.press(key)
        page.clock.run_for(1500)
    page.clock.run_for(6100)
    for _ in trial.cards:
        page.keyboard.press("1")
        page.clock.run_for(310)
    assert page.evaluate("sent.sums") == "odd even odd"


def test_a_trial_survives_a_connection_lost_at_its_last_answer(visit):
    page = visit("/memory?seed=4&cards=2&study=1&delay=0", script=HURRY_THE_TRIALS)
    press(page, "[data-act=start]")
    cut_off(page)
    recall(page, deal("4 1", Condition(2, 1, 0)).cards)
    expect(page.get_by_text("Your answers are safe")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Last trial: 2 of 2 right")).to_be_visible()
