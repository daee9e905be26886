/** Brings each new thing into view: the question of a new puzzle, and after an answer the button for the next one. */
behaviours.push((stage) => {
  let asking = null, next = null;
  stage.addEventListener("scene", () => {
    const nowAsking = stage.querySelector(".asking"), nowNext = stage.querySelector("[data-next]");
    if (asking && nowAsking && nowAsking !== asking) nowAsking.scrollIntoView({ block: "nearest" });
    if (nowNext && nowNext !== next) {
      nowNext.focus({ preventScroll: true });
      nowNext.scrollIntoView({ block: "nearest" });
    }
    [asking, next] = [nowAsking, nowNext];
  });
});

/** Pointing at a card that was never flipped lights the cards already seen with its face. */
behaviours.push((stage) => {
  function light({ target }) {
    const face = target.closest(".place:not([aria-disabled]):not([class*=has-])")?.dataset.face;
    for (const card of stage.querySelectorAll("[class*=has-]")) card.classList.toggle("pointed", card.classList.contains(`has-${face}`));
  }
  stage.addEventListener("pointerover", light);
  stage.addEventListener("focusin", light);
});
