import pytest
from playwright.sync_api import expect

from birdtable.core.wire.cards import BACKS
from birdtable.explorer.memory.trial import PRACTICE, Setup, deal
from birdtable.explorer.memory.view import trial_html
from birdtable.explorer.ui.html import scripts
from birdtable.explorer.ui.words import Words
from tests.browser.driver import press, settle

BRIEF = Setup(cards=3, study=1, delay=1)


def recall(page, cards, wrong=0):
    for number in range(1, len(cards) + 1):
        question = page.get_by_role("group", name=f"{number} of {len(cards)}")
        back = cards[int(question.get_attribute("data-card"))].down
        question.locator(f"button:not([value={back}])" if number <= wrong else f"[value={back}]").first.click()


def test_from_practice_to_a_result_that_survives_a_reload(visit):
    page = visit("/memory?seed=4&cards=3&study=1&delay=1")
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
    page.get_by_role("slider").first.press("ArrowRight")
    expect(page.get_by_role("button", name="Start with 4 cards")).to_be_visible()


@pytest.fixture
def plain(browser):
    """A trial in a page with no widget and no server, on a clock that the test moves."""
    page = browser.new_page()
    page.clock.install(time=0)
    page.clock.pause_at(1)
    trial = deal(1, Setup(cards=2, study=2, delay=10))
    listen = "addEventListener('submit', (e) => { e.preventDefault(); window.sent = e.target.answers.value })"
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
    assert page.evaluate("sent").split() == [BACKS[card.up][0] for card in trial.cards]


def test_hiding_the_page_spoils_the_trial(plain):
    page, _ = plain
    page.clock.run_for(2000)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(30_000)
    assert (page.evaluate("sent"), page.locator(".face").count()) == ("", 0)
