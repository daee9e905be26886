const ADDRESS_BURST = 40, ADDRESS_PAUSE_MS = 500;

/** Shows a scene's parameters in the address bar. Safari throws after 100 changes in 30 s, so a flood is slowed. */
class AddressBar {
  constructor() {
    Object.assign(this, { waiting: {}, allowance: ADDRESS_BURST, counted: performance.now(), timer: undefined });
  }

  /** A parameter that is null is dropped. A SCORM package shows none, which the next student would find in the history. */
  show(parameters) {
    if (window.scorm) return;
    Object.assign(this.waiting, parameters);
    const url = new URL(location.href), now = performance.now();
    for (const [name, value] of Object.entries(this.waiting)) {
      if (value === null) url.searchParams.delete(name);
      else url.searchParams.set(name, value);
    }
    this.allowance = Math.min(ADDRESS_BURST, this.allowance + (now - this.counted) / ADDRESS_PAUSE_MS);
    this.counted = now;
    clearTimeout(this.timer);
    if (url.href !== location.href) {
      if (this.allowance < 1) return void (this.timer = setTimeout(() => this.show({}), (1 - this.allowance) * ADDRESS_PAUSE_MS + 1));
      this.allowance -= 1;
      history.replaceState(history.state, "", url);
    }
    this.waiting = {};
  }
}
