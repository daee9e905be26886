/** Unlike `crypto.randomUUID`, this works on a school's plain HTTP. */
const randomId = (bytes) => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");
const isId = (id) => typeof id === "string" && /^[0-9a-f]{16,32}$/.test(id);

/** A request to `path` under /join/, which gives up after a while. */
function ask(path, query, options) {
  const PATIENCE_MS = 8000, patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  return fetch(`${path}?${search}`, { ...options, signal: patience.signal });
}

/** What a phone has entered, kept until the server says that it has it. An entry keeps its id, and so counts once. */
class Outbox {
  static FOLDER = "birdtable/join/";
  static FORMATS = ["birdtable-outbox/2", "birdtable-outbox/1"]; // an entry of the first format names no round

  /** Those of all the classes that this phone has joined. */
  static async all() {
    const { texts } = await new Shelf(Outbox.FOLDER).read([""]), outboxes = Object.keys(texts).map((code) => new Outbox(code));
    await Promise.all(outboxes.map(({ ready }) => ready));
    return outboxes;
  }

  /** Wait until it is `ready`. */
  constructor(code) {
    this.code = code;
    this.kept = new StoredValue(Outbox.FOLDER + code, Outbox.FORMATS);
    this.ready = this.kept.ready.then(() => {
      this.phone = isId(this.kept.value?.phone) ? this.kept.value.phone : randomId(16);
      if (this.phone !== this.kept.value?.phone) this.keep([]);
    });
  }

  get entries() {
    const isEntry = (entry) => isId(entry?.id) && typeof entry.value === "string" && JSON.stringify(entry).length < 2000;
    return [this.kept.value?.entries].flat().filter(isEntry);
  }

  keep(entries) {
    this.kept.set({ phone: this.phone, entries });
  }

  add(entry) {
    this.keep([...this.entries, { id: randomId(8), ...entry }]);
  }

  /** Sends the first few entries, and forgets those that are settled. Adds to the reply whether there `isMore` to send. */
  async send(seen) {
    const AT_ONCE = 15; // so many of the longest entries fit in one request
    const entries = this.entries.slice(0, AT_ONCE);
    const response = await ask(`${this.code}/sync`, {}, { method: "POST", body: JSON.stringify({ phone: this.phone, entries, seen }) });
    const reply = { saved: [], refused: [], ...await response.json() }, settled = [...reply.saved, ...reply.refused];
    if (settled.length) this.keep(this.entries.filter(({ id }) => !settled.includes(id)));
    return { ...reply, isMore: response.ok && settled.length === entries.length && this.entries.length > 0 };
  }
}
