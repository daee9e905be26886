"""Visitors with no browser: they speak marimo's protocol to a play page, as its widget does."""

import json
import re
import secrets
from urllib.request import ProxyHandler, Request, build_opener

from websockets.sync.client import connect

PATIENCE = 60
JSON = {"content-type": "application/json"}


def fetch(request):
    with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as reply:
        return reply.read().decode()


class Visitor:
    def __init__(self, url, seed, stack):
        """The visitor leaves when the `ExitStack` closes."""
        self.url, self.session, self.revision = url, f"s_{secrets.token_hex(3)}", 0
        self.token = re.search(r'"serverToken": "([^"]+)"', fetch(url))[1]
        address = f"ws{url.removeprefix('http')}ws?query_params=seed%3D{seed}&session_id={self.session}"
        self.socket = stack.enter_context(
            connect(address, proxy=None, max_size=None, max_queue=None, open_timeout=PATIENCE)
        )
        self.model = self._next(lambda message: "storage" in message.get("state", {}))["model_id"]
        self.press("open")

    def _next(self, wanted):
        while True:
            data = json.loads(self.socket.recv(PATIENCE))["data"].get("marimo", {})
            if "model_id" in data and wanted(data["message"]):
                return data

    def press(self, act, **more):
        """The scene that answers."""
        content = {"act": act, "isMove": True, "revision": self.revision, **more}
        body = {"modelId": self.model, "message": {"method": "custom", "content": content}, "buffers": []}
        headers = {"marimo-server-token": self.token, "marimo-session-id": self.session}
        fetch(Request(f"{self.url}api/kernel/set_model_value", json.dumps(body).encode(), headers | JSON))
        scene = self._next(lambda message: message["method"] == "custom")["message"]["content"]
        if "html" not in scene:  # it first wants something of the browser's storage, which is empty
            return self.press("stored", texts={}, unsent=[0] * len(scene["wants"]))
        self.revision = scene["revision"]
        return scene
