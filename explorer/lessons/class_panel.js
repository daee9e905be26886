/** The class's votes and real rolls, on the teacher's served page: a board, whose screen runs behind a WebSocket. */
class ClassPanel {
  /** `changed` is called when `columns`, the class's rolls, are new. */
  constructor({ url, script, shell }, changed) {
    Object.assign(this, { changed, element: document.createElement("div"), told: {}, wanted: {} });
    this.readRolls("[]");
    import(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))).then((board) => this.connect(board, url, shell));
  }

  connect(board, url, shell) {
    const address = new URL(url, location.href).href.replace(/^http/, "ws");
    board.default.render({ model: board.socketModel(address, { shell, storage: "" }), el: this.element });
    this.stage = this.element.firstChild.shadowRoot.querySelector(".stage");
    this.stage.style.cssText = "font: inherit; background: none";
    this.stage.addEventListener("scene", () => {
      if (this.readRolls(this.stage.querySelector("[data-class-rows]")?.dataset.classRows ?? "[]")) this.changed();
    });
    this.tell();
  }

  readRolls(text) {
    if (text === this.text) return false;
    const rolls = JSON.parse(text), column = (name) => [name, rolls.map((roll) => roll[name])];
    Object.assign(this, { text, columns: Object.fromEntries(["group", "hit", "first", "second"].map(column)) });
    return true;
  }

  /** A press on the lesson takes a chart of votes away, which would hide what the press has done. */
  pressed(act) {
    if (act !== "projector" && this.stage?.querySelector(".class-results")) delete this.told.at;
  }

  /** Moves into the screen's `slot`, if it has one, and tells the server what the lesson shows. */
  follow(slot, place) {
    const { stage, answer } = place.values;
    if (slot && this.element.parentNode !== slot) slot.append(this.element);
    if (!slot) this.element.remove();
    const answered = answer ? "exit" : place.isPast("experiment") ? "predict" : "";
    this.wanted = { answered, at: !slot ? "" : stage === "predict" || stage === "exit" ? stage : "dice" };
    this.tell();
  }

  /** A hidden button is pressed, so that the board sends the act in its turn. */
  tell() {
    for (const [act, value] of Object.entries(this.wanted)) {
      if (!this.stage || this.told[act] === value) continue;
      this.told[act] = value;
      const button = this.stage.appendChild(Object.assign(document.createElement("button"), { hidden: true }));
      Object.assign(button.dataset, { act, value });
      button.click();
      button.remove();
    }
  }
}
