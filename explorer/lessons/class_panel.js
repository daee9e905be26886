/** The class's votes and real results, on the teacher's served page: a board, whose screen runs behind a WebSocket. */
class ClassPanel {
  static PATIENCE_MS = 20000;

  /** `lesson` is the lesson's own stage. `changed` is called when `tables`, the class's rows by name, are new. */
  constructor({ url, script, shell }, lesson, changed) {
    Object.assign(this, { lesson, changed, element: document.createElement("div"), told: {}, wanted: {}, tables: {}, text: "{}" });
    import(URL.createObjectURL(new Blob([script], { type: "text/javascript" }))).then((board) => this.connect(board, url, shell));
    addEventListener("birdtable-trouble", ({ detail }) => { this.isSilent ||= detail.trouble === "gone"; });
    let inTurn = Promise.resolve();
    lesson.addEventListener("clicker", (event) => {
      event.preventDefault();
      inTurn = inTurn.then(() => this.caughtUp()).then(() => this.clicked(event.detail));
    });
  }

  connect(board, url, shell) {
    const address = new URL(url, location.href).href.replace(/^http/, "ws");
    board.default.render({ model: board.socketModel(address, { shell, storage: "" }), el: this.element });
    this.stage = this.element.firstChild.shadowRoot.querySelector(".stage");
    this.stage.style.cssText = "font: inherit; background: none";
    this.stage.addEventListener("scene", () => {
      this.isSilent = false;
      // While no phone has joined, the QR code opens by itself, once: a clicker could not open it.
      const code = this.stage.querySelector("[data-is-needed]");
      if (code && !code.wasOpened) code.open = code.wasOpened = true;
      const { tables: text = "{}" } = this.facts;
      if (text === this.text) return;
      Object.assign(this, { text, tables: JSON.parse(text) });
      this.changed();
    });
    this.tell();
  }

  /** The data attributes of panel.html. */
  get facts() {
    return this.stage?.querySelector(".class-panel")?.dataset ?? {};
  }

  /** Waits for the answer to all that was sent. A server that is gone does not hold the clicker up, and a silent one only once. */
  async caughtUp() {
    const deadline = performance.now() + ClassPanel.PATIENCE_MS;
    while (this.wanted.at && !this.isSilent && (!this.stage || "busy" in this.stage.dataset)) {
      this.isSilent ||= performance.now() > deadline;
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  /** A clicker's "forward" or "back" goes to the class while that has a step to take, and otherwise `toLesson`. */
  clicked({ act, toLesson }) {
    const facts = this.isSilent ? {} : this.facts, dueSwitch = this.lesson.querySelector(".lesson [data-due]");
    if (facts[act] && facts.at === this.wanted.at) this.send(act);
    else if (act === "forward" && facts.address && dueSwitch) dueSwitch.click();
    else toLesson(facts.wasAsked && facts.at === "predict" ? "class-was-asked" : "");
  }

  /** A press on the lesson takes a chart of votes away, which would hide what the press has done. */
  pressed(act) {
    if (act !== "projector" && this.stage?.querySelector(".class-results")) delete this.told.at;
  }

  /** Moves into the screen's `slot`, if it has one, and tells the server what the lesson shows. */
  follow(slot, place) {
    if (slot && this.element.parentNode !== slot) slot.append(this.element);
    if (!slot) this.element.remove();
    const answered = place.values.answer ? "exit" : place.isPast("experiment") ? "predict" : "";
    this.wanted = { answered, at: slot?.dataset.activity ?? "" };
    this.tell();
  }

  tell() {
    for (const [act, value] of Object.entries(this.wanted)) {
      if (!this.stage || this.told[act] === value) continue;
      this.told[act] = value;
      this.send(act, value);
    }
  }

  send(act, value = "") {
    this.stage.dispatchEvent(new CustomEvent("act", { detail: { act, value, isMove: false } }));
  }
}
