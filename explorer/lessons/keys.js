/** Arrow keys turn a lesson's pages. On the projector so do a clicker's PageUp and PageDown; B blanks it, and Escape leaves. */
behaviours.push((stage) => {
  const control = (act) => stage.querySelector(`[data-act=${act}]`);
  const isProjected = () => Boolean(stage.querySelector(".projector"));
  // The next lesson is a frame inside the one that went full screen.
  const outer = window.frameElement?.hasAttribute("data-next-lesson") ? parent.document : document;
  if (outer !== document) window.focus(); // at once: the frame's `load` may wait for Vega, long after the lesson shows
  const fillScreen = () => outer.fullscreenElement || document.documentElement.requestFullscreen?.().catch(() => {});
  let pointedAt = null, wasProjected = false;

  // A reload or a bookmark of a later lesson that covered this one: see `coverWith`.
  const [, pathname, search] = location.hash.match(/^#now=(\/[^?]*)(.*)/) ?? [];
  if (pathname) location.replace(Object.assign(new URL(location.href), { pathname, search, hash: "" }));

  /** A slider or a menu keeps the arrows for someone who came to it by keyboard, and a field while its caret can move. */
  function keepsArrow(element, key) {
    if (element.matches?.("input[type=range], select")) return element !== pointedAt;
    if (!element.matches?.("input, textarea")) return element.matches?.(".sheet");
    return key === "ArrowLeft" ? element.value !== "" : element.selectionStart !== element.value.length;
  }

  /** `value` goes with the press. At a lesson's end and start, the turn leads to the next lesson and the one before. */
  function turnPage(act, key, value = "") {
    if (stage.hidden) return;
    const nextLesson = act === "forward" && stage.querySelector("[data-next-lesson=due]");
    const previousLesson = key === "PageUp" && stage.querySelector("[data-link=previous]");
    const button = nextLesson || previousLesson || control(act);
    if (!button) return;
    button.dataset.value = value;
    button.click();
  }

  /** A clicker's other buttons. Its "start the show" sends F5, which must not reload the page under a class. */
  function showKey({ key, code }, target) {
    const blank = stage.querySelector(".projector[data-blank]");
    if (blank) return () => delete blank.dataset.blank;
    if (key === "F5" && wasProjected) return () => (isProjected() ? fillScreen() : control("projector").click());
    if (!isProjected()) return null;
    if (key === "Escape" && !stage.querySelector(".pop[open]")) return () => control("projector").click();
    const isBlanking = (code === "KeyB" || key === ".") && !target.matches?.("input:not([type=range]), textarea");
    return isBlanking && (() => { stage.querySelector(".projector").dataset.blank = ""; });
  }

  function onKey(event) {
    if (!stage.isConnected) return removeEventListener("keydown", onKey, true);
    if (stage.hidden) return; // the next lesson is opening over it
    if (event.key === "Tab") pointedAt = null;
    if (event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && event.key !== "F5")) return;
    const path = event.composedPath(), show = showKey(event, path[0]);
    const isForLesson = isProjected() || path.includes(stage) || path[0].matches?.("body, html, [role=main]");
    const arrows = isForLesson && !keepsArrow(path[0], event.key) && { ArrowLeft: "back", ArrowRight: "forward" };
    const act = { ...arrows, ...(isProjected() && { PageUp: "back", PageDown: "forward" }) }[event.key];
    if (!act && !show) return;
    event.preventDefault();
    if (event.repeat) return;
    if (show) return show();
    // The class's panel, if there is one, takes the press, and passes it on unless it has a use for it.
    const toLesson = (value) => turnPage(act, event.key, value);
    if (stage.dispatchEvent(new CustomEvent("clicker", { cancelable: true, detail: { act, toLesson } }))) toLesson();
  }
  addEventListener("keydown", onKey, true);
  stage.addEventListener("pointerdown", ({ target }) => { pointedAt = target; });

  /** Going to another page would end full screen. So the next lesson covers this one, and takes its place afterwards. */
  function coverWith(address) {
    const frame = Object.assign(document.createElement("iframe"), { src: address, title: document.title });
    frame.setAttribute("data-next-lesson", "");
    frame.style.cssText = "position: fixed; inset: 0; z-index: 1000; width: 100vw; height: 100vh; border: 0; background: #fbf4e6";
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
    delete target.dataset.blank;
    // Before a prediction its slider rests at the low end, where a click would move nothing and so say nothing.
    if (target.matches(".guess.unset input")) target.dispatchEvent(new Event("input", { bubbles: true }));
    const wanted = target.closest("[data-act=projector]")?.dataset.value;
    if (wanted === "on") fillScreen();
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
    wasProjected ||= Boolean(lesson);
    if (lesson?.showPopover && !lesson.matches(":popover-open")) lesson.showPopover();
  });
});
