/**
 * The one script that touches the browser's storage. docs/storage.md lists what is kept.
 *
 * Texts are kept by key in IndexedDB, which a neighbour's `localStorage.clear()` leaves alone. A write to it takes a
 * moment, which a closing tab may not have, so each text first goes to localStorage and waits there until it is in.
 * Whatever a page finds waiting when it opens, it moves in: also all that earlier releases kept in localStorage.
 */
const OUR_KEY = /^birdtable(-draft|-typed)?\//;
const DELETED = ""; // stands in localStorage for a deletion

/** The JSON object in some text, or an empty one. */
function objectIn(text) {
  try {
    return Object(JSON.parse(text));
  } catch {
    return {};
  }
}

/** What a page can find a value by. The labels of a game's mistakes come once for each, so that they can be counted. */
function labelsOf({ page = "play", over, record, mistakes }) {
  const ofGame = record ? [`page ${page}`, `seed ${record.seed}`, over ? "over" : `unfinished ${page}`] : [];
  return ["", ...ofGame, ...Object.values(mistakes ?? {}).map((days) => (days?.due ? `due ${days.due}` : "learned"))];
}

/** A row of the database. Its `places` in the index are by kind (the key up to its id), label and date. */
function rowOf(key, text) {
  const kind = key.match(/^.*\/[a-z]+-/)?.[0] ?? "", value = objectIn(text);
  const changed = Number.isInteger(value.changed) ? value.changed : 0;
  return { key, text, places: labelsOf(value).map((label, number) => [kind, label, changed, number]) };
}

/** The result of a request to the database. */
const resultOf = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/** What `use` returns, or undefined where the browser blocks what it uses, or has no room. */
function ifAllowed(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

const database = {
  waiting: new Map(), // written and not yet in the database; where storage is blocked, all that this page has written
  otherTabs: ifAllowed(() => new BroadcastChannel("birdtable")),

  /** The table, in a new transaction. Rejects if the browser blocks it. */
  async table(mode) {
    this.connection ??= (async () => {
      const request = indexedDB.open("birdtable", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("texts", { keyPath: "key" }).createIndex("places", "places", { multiEntry: true });
      return resultOf(request);
    })();
    try {
      return (await this.connection).transaction("texts", mode).objectStore("texts");
    } catch (error) {
      this.connection = undefined; // Safari closes it under a tab that has slept, so the next use opens another
      throw error;
    }
  },

  isBlocked() {
    return this.table("readonly").then(() => false, () => !ifAllowed(() => localStorage));
  },

  /** Moves in what other pages left in localStorage. */
  start() {
    return this.started ??= (async () => {
      await this.table("readonly").then((table) => resultOf(table.count(""))).catch(() => {}); // after other tabs' writes
      for (const [key, text] of ifAllowed(() => Object.entries(localStorage)) ?? []) {
        if (OUR_KEY.test(key) && !this.waiting.has(key)) this.waiting.set(key, text);
      }
      await this.commit();
    })();
  },

  /** Resolves to whether the texts will outlast the page. */
  async write(texts) {
    let isSafe = true;
    for (const [key, text] of texts) {
      this.waiting.set(key, text);
      ifAllowed(() => localStorage.removeItem(key));
      isSafe &&= ifAllowed(() => (localStorage.setItem(key, text), true)) ?? false;
    }
    return (await this.commit()) || isSafe;
  },

  /** Resolves to whether all that was waiting is now in the database. */
  async commit() {
    if (!this.waiting.size) return true;
    let rows;
    try {
      const table = await this.table("readwrite");
      rows = [...this.waiting].map(([key, text]) => rowOf(key, text));
      for (const row of rows) {
        if (row.text === DELETED) table.delete(row.key);
        else table.put(row);
      }
      await new Promise((oncomplete, onabort) => Object.assign(table.transaction, { oncomplete, onabort }));
    } catch {
      return false;
    }
    for (const { key, text } of rows) {
      if (this.waiting.get(key) === text) this.waiting.delete(key);
      ifAllowed(() => localStorage.getItem(key) === text && localStorage.removeItem(key));
    }
    this.otherTabs?.postMessage(rows.map(({ key, places }) => ({ key, places })));
    return true;
  },

  /** Firefox asks the reader, so this waits until they have done something. */
  askToPersist() {
    if (this.hasAsked || navigator.userActivation?.hasBeenActive === false) return;
    this.hasAsked = true;
    navigator.storage?.persist?.().catch(() => {});
  },
};

/** The keys that begin with `prefix`, which is left out of every key here. Wants are those of stored.py. */
class Shelf {
  constructor(prefix) {
    Object.assign(this, { prefix, wants: [], keysRead: new Set(), isBehind: false });
  }

  /** Resolves to `texts` by key, and for each want the number of others that fit it and are `unsent`. */
  async read(wants = this.wants) {
    this.wants = wants;
    await database.start();
    const found = new Map();
    let unsent = wants.map(() => 0);
    try {
      const table = await database.table("readonly");
      for (const rows of await Promise.all(wants.map((want) => this.rows(table, want)))) {
        for (const row of rows) found.set(row.key, row.text);
      }
      const countUnsent = async (want) => (want.is_counted ? (await this.keys(table, want)).filter((key) => !found.has(key)).length : 0);
      unsent = await Promise.all(wants.map(countUnsent));
    } catch {
      // The database is blocked, so all that there is is still waiting.
    }
    for (const [key, text] of database.waiting) {
      if (found.has(key) || this.isWanted(rowOf(key, text))) found.set(key, text);
    }
    this.keysRead = new Set(found.keys());
    const kept = [...found].filter(([, text]) => text !== DELETED);
    return { texts: Object.fromEntries(kept.map(([key, text]) => [key.slice(this.prefix.length), text])), unsent };
  }

  /** A text that is null deletes its key. Resolves to false if the browser will not keep them. */
  write(texts) {
    const whole = Object.entries(texts).map(([key, text]) => [this.prefix + key, text ?? DELETED]);
    if (whole.some(([key]) => key.startsWith("birdtable/"))) database.askToPersist();
    return database.write(whole);
  }

  /** Calls `changed` when another tab has changed something that is wanted. */
  watch(changed, signal) {
    database.otherTabs?.addEventListener("message", ({ data: rows }) => {
      if (rows.some((row) => this.keysRead.has(row.key) || this.isWanted(row))) changed();
    }, { signal });
  }

  /** The same, but a hidden tab does no work: it `isBehind` until it shows again. */
  watchWhileShown(changed, signal) {
    const catchUp = () => {
      if (!this.isBehind || document.hidden) return;
      this.isBehind = false;
      changed();
    };
    this.watch(() => {
      this.isBehind = true;
      catchUp();
    }, signal);
    document.addEventListener("visibilitychange", catchUp, { signal });
  }

  isWanted({ key, places }) {
    return this.wants.some((want) => {
      if (!want.kind) return Shelf.isFolder(want) ? key.startsWith(this.prefix + want) : key === this.prefix + want;
      return places.some(([kind, label]) => kind === this.prefix + want.kind && label >= want.label && label <= (want.last_label || want.label));
    });
  }

  static isFolder(want) {
    return want === "" || want.endsWith("/");
  }

  async rows(table, want) {
    if (want.kind) {
      const keys = want.without ? (await this.keys(table, want)).slice(0, want.most) : await this.latestKeys(table, want);
      return Promise.all(keys.map((key) => resultOf(table.get(key))));
    }
    const key = this.prefix + want;
    return resultOf(table.getAll(Shelf.isFolder(want) ? Shelf.beginningWith(key) : key));
  }

  static beginningWith(text) {
    return IDBKeyRange.bound(text, `${text}\uffff`);
  }

  places({ kind, label, last_label: lastLabel, before }) {
    return IDBKeyRange.bound([this.prefix + kind, label], [this.prefix + kind, lastLabel || label, before ?? Infinity]);
  }

  /** Looks at no more of the index than it returns. */
  async latestKeys(table, want) {
    const keys = new Set(), request = table.index("places").openKeyCursor(this.places(want), "prev");
    for (let cursor = await resultOf(request); cursor && keys.size < want.most; cursor = await resultOf(request)) {
      keys.add(cursor.primaryKey);
      cursor.continue();
    }
    return [...keys];
  }

  /** All the keys that fit a want, the latest first. No text is read. */
  async keys(table, want) {
    const keys = (await resultOf(table.index("places").getAllKeys(this.places(want)))).reverse();
    if (!want.without) return keys;
    const others = new Set(await resultOf(table.getAllKeys(Shelf.beginningWith(this.prefix + want.without + want.kind))));
    return keys.filter((key) => !others.has(this.prefix + want.without + key.slice(this.prefix.length)));
  }
}

/**
 * One value, for a script that has no Python behind it. Once it is `ready`, `value` is the object that is kept, or
 * null; other tabs' changes show in it, and then `changed` is called. `formats` are the one to write, and then any
 * earlier ones that are read as they are. Where storage is blocked it lives in memory, and `isKept` is false.
 */
class StoredValue {
  constructor(key, formats, changed = () => {}) {
    Object.assign(this, { key, formats, value: null, isKept: true, shelf: new Shelf("") });
    this.ready = this.load();
    this.shelf.watch(() => this.load().then(changed));
  }

  async load() {
    const { texts } = await this.shelf.read([this.key]), kept = objectIn(texts[this.key]);
    this.value = this.formats.includes(kept.format) ? kept : null;
  }

  /** Null deletes it. */
  async set(fields) {
    this.value = fields && { ...fields, format: this.formats[0] };
    this.isKept = await this.shelf.write({ [this.key]: this.value && JSON.stringify(this.value) });
  }
}
