const isWriting = (event) => event.composedPath()[0].matches?.("input:not([type=file]), textarea, select, [contenteditable]");

/** A total can be typed with no click first, and the next one with no wait for the server. */
behaviours.push((stage) => {
  stage.addEventListener("submit", ({ target: form }) => form.matches(".typed") && form.reset());

  addEventListener("keydown", (event) => {
    if (/^\d$/.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey && !isWriting(event)) stage.querySelector(".typed input")?.focus();
  });
});
