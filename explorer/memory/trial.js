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
    document.addEventListener("visibilitychange", () => this.finish([]), { signal: timed.signal });
    this.running.signal.addEventListener("abort", () => timed.abort());
    this.scrollIntoView({ block: "nearest" });
    await this.show(ready, READY_MS);
    for (const card of cards) {
      await this.show(null, BLANK_MS);
      await this.show(card, 1000 * this.dataset.study);
    }
    for (let left = Number(this.dataset.delay); left > 0; left -= 1) {
      delay.querySelector(".countdown").textContent = left;
      await this.show(delay, 1000);
    }
    timed.abort();
    const answers = [];
    for (const question of questions) {
      await this.show(null, BLANK_MS);
      answers[question.dataset.card] = await this.ask(question);
    }
    this.finish(answers);
  }

  /** Never resolves once the trial is over, which ends `run`. */
  show(step, milliseconds) {
    const spot = this.querySelector(".spot");
    if (spot.firstChild !== step) spot.replaceChildren(step ?? "");
    return new Promise((resolve) => setTimeout(() => this.running.signal.aborted || resolve(), milliseconds));
  }

  ask(question) {
    this.querySelector(".spot").replaceChildren(question);
    question.focus({ preventScroll: true });
    const buttons = [...question.querySelectorAll("button")];
    return new Promise((resolve) => {
      for (const button of buttons) button.onclick = () => resolve(button.value);
      question.onkeydown = ({ code, repeat }) => repeat || buttons[code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] - 1]?.click();
    });
  }

  finish(answers) {
    if (this.running.signal.aborted) return;
    this.running.abort();
    this.querySelector(".spot").replaceChildren();
    const form = this.querySelector("form");
    form.elements.answers.value = answers.join(" ");
    form.requestSubmit();
  }
}

if (!customElements.get("memory-trial")) customElements.define("memory-trial", MemoryTrial);
