/** Tells the screen when the export menu is first opened, and asks for each next part of a long export. */
behaviours.push((stage) => {
  const send = (act, value = "") => stage.dispatchEvent(new CustomEvent("act", { detail: { act, value } }));

  async function svgOf(spec) {
    await window.vegaHasRun;
    const { view, finalize } = await embedChart(document.createElement("div"), JSON.parse(spec));
    return view.toSVG().finally(finalize);
  }

  /** On the static site Python cannot draw a chart, so the progress bar holds the spec of one for Vega to draw. */
  async function askForWhatIsDue() {
    const menu = stage.querySelector(".exporting"), progress = menu?.querySelector("progress[value]"), spec = progress?.dataset.chart;
    if (spec) {
      const svg = await svgOf(spec);
      if (progress.dataset.chart === spec) send("export-more", svg);
    } else if (progress) send("export-more");
    else if (menu?.matches("[open][data-unopened]")) send("export-open");
  }

  stage.addEventListener("toggle", askForWhatIsDue, true);
  stage.addEventListener("scene", askForWhatIsDue);
  // Even a short export takes a moment. The next scene hides this bar again.
  stage.addEventListener("click", ({ target }) => {
    if (target.closest("[data-act=export]")) stage.querySelector(".exporting progress").hidden = false;
  });
});
