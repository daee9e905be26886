/** Arrow keys turn a lesson's pages. On the projector so do a clicker's PageUp and PageDown, and Escape leaves. */
behaviours.push((stage) => {
  const control = (act) => stage.querySelector(`[data-act=${act}]`);
  const isProjected = () => Boolean(stage.querySelector(".projector"));
  // The next lesson is a frame inside the one that went full screen.
  const outer = window.frameElement?.hasAttribute("data-next-lesson") ? parent.document : document;
  let pointedAt = null;

  // A reload or a bookmark of a later lesson that covered this one: see `coverWith`.
  const [, pathname, search] = location.hash.match(/^#now=(\/[^?]*)(.*)/) ?? [];
  if (pathname) location.replace(Object.assign(new URL(location.href), { pathname, search, hash: "" }));

  /** A slider or a menu keeps the arrows for someone who came to it by keyboard, and a field while its caret can move. */
  function keepsArrow(element, key) {
    if (element.matches?.("input[type=range], select")) return element !== pointedAt;
    if (!element.matches?.("input, textarea")) return element.matches?.(".sheet");
    return key === "ArrowLeft" ? element.value !== "" : element.selectionStart !== element.value.length;
  }

  function onKey(event) {
    if (!stage.isConnected) return removeEventListener("keydown", onKey, true);
    if (stage.hidden) return; // the next lesson is opening over it
    if (event.key === "Tab") pointedAt = null;
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const path = event.composedPath();
    const isOurs = isProjected() || path.includes(stage) || path[0].matches?.("body, html, [role=main]");
    const arrows = isOurs && !keepsArrow(path[0], event.key) && { ArrowLeft: "back", ArrowRight: "forward" };
    const clicker = isProjected() && { PageUp: "back", PageDown: "forward", Escape: stage.querySelector(".pop[open]") ? null : "projector" };
    const act = { ...arrows, ...clicker }[event.key];
    if (!act) return;
    event.preventDefault();
    if (event.repeat) return;
    const nextLesson = act === "forward" && !("busy" in stage.dataset) && stage.querySelector("[data-next-lesson=due]");
    const previousLesson = event.key === "PageUp" && stage.querySelector("[data-link=previous]");
    (nextLesson || previousLesson || control(act))?.click();
  }
  addEventListener("keydown", onKey, true);
  stage.addEventListener("pointerdown", ({ target }) => { pointedAt = target; });

  /** Going to another page would end full screen. So the next lesson covers this one, and takes its place afterwards. */
  function coverWith(address) {
    const frame = Object.assign(document.createElement("iframe"), { src: address, title: document.title });
    frame.setAttribute("data-next-lesson", "");
    frame.style.cssText = "position: fixed; inset: 0; z-index: 1000; width: 100vw; height: 100vh; border: 0; background: #fbf4e6";
    frame.onload = () => frame.contentWindow.focus();
    stage.hidden = true;
    document.body.append(frame);
    const framed = () => new URL(frame.contentWindow.location.href.startsWith("about:") ? frame.src : frame.contentWindow.location.href);
    const setHash = (hash) => location.hash !== hash && history.replaceState(history.state, "", Object.assign(new URL(location.href), { hash }));
    // The address stays this lesson's, whose server it still talks to, so its end says where the class now is.
    const note = () => setHash(`#now=${framed().pathname}${framed().search}`);
    const noting = setInterval(note, 400);
    note();
    document.addEventListener("fullscreenchange", () => {
      const shown = framed();
      shown.searchParams.delete("projector");
      clearInterval(noting);
      setHash("");
      location.assign(shown);
    }, { once: true });
  }

  stage.addEventListener("click", (event) => {
    const { target } = event;
    // Before a prediction its slider rests at the low end, where a click would move nothing and so say nothing.
    if (target.matches(".guess.unset input")) target.dispatchEvent(new Event("input", { bubbles: true }));
    const wanted = target.closest("[data-act=projector]")?.dataset.value;
    if (wanted === "on") document.documentElement.requestFullscreen?.().catch(() => {});
    if (wanted === "off" && outer.fullscreenElement) outer.exitFullscreen();
    const otherLesson = target.closest("a[data-next-lesson], a[data-link=previous]");
    if (otherLesson && document.fullscreenElement && outer === document) {
      event.preventDefault();
      coverWith(otherLesson.href);
    }
  });

  // A popover lies over the whole page, whatever marimo has wrapped the board in.
  stage.addEventListener("scene", () => {
    const lesson = stage.querySelector(".projector");
    if (lesson?.showPopover && !lesson.matches(":popover-open")) lesson.showPopover();
  });
});
