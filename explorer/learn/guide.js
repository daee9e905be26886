/** Guides a course that was drawn ahead (see ui/ahead.py), and keeps its progress as course.py does. */
async function guide(page) {
  const CHECK = "check", { starts, facts: { progress, check, questions } } = page;
  let marks = new Set();
  let begun = null; // the check that was begun: its deal, and the presses made in it

  const stored = ({ key, format }, changed) => window.scorm?.storedValue(key.split("/").pop()) ?? new StoredValue(key, [format], changed);
  const keptProgress = stored(progress, () => {
    recall();
    showMarks();
  });
  const keptCheck = stored(check, () => {
    recall();
    if (stepOf(page.current) === CHECK) go(CHECK);
  });
  await Promise.all([keptProgress.ready, keptCheck.ready]);

  /** Takes up the marks and the check that the browser kept, and returns the step. */
  function recall() {
    const kept = keptProgress.value, { deal, presses } = keptCheck.value ?? {};
    begun = Number.isInteger(deal) && deal in starts[CHECK] && Array.isArray(presses) ? keptCheck.value : null;
    if (!Array.isArray(kept?.marks)) return "";
    marks = new Set(kept.marks);
    return kept.step;
  }

  /** A name that ends in "/" stands for any mark that begins with it. */
  const hasMark = (name) => (name.endsWith("/") ? [...marks].some((mark) => String(mark).startsWith(name)) : marks.has(name));
  const showMarks = () => page.stage.querySelectorAll("[data-mark]").forEach((element) => element.toggleAttribute("data-on", hasMark(element.dataset.mark)));

  const stepOf = (scene) => page.about(scene).address.step;
  /** The marks that coming to a scene takes away, and those that it gives. */
  const effectOf = (scene) => page.about(scene).note;
  const endsCheck = (scene) => effectOf(scene)[1].includes(`done/${CHECK}`);

  function show(scene) {
    if (stepOf(scene) !== CHECK && begun && endsCheck(checkSoFar().pop())) {
      begun = null;
      keptCheck.set(null);
    }
    page.show(scene);
    showMarks();
    keptProgress.set({ step: stepOf(scene), marks: [...marks].sort() });
    if (marks.has(`done/${CHECK}`)) window.scorm?.complete(1 - [...marks].filter((mark) => /^slip\//.test(mark)).length / questions);
  }

  /** The scenes that the check has come through. */
  function checkSoFar() {
    const path = [starts[CHECK][begun.deal]];
    for (const press of begun.presses) {
      const next = page.after(path[path.length - 1], press);
      if (next !== undefined && stepOf(next) === CHECK) path.push(next);
    }
    return path;
  }

  /** Opens a step. The check goes on from where it was left, or else is dealt anew. */
  const go = (step) => show(step === CHECK && begun ? checkSoFar().pop() : starts[step][Math.floor(Math.random() * starts[step].length)]);

  const keptStep = recall(), steps = Object.keys(starts);
  go([new URLSearchParams(location.search).get("step"), keptStep, ...steps].find((step) => steps.includes(step)));

  return (act, value) => {
    if (act === "go") return go(value);
    const press = `${act} ${value}`, scene = page.after(page.current, press);
    if (scene === undefined) return;
    if (stepOf(scene) !== stepOf(page.current)) return go(stepOf(scene));
    if (stepOf(scene) === CHECK && scene !== page.current) {
      begun = { deal: begun?.deal ?? starts[CHECK].indexOf(page.current), presses: [...(begun?.presses ?? []), press] };
      keptCheck.set(begun);
    }
    // A check's effects are held over until its last answer.
    for (const each of stepOf(scene) !== CHECK ? [scene] : endsCheck(scene) ? checkSoFar() : []) {
      const [lost, gained] = effectOf(each);
      for (const mark of lost) marks.delete(mark);
      for (const mark of gained) marks.add(mark);
    }
    show(scene);
  };
}
