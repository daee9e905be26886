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

  /** A notice that floats is a popover, since only another popover can lie over a lesson on the projector. */
  function tell(trouble, isSo) {
    const line = notice(trouble);
    line.hidden = !isSo;
    if (line.popover && line.isConnected) line.togglePopover(isSo);
  }

  dispatchEvent(new CustomEvent("birdtable-header"));
  if (marimoPage.isExport) { // there is no server, and no other page to go to
    root.querySelector("header").hidden = true;
    notice("exported").hidden = false;
    return undefined;
  }

  // The language switch keeps the rest of the address, and with it the reader's place.
  for (const type of ["click", "auxclick"]) {
    root.addEventListener(type, ({ target }) => {
      const link = target.closest("[data-lang]");
      if (!link) return;
      const url = new URL(location.href);
      url.searchParams.set("lang", link.dataset.lang);
      link.href = url;
    });
  }
  notice("silent").querySelector("button").onclick = () => location.reload();
  addEventListener("birdtable-trouble", ({ detail }) => {
    tell(detail.trouble, detail.isSo && (detail.trouble !== "silent" || notice("gone").hidden));
  }, { signal: done.signal });

  // marimo says nothing when its server goes. All that matters is in the browser, so a reload brings it back.
  const pulse = setInterval(async () => {
    const isUp = await marimoPage.isServerUp();
    if (isUp && !notice("gone").hidden) location.reload();
    else tell("gone", !isUp);
  }, PULSE_MS);

  return () => {
    done.abort();
    clearInterval(pulse);
  };
}

export default { render };
