/** A press on `data-print-card` prints the card of rules alone. The browser's own Print gives the whole page. */
behaviours.push((stage) => {
  stage.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-print-card]")) return;
    stage.classList.add("card-only");
    addEventListener("afterprint", () => stage.classList.remove("card-only"), { once: true });
    print();
  });
});
