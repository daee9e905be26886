/** Plays a course from what learn/site.py wrote down: a press leads to a node, and a node is markup to show. */
(() => {
  const lines = document.getElementById("lines").textContent.split("\n");
  const { format, shelf, blocks, said, presses, effects, starts, nodes } = JSON.parse(document.getElementById("machine").textContent);
  const stage = document.querySelector(".stage");
  let marks = new Set(), leads = [];

  /** Takes up the marks that the browser kept, and returns the step. Storage may be blocked, or hold anything. */
  function recall() {
    try {
      const kept = JSON.parse(localStorage.getItem(shelf));
      if (kept.format !== format || !Array.isArray(kept.marks)) return "";
      marks = new Set(kept.marks);
      return kept.step;
    } catch {
      return "";
    }
  }

  function keep(step) {
    try {
      localStorage.setItem(shelf, JSON.stringify({ format, step, marks: [...marks].sort() }));
    } catch { /* The course works on, and a reload starts from the address. */ }
    const url = new URL(location.href);
    url.searchParams.set("step", step);
    try {
      history.replaceState(null, "", url);
    } catch { /* A sandboxed frame has no address of its own. */ }
  }

  const showMarks = () => stage.querySelectorAll("[data-mark]").forEach((element) => element.toggleAttribute("data-on", marks.has(element.dataset.mark)));

  function show(node) {
    const [step, page, onward, words, effect] = nodes[node];
    const [lost, gained] = effects[effect];
    for (const mark of lost) marks.delete(mark);
    for (const mark of gained) marks.add(mark);
    leads = onward;
    morph(stage, page.flatMap((block) => blocks[block]).map((line) => lines[line]).join("\n"));
    showMarks();
    document.getElementById("voice").textContent = said[words];
    keep(step);
  }

  const isStep = (step) => Object.hasOwn(starts, step);
  const go = (step) => show(starts[step][Math.floor(Math.random() * starts[step].length)]);

  listenForPresses(stage, (act, value) => {
    if (act === "go") return go(value);
    const at = leads.findIndex((press, index) => index % 2 === 0 && presses[press] === `${act} ${value}`);
    if (at < 0) return;
    const node = leads[at + 1];
    const step = nodes[node][0];
    // Coming to the start of the check from another step deals it anew.
    if (starts[step].includes(node)) go(step);
    else show(node);
  });
  addEventListener("storage", ({ key }) => key === shelf && (recall(), showMarks()));

  const kept = recall();
  go([new URLSearchParams(location.search).get("step"), kept, ...Object.keys(starts)].find(isStep));
})();
