"""Runs the page's scripts in Node.js: one process for all the tests."""

import atexit
import json
import subprocess
from functools import cache

ANSWERING = """require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const [body, given] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ value: new Function(...Object.keys(given), body)(...Object.values(given)) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.stack }));
  }
});"""


@cache
def _node():
    node = subprocess.Popen(["node", "-e", ANSWERING], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    atexit.register(node.communicate)
    return node


def run_javascript(body, **given):
    """What a function with this body and these arguments returns. Nothing that it declares outlasts the call."""
    print(json.dumps([body, given]), file=_node().stdin, flush=True)
    answer = json.loads(_node().stdout.readline())
    assert "error" not in answer, answer["error"]
    return answer["value"]
