/** Arrow keys turn a lesson's pages. On the projector so do a clicker's PageUp and PageDown, and Escape leaves. */
behaviours.push((stage) => {
  const control = (act) => stage.querySelector(`[data-act=${act}]`);
  const isProjected = () => Boolean(stage.querySelector(".projector"));

  function onKey(event) {
    if (!stage.isConnected) return removeEventListener("keydown", onKey, true);
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const path = event.composedPath();
    const isOurs = isProjected() || path.includes(stage) || path[0].matches?.("body, #App");
    const arrows = isOurs && !path[0].matches?.("input, select, textarea, .sheet") && { ArrowLeft: "back", ArrowRight: "forward" };
    const clicker = isProjected() && { PageUp: "back", PageDown: "forward", Escape: stage.querySelector(".pop[open]") ? null : "projector" };
    const act = { ...arrows, ...clicker }[event.key];
    if (!act) return;
    event.preventDefault();
    if (!event.repeat) control(act)?.click();
  }
  addEventListener("keydown", onKey, true);

  stage.addEventListener("click", ({ target }) => {
    // Before a prediction its slider rests at the low end, where a click would move nothing and so say nothing.
    if (target.matches(".guess.unset input")) target.dispatchEvent(new Event("input", { bubbles: true }));
    const wanted = target.closest("[data-act=projector]")?.dataset.value;
    if (wanted === "on") document.documentElement.requestFullscreen?.().catch(() => {});
    if (wanted === "off" && document.fullscreenElement) document.exitFullscreen();
  });

  // A popover lies over the whole page, whatever marimo has wrapped the board in.
  stage.addEventListener("scene", () => {
    const lesson = stage.querySelector(".projector");
    if (lesson && !lesson.matches(":popover-open")) lesson.showPopover();
  });
});
