/**
 * All of a browser's work as one file, and such a file merged back in. It never passes through the screen, so its
 * size does not matter to a server. docs/storage.md has the format and the rules of merging.
 */
const BACKUP_FORMAT = "birdtable-backup/1", MOST_BACKUP_BYTES = 200e6;
const NOT_WORK = /^join\/|^play\/resume$/; // a phone's place in a class, and a summary that is no longer read
const GAME_KEY = /^play\/[a-z]+\/(game|score|unreadable)-/;
const PROGRESS_KEY = /\/progress$|^play\/practice\//;
const COPY_SUFFIX = /_[0-9a-z]{7}$/;

const isObject = (value) => typeof value === "object" && value !== null;

/** Whether `whole` has all that `part` has, as a game that was played on has its earlier self. */
function includes(whole, part) {
  if (!isObject(whole) || !isObject(part)) return whole === part || part === undefined;
  return Object.keys(part).every((name) => includes(whole[name], part[name]));
}

function gameIncludes(whole, part) {
  const [one, other] = [whole, part].map(objectIn).map(({ record, lines, notes }) => ({ record, lines, waiting: notes?.waiting }));
  return whole === part || (isObject(other.record) && includes(one, other));
}

/** Two records of progress as one: every mark of both, the higher of two counts, and the later of two tries. */
function combined(local, restored) {
  if (local === undefined) return restored;
  if (typeof local === "number" && typeof restored === "number") return Math.max(local, restored);
  if (!isObject(local) || !isObject(restored)) return local;
  if (Array.isArray(local)) return [...Object.values(restored).filter((each) => !local.includes(each)), ...local];
  if (local.last) return restored.last > local.last ? restored : local;
  return Object.fromEntries(Object.keys({ ...local, ...restored }).map((name) => [name, combined(local[name], restored[name])]));
}

/** The same text always gets the same key, so a backup that is restored twice adds nothing more. */
function keyOfCopy(key, text) {
  const hash = [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.codePointAt(0)) >>> 0, 0);
  return `${key.replace(COPY_SUFFIX, "")}_${hash.toString(36).padStart(7, "0")}`;
}

/** The key and the text to write for one value of a backup; or null, if the browser's `texts` have all of it. */
function merged(texts, key, text) {
  const local = texts[key], copy = keyOfCopy(key, text);
  if ([local, texts[copy], texts[key.replace(COPY_SUFFIX, "")]].some((kept) => kept && gameIncludes(kept, text))) return null;
  if (local === undefined || gameIncludes(text, local)) return [key, text];
  if (GAME_KEY.test(key) || key.startsWith("memory/")) return copy in texts ? null : [copy, text];
  const [one, other] = [local, text].map(objectIn);
  if (!PROGRESS_KEY.test(key) || one.format !== other.format) return null; // this browser's choices and drafts stay
  const both = JSON.stringify(combined(one, other));
  return both === JSON.stringify(one) ? null : [key, both];
}

const backupShelf = new Shelf("birdtable/");

async function saveBackup() {
  const { texts } = await backupShelf.read([""]);
  const values = Object.fromEntries(Object.entries(texts).filter(([key]) => !NOT_WORK.test(key)));
  const name = `birdtable-backup-${new Date().toLocaleDateString("sv")}.json`; // Swedish dates read 2027-01-31
  saveFile(name, new Blob([JSON.stringify({ format: BACKUP_FORMAT, values }, null, 1)], { type: "application/json" }));
}

/** Resolves to the word for what happened and the number of games that came, for the screen to tell. */
async function restoreBackup(file) {
  if (file.size > MOST_BACKUP_BYTES) return "too-big";
  const reader = new FileReader();
  await new Promise((onloadend) => Object.assign(reader, { onloadend }).readAsText(file));
  const { format, values } = objectIn(reader.result);
  if (format !== BACKUP_FORMAT && /^birdtable-backup\//.test(format)) return "newer";
  if (/^birdtable\//.test(format)) return "one-game";
  const isWhole = isObject(values) && !Array.isArray(values) && Object.values(values).every((text) => typeof text === "string");
  if (format !== BACKUP_FORMAT || !isWhole) return "unreadable";
  const { texts } = await backupShelf.read([""]);
  const work = Object.entries(values).filter(([key, text]) => text && !NOT_WORK.test(key));
  const changes = work.map(([key, text]) => merged(texts, key, text)).filter(Boolean);
  if (!changes.length) return "nothing-new";
  if (!(await backupShelf.write(Object.fromEntries(changes)))) return "no-room";
  const games = changes.filter(([key]) => GAME_KEY.test(key)).length;
  return games ? `games ${games}` : "progress";
}

behaviours.push((stage) => {
  // Safari's engine, in any browser, deletes a site's storage after a week without a visit, unless it is installed.
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  stage.classList.toggle("forgetful", navigator.vendor?.startsWith("Apple") && !isInstalled);
  stage.classList.toggle("installable", Boolean(document.querySelector("link[rel=manifest]")));

  const send = (act, value) => stage.dispatchEvent(new CustomEvent("act", { detail: { act, value, isMove: false } }));
  stage.addEventListener("click", ({ target }) => target.closest("[data-back-up]") && saveBackup());
  stage.addEventListener("change", async ({ target: field }) => {
    if (!field.matches("[data-restore]") || !field.files.length) return;
    send("restored", "begun");
    const outcome = await restoreBackup(field.files[0]);
    send("sync");
    send("restored", outcome);
    field.value = "";
  });
});
