/** Unlike `crypto.randomUUID`, this works on a school's plain HTTP. */
const randomId = (bytes) => Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (n) => n.toString(16).padStart(2, "0")).join("");

/** What a phone has entered, kept until the server says that it has it. An entry keeps its id, and so counts once. */
class Outbox {
  static FORMAT = "birdtable-outbox/2";
  static READABLE = ["birdtable-outbox/1", Outbox.FORMAT]; // an entry of the first format names no round

  constructor(code) {
    Object.assign(this, { key: `birdtable/join/${code}`, phone: randomId(16), entries: [], isKept: true });
    this.change((entries) => entries);
  }

  /** Reads first, since another tab may have written. Once storage has failed, memory is all there is. */
  change(edit) {
    const isId = (id) => typeof id === "string" && /^[0-9a-f]{16,32}$/.test(id);
    const isEntry = (entry) => isId(entry?.id) && typeof entry.value === "string" && JSON.stringify(entry).length < 2000;
    try {
      const kept = JSON.parse(localStorage.getItem(this.key));
      if (this.isKept && Outbox.READABLE.includes(kept.format) && isId(kept.phone)) {
        Object.assign(this, { phone: kept.phone, entries: kept.entries.filter(isEntry) });
      }
    } catch {
      // Nothing is kept yet, or it is garbled or blocked.
    }
    this.entries = edit(this.entries);
    try {
      localStorage.setItem(this.key, JSON.stringify({ format: Outbox.FORMAT, phone: this.phone, entries: this.entries }));
      this.isKept = true;
    } catch {
      this.isKept = false;
    }
  }

  add(entry) {
    this.change((entries) => [...entries, { id: randomId(8), ...entry }]);
  }

  settle(ids) {
    this.change((entries) => entries.filter(({ id }) => !ids.includes(id)));
  }
}
