const isWriting = (event) => event.composedPath()[0].matches?.("input:not([type=file]), textarea, select, [contenteditable]");

/** The typed lines that the screen has not settled. They are kept in localStorage, so they outlast a restart. */
class TypedLines {
  static FORMAT = "birdtable-typed/1";
  static KEY = `birdtable-typed/${location.pathname}`;
  lines = [];
  isKept = true;
  resent = 0;

  /** Reads first, since another tab may have written. Once storage has failed, memory is all there is. */
  change(edit) {
    try {
      const kept = this.isKept && JSON.parse(localStorage.getItem(TypedLines.KEY) ?? `{"format": "${TypedLines.FORMAT}", "lines": []}`);
      if (kept.format === TypedLines.FORMAT) this.lines = kept.lines.filter((one) => typeof one?.totals === "string");
    } catch {
      // What is kept is garbled or blocked.
    }
    const before = JSON.stringify(this.lines);
    this.lines = edit(this.lines);
    try {
      if (JSON.stringify(this.lines) !== before) localStorage.setItem(TypedLines.KEY, JSON.stringify({ format: TypedLines.FORMAT, lines: this.lines }));
    } catch {
      this.isKept = false;
    }
    return this.lines;
  }
}

/** A total can be typed with no click first, and the next one with no wait. */
behaviours.push((stage) => {
  const LATE_MS = 2000;
  const kept = new TypedLines(), field = () => stage.querySelector(".typed [name=totals]");
  const texts = new WeakMap(); // what each field holds, which a new scene would wipe once it has lost the focus
  let settled = {};

  stage.addEventListener("input", ({ target }) => texts.set(target, target.value));

  stage.addEventListener("submit", ({ target: form }) => {
    if (!form.matches(".typed") || !form.elements.totals.value.trim()) return;
    form.elements.line.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
    kept.change((lines) => [...lines, { ...Object.fromEntries(new FormData(form)), sent: Date.now() }]);
    setTimeout(showLate, LATE_MS + 50);
  }, true);
  stage.addEventListener("submit", ({ target: form }) => {
    if (!form.matches(".typed, .refused")) return;
    field().focus();
    if (form !== field().form) return;
    field().value = "";
    field().dispatchEvent(new Event("input", { bubbles: true }));
  });

  function showLate() {
    const late = kept.lines.filter(({ line, sent }) => !(line in settled) && Date.now() - sent > LATE_MS), note = stage.querySelector(".unsent");
    if (!note) return late;
    note.hidden = !late.length;
    note.querySelector("b").textContent = late.map(({ totals }) => totals).join("; ");
    return late;
  }

  stage.addEventListener("scene", () => {
    if (!field()) return;
    settled = JSON.parse(field().form.dataset.settled);
    kept.change((lines) => lines.filter(({ line }) => !settled[line]));
    for (const one of stage.querySelectorAll("[name=totals]")) {
      if (texts.has(one) && one.value !== texts.get(one)) one.value = texts.get(one);
    }
    // A line has its id, so one that did arrive is not counted again.
    const [late] = showLate();
    if (late && Date.now() - kept.resent > LATE_MS / 4) {
      kept.resent = Date.now();
      stage.dispatchEvent(new CustomEvent("act", { detail: { act: "type", value: JSON.stringify(late) } }));
    }
  });

  addEventListener("keydown", (event) => {
    if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !isWriting(event)) field()?.focus();
  });
});
