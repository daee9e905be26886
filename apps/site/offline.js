/** Lets a phone install the site, and has the service worker keep the engine and this language's pages. */
async function keepForOffline(isWhole) {
  const registration = await navigator.serviceWorker.register("../service.js");
  const newest = () => registration.installing ?? registration.waiting ?? registration.active;
  const ask = () => {
    showIfKept(false);
    if (newest()?.state === "activated") newest().postMessage({ lang: document.documentElement.lang, isWhole });
  };
  navigator.serviceWorker.onmessage = ({ source }) => source === newest() && showIfKept(true);
  await registration.update().catch(() => {}); // finds a rebuilt site now, not at some later visit
  newest().addEventListener("statechange", ask);
  // Another app on the origin may clear the store while the reader is away, and nothing tells of that.
  for (const moment of ["focus", "online", "offline"]) addEventListener(moment, ask);
  ask();
}

function showIfKept(isKept) {
  if (isKept) document.documentElement.dataset.offline = "ready";
  else delete document.documentElement.dataset.offline;
  for (const note of document.querySelectorAll(".offline-ready")) note.hidden = !isKept;
}

// A page in a sandboxed frame has no origin, and may keep nothing.
if (location.protocol !== "file:" && window.origin !== "null") {
  for (const [rel, href] of [["manifest", "manifest.json"], ["apple-touch-icon", "icon-192.png"]]) {
    document.head.append(Object.assign(document.createElement("link"), { rel, href }));
  }
  // A screen's page waits for its own download, and keeps only the pages for playing until the site is installed.
  // Someone who is saving data gets the engine only by playing or installing.
  const isScreen = document.getElementById("veil"), isInstalled = matchMedia("(display-mode: standalone)").matches;
  const canKeep = navigator.serviceWorker && window.DecompressionStream;
  if (canKeep && (isScreen || isInstalled || !navigator.connection?.saveData)) {
    addEventListener(isScreen ? "birdtable-drawn" : "load", () => keepForOffline(isInstalled || !isScreen).catch(console.warn), { once: true });
  }
  if (canKeep) addEventListener("appinstalled", () => keepForOffline(true).catch(console.warn));
}
