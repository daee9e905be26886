/** Loads marimo from the tags that page.py took out of its page. Its script runs last, since it copies the style sheets. */
function loadMarimo(template) {
  const files = document.importNode(template.content, true), script = files.removeChild(files.querySelector("script"));
  const sheets = [...files.querySelectorAll("link[rel=stylesheet]")];
  const loaded = sheets.map((sheet) => new Promise((resolve) => { sheet.onload = sheet.onerror = resolve; }));
  document.body.prepend(files);
  Promise.all(loaded).then(() => document.body.append(script));
}

/** Scrolls the notebook, which lies in a box of its own. */
const scrollMarimoTo = (top) => document.getElementById("App")?.scrollTo(0, top);
