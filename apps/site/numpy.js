/**
 * For a page that uses numpy: a promise of `{ numpy: bytes }`, or of `{}` if it has not come soon after the engine.
 * The page works without it, only slowly. It stays out of the offline store: the browser's own cache keeps it.
 */
async function fetchNumpy(address, engine) {
  const PATIENCE_MS = 4000;
  const bytes = fetch(address, { cache: "force-cache" })
    .then(({ body }) => new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer())
    .catch(() => void fetch(address, { cache: "reload" }).catch(() => {})); // so that the cache keeps no bad answer
  const tooLate = engine.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
  const numpy = await Promise.race([bytes, tooLate]);
  return numpy ? { numpy } : {};
}
