"""What the board's script does for every page: double taps, sliders, a lost server, and saving a chart."""

import json
import struct
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from birdtable.explorer.ui.host import board_script
from tests.browser.driver import settle, stored_texts
from tests.support import ROOT

PAGE = """<div id="board"></div><script type="module">
  const { default: board } = await import("./board.js");
  let receive, revision = 0;
  window.sent = [];
  window.answer = (more = {}) => receive({ answers: true, revision: ++revision, html: window.html, say: "", specs: {},
    rows: {}, store: {}, wants: [], address: {}, wait: null, ...more });
  const send = (message) => {
    if (message.act !== "open") sent.push([message.act, message.value]);
    if (!window.isDown) setTimeout(() => answer(window.reply?.(message)));
  };
  const model = { get: () => "", send, on: (_, listener) => { receive = listener; }, off() {} };
  board.render({ model, el: document.getElementById("board") });
</script>"""


@pytest.fixture
def board(visit):
    """`board(html)` opens the real script on a stand-in for a screen, which lists what it is sent in `sent`."""

    def open_board(html):
        page = visit()
        page.add_init_script(f"window.html = {html!r}")
        page.route("**/stand-in*", lambda route: route.fulfill(body=PAGE, content_type="text/html"))
        page.route("**/board.js", lambda route: route.fulfill(body=board_script(()), content_type="text/javascript"))
        page.goto("/stand-in")
        page.locator(".stage[data-revision]").wait_for()
        return page

    return open_board


def double_tap(page, selector):
    """Two taps 80 ms apart by their own clocks, however slow the machine: the second on whatever is there by then."""
    page.locator(selector).evaluate("""async (control) => {
      const { x, y } = control.getBoundingClientRect(), root = control.getRootNode(), time = performance.now();
      for (const detail of [1, 2]) {
        const at = { clientX: x + 5, clientY: y + 5 };
        const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail, ...at });
        Object.defineProperty(tap, "timeStamp", { value: time + 80 * detail });
        root.elementFromPoint(x + 5, y + 5).dispatchEvent(tap);
        await new Promise((answered) => setTimeout(answered, 20));
      }
    }""")


@pytest.mark.parametrize(
    "then",
    [
        '<button data-act="next">Next</button>',
        '<button data-act="skip" data-repeat>Skip</button>',
        '<a href="#on">On</a>',
    ],
)
def test_a_double_tap_is_one_press_whatever_comes_under_it(board, then):
    page = board('<button data-act="next">Next</button>')
    page.evaluate("html => { window.html = html; }", then)
    double_tap(page, "button")
    assert page.evaluate("[sent, location.hash]") == [[["next", ""]], ""]


def test_a_stepper_can_be_pressed_quickly(board):
    page = board('<button data-act="more" data-repeat>+1</button>')
    double_tap(page, "button")
    assert page.evaluate("sent") == [["more", ""]] * 2


def test_a_press_comes_after_all_that_was_typed(board):
    page = board('<input data-act="range"><button data-act="export">Download</button>')
    page.evaluate("window.isDown = true")
    page.locator("input").press_sequentially("5-20")
    page.locator("button").click()
    page.evaluate("window.isDown = false, answer()")
    page.wait_for_function("sent.length == 3")
    assert page.evaluate("sent") == [["range", "5"], ["range", "5-20"], ["export", ""]]


def test_a_dragged_slider_needs_no_focus_and_stays_within_safaris_limit(board):
    page = board('<input type="range" data-act="guess" max="500" value="0">')
    changes, ends_at = page.locator("input").evaluate("""async (slider) => {
      let changes = 0;
      const replace = history.replaceState.bind(history);
      history.replaceState = (...given) => { changes += 1; replace(...given); };
      window.reply = ({ value }) => ({ address: { guess: value } });
      slider.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
      for (let value = 1; value <= 150; value++) {
        slider.value = value;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise((answered) => setTimeout(answered, 2));
      }
      return [changes, slider.value];
    }""")
    assert changes < 100 and ends_at == "150"
    page.wait_for_url("**guess=150")


def test_text_typed_while_the_server_is_down_comes_back_once(board):
    page = board('<textarea data-act="caption-3"></textarea><form data-act="totals"><input name="line"></form>')
    page.evaluate("window.isDown = true")
    page.locator("textarea").press_sequentially("A bold move")
    page.locator("input").fill("12 9 14")
    sample = json.loads((ROOT / "tests/formats/draft-1.json").read_text())
    assert list(map(json.loads, stored_texts(page).values())) == [sample]
    page.reload()
    page.wait_for_function("window.sent?.length")
    assert page.evaluate("sent") == [["caption-3", "A bold move"]]
    expect(page.locator("input")).to_have_value("12 9 14")
    settle(page)
    assert stored_texts(page) == {}


def test_a_chart_saves_as_svg_and_png(visit):
    page = visit("/castle/play?seed=1")
    figure, saved = page.locator(".figure-grid"), {}
    figure.locator("svg").wait_for()
    figure.locator("summary").press("Enter")
    for kind in ("SVG", "PNG"):
        with page.expect_download() as download:
            figure.get_by_role("button", name=f"Save the chart as {kind}").press("Enter")
        saved[download.value.suggested_filename] = download.value.path().read_bytes()
    picture = ElementTree.fromstring(saved["grid.svg"])
    assert picture.find("{*}text").text == figure.locator("figcaption").text_content()
    assert len(picture.findall(".//{*}image")) == 12
    assert saved["grid.png"].startswith(b"\x89PNG") and max(struct.unpack(">II", saved["grid.png"][16:24])) == 1600
