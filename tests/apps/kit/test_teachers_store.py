"""Under marimo's own server, which has no gate, only a visitor on this computer is the teacher."""

from types import SimpleNamespace

import pytest

from birdtable.apps.kit import classroom


@pytest.mark.parametrize(
    ("hostname", "headers", "is_teacher"),
    [("127.0.0.1", {}, True), ("127.0.0.1", {"x-forwarded-for": "192.0.2.7"}, False), ("192.0.2.1", {}, False)],
)
def test_a_proxied_visitor_is_not_the_teacher(monkeypatch, hostname, headers, is_teacher):
    request = SimpleNamespace(meta={}, url={"hostname": hostname}, headers=headers)
    monkeypatch.setattr(classroom.mo, "app_meta", lambda: SimpleNamespace(mode="run", request=request))
    monkeypatch.setattr(classroom, "users_store", lambda: "the store")
    assert classroom.teachers_store() == ("the store" if is_teacher else None)
