/**
 * The service worker, which keeps the site for use with no network. The build puts `SITE` before this script: the paths
 * of the `engine`'s parcels and of its `snapshot`, and by language those of its `pages`: for playing, then the rest.
 * `notKept` is, by language, the page to show for one that cannot be had.
 *
 * Online, a page always comes from the server, and names by their hashes the parcels that belong with it. Offline, it
 * comes from the last build that was kept whole. So no page ever meets another build's engine.
 */
const PATIENCE_MS = 3000;
const TYPES = { html: "text/html; charset=utf-8", js: "text/javascript", json: "application/json", png: "image/png" };
const root = registration.scope, parcels = new Parcels(root), allPages = Object.values(SITE.pages).flat();

const withoutHash = (path) => path.slice(0, path.lastIndexOf("-"));

async function keptPaths() {
  return (await (await parcels.store).keys()).map(({ url }) => url.slice(root.length));
}

async function keep(paths) {
  for (const path of paths) {
    if (!(await parcels.kept(path))) await parcels.open(path);
  }
  const kept = await keptPaths();
  if (!paths.every((path) => kept.includes(path))) throw new Error("The store is full, or has been cleared.");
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

/** The language and the file that an address names, with or without ".html" and a final slash. */
function fileAt(url) {
  const parts = url.pathname.slice(new URL(root).pathname.length).split("/");
  const [lang, file] = parts[0] in SITE.pages ? parts : [undefined, ""];
  return { lang, name: file?.includes(".") ? file : `${file || "index"}.html` };
}

/** The site's languages: the one asked for, then the reader's. */
function byPreference(lang) {
  const wanted = [lang, ...navigator.languages.map((tag) => tag.split("-")[0]), ...Object.keys(SITE.pages)];
  return [...new Set(wanted)].filter((each) => each in SITE.pages);
}

const fileResponse = (bytes, name) => new Response(bytes, { headers: { "Content-Type": TYPES[name.split(".").pop()] } });

/** A file from its language's parcels. Failing that, a redirect to the same file in a language that is kept. */
async function keptFile(url) {
  const { lang, name } = fileAt(url);
  for (const other of byPreference(lang)) {
    const bytes = await keptBytes(other, name);
    if (bytes) return other === lang ? fileResponse(bytes, name) : Response.redirect(`${root}${other}/${name}${url.search}`);
  }
}

async function answer(request) {
  const url = new URL(request.url), fromServer = fetch(request, { cache: "no-cache" });
  const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fromServer, tooLate]).catch(() => undefined);
  if (response && response.status < 500) return response;
  const notKept = () => (request.mode === "navigate" ? fileResponse(SITE.notKept[byPreference(fileAt(url).lang)[0]], "html") : Response.error());
  return (await keptFile(url)) ?? fromServer.catch(notKept);
}

addEventListener("fetch", (event) => {
  const { method, url } = event.request, folder = url.slice(root.length).split(/[/?#]/)[0];
  const isOurs = url.startsWith(root) && (folder in SITE.pages || folder === "" || folder === "index.html");
  if (method === "GET" && isOurs) event.respondWith(answer(event.request));
});
