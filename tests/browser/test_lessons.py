"""Lessons 1 to 4, each from its prediction to its exit question."""

from playwright.sync_api import expect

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
