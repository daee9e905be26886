/** Shows a walkthrough one step at a time, by buttons, arrow keys and links. Without this it is an article. */
(() => {
  const walk = document.querySelector(".walk");
  const steps = [...walk.querySelectorAll(".step")];
  const bar = walk.querySelector(".stepper");
  const [back, slider, count, onward, mode, voice] = bar.children;
  const sheet = walk.querySelector("dialog");
  const isStepped = () => walk.classList.contains("stepped");
  const stepOf = (hash) => steps.indexOf(document.getElementById(hash.slice(1))?.closest(".step"));
  let at = 0;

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
  }

  function go(index) {
    show(index);
    voice.textContent = [...steps[at].querySelectorAll(".lines > *, .caption")].map((line) => line.textContent).join(" ");
    if (!isStepped()) steps[at].scrollIntoView();
    else if (steps[at].getBoundingClientRect().top < 0) scrollTo(0, 0);
    try {
      history.replaceState(null, "", `#${steps[at].id}`);
    } catch {} // a sandboxed frame has no address to change
  }

  function setMode(stepped) {
    walk.classList.toggle("stepped", stepped);
    mode.textContent = mode.dataset[stepped ? "stepped" : "whole"];
  }

  for (const button of [back, onward]) button.onclick = () => go(at + Number(button.dataset.by));
  slider.oninput = () => go(Number(slider.value));
  sheet.querySelector("button").onclick = () => sheet.close();
  mode.onclick = () => {
    const inView = isStepped() ? at : steps.findIndex((step) => step.getBoundingClientRect().bottom > 120);
    setMode(!isStepped());
    go(inView < 0 ? steps.length : inView);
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
  addEventListener("hashchange", () => stepOf(location.hash) >= 0 && go(stepOf(location.hash)));

  bar.hidden = false;
  setMode(true);
  show(stepOf(location.hash));
})();
