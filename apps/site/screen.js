/** A screen's page: shows its still picture, fetches the engine, and joins the board script to the worker. */
const byId = (id) => document.getElementById(id);
const page = JSON.parse(byId("page").textContent);
const veil = byId("veil"), progress = veil.querySelector("progress");
const parcels = new Parcels(new URL("..", location.href).href);
// Such a frame has no origin: it cannot start a worker from a blob, and fetches only from a host that lets any origin.
const isSandboxed = window.origin === "null";

/** Shows the one message of the veil that has this name. */
function showState(name) {
  veil.dataset.state = name;
  for (const message of veil.querySelectorAll("[data-when]")) message.hidden = !message.dataset.when.split(" ").includes(name);
}

function showStill() {
  byId("still").attachShadow({ mode: "open" }).innerHTML = `${page.shell}<div class="paper">${page.still}</div>`;
  // The picture is not the reader's own game, so a press on it is refused, and the veil says why.
  veil.addEventListener("click", () => {
    if (!["fetching", "starting"].includes(veil.dataset.state)) return;
    byId("too-soon").hidden = false;
    if (!matchMedia("(prefers-reduced-motion)").matches) veil.firstElementChild.animate({ transform: ["scale(1.05)", "none"] }, 250);
  });
  for (const button of document.querySelectorAll("[data-reload]")) button.onclick = () => location.reload();
}

function showFailure(name, cause) {
  console.warn(cause);
  byId("too-soon").hidden = true;
  veil.hidden = false;
  showState(name);
}

async function fetchEngine() {
  const counted = (bytes) => {
    progress.value += bytes;
    byId("megabytes").textContent = (progress.value / 1e6).toLocaleString(page.lang, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  };
  const parts = Object.entries(page.parcels).map(async ([name, path]) => [name, await parcels.open(path, counted)]);
  const snapshot = parcels.kept(page.snapshot).then(async (kept) => (kept ? [["snapshot", await kept.arrayBuffer()]] : [])).catch(() => []);
  return Object.fromEntries([...(await Promise.all(parts)), ...(await snapshot)]);
}

/** Resolves to a worker that waits for the engine, or to null if its script may not run from that address. */
const workerAt = (address) => new Promise((resolve) => {
  const worker = new Worker(address, { type: "module" });
  Object.assign(worker, { onmessage: () => resolve(worker), onerror: () => resolve(null) });
}).catch(() => null);

/** The worker, from the page's own copy of its script if the host's policy allows. Null if that allows no engine. */
async function startWorker() {
  const EMPTY_MODULE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
  if (!(await WebAssembly.compile(EMPTY_MODULE).catch(() => null))) return null;
  if (isSandboxed) return workerAt(`data:text/javascript,${encodeURIComponent(page.worker)}`);
  const blob = URL.createObjectURL(new Blob([page.worker], { type: "text/javascript" }));
  return (await workerAt(blob)) ?? workerAt(parcels.root + page.files.worker);
}

/** What the board script takes for a `model`. */
function modelOf(worker, vega) {
  const listeners = new Set();
  const deliver = (reply) => listeners.forEach((listener) => listener(reply));
  worker.onerror = (error) => showFailure("old", error.message);
  worker.onmessage = ({ data }) => {
    if (data.snapshot) return addEventListener("birdtable-drawn", () => parcels.keep(page.snapshot, data.snapshot), { once: true });
    if (data.failure) {
      parcels.forget(page.snapshot); // so that trying again starts afresh
      return showFailure(["CompileError", "SyntaxError"].includes(data.failure) ? "old" : "broken", data.text);
    }
    const reply = JSON.parse(data.reply);
    if (reply.html !== undefined) {
      byId("still")?.remove();
      veil.hidden = true;
    }
    deliver(reply);
  };
  return {
    get: (name) => page[name],
    send: (message) => (message.act === "vega" ? deliver({ vega }) : worker.postMessage(JSON.stringify(message))),
    on: (_, listener) => listeners.add(listener),
    off: (_, listener) => listeners.delete(listener),
  };
}

async function start() {
  if (location.protocol === "file:") return showState("disk");
  if (!window.Worker || !window.DecompressionStream || !window.WebAssembly?.Tag) return showState("old");
  const worker = await startWorker();
  if (!worker) return showState("forbidden");
  const kept = await Promise.all(Object.values(page.parcels).map((path) => parcels.kept(path)));
  showState(kept.every(Boolean) ? "starting" : "fetching");
  const engine = fetchEngine(), numpy = page.numpy && fetchNumpy(parcels.root + page.numpy, engine);
  const { vega: vegaBytes, ...parts } = Object.assign(...(await Promise.all([engine, numpy])));
  const vega = new TextDecoder().decode(vegaBytes);
  showState("starting");
  const { route, lang, targets } = page, query = Object.fromEntries(new URLSearchParams(location.search));
  const files = { loader: parcels.root + page.files.loader, glue: parcels.root + page.files.glue };
  worker.postMessage({ parts, files, page: { route, lang, targets, query } }, Object.values(parts));
  render({ model: modelOf(worker, vega), el: byId("board") });
  if (page.hasCharts) runVega(vega); // while the worker starts
}

addEventListener("birdtable-trouble", ({ detail }) => {
  const notice = document.querySelector(`[data-trouble=${detail.trouble}]`);
  if (notice) notice.hidden = !detail.isSo || !veil.hidden;
});
// A page that Back has thawed knows nothing of the games that were saved meanwhile.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

let whyNotFetched = isSandboxed ? "sandboxed" : "unreachable";
addEventListener("securitypolicyviolation", ({ effectiveDirective }) => {
  if (effectiveDirective === "connect-src") showFailure((whyNotFetched = "forbidden"), effectiveDirective);
});

showStill();
start().catch((error) => showFailure(whyNotFetched, error));
