"""A class's server on loopback, and phones to send to it: for the tests and the benchmark."""

import json
import secrets
from http.client import HTTPConnection

from birdtable.explorer.classroom.store.classes import Store
from tests.browser.driver import Server


class ClassServer(Server):
    def __init__(self, folder, *arguments, command=None):
        super().__init__("--class", "--host", "127.0.0.1", *arguments, command=command, folder=folder)
        self.store = Store(self.folder / "data/birdtable/classes.sqlite3")

    def start(self):
        super().start()
        self.link = next(line.split()[-1] for line in self.process.stdout if "?key=" in line)
        return self

    __enter__ = start

    def request(self, path, body=None, **headers):
        """The status, the headers and the text of the reply. No redirect is followed."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read().decode()
        finally:
            connection.close()

    def teachers_cookie(self):
        return self.request(self.link[self.link.index("/class?") :])[1]["set-cookie"].partition(";")[0]

    def sync(self, code, phone, *entries):
        status, _, text = self.request(f"/join/{code}/sync", json.dumps({"phone": phone, "entries": entries}))
        return status, json.loads(text)


def new_id():
    return secrets.token_hex(8)


def entry(value, kind="real", **more):
    return {"id": new_id(), "kind": kind, "value": value, **more}
