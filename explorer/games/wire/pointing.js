/** Pointing at a card or at a face of the graph shows its backs there; a face also lights its cards. Arrow keys cross the table. */
behaviours.push((stage) => {
  let pointed = null;

  function show() {
    const point = pointed?.isConnected && pointed.dataset.point ? JSON.parse(pointed.dataset.point) : { face: "", backs: {} };
    stage.dispatchEvent(new CustomEvent("signal", { detail: { name: "pointed", value: point } }));
    for (const card of stage.querySelectorAll(".place")) {
      card.classList.toggle("lit", Boolean(pointed?.matches(".node")) && card.dataset.face === point.face);
    }
    const hint = stage.querySelector("[data-hint]");
    if (hint) hint.textContent = point.face ? pointed.getAttribute("aria-description") : hint.dataset.hint;
  }

  function point(element) {
    const next = element?.closest("[data-point], .place") ?? null;
    if (next === pointed) return;
    pointed = next;
    show();
  }

  const chosen = () => stage.querySelector(".node:focus, .place:focus-visible");
  stage.addEventListener("pointerover", ({ target }) => point(target.closest("[data-point]") ?? chosen()));
  stage.addEventListener("pointerleave", () => point(chosen()));
  stage.addEventListener("focusin", ({ target }) => point(target));
  stage.addEventListener("click", ({ target }) => target.closest(".node")?.focus());
  stage.addEventListener("scene", show);

  stage.addEventListener("keydown", (event) => {
    if (!event.target.matches("button.place")) return;
    const places = [...event.target.parentElement.children];
    const columns = getComputedStyle(event.target.parentElement).gridTemplateColumns.split(" ").length;
    const stride = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!stride) return;
    event.preventDefault();
    event.stopPropagation();
    places[places.indexOf(event.target) + stride]?.focus();
  });
});
