"""Stored values, and how a host fetches only what its screen wants."""

import pytest
from markupsafe import Markup

from birdtable.explorer.ui.host import Host
from birdtable.explorer.ui.scene import Scene, Screen
from birdtable.explorer.ui.stored import Format, Stored

NOTE = Format("note/2", earlier={"note/1": lambda old: {"text": old["words"]}})


@pytest.mark.parametrize(
    "text",
    ["{", "null", "[1]", "[" * 100_000, '{"format": []}', '{"format": "note/3"}', '{"format": "note/1"}'],
    ids=range(7),
)
def test_text_that_cannot_be_read_is_a_fresh_start_and_is_set_aside(text):
    stored = Stored({"note": text})
    assert stored.read("note", NOTE) == {}
    stored.write("note", NOTE, {"text": "new"})
    assert stored.read("note", NOTE) == {"text": "new"}
    assert [kept for key, kept in stored.take_changes().items() if key.startswith("unreadable/note")] == [text]


class Notes(Screen):
    """Shows the note that the key `open` names."""

    storage = "notes"

    def wants(self, stored):
        return ["open", stored["open"]] if "open" in stored else ["open"]

    def open(self, stored):
        self.stored = stored

    def act(self, act, value):
        self.stored["open"] = value

    def scene(self):
        self.stored["seen"] = self.stored["open"]
        return Scene(Markup(self.stored[self.stored["open"]]))


def answered(host, browser, **message):
    """The replies to a message, from a browser that sends just what is wanted."""
    replies = [host.receive({"revision": 0, "isMove": False, **message})]
    while "html" not in replies[-1]:
        browser |= replies[-1]["store"]
        wants = replies[-1]["wants"]
        texts = {key: browser[key] for key in wants}
        replies.append(host.receive({"act": "stored", "texts": texts, "unsent": [0] * len(wants)}))
    return replies


def test_one_want_follows_from_another_and_no_change_is_lost_meanwhile():
    host, browser = Host(Notes(None, None)), {"open": "a", "a": "first", "b": "second"}
    replies = answered(host, browser, act="open")
    assert [reply["wants"] for reply in replies] == [["open"], ["open", "a"], ["open", "a"]]
    assert replies[-1]["html"] == "first"
    assert answered(host, browser, act="go", value="b")[-1]["html"] == "second" and browser["open"] == "b"
    (reply,) = answered(host, browser, act="go", value="b")
    assert reply["store"] == {}


def test_a_tab_that_follows_another_stores_nothing_until_its_own_next_press():
    host, browser = Host(Notes(None, None)), {"open": "a", "a": "first", "b": "second"}
    answered(host, browser, act="open")
    browser["open"] = "b"
    replies = answered(host, browser, act="sync", texts={"open": "b", "a": "first"}, unsent=[0, 0])
    assert replies[-1]["html"] == "second" and not any(reply["store"] for reply in replies)
    assert answered(host, browser, act="go", value="b")[-1]["store"] == {"seen": "b"}


def test_a_move_is_dropped_if_the_scene_has_changed_since_it_was_pressed():
    host, browser = Host(Notes(None, None)), {"open": "a", "a": "first", "b": "second"}
    revision = answered(host, browser, act="open")[-1]["revision"]
    stale = answered(host, browser, act="go", value="b", isMove=True, revision=revision - 1)[-1]
    assert stale["html"] == "first"
    assert answered(host, browser, act="go", value="b", isMove=True, revision=stale["revision"])[-1]["html"] == "second"
