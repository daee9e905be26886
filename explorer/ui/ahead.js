/** Shows the scenes that ahead.py has written down. They go by their numbers, and a press is "ACT VALUE". */
class PageAhead {
  constructor(stage, written) {
    Object.assign(this, written, { stage, current: undefined, addressBar: new AddressBar() });
  }

  /** The scene that a press leads to, if it leads anywhere. A scene's leads are a press, its scene, the next press… */
  after(scene, press) {
    const leads = this.scenes[scene]?.[1] ?? [];
    const at = leads.findIndex((number, index) => index % 2 === 0 && this.texts[number] === press);
    return at < 0 ? undefined : leads[at + 1];
  }

  /** A scene's `address`, and the plan's `note` on it. */
  about(scene) {
    const [address, note] = JSON.parse(this.texts[this.scenes[scene][3]]);
    return { address, note };
  }

  /** With no number, the page's only scene stays as it is. */
  show(scene) {
    if (scene !== undefined) {
      const [blocks, , said] = this.scenes[(this.current = scene)];
      morph(this.stage, blocks.flatMap((block) => this.blocks[block]).map((line) => this.lines[line]).join("\n"));
      document.getElementById("voice").textContent = this.texts[said];
      try {
        this.addressBar.show(this.about(scene).address);
      } catch { /* A sandboxed frame has no address of its own. */ }
    }
    this.stage.dispatchEvent(new CustomEvent("scene"));
  }
}

{
  const stage = document.querySelector(".stage");
  let answer; // there is nothing to press until the guide has opened the page
  listenForPresses(stage, (act, value) => answer?.(act, value));
  stage.addEventListener("act", ({ detail }) => answer?.(detail.act, detail.value));
  for (const behaviour of behaviours) behaviour(stage);
  guide(new PageAhead(stage, JSON.parse(document.getElementById("scenes").textContent))).then((answers) => { answer = answers; });
}
