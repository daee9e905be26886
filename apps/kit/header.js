const PULSE_MS = 3000;

/** Gives marimo's page our paper, language, title and a main landmark. */
function dress(model) {
  document.documentElement.lang = model.get("lang");
  document.title = model.get("title");
  marimoPage.markMain();
  if (!document.getElementById("birdtable-look")) document.head.insertAdjacentHTML("beforeend", model.get("look"));
}

function render({ model, el }) {
  dress(model);
  const root = el.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.innerHTML = model.get("html");
  const done = new AbortController();
  const notice = (trouble) => root.querySelector(`[data-trouble=${trouble}]`);
  dispatchEvent(new CustomEvent("birdtable-header"));
  if (window.isNotebookExport) { // there is no server, and no other page to go to
    root.querySelector("header").hidden = true;
    notice("exported").hidden = false;
    return undefined;
  }

  keepPlaceInLanguageLinks(root);
  showTroubles(root, done.signal);

  // marimo says nothing when its server goes. All that matters is in the browser, so a reload brings it back.
  const pulse = setInterval(async () => {
    const isUp = await marimoPage.isServerUp();
    if (isUp && !notice("gone").hidden) location.reload();
    else dispatchEvent(new CustomEvent("birdtable-trouble", { detail: { trouble: "gone", isSo: !isUp } }));
  }, PULSE_MS);

  return () => {
    done.abort();
    clearInterval(pulse);
  };
}

export default { render };
