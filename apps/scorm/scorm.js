const FORMAT = "birdtable-scorm/1";
const MOST_KEPT = 4096; // characters of cmi.suspend_data
const COMMIT_MS = 400;

/** The platform's API, which is in a window around this one, or around the one that opened it. */
function findApi(start) {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if (frame.API?.LMSInitialize) return frame.API;
    } catch { /* This window is another origin's, but one further out may be ours. */ }
  }
  return null;
}

/** One student's work, in a school platform's own storage. The browser keeps none of it, since students share browsers. */
class Scorm {
  /** `warning` shows while the platform is not taking what it is sent. */
  constructor(warning) {
    const api = findApi(window) ?? findApi(window.top.opener);
    Object.assign(this, { warning, api, isConnected: String(api?.LMSInitialize("")) === "true", values: {} });
    warning.hidden = this.isConnected;
    if (!this.isConnected) return;
    try {
      const kept = JSON.parse(api.LMSGetValue("cmi.suspend_data"));
      if (kept.format === FORMAT) this.values = { ...kept.values };
    } catch { /* A first visit. */ }
    this.best = parseFloat(api.LMSGetValue("cmi.core.score.raw"));
    if (!/^(completed|passed|failed)$/.test(api.LMSGetValue("cmi.core.lesson_status"))) this.send({ "cmi.core.lesson_status": "incomplete" });
    this.send({ "cmi.core.exit": "suspend" });
    addEventListener("pagehide", () => this.finish());
    // A page that Back brings out of the browser's memory may be the last student's.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** Changes the `values` that the next visit finds. Null deletes one. If they do not all fit, the longest are left out. */
  keep(changes) {
    const size = (entry) => JSON.stringify(entry).length;
    const entries = Object.entries({ ...this.values, ...changes }).filter(([, value]) => value !== null);
    this.values = Object.fromEntries(entries);
    const text = () => JSON.stringify({ format: FORMAT, values: Object.fromEntries(entries) });
    entries.sort((a, b) => size(a) - size(b));
    while (text().length > MOST_KEPT) entries.pop();
    this.send({ "cmi.suspend_data": text() });
  }

  /** One of those values, for a script that would otherwise use a `StoredValue`. */
  storedValue(key) {
    const stored = { value: this.values[key] ?? null, set: (value) => this.keep({ [key]: (stored.value = value) }) };
    return stored;
  }

  /** The work is done, and this `share` of it rightly. A student's best score stands. `code` is a lesson's, to hand in. */
  complete(share, code) {
    const score = Math.round(100 * share), isBest = !(score <= this.best);
    if (isBest) {
      this.best = score;
      this.send({ "cmi.core.score.min": 0, "cmi.core.score.max": 100, "cmi.core.score.raw": score, "cmi.core.lesson_status": "completed" });
    }
    if (code && code !== this.code) {
      this.code = code;
      this.send({ "cmi.interactions.0.id": "code", "cmi.interactions.0.type": "fill-in", "cmi.interactions.0.student_response": code });
    }
    if (isBest) this.commit();
  }

  /** A commit may hold the page up while the platform's server answers, so quick presses share one. */
  send(elements) {
    if (!this.isConnected) return;
    const time = new Date(Math.min(performance.now(), 86_399_000)).toISOString().slice(11, 19);
    for (const [name, value] of Object.entries({ ...elements, "cmi.core.session_time": time })) {
      const isTaken = String(this.api.LMSSetValue(name, String(value))) === "true";
      if (name === "cmi.suspend_data") this.isRefused = !isTaken;
    }
    this.timer ??= setTimeout(() => this.commit(), COMMIT_MS);
  }

  commit() {
    this.timer = clearTimeout(this.timer);
    if (this.isConnected) this.warning.hidden = String(this.api.LMSCommit("")) === "true" && !this.isRefused;
  }

  /** This commits too, in whatever way the platform has for a page that is closing. */
  finish() {
    this.send({});
    if (this.isConnected) this.api.LMSFinish("");
    this.isConnected = false;
  }
}
