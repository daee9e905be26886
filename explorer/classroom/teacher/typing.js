const isWriting = (event) => event.composedPath()[0].matches?.("input:not([type=file]), textarea, select, [contenteditable]");

/** A total can be typed with no click first, and the next with no wait. The browser keeps each line until it is settled. */
behaviours.push((stage) => {
  const LATE_MS = 2000;
  const kept = new StoredValue(`birdtable-typed/${location.pathname}`, ["birdtable-typed/1"]);
  const lines = () => [kept.value?.lines].flat().filter((one) => typeof one?.totals === "string");
  const field = () => stage.querySelector(".typed [name=totals]");
  const texts = new WeakMap(); // what each field holds, which a new scene would wipe once it has lost the focus
  let settled = {}, resentAt = 0;

  stage.addEventListener("input", ({ target }) => texts.set(target, target.value));

  stage.addEventListener("submit", ({ target: form }) => {
    if (!form.matches(".typed") || !form.elements.totals.value.trim()) return;
    form.elements.line.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const line = { ...Object.fromEntries(new FormData(form)), sent: Date.now() };
    kept.ready.then(() => kept.set({ lines: [...lines(), line] }));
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
    const late = lines().filter(({ line, sent }) => !(line in settled) && Date.now() - sent > LATE_MS), note = stage.querySelector(".unsent");
    if (!note) return late;
    note.hidden = !late.length;
    note.querySelector("b").textContent = late.map(({ totals }) => totals).join("; ");
    return late;
  }

  stage.addEventListener("scene", () => {
    if (!field()) return;
    settled = JSON.parse(field().form.dataset.settled);
    if (lines().some(({ line }) => settled[line])) kept.set({ lines: lines().filter(({ line }) => !settled[line]) });
    for (const one of stage.querySelectorAll("[name=totals]")) {
      if (texts.has(one) && one.value !== texts.get(one)) one.value = texts.get(one);
    }
    // A line has its id, so one that did arrive is not counted again.
    const [late] = showLate();
    if (late && Date.now() - resentAt > LATE_MS / 4) {
      resentAt = Date.now();
      stage.dispatchEvent(new CustomEvent("act", { detail: { act: "type", value: JSON.stringify(late) } }));
    }
  });

  addEventListener("keydown", (event) => {
    if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !isWriting(event)) field()?.focus();
  });
});
