/** Runs Python off the page's thread. The first message brings the engine and the page; the others are the board's. */
const HOME = "https://runtime.invalid/"; // never asked: see `fetch` below

async function start({ parts, files: plain, page }) {
  // Where a content security policy lets no script run from a blob, the same script comes from its plain file.
  const load = (name) => import(URL.createObjectURL(new Blob([parts[name]], { type: "text/javascript" }))).catch(() => import(plain[name]));
  // Pyodide fetches two files by name. It gets them from here, and has no way to the network.
  const files = { [`${HOME}python_stdlib.zip`]: parts.stdlib, [`${HOME}pyodide.asm.wasm`]: "" };
  self.fetch = async (url) => (String(url) in files ? new Response(files[url]) : Response.error());
  // Compiled here, since Pyodide would wait for ever in a browser that cannot compile it.
  const [module, { loadPyodide }, glue] = await Promise.all([WebAssembly.compile(parts.wasm), load("loader"), load("glue")]);
  WebAssembly.instantiateStreaming = async (_, imports) => ({ module, instance: await WebAssembly.instantiate(module, imports).catch(fail) });

  const python = await loadPyodide({
    indexURL: HOME,
    packageBaseUrl: HOME,
    lockFileContents: new TextDecoder().decode(parts.lock),
    stderr: console.error,
    createPyodideModule: glue.default,
    // Private options, which the pinned version has. With a snapshot of its memory, Python need not start again.
    ...(parts.snapshot ? { _loadSnapshot: parts.snapshot } : { _makeSnapshot: true }),
    fsInit(FS, { sitePackages }) {
      for (const [name, bytes] of [parts.libraries, parts.birdtable, parts.numpy].flatMap((part) => (part ? [...unzip(part)] : []))) {
        const path = `${sitePackages}/${name}`;
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, bytes, { canOwn: true });
      }
    },
  });
  if (!parts.snapshot) {
    python.runPython("import gc, birdtable.apps.site.worker; gc.freeze()"); // no move should wait for a sweep of the modules
    const snapshot = python.makeMemorySnapshot();
    postMessage({ snapshot }, [snapshot.buffer]);
  }
  return python.pyimport("birdtable.apps.site.worker").start(JSON.stringify(page));
}

function fail(error) {
  postMessage({ failure: error.name, text: String(error) });
}

onmessage = ({ data }) => {
  const started = start(data);
  started.catch(fail);
  onmessage = ({ data: message }) => started.then((answer) => postMessage({ reply: answer(message) })).catch(fail);
};
postMessage("ready");
