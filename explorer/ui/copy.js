/** A press on something with `data-copy` copies its `data-text`, or a link's address, and says so in those words. */
behaviours.push((stage) => {
  stage.addEventListener("click", async (event) => {
    const control = event.target.closest("[data-copy]");
    if (!control || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const text = control.dataset.text ?? control.href;
    control.setAttribute("aria-live", "polite");
    try {
      await navigator.clipboard.writeText(text);
      control.textContent = control.dataset.copy;
    } catch { // as on a plain http address
      prompt(control.textContent, text);
    }
  });
});
