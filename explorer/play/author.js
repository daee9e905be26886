/** Tells the screen when the export menu is first opened, and asks for each next part of a long export. */
behaviours.push((stage) => {
  function askForWhatIsDue() {
    const menu = stage.querySelector(".exporting");
    const act = menu?.querySelector("progress[value]") ? "export-more" : menu?.matches("[open][data-unopened]") && "export-open";
    if (act) stage.dispatchEvent(new CustomEvent("act", { detail: { act, value: "" } }));
  }

  stage.addEventListener("toggle", askForWhatIsDue, true);
  stage.addEventListener("scene", askForWhatIsDue);
  // Even a short export takes a moment. The next scene hides this bar again.
  stage.addEventListener("click", ({ target }) => {
    if (target.closest("[data-act=export]")) stage.querySelector(".exporting progress").hidden = false;
  });
});
