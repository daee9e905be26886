"""Scripts that change a browser for a test: see `visit(script=…)`."""

BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });"""
NO_SERVICE_WORKER = "delete Navigator.prototype.serviceWorker;"
"""With it, a page of the static site does not fetch the whole site for use offline."""
HURRY_THE_BOTS = """{ const later = setTimeout;
  window.setTimeout = (work, ms, ...rest) => later(work, [700, 1400].includes(ms) ? 0 : ms, ...rest); }"""
HURRY_THE_TRIALS = """customElements.whenDefined("memory-trial").then(({ prototype }) => {
  const { show } = prototype;
  prototype.show = function (step, ms) { return show.call(this, step, step ? 0 : ms); };
});"""
"""Cards and delays pass at once. The blank between two questions stays, since it parts two presses."""
