/** Plays a course from what learn/site.py wrote down: a press leads to a node, and a node is markup to show. */
(async () => {
  const CHECK = "check";
  const lines = document.getElementById("lines").textContent.split("\n");
  const { progress, check, blocks, said, presses, effects, starts, nodes } = JSON.parse(document.getElementById("machine").textContent);
  const stage = document.querySelector(".stage");
  let marks = new Set(), current;
  let begun = null; // the check that was begun: its deal, and the presses made in it

  const keptProgress = new StoredValue(progress.key, [progress.format], () => {
    recall();
    showMarks();
  });
  const keptCheck = new StoredValue(check.key, [check.format], () => {
    recall();
    if (stepOf(current) === CHECK) go(CHECK);
  });
  await Promise.all([keptProgress.ready, keptCheck.ready]);

  /** Takes up the marks and the check that the browser kept, and returns the step. */
  function recall() {
    const kept = keptProgress.value, { deal, presses: made } = keptCheck.value ?? {};
    begun = Number.isInteger(deal) && deal in starts[CHECK] && Array.isArray(made) ? keptCheck.value : null;
    if (!Array.isArray(kept?.marks)) return "";
    marks = new Set(kept.marks);
    return kept.step;
  }

  function showInAddressBar(step) {
    const url = new URL(location.href);
    url.searchParams.set("step", step);
    try {
      history.replaceState(null, "", url);
    } catch { /* A sandboxed frame has no address of its own. */ }
  }

  /** A name that ends in "/" stands for any mark that begins with it. */
  const hasMark = (name) => (name.endsWith("/") ? [...marks].some((mark) => String(mark).startsWith(name)) : marks.has(name));
  const showMarks = () => stage.querySelectorAll("[data-mark]").forEach((element) => element.toggleAttribute("data-on", hasMark(element.dataset.mark)));

  const stepOf = (node) => nodes[node][0];

  function show(node) {
    const [step, page, , words] = nodes[node];
    current = node;
    if (step !== CHECK && begun && endsCheck(checkSoFar().pop())) {
      begun = null;
      keptCheck.set(null);
    }
    morph(stage, page.flatMap((block) => blocks[block]).map((line) => lines[line]).join("\n"));
    showMarks();
    document.getElementById("voice").textContent = said[words];
    keptProgress.set({ step, marks: [...marks].sort() });
    showInAddressBar(step);
    stage.dispatchEvent(new CustomEvent("scene"));
  }

  /** The node that a press leads to, if it leads anywhere. A node's leads are a press, its node, the next press… */
  function after(node, press) {
    const leads = nodes[node][2];
    const at = leads.findIndex((number, index) => index % 2 === 0 && presses[number] === press);
    return at < 0 ? undefined : leads[at + 1];
  }

  /** The nodes that the check has come through. */
  function checkSoFar() {
    const path = [starts[CHECK][begun.deal]];
    for (const press of begun.presses) {
      const next = after(path[path.length - 1], press);
      if (next !== undefined && stepOf(next) === CHECK) path.push(next);
    }
    return path;
  }

  const endsCheck = (node) => effects[nodes[node][4]][1].includes(`done/${CHECK}`);

  /** Opens a step. The check goes on from where it was left, or else is dealt anew. */
  const go = (step) => show(step === CHECK && begun ? checkSoFar().pop() : starts[step][Math.floor(Math.random() * starts[step].length)]);

  listenForPresses(stage, (act, value) => {
    if (act === "go") return go(value);
    const press = `${act} ${value}`, node = after(current, press);
    if (node === undefined) return;
    if (stepOf(node) !== stepOf(current)) return go(stepOf(node));
    if (stepOf(node) === CHECK && node !== current) {
      begun = { deal: begun?.deal ?? starts[CHECK].indexOf(current), presses: [...(begun?.presses ?? []), press] };
      keptCheck.set(begun);
    }
    // A check's effects are held over until its last answer.
    for (const each of stepOf(node) !== CHECK ? [node] : endsCheck(node) ? checkSoFar() : []) {
      const [lost, gained] = effects[nodes[each][4]];
      for (const mark of lost) marks.delete(mark);
      for (const mark of gained) marks.add(mark);
    }
    show(node);
  });

  stage.addEventListener("act", ({ detail }) => go(detail.value));
  for (const behaviour of behaviours) behaviour(stage);

  const keptStep = recall(), steps = Object.keys(starts);
  go([new URLSearchParams(location.search).get("step"), keptStep, ...steps].find((step) => steps.includes(step)));
})();
