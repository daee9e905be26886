/** Runs a lesson whose screens were drawn ahead. As on the live page, the address holds where the reader stands. */
const lesson = JSON.parse(document.getElementById("lesson").textContent);
const stage = document.querySelector(".handout.stage");
const find = (selector) => stage.querySelector(selector);
const voice = find("[role=status]");
const order = Object.keys(lesson.screens); // "stage/step"
const stageOf = (screen) => screen.split("/")[0];
const START = { screen: order[0], guess: "", trials: "", answer: "", locked: "", projector: "" };

/** Undoes packing.py: a part is text, or a run of tokens to copy from all that came before. */
function unpackScreens() {
  const stream = [];
  for (const variant of Object.values(lesson.screens).flat()) {
    const begin = stream.length;
    for (const part of variant.html) {
      if (typeof part === "string") for (const token of part.match(/<[^<]*|[^<]+/g)) stream.push(token);
      else for (let index = 0; index < part[1]; index += 1) stream.push(stream[part[0] + index]);
    }
    variant.html = stream.slice(begin).join("");
  }
}

function readAddress() {
  const query = new URLSearchParams(location.search);
  const oneOf = (name, values) => (values.includes(query.get(name)) ? query.get(name) : "");
  const screen = `${query.get("stage")}/${query.get("step") ?? 1}`;
  return {
    screen: order.includes(screen) ? screen : order[0],
    guess: oneOf("guess", lesson.guesses),
    trials: oneOf("trials", lesson.batches),
    answer: oneOf("answer", lesson.answers),
    locked: oneOf("locked", ["on"]),
    projector: oneOf("projector", ["on"]),
  };
}

function writeAddress() {
  const { screen, ...settings } = now;
  const [name, step] = screen.split("/");
  const url = new URL(location.href);
  for (const [key, value] of Object.entries({ stage: screen === order[0] ? "" : name, step: step === "1" ? "" : step, ...settings })) {
    if (value) url.searchParams.set(key, value);
    else url.searchParams.delete(key);
  }
  try {
    history.replaceState(null, "", url);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}

let now = readAddress();
let own = 0; // which state of the screen's own controls is on show
let refused = ""; // the last press, if it was refused for want of a prediction

const isRevealing = (screen) => !["question", "predict"].includes(stageOf(screen));
const canOpen = (screen) => !isRevealing(screen) || isRevealing(now.screen) || now.guess || !lesson.guesses.length;

function shownVariant() {
  const chosen = {
    predict: lesson.guesses.indexOf(now.guess) + 1,
    experiment: lesson.batches.indexOf(now.trials) + 1,
    exit: lesson.answers.indexOf(now.answer) + 1,
  };
  return lesson.screens[now.screen][chosen[stageOf(now.screen)] ?? own];
}

function go(screen, act, maySkip = false) {
  if (!order.includes(screen)) return;
  own = 0;
  if (canOpen(screen) || maySkip) now.screen = screen;
  else [now.screen, refused] = ["predict/1", act];
}

/** A clicker has only this button. It runs each batch, and tries each wrong answer before the right one. */
function forward(isRepeated) {
  const batch = lesson.batches[lesson.batches.indexOf(now.trials) + 1];
  const answers = ["", ...lesson.answers.filter((name) => name !== "right"), "right", "right"];
  if (stageOf(now.screen) === "experiment" && batch) now.trials = batch;
  else if (stageOf(now.screen) === "exit") now.answer = answers[answers.indexOf(now.answer) + 1];
  else go(order[order.indexOf(now.screen) + 1], "forward", isRepeated);
}

/** The drawn press nearest to a slider's value. A step by keyboard always goes on to another. */
function nearestStop(act, value) {
  const slider = find(`input[data-act="${act}"]`), from = Number(slider?.getAttribute("value"));
  const stop = (name) => Number(name.slice(act.length));
  const stops = Object.keys(shownVariant().presses).filter((name) => name.startsWith(`${act} `));
  const allowed = slider?.isDragged ? stops : stops.filter((name) => (stop(name) - from) * (value - from) > 0);
  return allowed.sort((one, other) => Math.abs(stop(one) - value) - Math.abs(stop(other) - value))[0];
}

function press(act, value) {
  const wasRefused = refused;
  let isUndrawn = false;
  refused = "";
  if (act === "next" || act === "back") go(order[order.indexOf(now.screen) + (act === "next" ? 1 : -1)], act);
  else if (act === "forward") forward(wasRefused === act);
  else if (act === "stage") go(`${value}/1`, act);
  else if (act === "step") go(`${stageOf(now.screen)}/${value}`, act);
  else if (act === "restart") [now, own] = [{ ...START, projector: now.projector }, 0];
  else if (act === "projector") now.projector = value === "on" ? value : "";
  else if (act === "guess") now.guess = now.locked ? now.guess : value;
  else if (act === "trials" || act === "answer") now[act] = value;
  else {
    const target = shownVariant().presses[act === "set" || act === "turn" ? `${act} ${value}` : nearestStop(act, value)];
    [own, isUndrawn] = [target ?? 0, target === undefined];
  }
  show(isUndrawn);
}

function showPrediction() {
  const advice = find("[data-advice]");
  for (const control of stage.querySelectorAll("[data-act=guess]")) {
    if (control.type === "range") control.disabled = Boolean(now.locked);
    else if (now.locked && control.dataset.value !== now.guess) control.setAttribute("aria-disabled", "true");
  }
  if (advice && now.locked) advice.textContent = voice.dataset.locked;
  if (advice && refused) {
    advice.className = "notice";
    advice.textContent = voice.dataset.first + (refused === "forward" ? ` ${voice.dataset.skip}` : "");
  }
  find(".predicted").textContent = now.locked ? lesson.predicted[lesson.guesses.indexOf(now.guess)] : "";
}

function showFrame() {
  for (const link of stage.querySelectorAll("[data-act=stage]")) {
    link.classList.toggle("locked", !canOpen(`${link.dataset.value}/1`));
    link.setAttribute("aria-current", link.dataset.value === stageOf(now.screen) ? "step" : "false");
  }
  const next = find("[data-act=next]"), onward = find("[data-next-lesson]"), projector = find("[data-act=projector]");
  const isLast = now.screen === order[order.length - 1];
  next.textContent = stageOf(now.screen) === "predict" && !now.locked ? next.dataset.commit : next.dataset.next;
  next.setAttribute("aria-disabled", isLast);
  find("[data-act=back]").setAttribute("aria-disabled", now.screen === order[0]);
  if (onward) {
    [next.hidden, onward.hidden] = [isLast, !isLast];
    onward.dataset.nextLesson = isLast && now.answer === "right" ? "due" : "";
    onward.search = now.projector ? "?projector=on" : "";
  }
  find(".lesson").classList.toggle("projector", Boolean(now.projector));
  projector.dataset.value = now.projector ? "off" : "on";
  projector.textContent = projector.dataset[projector.dataset.value];
}

function show(isUndrawn = false) {
  now.locked = now.guess && (now.locked || isRevealing(now.screen)) ? "on" : "";
  const { html, status, presses } = shownVariant();
  morph(find(".shown"), html);
  for (const control of stage.querySelectorAll(".dial input, .menu select")) {
    control.disabled = !Object.keys(presses).some((name) => name.startsWith(`${control.dataset.act} `));
  }
  showPrediction();
  showFrame();
  find(".undrawn").hidden = !isUndrawn && !find(".dial :disabled, .menu :disabled");
  voice.textContent = isUndrawn ? find(".undrawn").textContent : refused ? voice.dataset.first : status;
  writeAddress();
}

unpackScreens();
stage.hidden = false;
listenForPresses(stage, press);
stage.addEventListener("pointerup", ({ target }) => target.type === "range" && setTimeout(show)); // it settles on its stop
for (const behaviour of behaviours) behaviour(stage);
show();
