/** The memory experiment on a student's page. The server deals each trial, orders them and scores them. Goes with phone/page.js. */
const memoryPart = {
  selector: ".experiment",
  AHEAD: 4,
  dealt: new Map(),

  /** The trials that have been fetched for a button, and not yet begun. */
  ready({ value, dataset }) {
    const key = `${value} ${"practice" in dataset}`;
    return this.dealt.get(key) ?? this.dealt.set(key, []).get(key);
  },

  /** Ahead of the presses, so that the trials need no network: first one for each button, then the others. */
  async fetchAhead() {
    for (let wanted = 1; wanted <= this.AHEAD; wanted += 1) {
      for (const button of all("[data-do=trial]")) {
        const { value: topic, dataset } = button, seed = randomId(8);
        const needed = dataset.letter ? (mine.order ?? "").slice(mine.trials).split(dataset.letter).length - 1 : 1;
        if (wanted > needed || this.ready(button).length >= wanted) continue;
        const response = await ask(`${outbox.code}/trial`, { seed, topic, practice: "practice" in dataset ? "on" : "" });
        if (response.ok) this.ready(button).push({ seed, html: await response.text() });
        paint();
      }
    }
  },

  actions: {
    trial(button) {
      const { seed, html } = this.ready(button).shift(), round = shownRound();
      const topic = button.value, isPractice = "practice" in button.dataset;
      room.innerHTML = html;
      room.onsubmit = (event) => {
        event.preventDefault();
        const { answers, milliseconds, sums } = Object.fromEntries(new FormData(event.target));
        status.spoiled = !answers;
        if (answers && isPractice) return this.showMarks(answers.split(" "));
        if (answers) enter({ kind: "trial", round, topic, seed, value: answers, milliseconds, sums });
        this.leaveRoom();
      };
    },
  },

  showMarks(answers) {
    const marked = room.querySelector(".marks").content.firstElementChild, list = marked.querySelector("ol");
    list.append(...answers.map((answer, index) => marked.querySelector(`[data-answer="${index} ${answer}"]`).content));
    const right = list.querySelectorAll(".right").length;
    for (const heading of marked.querySelectorAll("h2")) heading.hidden = Number(heading.dataset.right) !== right;
    room.replaceChildren(marked);
    // The second half of a double tap on the last answer must not close the marks.
    setTimeout(() => (marked.querySelector("button").onclick = () => this.leaveRoom()), 400);
    marked.querySelector("button").focus({ preventScroll: true });
  },

  leaveRoom() {
    room.replaceChildren();
    paint();
    view.querySelector("[data-do=trial]:not([data-practice]):not([hidden])")?.focus();
  },

  /** In a comparison the prediction comes first, and then only the next condition of this phone's order. */
  paint(experiment) {
    const done = (mine.trials ?? 0) + waiting("trial").length, order = mine.order ?? "";
    const prediction = experiment.querySelector(".prediction"), finished = experiment.querySelector(".done");
    const mustPredict = Boolean(prediction) && !done && !votePart.cast();
    count("trials", done);
    if (prediction) prediction.hidden = done > 0;
    if (finished) finished.hidden = !order || done < order.length;
    for (const button of all("[data-do=trial]")) {
      const { letter } = button.dataset;
      button.hidden = letter ? mustPredict || letter !== order[done] : Boolean(order && done);
      button.setAttribute("aria-disabled", !this.ready(button).length);
    }
  },
};
