/** The student's page. The server sends its markup; this sends the student's entries, and paints their own part in. */
const POLL_MS = 2000;
const PARTS = [dicePart, answersPart, votePart, memoryPart];

const [view, room, ended] = ["view", "trial", "ended"].map((id) => document.getElementById(id));
const all = (selector) => [...view.querySelectorAll(selector)];
const outbox = new Outbox(location.pathname.split("/").pop());
const status = {};
let mine = {}, seen = "", isAsking = false, hasEnded = false, hasSentEarlier = false, timer;

const shownRound = () => view.querySelector("[data-round]")?.dataset.round;
const setText = (node, text) => node.textContent !== String(text) && (node.textContent = text);
const count = (name, n) => setText(view.querySelector(`[data-count=${name}]`), n);

/** The entries of the round on show that the server has not had yet: all, or those of one kind. */
const waiting = (kind) => outbox.entries.filter((entry) => entry.round === shownRound() && (!kind || entry.kind === kind));

/** The outcomes of one kind that the server has, changed by what is still on its way. */
function entered(kind) {
  const items = (mine[kind] ?? "").split(" ").filter(Boolean);
  for (const entry of waiting()) {
    if (entry.kind === kind) items.push(...entry.value.split(" "));
    else if (entry.kind === "back" && kind === "real") items.pop();
  }
  return items;
}

/** Entries that were still unsent when an earlier class ended go to their own round there. */
async function sendEarlier() {
  for (const other of await Outbox.all()) {
    let isMore = other.code !== outbox.code && other.entries.length > 0;
    while (isMore) ({ isMore } = await other.send(""));
  }
  hasSentEarlier = true;
}

async function sync() {
  if (isAsking) return;
  isAsking = true;
  clearTimeout(timer);
  let hasMore = false;
  try {
    await outbox.ready;
    const { saved, trouble, why, ...reply } = await outbox.send(seen);
    const round = shownRound();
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
    if (!hasSentEarlier) await sendEarlier();
    hasMore = reply.isMore;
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

view.addEventListener("submit", (event) => event.preventDefault()); // its button has been clicked
view.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  status.spoiled = false;
  for (const part of PARTS) part.actions[button.dataset.do]?.call(part, button);
  paint();
});

/** The student's own result among the class's. One that has no place on a scale is only told. */
function paintResult(panel) {
  const [marker, line, [place, text]] = [panel.querySelector(".me"), panel.querySelector(".mine"), mine.result ?? [0, ""]];
  line.hidden = !text;
  setText(line.querySelector("b"), text);
  Object.assign(line.querySelector("i"), { hidden: !marker }).style.width = `${100 * place}%`;
  if (!marker) return;
  marker.hidden = !text;
  marker.style.left = `${2.4 + 95.2 * place}%`; // the middle of the first heap, to that of the last
}

function paintStatus() {
  const isWaiting = outbox.entries.length > 0, { offline, spoiled, refused } = status;
  const trouble = !offline && (isWaiting || !hasEnded) && status.trouble;
  const shown = { offline, spoiled, refused, unsaved: isWaiting && !outbox.kept.isKept && offline, trouble };
  const isWell = !Object.values(shown).some(Boolean);
  Object.assign(shown, { waiting: isWell && isWaiting, sent: isWell && !isWaiting && status.sent });
  for (const line of document.querySelectorAll("[data-status]")) {
    const state = shown[line.dataset.status];
    line.hidden = !state;
    if (typeof state === "string") setText(line, state);
  }
}

function paint() {
  room.hidden = !room.childElementCount;
  view.hidden = !room.hidden || hasEnded;
  ended.hidden = !room.hidden || !hasEnded;
  for (const part of PARTS) all(part.selector).forEach((element) => part.paint(element));
  all(".everyone").forEach(paintResult);
  const number = document.getElementById("number");
  if (mine.number) setText(number, number.dataset.text.replace("%", mine.number));
  paintStatus();
}

addEventListener("online", sync);
document.addEventListener("visibilitychange", sync);
sync();
