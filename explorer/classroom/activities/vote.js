/** A ballot on a student's page. Goes with phone/page.js. */
const votePart = {
  selector: ".ballot",

  /** The vote that is on its way, or else the one that the server has. */
  cast: () => waiting("vote").pop()?.value ?? mine.vote,

  actions: {
    vote: ({ value }) => enter({ kind: "vote", value }),
  },

  paint({ children }) {
    for (const button of children) button.setAttribute("aria-pressed", button.value === this.cast());
  },
};
