/** The dice on a student's page. The server says which rolls are hits. Goes with phone/page.js. */
const dicePart = {
  selector: ".dice",
  HISTORY: 20,
  chosen: { mode: "real" },
  thrown: [],
  rolledAt: -Infinity,

  /** Each phone's own stream. Bytes from 252 up are passed over, which leaves every face as likely. */
  throwDie() {
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    return byte < 252 ? (byte % 6) + 1 : this.throwDie();
  },

  drawn: (roll) => [...roll].map((face) => all(".faces .art")[face - 1].cloneNode(true)),

  actions: {
    add() {
      enter({ kind: "real", value: this.chosen.first + this.chosen.second });
      this.chosen.first = this.chosen.second = "";
    },
    /** The roll goes back into the two rows, to be put right. The button is off while they hold one. */
    back() {
      const value = entered("real").pop();
      [this.chosen.first, this.chosen.second] = value;
      enter({ kind: "back", value });
    },
    /** The second half of a double tap must not throw a whole second batch. */
    roll({ value }) {
      if (value > 1 && performance.now() - this.rolledAt < 700) return;
      this.rolledAt = performance.now();
      const rolls = Array.from({ length: Number(value) }, () => `${this.throwDie()}${this.throwDie()}`);
      this.thrown = this.drawn(rolls[rolls.length - 1]);
      enter({ kind: "virtual", value: rolls.join(" ") });
    },
    choose({ dataset: { choose }, value }) {
      this.chosen[choose] = choose !== "mode" && this.chosen[choose] === value ? "" : value;
    },
  },

  paint({ dataset }) {
    const { chosen, thrown } = this, hits = dataset.hits.split(" ");
    const rolls = [...entered("real"), ...entered("virtual")], isPicked = Boolean(chosen.first && chosen.second);
    for (const button of all("[data-choose]")) button.setAttribute("aria-pressed", chosen[button.dataset.choose] === button.value);
    for (const part of all("[data-mode]")) part.hidden = part.dataset.mode !== chosen.mode;
    view.querySelector("[data-do=add]").setAttribute("aria-disabled", !isPicked);
    view.querySelector("[data-do=back]").setAttribute("aria-disabled", isPicked || !entered("real").length);
    if (!thrown[0]?.isConnected) view.querySelector(".thrown").replaceChildren(...thrown);
    count("rolls", rolls.length);
    count("hits", rolls.filter((roll) => hits.includes(roll)).length);
    view.querySelector(".history").replaceChildren(...entered(chosen.mode).slice(-this.HISTORY).reverse().map((roll) => {
      const item = Object.assign(document.createElement("li"), { className: hits.includes(roll) ? "hit" : "" });
      item.append(...this.drawn(roll));
      return item;
    }));
  },
};
