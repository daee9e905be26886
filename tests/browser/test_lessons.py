"""Lessons 1 to 4, each from its prediction to its exit question."""

from playwright.sync_api import expect

from tests.browser.driver import press
from tests.browser.lessons import teach


def test_two_dice_one_bird(visit):
    def seen(page, stage):
        if stage == "experiment":
            expect(page.locator(".figure-gauge svg")).to_contain_text("Predicted: 67%")
            assert "5/9" not in page.locator(".scene").inner_text()
        if stage == "exact":
            expect(page.locator(".figure-gauge svg")).to_contain_text("Exact: 5/9 ≈ 55.6%")
            expect(page.locator(".cell.hit")).to_have_count(20)
            assert sum(map(int, page.locator(".cell b").all_inner_texts())) == 1111

    page = teach(visit, 1, guess=67, seen=seen)
    expect(page.locator(".exhibit svg")).to_contain_text("Falls")


def test_my_20_rolls_our_600(visit):
    def seen(page, stage):
        if stage == "question":
            press(page, "[data-act=turn]")
            expect(page.locator(".thrown")).to_have_count(20)
            hits = page.locator(".thrown.hit").count()
            expect(page.locator(".caption")).to_contain_text(f"{hits} z 20")
        if stage == "exact":
            expect(page.locator(".answers dd")).to_have_text(["38,9 %", "0,36 %"])
            expect(page.locator(".figure-piles svg")).to_contain_text("Smolná série")
            page.locator(".figure-piles summary").click()
            with page.expect_download() as saved:
                page.locator(".figure-piles [data-act=csv]").click()
            assert saved.value.path().read_text("utf-8-sig").startswith("Hodů v sérii;")

    page = teach(visit, 2, guess=30, lang="cs", seen=seen)
    expect(page.locator(".exhibit svg")).to_contain_text("Podíl zásahů")


def test_am_i_due(visit):
    def seen(page, stage):
        if stage == "exact":
            expect(page.locator(".figure-columns svg")).to_contain_text("Прогноз: 75")
            expect(page.locator(".sum")).to_contain_text("5/9")

    page = teach(visit, 3, guess=75, lang="ru", seen=seen)
    expect(page.locator(".exhibit svg")).to_contain_text("Длина серии")


def test_how_long_a_castle_lasts(visit):
    def seen(page, stage):
        if stage == "exact":
            expect(page.locator(".figure-pile svg")).to_contain_text("Exact mean: 11.7")

    page = teach(visit, 4, guess=9, seen=seen)
    page.get_by_role("switch").click()
    expect(page.locator(".exhibit .sentence")).to_contain_text("The exact one is 10.17")
    for control in ("[data-act=back]", ".movable [data-key='3']", ".movable [data-key='6']"):
        press(page, control)
    expect(page.locator(".caption")).to_have_text("Mean rolls: 10.17 The fastest!")
