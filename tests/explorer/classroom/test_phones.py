from collections import Counter

import pytest

from birdtable.explorer.classroom.activities.dice import MOST_ROLLS
from birdtable.explorer.classroom.phone.messages import Phones, read_message
from birdtable.explorer.ui.words import Words
from tests.classroom import entry, new_id


def test_an_entry_counts_once_even_after_a_clear(room):
    first, second = room.entry("16"), room.entry("23 45")
    room.send(first)
    reply = room.send(first, second, second)
    assert (reply["saved"], reply["mine"]["real"]) == ([first["id"], second["id"]], "16 23 45")
    room.press("clear")
    assert room.send(second, room.entry("66"))["mine"]["real"] == "66"


def test_a_late_entry_goes_to_the_round_in_which_it_was_made(room):
    first, late = room.shown, room.entry("16")
    room.press("again")
    assert room.send(late, room.entry("22"))["mine"]["real"] == "22"
    assert [group.items("real") for group in room.store.counting(first)] == [["16"]]


def test_a_real_roll_is_taken_back_once_and_a_virtual_one_never(room):
    back = room.entry("16", "back")
    room.send(room.entry("16 16"), room.entry("22", "virtual"), back)
    reply = room.send(back, wrong := room.entry("22", "back"))
    assert (reply["mine"]["real"], reply["mine"]["virtual"], reply["refused"]) == ("16", "22", [wrong["id"]])


def test_a_closed_class_takes_nothing_and_an_ended_one_still_takes_its_phones_rolls(room):
    code = room.store.current_or_new().code
    room.send(early := room.entry("11"))
    room.press("close")
    reply = room.send(early, late := room.entry("22"))
    assert (reply["saved"], reply["refused"], "closed" in reply["trouble"]) == ([early["id"]], [], True)
    assert "html" not in room.send(phone=new_id())  # a latecomer can enter nothing that might be left waiting
    room.press("new")
    assert room.send(late, code=code) == {"saved": [late["id"]], "refused": [], "ended": True}
    assert room.counted == "0 groups · 0 rolls"
    assert "had not joined" in room.send(late, code=code, phone=new_id())["why"]
    room.press("reopen", 1)
    assert room.send()["mine"]["real"] == "11 22" and room.counted == "1 group · 2 rolls"


def test_a_phone_is_sent_its_page_only_when_that_has_changed(room):
    def reply(seen):
        return phones.answer([message._replace(seen=seen)])[0][1]

    phones, body = Phones(room.store), b'{"phone": "%s", "entries": []}' % new_id().encode()
    message = read_message(room.store.current_or_new().code, Words(), body)
    room.type("12")
    seen = reply("")["seen"]
    assert "html" not in reply(seen)
    room.press("reveal")
    assert "60.0%" in (revealed := reply(seen))["html"]
    room.press("hide")
    assert "60.0%" not in reply(revealed["seen"])["html"]


def test_nothing_on_a_phone_tells_which_answer_is_right(room):
    room.press("activity", "vote")
    room.press("question", "1 exit")
    assert "right" not in str(room.send(room.entry("#2", "vote"))) and "wrong" not in str(room.send())
    assert room.bars() == [("No", 0, 1), ("Yes.", 1, 1)]


def test_nothing_of_the_others_comes_before_the_reveal(room):
    alone = room.send(room.entry("12 23"))
    room.send(room.entry("11 11"), phone=new_id())
    assert room.send() == alone | {"saved": []}
    room.press("reveal")
    reply = room.send()
    assert reply["mine"]["result"] == (0.5, "50%") and "75.0%" in reply["html"] and "55.6%" in reply["html"]


def test_the_last_vote_stands_and_the_answer_waits_for_the_teacher(room):
    room.press("activity", "vote")
    assert "✓" not in room.send(room.entry("0-24", "vote"), room.entry("61-74", "vote"))["html"]
    room.press("reveal")
    assert "Most votes: 61–74." in (html := room.send()["html"]) and "✓" not in html and "55.6" not in html
    room.press("answer")
    assert "Votes for it: 0 of 1." in room.send()["html"]


@pytest.mark.parametrize("presses", ["reveal", "reveal answer", "reveal answer hide unlock", "reveal hide"])
def test_the_server_refuses_a_vote_that_comes_after_the_reveal(room, presses):
    room.press("activity", "vote")
    room.send(room.entry("0-24", "vote"))
    for press in presses.split():
        room.press(press)
    reply = room.send(changed := room.entry("53-60", "vote"))
    assert (reply["refused"], reply["mine"]["vote"]) == ([changed["id"]], "#1")
    assert "after the vote was over" in reply["why"]


def test_a_phone_reads_a_lessons_question_in_its_own_language(room):
    room.press("activity", "vote")
    assert 'lang="en">How often? en' in room.send(lang="ru")["html"]
    for _ in range(2):
        room.press("tick")
    assert 'lang="ru">How often? ru' in room.send(lang="ru")["html"]


def test_a_trial_is_scored_by_the_server_and_its_result_has_a_unit(room):
    room.press("activity", "memory")
    assert room.send(room.trial(8))["mine"] == {"number": 1, "result": None, "vote": "", "trials": 1, "order": ""}
    room.press("reveal")
    assert room.send()["mine"]["result"] == (1, "8.0 of 8 cards held")


def test_a_comparison_is_balanced_and_each_phone_keeps_to_its_order(room):
    room.press("activity", "memory")
    room.press("compare", "delay")
    orders = []
    for _ in range(6):
        orders.append(room.send(phone=new_id())["mine"]["order"])
        room.type("5:5")  # typed groups take numbers too
    assert Counter(orders) == {"ABBA": 3, "BAAB": 3}
    order = room.send(room.entry("A", "vote"))["mine"]["order"]
    wrong, late, extra = room.trial(8, order[1]), room.entry("B", "vote"), room.trial(8, order[0])
    reply = room.send(wrong, *(room.trial(8, letter) for letter in order), late, extra)
    assert reply["refused"] == [wrong["id"], late["id"], extra["id"]]
    assert (reply["mine"]["trials"], reply["mine"]["vote"]) == (4, "A")


@pytest.mark.parametrize("activity", ["dice", "vote", "memory"])
@pytest.mark.parametrize("names_its_round", [True, False])
def test_a_bad_entry_is_refused_and_holds_up_no_other(room, activity, names_its_round):
    good = room.entry("12")
    room.press("activity", activity)
    make = room.entry if names_its_round else entry
    bad = [
        make("17"),
        make(" "),
        make(16),
        make("16", ["real"]),
        make("20/20", "total", topic="red"),
        make("53-60=99", "hands", topic="1"),
        make("<b>", "vote", topic="1"),
        make("R1", "trial", topic="8/2/5", seed=new_id()),
        make("R1", "trial", topic="999", seed=[]),
        make("11 " * (MOST_ROLLS + 1)),
        entry("16", round="99"),
        entry("16", round="\ud800"),
        entry("53-60", "vote", topic="99"),
    ]
    rounds = room.store.rounds(1)
    reply = room.send(*bad, good)
    assert (reply["refused"], reply["saved"]) == ([one["id"] for one in bad], [good["id"]])
    assert room.store.rounds(1) == rounds


@pytest.mark.parametrize(
    "body", [b"", b"\xff", b"[]", b"[" * 9999, b'{"phone": 1, "entries": []}', b'{"phone": "x", "entries": [[]]}']
)
def test_a_garbled_message(body):
    assert read_message("CODE", Words(), body) is None
