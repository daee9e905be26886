const PATIENCE_MS = 8000;

/** Tells the page's header, which shows the notice. */
const report = (trouble, isSo) => dispatchEvent(new CustomEvent("birdtable-trouble", { detail: { trouble, isSo } }));

function render({ model, el }) {
  // A shadow root of our own keeps marimo's styles out, so the live page looks like the static one.
  const root = el.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.innerHTML = `${model.get("shell")}<div class="paper stage"></div><div class="unseen" role="status"></div>`;
  const stage = root.querySelector(".stage");
  const voice = root.lastElementChild;
  if (window.isNotebookExport) { // a notebook's own HTML export, in which nothing could answer a press
    stage.innerHTML = model.get("still");
    stage.classList.add("still");
    for (const control of stage.querySelectorAll("button, input, select, textarea")) control.disabled = true;
    return undefined;
  }
  const shelf = new Shelf(`birdtable/${model.get("storage")}/`);
  const addressBar = new AddressBar(), drafts = new Drafts(stage, model.get("storage"));
  const done = new AbortController();
  let revision = 0, unanswered = 0, ticker, watchdog, gotVega, unansweredMove;
  const queue = [];

  const charts = new Charts(stage, () => new Promise((resolve) => {
    gotVega = resolve;
    model.send({ act: "vega" });
  }));

  /** The acts `stored` and `sync` bring what the screen wants of the browser's storage. */
  async function post(message) {
    unanswered += 1;
    unansweredMove = message.isMove && message.act !== "tick" ? message : undefined;
    stage.dataset.busy = "";
    watchdog ??= setTimeout(() => report("silent", true), PATIENCE_MS);
    const stored = ["stored", "sync"].includes(message.act) ? await shelf.read() : {};
    model.send({ ...message, ...stored, revision });
  }

  function send(act, value, isMove, isTyped = false) {
    // A move was aimed at the board on the screen; while a reply is on its way, that board is out of date.
    if (isMove && unanswered) return;
    clearTimeout(ticker);
    // Messages could overtake each other, so one is under way at a time. Of a field's values, the newest is enough.
    if (isTyped && queue[queue.length - 1]?.act === act) queue.pop();
    if (unanswered) queue.push({ act, value, isMove });
    else post({ act, value, isMove });
  }

  /** The bots wait while someone writes, except within `data-ticks-on`, and while another tab has moved on. */
  function tick() {
    if (shelf.isBehind || root.activeElement?.matches(":is(textarea, input[type=text]):not([data-ticks-on] *)")) ticker = setTimeout(tick, 500);
    else send("tick", "", true);
  }

  async function receive(reply) {
    if (reply.vega) return gotVega(reply.vega);
    unanswered = Math.max(0, unanswered - 1);
    unansweredMove = undefined;
    clearTimeout(ticker);
    watchdog = clearTimeout(watchdog);
    report("silent", false);
    if (Object.keys(reply.store).length) shelf.write(reply.store).then((isKept) => report("unsaved", !isKept));
    shelf.wants = reply.wants;
    if (reply.download) {
      saveFile(reply.download.name, new Blob([Uint8Array.from(atob(reply.download.data), (letter) => letter.charCodeAt(0))]));
    }
    if (reply.html === undefined) return post({ act: "stored" });
    const isFirst = !revision;
    revision = reply.revision;
    morph(stage, reply.html);
    if (voice.textContent !== reply.say) voice.textContent = reply.say;
    addressBar.show(reply.address);
    if (reply.wait !== null) ticker = setTimeout(tick, reply.wait);
    if (!unanswered && queue.length) post(queue.shift());
    if (!unanswered) drafts.clear();
    if (isFirst && model.get("storage")) database.isBlocked().then((isSo) => isSo && report("unsaved", true));
    if (isFirst) drafts.restore((act, value) => send(act, value, false, true));
    stage.dispatchEvent(new CustomEvent("scene"));
    if (reply.wait === 0 && !unanswered) { // no timer fires until the charts are drawn, and the screen can work meanwhile
      clearTimeout(ticker);
      tick();
    }
    await charts.update(reply.specs, reply.rows).catch(console.error);
    if (!unanswered) delete stage.dataset.busy;
    stage.dataset.revision = reply.revision;
    if (isFirst) dispatchEvent(new CustomEvent("birdtable-drawn"));
  }

  listenForPresses(stage, send);
  stage.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-save]");
    if (button) saveChart(button.closest(".figure"), button.dataset.save);
  });
  stage.addEventListener("act", ({ detail }) => send(detail.act, detail.value, detail.isMove ?? true));
  stage.addEventListener("signal", ({ detail }) => charts.signal(detail.name, detail.value));
  for (const behaviour of behaviours) behaviour(stage);
  shelf.watchWhileShown(() => send("sync", "", false, true), done.signal);
  // A screen that keeps nothing in the browser may have acted on the move already.
  addEventListener("pagehide", () => unansweredMove && model.get("storage") && drafts.keepMove(unansweredMove), { signal: done.signal });
  model.on("msg:custom", receive);
  drafts.ready.then(() => post({ act: "open" }));

  return () => {
    done.abort();
    clearTimeout(ticker);
    clearTimeout(watchdog);
    clearTimeout(addressBar.timer);
    model.off("msg:custom", receive);
    charts.close();
  };
}

export default { render };
