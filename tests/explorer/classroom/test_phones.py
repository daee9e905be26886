import json
from dataclasses import replace

import pytest

from birdtable.explorer.classroom.phones import MOST_ITEMS, Phones, read_message
from birdtable.explorer.memory.trial import Condition, deal
from birdtable.explorer.ui.words import Words
from tests.classroom import entry, new_id

ME = new_id()


@pytest.fixture
def send(store):
    phones, code = Phones(store), store.begin().code

    def send(*entries, phone=ME):
        body = json.dumps({"phone": phone, "entries": entries}).encode()
        return phones.answer([read_message(code, Words(), body)])[0][1]

    return send


def plan(store, **changes):
    store.set_plan(1, replace(store.current().plan, **changes))


def test_an_entry_counts_once_even_after_a_clear(send, store):
    first, second = entry("16"), entry("23 45")
    send(first)
    reply = send(first, second, second)
    assert (reply["saved"], reply["mine"]["entries"]) == ([first["id"], second["id"]], {"real ": "16 23 45"})
    store.clear(1)
    assert send(second, entry("66"))["mine"]["entries"] == {"real ": "66"}


def test_a_closed_or_earlier_class_takes_nothing_until_it_is_open_again(send, store):
    send(early := entry("11"))
    plan(store, closed=True)
    reply = send(early, late := entry("22"))
    assert (reply["saved"], reply["refused"], "closed" in reply["trouble"]) == ([early["id"]], [], True)
    plan(store, closed=False, revealed=("dice",))
    store.begin()
    assert send(late).keys() == {"saved", "refused", "trouble"}
    store.reopen(1)
    assert send(late)["mine"]["entries"] == {"real ": "11 22"}


def test_nothing_of_the_others_comes_before_the_reveal(send, store):
    alone = send(entry("12 23"))
    send(entry("11 11"), phone=new_id())
    assert send() == alone | {"saved": []}
    plan(store, revealed=("dice",))
    reply = send()
    assert reply["mine"]["result"] == (0.5, "50%") and "75.0%" in reply["html"] and "55.6%" in reply["html"]


def test_the_last_vote_stands_and_the_answer_waits_for_the_reveal(send, store):
    plan(store, activity="vote")
    assert "✓" not in send(entry("0-24", "vote", topic="1"), entry("53-60", "vote", topic="1"))["html"]
    plan(store, revealed=("vote 1",))
    assert "by most votes: 53–60." in (html := send()["html"]) and "✓" not in html and "55.6" not in html
    plan(store, revealed=("vote 1", "answer 1"))
    assert "Votes for it: 1 of 1." in send()["html"]


def test_a_trial_is_scored_by_the_server(send, store):
    seed = new_id()
    answers = " ".join(card.down for card in deal(seed, Condition()).cards)
    assert send(entry(answers, "trial", topic="8/2/5", seed=seed))["mine"]["entries"] == {"trial 8/2/5": "????????"}
    plan(store, activity="memory", revealed=("memory",))
    assert send()["mine"]["result"] == (1, "8.0")


@pytest.mark.parametrize(
    "bad",
    [
        entry("17"),
        entry(" "),
        entry(16),
        entry("20/20", "total", topic="red"),
        entry("53-60=99", "hands", topic="1"),
        entry("<b>", "vote", topic="1"),
        entry("53-60", "vote", topic="99"),
        entry("R1", "trial", topic="8/2/5", seed=ME),
        entry("R1", "trial", topic="999", seed=ME),
        entry("11 " * (MOST_ITEMS["real"] + 1)),
    ],
)
def test_a_bad_entry_is_refused_and_holds_up_no_other(send, bad):
    reply = send(bad, entry("12"))
    assert (reply["refused"], reply["mine"]["entries"]) == ([bad["id"]], {"real ": "12"})


@pytest.mark.parametrize(
    "body", [b"", b"\xff", b"[]", b"[" * 9999, b'{"phone": 1, "entries": []}', b'{"phone": "x", "entries": [[]]}']
)
def test_a_garbled_message(body):
    assert read_message("CODE", Words(), body) is None
