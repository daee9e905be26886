/** Holding a `data-aim` button, or the space bar on it, swings the aim from -1 to 1; letting go sends it. A short press sends none. */
behaviours.push((stage) => {
  const SWING_MS = 1300, HOLD_MS = 250;
  let held = null, released = -Infinity;

  const aimAt = (time) => 1 - 2 * Math.abs(((2 * (time - held.since)) / SWING_MS) % 2 - 1);

  function swing() {
    if (!held) return;
    stage.style.setProperty("--aim", aimAt(performance.now()));
    requestAnimationFrame(swing);
  }

  function hold(event) {
    const button = event.target.closest("[data-aim]");
    if (!button || held) return;
    held = { button, since: performance.now() };
    if (event.pointerId !== undefined) button.setPointerCapture(event.pointerId);
    swing();
  }

  function release(event) {
    const now = performance.now();
    if (held && now - held.since > HOLD_MS && event.type.endsWith("up")) {
      released = now;
      stage.dispatchEvent(new CustomEvent("act", { detail: { act: held.button.dataset.act, value: aimAt(now).toFixed(3) } }));
    }
    held = null;
    stage.style.removeProperty("--aim");
  }

  stage.addEventListener("pointerdown", (event) => event.button === 0 && hold(event));
  stage.addEventListener("keydown", (event) => event.key === " " && hold(event));
  stage.addEventListener("keyup", (event) => event.key === " " && release(event));
  for (const type of ["pointerup", "pointercancel"]) stage.addEventListener(type, release);
  stage.addEventListener("focusout", (event) => event.target === held?.button && release(event));
  stage.addEventListener("click", (event) => event.timeStamp - released < 100 && event.stopPropagation(), true);
  stage.addEventListener("contextmenu", (event) => held && event.preventDefault());
});
