/** Stores a finished trial's form at once, under the key of its result. If the answer to it never comes, the screen
    scores it when the page next opens. */
behaviours.push((stage) => {
  stage.addEventListener("submit", ({ target: form }) => {
    if (!form.elements.answers?.value) return;
    const { key } = JSON.parse(form.elements.ticket.value);
    try {
      localStorage.setItem(`birdtable/memory/${key}`, JSON.stringify(Object.fromEntries(new FormData(form))));
      stage.querySelector(".kept").hidden = false;
    } catch {
      // The page's header says so when the browser stores nothing.
    }
  }, true);
});
