/**
 * Keeps the next thing to tap at hand. When `data-jump` changes, the page scrolls to its top. When `data-grab` changes
 * after a key was pressed, the first button inside it takes the focus, so that nobody has to tab across the table.
 */
behaviours.push((stage) => {
  let jump, grab, byKeyboard = false;
  stage.addEventListener("click", (event) => { byKeyboard = !event.detail; }, true);
  stage.addEventListener("scene", () => {
    const top = stage.querySelector("[data-jump]"), keys = stage.querySelector("[data-grab]");
    if (top && jump !== undefined && top.dataset.jump !== jump) {
      if (stage.getBoundingClientRect().top < 0) stage.scrollIntoView({ block: "start" });
      if (byKeyboard) (top.querySelector(".mending button") ?? top.querySelector("[data-focus], .key"))?.focus({ preventScroll: true });
    } else if (byKeyboard && keys?.dataset.grab && keys.dataset.grab !== grab) {
      keys.querySelector("button").focus();
    }
    jump = top?.dataset.jump;
    grab = keys?.dataset.grab;
  });
});
