/** Shows a page's content while marimo loads. `BOARD` has its screen's `socket`, `shell` and `storage`, or is null. */
const HEAD_START_MS = 1000; // marimo's files would hold the charts up, so they wait for them, but no longer than this
const GIVE_UP_MS = 30000; // a notebook that fails draws nothing, and its error must not stay covered
const SETTLING_MS = 4000;
const opening = document.getElementById("birdtable-opening");
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const next = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
const givenUp = next(window, "birdtable-header").then(() => after(GIVE_UP_MS));
const startMarimo = () => loadMarimo(document.getElementById("opening-front-end"));

/** A closed shadow root keeps marimo's styles out, and its buttons from being taken for the live ones. */
const newBox = () => opening.appendChild(document.createElement("div")).attachShadow({ mode: "closed" });

/** The screen's first reply with a scene in it, or null. It sees what the browser has kept, and changes none of it. */
function firstScene() {
  const socket = new WebSocket(socketAddress(BOARD.socket)), shelf = new Shelf(`birdtable/${BOARD.storage}/`);
  return new Promise((resolve) => {
    socket.onopen = () => socket.send(JSON.stringify({ act: "open" }));
    socket.onclose = () => resolve(null);
    socket.onmessage = async ({ data }) => {
      const reply = JSON.parse(data);
      if (reply.html !== undefined) resolve(reply);
      else socket.send(JSON.stringify({ act: "stored", ...(await shelf.read(reply.wants)) }));
    };
  }).finally(() => socket.close());
}

/** A new game's seed goes into the address, so that the notebook deals the cards of the picture. */
function keepDeal({ seed, game }) {
  const url = new URL(location.href);
  if (!seed || game || !["new", "", null].includes(url.searchParams.get("seed"))) return;
  url.searchParams.set("seed", seed);
  history.replaceState(null, "", url);
}

/** The element at a point, inside whatever open shadow roots it lies. */
function elementAt(x, y, root = document) {
  const found = root.elementFromPoint(x, y);
  return found?.shadowRoot && found.shadowRoot !== root ? elementAt(x, y, found.shadowRoot) : found;
}

/** Holds the heading that is being read where it is, while the notebook's charts above it still grow, or until a touch. */
function keepPlace(frame) {
  const headings = (page) => [...page.querySelectorAll("h1, h2, h3")], top = (part) => part.getBoundingClientRect().top;
  const read = headings(frame.contentDocument).filter((heading) => top(heading) < innerHeight).pop();
  const live = headings(document).find((heading) => heading.textContent === read?.textContent);
  if (!live || !frame.contentWindow.scrollY) return;
  live.style.scrollMarginTop = `${top(frame) + top(read)}px`;
  const hold = () => live.scrollIntoView({ behavior: "instant" }), holding = setInterval(hold, 30);
  hold();
  Promise.race([after(SETTLING_MS), ...["wheel", "pointerdown", "keydown"].map((type) => next(window, type))])
    .then(() => clearInterval(holding));
}

/** Takes the opening away. A button that was pressed on it is pressed on the live board, if that has it in its place. */
function handOver(pressed) {
  const box = pressed?.getBoundingClientRect();
  scrollMarimoTo(opening.scrollTop);
  if (frame) keepPlace(frame);
  opening.remove();
  const live = box && elementAt(box.x + box.width / 2, box.y + box.height / 2)?.closest("[data-act]");
  if (live && ["act", "value"].every((name) => live.dataset[name] === pressed.dataset[name])) live.click();
}

async function openOnBoard() {
  const box = newBox(), scene = await firstScene();
  box.innerHTML = `${BOARD.shell}<div class="paper stage">${scene?.html ?? ""}</div>
    <style>*, ::before, ::after { animation: none !important; } [data-pressed] { outline: 4px solid var(--accent) !important; }</style>`;
  const stage = box.querySelector(".stage"), charts = new Charts(stage);
  for (const field of stage.querySelectorAll("input, textarea, select")) field.inert = true; // what was typed would be lost
  stage.addEventListener("submit", (event) => event.preventDefault());
  stage.addEventListener("click", ({ target }) => {
    box.querySelector("[data-pressed]")?.removeAttribute("data-pressed");
    target.closest("button[data-act]:not([aria-disabled=true])")?.setAttribute("data-pressed", "");
  });
  if (scene) {
    keepDeal(scene.address);
    await Promise.race([charts.update(scene.specs, scene.rows).catch(console.error), after(HEAD_START_MS)]);
  }
  startMarimo();
  await Promise.race([next(window, "birdtable-drawn"), givenUp]);
  charts.close();
  handOver(box.querySelector("[data-pressed]"));
}

/** An exploration can be read, as its export, until the notebook has run to its last cell. */
async function openOnDocument(frame) {
  await Promise.race([next(frame, "load"), after(HEAD_START_MS)]);
  startMarimo();
  const ended = new Promise((resolve) => {
    new MutationObserver((_, observer) => document.querySelector(".explore-end") && resolve(observer.disconnect()))
      .observe(document.body, { subtree: true, childList: true });
  });
  await Promise.race([ended, givenUp]);
  handOver();
}

newBox().append(document.getElementById("opening-header").content);
const frame = opening.querySelector("iframe");
if (BOARD) openOnBoard();
else if (frame) openOnDocument(frame);
else {
  startMarimo();
  next(window, "birdtable-header").then(() => handOver());
}
