/** Stands in for iOS 18: `crashes` counts the times that the engine's worker starts one of Pyodide's wasm-gc modules. */
window.crashes = 0;
{
  function inWorker() {
    const { instantiate, Instance, Module } = WebAssembly;
    const checked = (module) => {
      const names = Module.exports(module).map(({ name }) => name);
      if (names.length < 9 && /Jsv|trampoline/.test(names)) new BroadcastChannel("crash").postMessage("");
      return module;
    };
    WebAssembly.instantiate = (module, imports) => instantiate(checked(module), imports);
    WebAssembly.Instance = new Proxy(Instance, { construct: (_, [module, imports]) => new Instance(checked(module), imports) });
  }

  const watched = (parts) => (/loadPyodide/.test(parts[0]) ? [`(${inWorker})();`, ...parts] : parts);
  window.Blob = new Proxy(Blob, { construct: (Blob, [parts, options]) => new Blob(watched(parts), options) });
  window.crashChannel = Object.assign(new BroadcastChannel("crash"), { onmessage: () => crashes++ });
}
