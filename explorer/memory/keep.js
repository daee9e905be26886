/** Stores a finished trial's form at once, under the key of its result. If the answer to it never comes, the screen
    scores it when the page next opens. */
behaviours.push((stage) => {
  stage.addEventListener("submit", ({ target: form }) => {
    if (!form.elements.answers?.value) return;
    const { key } = JSON.parse(form.elements.ticket.value);
    const note = stage.querySelector(".kept"), text = JSON.stringify(Object.fromEntries(new FormData(form)));
    new Shelf("birdtable/memory/").write({ [key]: text }).then((isKept) => { note.hidden = !isKept; });
  }, true);
});
