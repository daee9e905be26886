/** A screen's corner of localStorage. A browser may block it or have no room: then `write` returns false. */
class Shelf {
  constructor(name) {
    this.prefix = `birdtable/${name}/`;
    this.known = {};
  }

  read() {
    try {
      const mine = Object.entries(localStorage).filter(([key]) => key.startsWith(this.prefix));
      this.known = Object.fromEntries(mine.map(([key, value]) => [key.slice(this.prefix.length), value]));
    } catch {
      this.known = {};
    }
    return this.known;
  }

  write(changes) {
    try {
      for (const [key, value] of Object.entries(changes)) {
        if ((this.known[key] ?? null) === value) continue;
        if (value === null) localStorage.removeItem(this.prefix + key);
        else localStorage.setItem(this.prefix + key, value);
        this.known[key] = value;
      }
      return true;
    } catch {
      return false;
    }
  }
}
