/** Scrolls to an element with `data-reveal` when it first has that value, except as the page opens. */
behaviours.push((stage) => {
  let known = null;
  stage.addEventListener("scene", () => {
    const marked = [...stage.querySelectorAll("[data-reveal]")];
    const fresh = known && marked.filter((element) => !known.includes(element.dataset.reveal)).pop();
    known = marked.map((element) => element.dataset.reveal);
    fresh?.scrollIntoView({ block: fresh.offsetHeight > innerHeight ? "start" : "nearest" });
  });
});
