/** The student's page. The server sends its markup, and which rolls are hits; this adds the student's own part. */
const POLL_MS = 2000;
const PATIENCE_MS = 8000;
const AT_ONCE = 50;
const HISTORY = 20;

const view = document.getElementById("view");
const room = document.getElementById("trial");
const all = (selector) => [...view.querySelectorAll(selector)];
const outbox = new Outbox(location.pathname.split("/").pop());
const chosen = { mode: "real" };
const status = {};
const trials = new Map();
let mine = { entries: {} }, seen = "", isAsking = false, timer, thrown = [];

function ask(path, query, options) {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const search = new URLSearchParams({ lang: document.documentElement.lang, ...query });
  return fetch(`${location.pathname}/${path}?${search}`, { ...options, signal: patience.signal });
}

async function sync() {
  if (isAsking) return;
  isAsking = true;
  clearTimeout(timer);
  const entries = outbox.entries.slice(0, AT_ONCE);
  let hasMore = false;
  try {
    const response = await ask("sync", {}, { method: "POST", body: JSON.stringify({ phone: outbox.phone, entries, seen }) });
    const { saved = [], refused = [], trouble, ...reply } = await response.json();
    outbox.settle([...saved, ...refused]);
    Object.assign(status, { offline: false, trouble, refused: status.refused || refused.length > 0 });
    mine = reply.mine ?? mine;
    if (reply.html) {
      seen = reply.seen;
      morph(view, reply.html);
    }
    paint();
    hasMore = response.ok && saved.length + refused.length === entries.length && outbox.entries.length > 0;
    for (const { value } of all("[data-do=trial]")) await fetchTrial(value);
  } catch {
    status.offline = true;
  }
  isAsking = false;
  timer = setTimeout(sync, hasMore ? 0 : POLL_MS * (0.75 + Math.random() / 2));
  paint();
}

/** Ahead of the press, so that the next trial needs no network. */
async function fetchTrial(topic) {
  if (trials.has(topic)) return;
  const seed = randomId(8);
  const response = await ask("trial", { seed, topic });
  if (response.ok) trials.set(topic, { seed, html: await response.text() });
}

function enter(entry) {
  outbox.add(entry);
  status.refused = false;
  sync();
}

/** What the server has of one kind, and then what is still on its way. */
function items(kind, topic = "") {
  const waiting = outbox.entries.filter((entry) => entry.kind === kind && entry.topic === topic);
  const saved = mine.entries[`${kind} ${topic}`]?.split(" ") ?? [];
  return [...saved, ...waiting.flatMap(({ value }) => (kind === "trial" ? [value] : value.split(" ")))];
}

/** Each phone's own stream. Bytes from 252 up are passed over, which leaves every face as likely. */
function throwDie() {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  return byte < 252 ? (byte % 6) + 1 : throwDie();
}

const actions = {
  add() {
    enter({ kind: "real", value: chosen.first + chosen.second });
    chosen.first = chosen.second = "";
  },
  roll({ value }) {
    const rolls = Array.from({ length: Number(value) }, () => `${throwDie()}${throwDie()}`);
    thrown = drawn(rolls.at(-1));
    enter({ kind: "virtual", value: rolls.join(" ") });
  },
  vote: (button) => enter({ kind: "vote", topic: button.parentElement.dataset.topic, value: button.value }),
  trial({ value: topic, dataset }) {
    const { seed, html } = trials.get(topic);
    trials.delete(topic);
    room.innerHTML = html;
    room.onsubmit = (event) => {
      event.preventDefault();
      const { value } = event.target.elements.answers;
      status.spoiled = !value;
      if (value && !("practice" in dataset)) enter({ kind: "trial", topic, seed, value });
      room.replaceChildren();
      paint();
      view.querySelector("[data-do=trial]:not([data-practice])")?.focus();
    };
  },
};

view.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  status.spoiled = false;
  if (button.dataset.choose) chosen[button.dataset.choose] = button.value;
  else actions[button.dataset.do](button);
  paint();
});

const drawn = (roll) => [...roll].flatMap((face) => all(".faces .art").slice(face - 1, face).map((art) => art.cloneNode(true)));
const setText = (node, text) => node.textContent !== String(text) && (node.textContent = text);
const count = (name, n) => setText(view.querySelector(`[data-count=${name}]`), n);

function paintDice({ dataset }) {
  const hits = dataset.hits.split(" ");
  const rolls = [...items("real"), ...items("virtual")];
  for (const button of all("[data-choose]")) button.setAttribute("aria-pressed", chosen[button.dataset.choose] === button.value);
  for (const part of all("[data-mode]")) part.hidden = part.dataset.mode !== chosen.mode;
  view.querySelector("[data-do=add]").setAttribute("aria-disabled", !(chosen.first && chosen.second));
  if (!thrown[0]?.isConnected) view.querySelector(".thrown").replaceChildren(...thrown);
  count("rolls", rolls.length);
  count("hits", rolls.filter((roll) => hits.includes(roll)).length);
  view.querySelector(".history").replaceChildren(...items(chosen.mode).slice(-HISTORY).reverse().map((roll) => {
    const item = Object.assign(document.createElement("li"), { className: hits.includes(roll) ? "hit" : "" });
    item.append(...drawn(roll));
    return item;
  }));
}

function paintBallot({ dataset, children }) {
  for (const button of children) button.setAttribute("aria-pressed", button.value === items("vote", dataset.topic).at(-1));
}

function paintExperiment({ dataset }) {
  count("trials", items("trial", dataset.topic).length);
  for (const button of all("[data-do=trial]")) button.setAttribute("aria-disabled", !trials.has(button.value));
}

function paintResult(ours) {
  const [marker, line, [place, text]] = [ours.querySelector(".me"), ours.querySelector(".mine"), mine.result ?? [0, ""]];
  marker.hidden = line.hidden = !text;
  marker.style.left = `${2.4 + 95.2 * place}%`; // the middle of the first heap, to that of the last
  line.querySelector("i").style.width = `${100 * place}%`;
  setText(line.querySelector("b"), text);
}

function paint() {
  view.hidden = room.childElementCount > 0;
  room.hidden = !view.hidden;
  all(".dice").forEach(paintDice);
  all(".ballot").forEach(paintBallot);
  all(".experiment").forEach(paintExperiment);
  all(".ours").forEach(paintResult);
  const number = document.getElementById("number");
  if (mine.number) setText(number, number.dataset.text.replace("%", mine.number));
  const waiting = outbox.entries.length > 0;
  const shown = { ...status, unsaved: waiting && !outbox.isKept && status.offline, trouble: !status.offline && status.trouble };
  const isWell = !Object.values(shown).some(Boolean);
  Object.assign(shown, { waiting: isWell && waiting, sent: isWell && !waiting && Object.keys(mine.entries).length > 0 });
  for (const line of document.querySelectorAll("[data-status]")) line.hidden = !shown[line.dataset.status];
  setText(document.querySelector("[data-status=trouble]"), status.trouble ?? "");
}

addEventListener("online", sync);
document.addEventListener("visibilitychange", sync);
sync();
