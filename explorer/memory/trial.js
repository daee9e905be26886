/** Study, delay and recall, on the browser's own clock. It starts when it enters a page, and ends by submitting its form. */
class MemoryTrial extends HTMLElement {
  static READY_MS = 1200;
  static BLANK_MS = 300; // between two cards; also too short for the second half of a double click to answer

  connectedCallback() {
    if (this.running) return;
    this.running = new AbortController();
    // From here on a back is in the page only while it is on show.
    const take = (selector) => [...this.querySelectorAll(selector)].map((step) => (step.remove(), step.content.firstElementChild));
    this.run(...["ready", "study", "delay", "ask"].map((phase) => take(`template[data-phase=${phase}]`)));
  }

  disconnectedCallback() {
    queueMicrotask(() => this.isConnected || this.running.abort());
  }

  async run([ready], cards, [delay], questions) {
    const { READY_MS, BLANK_MS } = MemoryTrial;
    const timed = new AbortController();
    // A hidden page shows nothing and its timers drift, so such a trial must not count.
    document.addEventListener("visibilitychange", () => timed.signal.aborted || this.finish({}), { signal: timed.signal });
    this.running.signal.addEventListener("abort", () => timed.abort());
    this.scrollIntoView({ block: "nearest" });
    await this.show(ready, READY_MS);
    for (const card of cards) {
      await this.show(null, BLANK_MS);
      await this.show(card, 1000 * this.dataset.study);
    }
    const sums = [];
    for (let left = Number(this.dataset.delay); left > 0; left -= 1) {
      delay.querySelector(".countdown").textContent = left;
      const isNew = !delay.isConnected;
      const second = this.show(delay, 1000);
      if (isNew && delay.dataset.sums) this.distract(delay, sums);
      await second;
    }
    timed.abort();
    const answers = [], milliseconds = [];
    // A press meant for the last sum must not answer the first question.
    if (delay.dataset.sums) await this.show(null, BLANK_MS);
    for (const question of questions) {
      await this.show(null, BLANK_MS);
      this.querySelector(".spot").replaceChildren(question);
      const shown = performance.now();
      answers[question.dataset.card] = await this.press(question);
      milliseconds[question.dataset.card] = Math.round(performance.now() - shown);
    }
    this.finish({ answers, milliseconds, sums });
  }

  /** Shows one sum after another, for as long as the step is in the page, and adds each answer to `said`. */
  async distract(step, said) {
    for (const sum of step.dataset.sums.split(",").filter(Boolean)) {
      step.querySelector(".sum").textContent = sum;
      said.push(await this.press(step));
    }
  }

  /** Never resolves once the trial is over, which ends `run`. */
  show(step, milliseconds) {
    const spot = this.querySelector(".spot");
    if (spot.firstChild !== step) spot.replaceChildren(step ?? "");
    return new Promise((resolve) => setTimeout(() => this.running.signal.aborted || resolve(), milliseconds));
  }

  /** The value of the next button pressed in a step, or chosen by its number's key. */
  press(step) {
    step.focus({ preventScroll: true });
    const buttons = [...step.querySelectorAll("button")];
    return new Promise((resolve) => {
      for (const button of buttons) button.onclick = () => resolve(button.value);
      step.onkeydown = ({ code, repeat }) => repeat || buttons[code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] - 1]?.click();
    });
  }

  finish(fields) {
    if (this.running.signal.aborted) return;
    this.running.abort();
    this.querySelector(".spot").replaceChildren();
    const form = this.querySelector("form");
    for (const [name, values] of Object.entries(fields)) form.elements[name].value = values.join(" ");
    form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  }
}

if (!customElements.get("memory-trial")) customElements.define("memory-trial", MemoryTrial);
