"""The teacher's page and a student's phone, together."""

import re

import pytest
from playwright.sync_api import expect

from birdtable.explorer.classroom.activities.memory import Recall
from birdtable.explorer.classroom.model import Entry, NewGroup
from tests.browser.access import check
from tests.browser.driver import PHONE, choose_file, cut_off, press, settle, store_texts
from tests.browser.scripts import BLOCK_STORAGE, HURRY_THE_TRIALS
from tests.support import ROOT

HAND_OVER = """([type, text]) => {
  const data = new DataTransfer();
  if (type === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "dropped.csv"));
  const Kind = type === "paste" ? ClipboardEvent : DragEvent;
  document.body.dispatchEvent(new Kind(type, { clipboardData: data, dataTransfer: data, bubbles: true }));
}"""


@pytest.fixture
def current(live):
    return live.store.begin()


@pytest.fixture
def phone(visit, live, current):
    return visit(f"{live.url}/join/{current.code}", PHONE)


def groups(live):
    return live.store.groups(live.store.shown(live.store.current()))


def tap_roll(phone, roll):
    for die, face in zip(("first", "second"), roll, strict=True):
        phone.click(f"[data-choose={die}][value='{face}']")
    phone.click("[data-do=add]")


def test_with_no_flag_totals_are_typed_and_tables_dropped_or_pasted(visit):
    page = visit("/class")
    settle(page)
    page.keyboard.type("12\n9\n41\n")  # with no click first, and no wait for an answer
    expect(page.locator(".refused")).to_contain_text("41 is more than 20")
    page.keyboard.type("8/15\n")
    expect(page.locator(".counted")).to_have_text("3 groups · 55 rolls")
    page.reload()
    page.fill(".refused [name=totals]", "14")
    page.click(".refused .button")
    expect(page.locator(".refused")).to_have_count(0)
    page.evaluate(HAND_OVER, ["paste", "7\t11\r\n"])
    expect(page.locator("[name=totals]")).to_have_value("7 11")
    page.evaluate(HAND_OVER, ["paste", "Kostka 1\tKostka 2\nčervená\tbílá"])
    expect(page.locator(".draft .chosen")).to_have_text(["červená", "bílá"])
    press(page, "[data-act=draft-add]")
    page.evaluate(HAND_OVER, ["drop", "1;2;3\n1;4;5"])
    for column in "BC":
        press(page, f"[data-key='die {column}']")
    expect(page.locator(".verdict b")).to_have_text(["77 rolls in all", "78 rolls in all"])
    press(page, "[data-act=draft-add]")
    expect(page.locator(".counted")).to_have_text("6 groups · 78 rolls")
    page.click(".reveal")
    expect(page.locator(".plot")).to_contain_text("56.4%")
    assert page.locator(".join").count() == 0 and page.request.get("/join").status == 404
    page.click("[data-value=classes]")
    page.click(".current [data-act=delete]")
    expect(page.locator(".counted")).to_have_text("0 groups · 0 rolls")


def test_a_phone_keeps_its_rolls_offline_and_sees_everyones_after_the_reveal(visit, live, current, phone, problems):
    teacher = visit(live.link)
    expect(teacher.locator(".code")).to_have_text(f"{current.code[:3]} {current.code[3:]}")
    assert "key" not in teacher.url and teacher.locator(".qr svg").bounding_box()["height"] > 300
    tap_roll(phone, "16")
    expect(teacher.locator(".counted")).to_have_text("1 group · 1 roll")

    phone.route("**/sync?*", lambda route: (route.fetch(), route.abort()))  # it arrives, but the answer is lost
    tap_roll(phone, "23")
    expect(phone.locator("[data-status=offline]")).to_be_visible()
    phone.unroute_all(behavior="wait")
    phone.route("**/sync?*", lambda route: route.abort())
    tap_roll(phone, "45")
    tap_roll(phone, "55")
    expect(phone.locator(".score")).to_have_text("Rolls 4 / 20 Hits 1")
    phone.reload()
    phone.unroute_all(behavior="wait")
    expect(phone.locator("[data-status=sent]")).to_be_visible()
    assert [group.items("real") for group in groups(live)] == [["16", "23", "45", "55"]]
    problems[:] = [problem for problem in problems if "ERR_FAILED" not in problem]

    teacher.keyboard.type("14\n")
    assert phone.locator(".everyone").count() == 0
    teacher.click(".reveal")
    expect(phone.locator(".line b")).to_have_text(["25%", "62.5%", "55.6%"])
    teacher.click("[data-value=vote]")
    phone.click("[data-do=vote][value='#5']")
    expect(teacher.locator(".counted")).to_have_text("1 vote")


def test_each_page_of_a_class_suits_a_screen_reader_and_a_phone(visit, live, current):
    teacher, phone = (visit(address, color_scheme="dark") for address in (live.link, f"{live.url}/join"))
    check(phone)
    phone.goto(f"{live.url}/join/{current.code}")
    phone.click("[value=virtual]")
    phone.click("[data-do=roll][value='20']")
    choose_file(teacher, b"Name,Die 1,Die 2,Count\nAda,1,2,3\nTotal,,,3")
    teacher.locator(".draft").wait_for()
    check(teacher)
    press(teacher, "[data-act=draft-add]")
    teacher.click(".reveal")
    phone.locator(".everyone").wait_for()
    for page in (teacher, phone):
        check(page)


def test_virtual_dice_differ_by_phone_and_need_no_storage(visit, live, current, phone):
    other = visit(phone.url, PHONE, script=BLOCK_STORAGE)
    for one in (phone, other):
        one.click("[value=virtual]")
        one.click("[data-do=roll][value='20']")
        expect(one.locator("[data-status=sent]")).to_be_visible()
    first, second = (group.items("virtual") for group in groups(live) if group.entries)
    assert len(first) == len(second) == 20 and first != second


def test_a_kept_outbox_of_format_1_is_sent_and_a_garbled_one_does_no_harm(live, current, phone):
    for kept in ('{"format": "birdtable-outbox/1", "phone": 7', (ROOT / "tests/formats/outbox-1.json").read_text()):
        phone.goto(f"{live.url}/join")
        store_texts(phone, "birdtable/join/", {current.code: kept})
        phone.goto(f"{live.url}/join/{current.code}")
        expect(phone.locator("#number")).to_contain_text("You are no.")
    expect(phone.locator("[data-status=sent]")).to_be_visible()
    assert groups(live)[-1].entries == {("real", ""): "16"}
    assert live.store.groups(live.store.rounds(current.id)[1])[0].items("vote") == ["53-60"]


def answer_trial(phone):
    for number in (1, 2):
        phone.locator(".ask", has_text=re.compile(f"{number} of 2")).locator("button").first.click()


def test_a_phone_practises_and_then_does_both_conditions_with_no_network(visit, live, current, problems):
    ios_15 = "delete HTMLFormElement.prototype.requestSubmit; delete Array.prototype.at;"
    phone = visit(f"{live.url}/join/{current.code}", PHONE, script=ios_15 + HURRY_THE_TRIALS)
    design = {"cards": 2, "study": 1, "compare": "delay", "delay": 0, "b": 1, "repeats": 1}
    one = live.store.put(current.id, Recall.read(design))
    expect(phone.locator("[data-do=trial][aria-disabled=false]")).to_have_count(3)
    phone.route("**/join/*/*", lambda route: route.abort())
    phone.click("[data-practice]")
    answer_trial(phone)
    expect(phone.locator(".marked .feedback li")).to_have_count(2)
    expect(phone.locator(".marked h2:visible")).to_contain_text(f"{phone.locator('.feedback .right').count()} of 2")
    phone.locator(".marked button").click(delay=450)
    assert phone.locator("[data-letter]:visible").count() == 0  # until it has predicted
    phone.click("[data-do=vote][value=B]")
    for _ in "AB":
        phone.click("[data-letter]:visible")
        answer_trial(phone)
    expect(phone.locator(".done")).to_be_visible()
    phone.unroute_all(behavior="wait")
    expect(phone.locator("[data-status=sent]")).to_be_visible()
    live.store.press(current.id, one.id, "reveal")
    expect(phone.locator(".line.mine")).to_contain_text("in A")
    trials = one.activity.trials(groups(live)[0])
    assert sorted((trial.letter, len(trial.result.milliseconds)) for trial in trials) == [("A", 2), ("B", 2)]
    problems[:] = [problem for problem in problems if "ERR_FAILED" not in problem]


def test_a_roll_is_taken_back_and_a_new_class_strands_no_unsent_one(live, current, phone, problems):
    for roll in ("16", "23"):
        tap_roll(phone, roll)
    phone.dblclick("[data-do=back]")
    phone.click("[data-choose=second][value='4']")
    phone.click("[data-do=add]")
    expect(phone.locator("[data-status=sent]")).to_be_visible()
    assert groups(live)[0].items("real") == ["16", "24"]
    second = live.store.begin()
    phone.get_by_role("link", name="Type a new code").click()
    phone.fill("#code", second.code)
    phone.keyboard.press("Enter")
    expect(phone.locator(".score")).to_have_text("Rolls 0 / 20 Hits 0")

    phone.route("**/sync?*", lambda route: route.abort())
    tap_roll(phone, "35")
    expect(phone.locator("[data-status=offline]")).to_be_visible()
    phone.goto(f"{live.url}/join")
    phone.unroute_all(behavior="wait")
    with phone.expect_response(f"**/{second.code}/sync?*"):
        phone.goto(f"{live.url}/join/{live.store.begin().code}")
    assert [group.items("real") for group in live.store.counting(live.store.shown(second))] == [["35"]]
    assert groups(live) == []
    problems[:] = [problem for problem in problems if "ERR_FAILED" not in problem]


def test_a_line_typed_while_the_server_is_out_of_reach_is_added_once_later(visit, live, current):
    teacher = visit(live.link)
    cut_off(teacher)
    teacher.keyboard.type("12\n9\n")
    expect(teacher.locator(".unsent")).to_contain_text("12; 9")
    teacher.reload()
    expect(teacher.locator(".counted")).to_have_text("2 groups · 40 rolls")
    expect(teacher.locator(".unsent")).to_be_hidden()
    assert teacher.input_value("[name=totals]") == ""


def test_lesson_2_takes_the_class_s_dice_on_the_projector_from_the_teacher_alone(visit, live, current):
    live.store.add_groups(live.store.shown(current), "file", [NewGroup([Entry("real", "", "23 23 16")])])
    page = visit(f"{live.url}/probability/2?stage=experiment&projector=on")
    settle(page)
    assert page.locator("[data-act=dice]").count() == 0 and "Mistakes to expect" not in page.content()
    assert page.request.get(f"{live.url}/probability/2/key").status == 404
    page.request.get(live.link)
    page.reload()
    page.click("[data-act=dice]")
    expect(page.locator(".typed")).to_be_visible()
    page.keyboard.type("12\n9\n")
    expect(page.locator(".class-panel b[role=status]")).to_contain_text("43 rolls")
    expect(page.locator(".blackboard")).to_have_text("?")
    page.click("[data-act=reveal]")
    expect(page.locator(".blackboard")).to_contain_text("Hits: 22 of 43")
    live.store.add_groups(live.store.shown(current), "file", [NewGroup([Entry("real", "", "11")])])
    expect(page.locator(".blackboard")).to_contain_text("Hits: 23 of 44")


def test_a_clicker_alone_runs_a_vote_a_die_and_a_guess_in_a_lesson_of_ones_own(visit, live, current, phone):
    page = visit(f"{live.url}/join")
    page.request.get(live.link)
    page.goto(f"{live.url}/lessons/die?projector=on")

    def forward(times, once_counted=""):
        if once_counted:
            expect(page.locator(".class-panel b[role=status]")).to_have_text(once_counted)
        for _ in range(times):
            page.keyboard.press("PageDown")

    expect(page.locator("[data-act=ask]")).to_be_visible()
    forward(1)
    phone.click("[data-do=vote][value='#2']")
    forward(4, "1 vote")  # with no wait between: reveal, go on, choose our class, ask
    phone.dblclick("[data-do=outcome][value='6']")
    phone.click("[data-do=outcome][value='2']")
    forward(1, "2 answers")
    expect(page.locator(".plot .mark-rect path")).to_have_count(2)
    page.keyboard.press("b")
    expect(page.locator(".scene")).to_be_hidden()
    page.keyboard.press("F5")
    page.click("[data-act=next]")
    forward(1)
    phone.fill("input", "1,500")
    phone.keyboard.press("Enter")
    expect(phone.locator(".answers .notice")).to_be_visible()
    phone.fill("input", "1 500")
    phone.keyboard.press("Enter")
    forward(1, "1 answer")
    expect(page.locator("h2")).to_have_text("Sixes: 1, beans: 1,500")
