/**
 * The service worker, which keeps the site for use with no network. The build puts `SITE` before this script: the paths
 * of the `engine`'s parcels and of its `snapshot`, and by language those of its `pages`: for playing, then the rest.
 *
 * Online, a page always comes from the server, and names by their hashes the parcels that belong with it. Offline, it
 * comes from the last build that was kept whole. So no page ever meets another build's engine.
 */
const PATIENCE_MS = 3000;
const TYPES = { html: "text/html; charset=utf-8", json: "application/json", png: "image/png" };
const root = registration.scope, parcels = new Parcels(root), allPages = Object.values(SITE.pages).flat();

const withoutHash = (path) => path.slice(0, path.lastIndexOf("-"));

async function keptPaths() {
  return (await (await parcels.store).keys()).map(({ url }) => url.slice(root.length));
}

async function keep(paths) {
  for (const path of paths) {
    if (!(await parcels.kept(path))) await parcels.open(path);
    if (!(await parcels.kept(path))) throw new Error(`There is no room to keep ${path}`);
  }
}

// A new build takes over only once it has all that the old one had.
addEventListener("install", (event) => event.waitUntil((async () => {
  const before = (await keptPaths()).map(withoutHash);
  await keep([...SITE.engine, ...allPages.filter((path) => before.includes(withoutHash(path)))]);
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const current = [...SITE.engine, SITE.snapshot, ...allPages];
  for (const path of await keptPaths()) {
    if (!current.includes(path)) await parcels.forget(path);
  }
  await clients.claim();
})()));

// A page asks for its language to be kept, whole or just for playing, and is told when it has been.
addEventListener("message", (event) => {
  const { lang, isWhole } = event.data, pages = isWhole ? SITE.pages[lang] : SITE.pages[lang].slice(0, 1);
  event.waitUntil(keep([...SITE.engine, ...pages]).then(() => event.source.postMessage("kept"), () => {}));
});

async function keptBytes(lang, name) {
  for (const path of SITE.pages[lang] ?? []) {
    const bytes = (await parcels.kept(path)) && new Map(unzip(await parcels.open(path))).get(name);
    if (bytes) return bytes;
  }
}

/** A file from its language's parcels. Failing that, a redirect to the same file in a language that is kept. */
async function keptFile(url) {
  const [, lang, file] = url.pathname.slice(new URL(root).pathname.length).match(/^(?:([^/]+)\/)?(.*)$/);
  const name = file.includes(".") ? file : `${file || "index"}.html`; // some hosts drop ".html" from addresses
  for (const other of new Set([lang, ...navigator.languages.map((tag) => tag.split("-")[0]), ...Object.keys(SITE.pages)])) {
    const bytes = await keptBytes(other, name);
    if (bytes && other !== lang) return Response.redirect(`${root}${other}/${name}${url.search}`);
    if (bytes) return new Response(bytes, { headers: { "Content-Type": TYPES[name.split(".").pop()] } });
  }
}

async function answer(request) {
  const fromServer = fetch(request, { cache: "no-cache" });
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fromServer, tooLate]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await keptFile(new URL(request.url))) ?? fromServer;
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request, folder = url.slice(root.length).split(/[/?#]/)[0];
  const isOurs = url.startsWith(root) && (folder in SITE.pages || folder === "" || folder === "index.html");
  if (method === "GET" && isOurs) event.respondWith(answer(event.request));
});
