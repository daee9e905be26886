/** Shows a walkthrough one step at a time, by buttons, arrow keys and links. Without this it is an article. */
(() => {
  const walk = document.querySelector(".walk");
  const steps = [...walk.querySelectorAll(".step")];
  const bar = walk.querySelector(".stepper");
  const [back, slider, count, onward, mode, voice] = bar.children;
  const sheet = walk.querySelector("dialog");
  const isStepped = () => walk.classList.contains("stepped");
  const stepOf = (hash) => steps.indexOf(document.getElementById(hash.slice(1))?.closest(".step"));
  const SETTLING_FRAMES = 12, LEAST_SCALE = 0.35;
  let at = 0, settling = 0, restedAt = 0, scrollTimer;

  /** Shrinks the picture until the step has nothing to scroll. An ending is text, which is better scrolled. */
  function fit() {
    const step = steps[at], scene = step.querySelector(".scene");
    scene.style.cssText = "";
    const height = scene.offsetHeight, excess = step.scrollHeight - step.clientHeight;
    if (excess <= 0 || step.matches(".ending")) return;
    const scale = Math.max(LEAST_SCALE, (height - excess - 1) / height);
    scene.style.cssText = `--scale: ${scale}; --saved: ${(scale - 1) * height}px`;
  }

  function show(index) {
    steps[at].classList.remove("now");
    at = Math.max(0, Math.min(index, steps.length - 1));
    steps[at].classList.add("now");
    slider.value = at;
    slider.setAttribute("aria-valuetext", steps[at].querySelector("h2").textContent);
    count.textContent = `${at + 1} / ${steps.length}`;
    onward.textContent = onward.dataset[steps[at].matches(".question") ? "question" : "usual"];
    back.setAttribute("aria-disabled", at === 0);
    onward.setAttribute("aria-disabled", at === steps.length - 1);
    fit();
  }

  function go(index) {
    show(index);
    voice.textContent = [...steps[at].querySelectorAll(".lines > *, .caption")].map((line) => line.textContent).join(" ");
    if (!isStepped()) scrollToStep(SETTLING_FRAMES);
    showInAddress();
  }

  /** A step off screen has only a guessed height until it is drawn, so one scroll can land wide of the mark. */
  function scrollToStep(frames) {
    cancelAnimationFrame(settling);
    scrollBy(0, steps[at].getBoundingClientRect().top);
    restedAt = scrollY;
    settling = frames && requestAnimationFrame(() => (isStepped() ? (settling = 0) : scrollToStep(frames - 1)));
  }

  function showInAddress() {
    try {
      history.replaceState(null, "", `#${steps[at].id}`);
    } catch {} // a sandboxed frame has no address to change
  }

  /** On one page, the reader's place is the step across the top third of the screen, once they have scrolled. */
  function followScroll() {
    if (isStepped() || settling || Math.abs(scrollY - restedAt) < 2) return;
    restedAt = scrollY;
    const index = steps.findIndex((step) => step.getBoundingClientRect().bottom > innerHeight / 3);
    show(index < 0 ? steps.length : index);
    showInAddress();
  }

  function setMode(stepped) {
    walk.classList.toggle("stepped", stepped);
    mode.textContent = mode.dataset[stepped ? "stepped" : "whole"];
  }

  for (const button of [back, onward]) button.onclick = () => go(at + Number(button.dataset.by));
  slider.oninput = () => go(Number(slider.value));
  sheet.querySelector("button").onclick = () => sheet.close();
  mode.onclick = () => {
    followScroll();
    setMode(!isStepped());
    go(at);
  };

  walk.addEventListener("click", (event) => {
    const hash = event.target.closest("a[href^='#']")?.getAttribute("href");
    if (!hash || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (stepOf(hash) >= 0) return go(stepOf(hash));
    sheet.firstElementChild.innerHTML = document.getElementById(hash.slice(1)).innerHTML;
    sheet.showModal();
  });

  addEventListener("keydown", (event) => {
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: steps.length }[event.key];
    if (index === undefined || !isStepped() || sheet.open || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    go(index);
  });
  addEventListener("scroll", () => {
    clearTimeout(scrollTimer);
    scrollTimer = setTimeout(followScroll, 150);
  });
  for (const type of ["resize", "click", "load"]) addEventListener(type, fit);
  addEventListener("hashchange", () => stepOf(location.hash) >= 0 && go(stepOf(location.hash)));

  bar.hidden = false;
  setMode(true);
  show(stepOf(location.hash));
})();
