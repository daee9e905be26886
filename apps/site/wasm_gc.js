/**
 * Keeps Pyodide from using wasm-gc on WebKit, where it can crash the tab on iOS 18 (WebKit bug 293113).
 *
 * Pyodide compiles two tiny modules that use it, and does their work in JavaScript if they will not compile. A worker
 * cannot tell an iPad from a Mac, so they are refused on all of WebKit.
 */
if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
  const { compile, Module } = WebAssembly, MOST_BYTES = 1000, EXPORTS = /JsvError_Check|trampoline_call/;
  const checked = (bytes) => {
    if (bytes.byteLength < MOST_BYTES && EXPORTS.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("wasm-gc");
    return bytes;
  };
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
}
