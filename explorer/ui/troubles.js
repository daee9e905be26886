/** Shows or hides a notice of troubles.html at each "birdtable-trouble" event, until the signal says to stop. */
function showTroubles(root, signal) {
  const notice = (trouble) => root.querySelector(`[data-trouble=${trouble}]`);
  notice("silent").querySelector("button").onclick = () => location.reload();
  addEventListener("birdtable-trouble", ({ detail }) => {
    notice(detail.trouble).hidden = !detail.isSo;
    if (!notice("gone").hidden) notice("silent").hidden = true;
  }, { signal });
}
