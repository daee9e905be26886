/** A lesson's own question on a student's page: a button for each outcome, or a field for a number. Goes with phone/page.js. */
const answersPart = {
  selector: ".answers",
  DOUBLE_TAP_MS: 350,
  last: { time: -Infinity },

  /** A double tap must neither enter an outcome twice nor press what the first tap has moved under the finger. */
  send(entry) {
    const { time, value } = this.last, now = performance.now();
    if (now - time < this.DOUBLE_TAP_MS && (entry.kind === "back" || this.last.kind === "back" || entry.value === value)) return;
    this.last = { time: now, ...entry };
    enter(entry);
  },

  actions: {
    outcome({ value }) {
      this.send({ kind: "real", value });
    },
    /** A comma or a point is refused, since "1,500" could be either of two numbers. */
    number({ form }) {
      const field = form.querySelector("input"), typed = field.value.trim().replace("−", "-");
      if (!typed && performance.now() - this.last.time < this.DOUBLE_TAP_MS) return;
      const number = /^-?(\d+|\d{1,3}(\s\d{3})+)$/.test(typed) ? Number(typed.replace(/\s/g, "")) : NaN;
      const isAllowed = number >= Number(field.dataset.low) && number <= Number(field.dataset.high);
      form.querySelector(".notice").hidden = isAllowed;
      field.focus();
      if (!isAllowed) return;
      field.value = "";
      this.last = { time: performance.now() };
      enter({ kind: "real", value: String(number) });
    },
    retract() {
      this.send({ kind: "back", value: entered("real").pop() });
    },
  },

  paint(form) {
    const given = entered("real"), isDone = given.length >= Number(form.dataset.each);
    const labels = new Map(all("[data-do=outcome]").map((button) => [button.value, button.textContent]));
    form.querySelector(".entry").hidden = isDone;
    form.querySelector(".thanks").hidden = !isDone;
    form.querySelector(".back").setAttribute("aria-disabled", !given.length);
    count("answers", given.length);
    form.querySelector(".history").replaceChildren(...given.slice(-10).reverse().map((item) => (
      Object.assign(document.createElement("li"), { textContent: labels.get(item) ?? item })
    )));
  },
};
