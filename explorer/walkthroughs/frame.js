/** What lets a walkthrough or a puzzle sit in someone else's page. It comes before the page's other scripts. */
const behaviours = [];
const LEAST_SCALE = 0.55;

/** Shrinks `picture` until `box` has nothing to scroll, or until it would be too small to read. Its style sheet uses the two variables. */
function shrinkToFit(picture, box) {
  picture.style.cssText = "";
  const height = picture.offsetHeight, excess = box.scrollHeight - box.clientHeight;
  if (excess <= 0 || picture.closest(".ending")) return; // an ending is text, which is better scrolled
  const scale = Math.max(LEAST_SCALE, (height - excess - 1) / height);
  picture.style.cssText = `--scale: ${scale}; --saved: ${(scale - 1) * height}px`;
}

/** Fits now, and after whatever may change a height. `parts()` gives the picture and its box. */
function keepFitted(parts) {
  const fit = () => shrinkToFit(...parts());
  for (const type of ["resize", "click", "toggle", "load"]) addEventListener(type, fit, type === "toggle");
  fit();
  return fit;
}

addEventListener("DOMContentLoaded", () => {
  const embed = document.querySelector(".embed");
  const address = location.protocol === "file:" ? location.pathname.split("/").pop() : location.href.split("#")[0];
  embed.dataset.text = embed.dataset.text.replace('src=""', () => `src="${address}"`);
  embed.hidden = top !== self;
  for (const behaviour of behaviours) behaviour(document);
});
