const RETRY_MS = 2000;
const SLOWEST_PAGE_MS = 20000;

/** The address of the socket on which boards.py runs the screen of a route, for this page's parameters. */
const socketAddress = (path) => `${location.origin.replace("http", "ws")}${path}${location.search}`;

/**
 * What board.js takes for a `model`, over a WebSocket. `facts` are the screen's `shell` and `storage`.
 * If the socket is lost, the page says so, and reloads once the server is back: the browser holds all the work.
 */
function socketModel(address, facts) {
  const socket = new WebSocket(address), listeners = new Set();
  const opened = new Promise((resolve) => { socket.onopen = resolve; });
  const report = (trouble) => dispatchEvent(new CustomEvent("birdtable-trouble", { detail: { trouble, isSo: true } }));
  let mayReload = false; // a socket that fails before its first scene, with the server up, would fail so at every reload
  socket.onmessage = ({ data }) => {
    const reply = JSON.parse(data);
    mayReload ||= "html" in reply;
    for (const listener of listeners) listener(reply);
  };
  // Firefox closes a page's sockets as soon as a link is followed, and a reload then would call the link off.
  let leftAt = -Infinity;
  addEventListener("beforeunload", () => { leftAt = performance.now(); });
  socket.onclose = () => setTimeout(tryAgain, performance.now() - leftAt < RETRY_MS ? SLOWEST_PAGE_MS : RETRY_MS / 4);
  addEventListener("pageshow", ({ persisted }) => persisted && socket.readyState === WebSocket.CLOSED && tryAgain());

  function tryAgain() {
    const trial = new WebSocket(address);
    trial.onopen = () => (mayReload ? location.reload() : report("silent"));
    trial.onerror = () => {
      mayReload = true;
      report("gone");
      setTimeout(tryAgain, RETRY_MS);
    };
  }

  return {
    get: (name) => facts[name],
    send: (message) => opened.then(() => socket.send(JSON.stringify(message))),
    on: (_, listener) => listeners.add(listener),
    off: (_, listener) => listeners.delete(listener),
  };
}
