/** Whether this is marimo's own HTML export, which has no server behind it. */
window.isNotebookExport = Boolean(window.__MARIMO_STATIC__);

/** What our widgets need of the page that marimo draws around them. */
const marimoPage = {
  /** Makes the notebook the page's main landmark. */
  markMain: () => document.getElementById("App")?.setAttribute("role", "main"),

  /** A refusal comes from a server too, whose page will say why; a 502 or 503 comes from a proxy that has lost it. */
  isServerUp: () => fetch("./health", { cache: "no-store" }).then((reply) => reply.status < 500, () => false),
};
