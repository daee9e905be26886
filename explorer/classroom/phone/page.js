/** The student's page. The server sends its markup; this sends the student's entries, and paints their own part in. */
const POLL_MS = 2000;
const PATIENCE_MS = 8000;
const AT_ONCE = 15; // so many of the longest entries fit in one request
const PARTS = [dicePart, votePart, memoryPart];

const [view, room, ended] = ["view", "trial", "ended"].map((id) => document.getElementById(id));
const all = (selector) => [...view.querySelectorAll(selector)];
const outbox = new Outbox(location.pathname.split("/").pop());
const status = {};
let mine = {}, seen = "", isAsking = false, hasEnded = false, timer;

const shownRound = () => view.querySelector("[data-round]")?.dataset.round;
const setText = (node, text) => node.textContent !== String(text) && (node.textContent = text);
const count = (name, n) => setText(view.querySelector(`[data-count=${name}]`), n);

/** The entries of the round on show that the server has not had yet: all, or those of one kind. */
const waiting = (kind) => outbox.entries.filter((entry) => entry.round === shownRound() && (!kind || entry.kind === kind));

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
    const { saved = [], refused = [], trouble, why, ...reply } = await response.json();
    const round = shownRound();
    outbox.settle([...saved, ...refused]);
    hasEnded = Boolean(reply.ended);
    if (reply.html) {
      seen = reply.seen;
      morph(view, reply.html);
    }
    if (round !== shownRound()) [mine, status.refused, status.sent] = [{}, "", false];
    mine = reply.mine ?? mine;
    Object.assign(status, { offline: false, trouble, refused: why ?? status.refused, sent: status.sent || saved.length > 0 });
    paint();
    await memoryPart.fetchAhead();
    hasMore = response.ok && saved.length + refused.length === entries.length && outbox.entries.length > 0;
  } catch {
    status.offline = true;
  }
  isAsking = false;
  timer = setTimeout(sync, hasMore ? 0 : POLL_MS * (0.75 + Math.random() / 2));
  paint();
}

function enter(entry) {
  outbox.add({ round: shownRound(), ...entry });
  status.refused = "";
  sync();
}

view.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  status.spoiled = false;
  for (const part of PARTS) part.actions[button.dataset.do]?.call(part, button);
  paint();
});

/** The student's own result among the class's. One that has no place on a scale is only told. */
function paintResult(ours) {
  const [marker, line, [place, text]] = [ours.querySelector(".me"), ours.querySelector(".mine"), mine.result ?? [0, ""]];
  line.hidden = !text;
  setText(line.querySelector("b"), text);
  Object.assign(line.querySelector("i"), { hidden: !marker }).style.width = `${100 * place}%`;
  if (!marker) return;
  marker.hidden = !text;
  marker.style.left = `${2.4 + 95.2 * place}%`; // the middle of the first heap, to that of the last
}

function paintStatus() {
  const isWaiting = outbox.entries.length > 0, { offline, spoiled, refused } = status;
  const shown = { offline, spoiled, refused, unsaved: isWaiting && !outbox.isKept && offline, trouble: !offline && status.trouble };
  const isWell = !Object.values(shown).some(Boolean);
  Object.assign(shown, { waiting: isWell && isWaiting, sent: isWell && !isWaiting && status.sent });
  for (const line of document.querySelectorAll("[data-status]")) {
    const state = shown[line.dataset.status];
    line.hidden = !state || hasEnded;
    if (typeof state === "string") setText(line, state);
  }
}

function paint() {
  room.hidden = !room.childElementCount;
  view.hidden = !room.hidden || hasEnded;
  ended.hidden = !room.hidden || !hasEnded;
  for (const part of PARTS) all(part.selector).forEach((element) => part.paint(element));
  all(".ours").forEach(paintResult);
  const number = document.getElementById("number");
  if (mine.number) setText(number, number.dataset.text.replace("%", mine.number));
  paintStatus();
}

addEventListener("online", sync);
document.addEventListener("visibilitychange", sync);
sync();
