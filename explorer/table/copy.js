/** A link with `data-copy` is copied, not followed. Where the browser allows no copying, it says what to do instead. */
behaviours.push((stage) => {
  stage.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-copy]");
    if (!link || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    link.setAttribute("aria-live", "polite");
    try {
      await navigator.clipboard.writeText(link.href);
      link.textContent = link.dataset.copy;
    } catch {
      link.textContent = link.dataset.byHand;
    }
  });
});
