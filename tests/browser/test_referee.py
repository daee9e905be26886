"""The referee as someone at a table uses it: live, and from a file on disk."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from birdtable.explorer.games import rulebook
from birdtable.explorer.referee import disputes, replies
from birdtable.explorer.referee.answers import answers
from birdtable.explorer.ui.words import LANGUAGES, Words
from tests.browser.driver import PHONE, PROJECTOR, page_count, press, settle, stored_texts

TAP = """(tool, disputes) => disputes.map((taps) => {
  const all = (selector) => [...tool.querySelectorAll(selector)];
  all(".clear")[0].click();
  for (const [name, value] of taps) all(`[data-pick="${name}"] [value="${value}"]`)[0].click();
  const texts = (name) => all(`.ruling > .reading .${name}`).map((each) => each.textContent);
  const box = (element) => element.getBoundingClientRect();
  return [texts("headline"), texts("reason"), box(all(".ruling .cite")[0]).bottom - box(tool.closest(".stage")).top];
})"""
HEADER = 48


@pytest.fixture(scope="module")
def on_disk(site):
    return lambda lang, query="": f"{(site / lang / 'referee.html').as_uri()}?{query}"


def tap(page, **picks):
    for name, value in picks.items():
        page.locator(f'[data-pick="{name}"] [value="{value}"]').click()


def headlines(page):
    return page.locator(".tool:visible .headline")


def some_disputes(tool, words):
    """One question for each kind of reply, as taps, with the engine's answer."""
    questions, found = list(disputes.questions(tool)), {}
    Random(1).shuffle(questions)
    for picks in questions:
        verdict = disputes.TOOLS[tool](words, *picks)
        names = {
            "flip": "face held",
            "roll": "front first second behind",
            "power": f"card whose stage played {picks[0]}",
        }[tool]
        taps = [(name, value) for name, value in zip(names.split(), picks, strict=True) if value]
        found[tool == "power" and picks[0], *((each.outcome, each.remark[1:], each.setting) for each in verdict)] = (
            taps,
            verdict,
        )
    return [(taps, replies.reply(verdict, words)["readings"]) for taps, verdict in found.values()]


@pytest.mark.parametrize(
    ("form", "lang", "size"),
    [("live", "ru", PHONE), ("file", "ru", PROJECTOR), ("file", "cs", PHONE)],
)
def test_taps_show_the_engines_verdict_with_no_scrolling(visit, on_disk, form, lang, size):
    page = visit(f"/referee?lang={lang}" if form == "live" else on_disk(lang), size)
    for tool in disputes.TOOLS:
        page.locator(f'.tile[href$="tool={tool}"]').click()
        asked = some_disputes(tool, Words(lang))
        shown = page.locator(f".{tool}-tool").evaluate(TAP, [taps for taps, _ in asked])
        for (taps, readings), (headline, reason, bottom) in zip(asked, shown, strict=True):
            assert (headline, reason) == tuple([each[key] for each in readings] for key in ("headline", "reason"))
            assert 0 < bottom <= size["height"] - HEADER, taps
        page.go_back()


def test_a_dispute_survives_a_reload_and_a_change_of_language_and_can_be_played(visit):
    page = visit("/referee", PHONE)
    page.get_by_role("link", name="May I take this card?").click()
    tap(page, face="Y3", held=1)
    expect(headlines(page)).to_have_text(["No, it stays"])
    page.locator("[data-lang=cs]").click()
    expect(headlines(page)).to_have_text(["Ne, zůstává"])
    page.locator(".ruling summary").click()
    page.locator(".ruling .button").click()
    expect(page.locator(".coach .line")).to_contain_text("Otočte C3")
    press(page, "[data-value=C3]")
    expect(page.locator(".coach .case")).to_contain_text("bez mezer")
    assert stored_texts(page) == {}


def test_a_boom_before_the_roll_forbids_a_plus_after_it(visit, on_disk):
    page = visit(on_disk("en", "tool=power"), PHONE)
    tap(page, card="plus", whose="mine", stage="rolled")
    expect(headlines(page)).to_have_count(0)
    tap(page, played="before")
    expect(headlines(page)).to_have_text(["No, you may not"])
    expect(page.locator(".power-tool .cite")).to_contain_text("C10")


def test_the_scorer(visit, on_disk):
    page = visit(on_disk("en", "tool=score"), PHONE)
    expect(page.locator(".collection:visible")).to_have_count(2)
    expect(headlines(page)).to_have_text(["Players 1 and 2 tie"])
    expect(page.locator(".score-tool .waiting")).to_be_visible()
    tap(page, R1=3, R2=1, G2=1, Y2=1, P2=1)
    expect(headlines(page)).to_have_text(["Player 1 wins", "Player 2 wins"])
    expect(page.locator(".worth:visible")).to_have_text(["6 birds · 3 cards", "4 birds · 4 cards"])
    tap(page, R2=2)
    expect(headlines(page).first).to_have_text("Players 1 and 2 tie")
    tap(page, G1=3, R2=3, G2=2, Y2=2, P2=2)
    expect(headlines(page)).to_have_text(["Player 2 wins"])
    tap(page, flocks=2)
    expect(headlines(page)).to_have_text(["Player 1 wins"])
    tap(page, flocks=4)
    expect(headlines(page)).to_have_text(["Player 2 wins"])
    tap(page, players=2, flocks=4)  # a second tap takes the rule away
    tap(page, players=4)
    expect(headlines(page)).to_have_text(["Player 1 wins"])
    expect(page.locator(".score-tool .cite")).to_contain_text("W12")
    tap(page, R3=3, G3=3)
    expect(page.locator(".score-tool .reason")).to_contain_text("Only one player")
    tap(page, G3=3, Y3=2, P3=2, R4=2, G4=2, Y4=2)
    expect(page.locator(".score-tool .reason")).to_contain_text("more than 27 cards")


def test_an_opened_answer_restates_its_question_and_game_and_a_doubtful_one_waits_for_a_press(visit, on_disk):
    page = visit(on_disk("en"), PHONE)
    page.locator(".search").fill("no more blue cards for +1")
    expect(page.locator(".found [open] summary")).to_have_text(re.compile(r"Angry Birds\s*May I play a \+1 when the"))
    expect(page.locator(".found [open] .answer")).to_contain_text("No.")
    page.locator(".search").fill("oh no, our dice went off the table")
    expect(page.locator(".found [open]")).to_have_count(0)
    page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    expect(page.locator(".found [open] .standing")).to_have_text(["Our advice, not a rule"])


ADDRESSES = {
    "rule=W8": '.chosen[data-entry="rule=W8"] .standing',
    "rule=c18": '.chosen[data-entry="rule=C18"] .cite',
    "case=flick-when": '[data-entry="case=flick-when"] .both',
    "case=option-knock": '.chosen .standing:text("Only if all agree")',
    "game=castle": '[data-entry="case=castle-start"]',
    "rules=castle": '[data-entry="rule=C1"]',
    "q=joker": '.found [data-rule="C7"] .answer',
    'rule="]<b>&case=__proto__&tool=constructor&reference=%00&q=+': ".tile",
    "tool=roll&front=x&first=red+red&second=__proto__": ".roll-tool .waiting",
    "tool=score&players=9&R1=7": ".score-tool .waiting",
}


def test_an_address_opens_its_place_and_nonsense_does_no_harm(visit, on_disk):
    page = visit(viewport=PHONE)
    for query, shown in ADDRESSES.items():
        page.goto(on_disk("en", query))
        expect(page.locator(shown).first).to_be_in_viewport()


def test_with_scripts_off_every_question_and_rule_can_be_read(visit, on_disk):
    page = visit(on_disk("en"), java_script_enabled=False)
    expect(page.locator(".entry:visible")).to_have_count(len(answers(Words())) + len(rulebook.STANDINGS))


def test_each_reference_prints_on_one_page(visit, on_disk):
    def pages():
        expect(page.locator(".rule-sheet:visible .address").last).to_be_visible()
        page.add_style_tag(content="@page { margin-bottom: 27mm !important; }")  # room for another system's fonts
        return page_count(page.pdf(format="A4"))

    page = visit("/referee?lang=ru&reference=castle")
    settle(page)
    assert pages() == 1
    for lang in LANGUAGES:
        for game in ("wire", "castle"):
            page.goto(on_disk(lang, f"reference={game}"))
            assert pages() == 1
