/** A typed number, and how far rounding may have moved it. Null if it is no fraction, decimal or percentage. */
function readNumber(typed) {
  const text = typed.replace(/\s/g, "").replace("−", "-").replace(/^(-?[1-9]\d{0,2})((,\d{3})+)$/, (all) => all.replace(/,/g, ""));
  const fraction = /^(-?\d+)\/(\d+)$/.exec(text);
  if (fraction) return Number(fraction[2]) ? { value: fraction[1] / fraction[2], rounding: 0 } : null;
  const decimal = /^(-?\d*)(?:[.,](\d*))?(%?)$/.exec(text);
  if (!decimal || !/\d/.test(text)) return null;
  const [, whole, places = "", percent] = decimal;
  const scale = percent ? 0.01 : 1;
  const isTooRough = (whole + places).replace(/^-?0*/, "").length < 2 || !(places || percent);
  return { value: Number(`${whole}.${places}0`) * scale, rounding: isTooRough ? 0 : 0.5 * scale / 10 ** places.length };
}

/** Which of a question's hidden replies answers a typed number. */
function replyToNumber(question, typed, within) {
  const named = (name) => question.querySelector(`[data-reply=${name}]`);
  const number = readNumber(typed), right = question.querySelector(".verdict.right");
  if (!number) return named("unread");
  const answer = Number(right.dataset.values);
  const isAbout = (wanted, within = 0) => Math.abs(number.value - wanted) <= Math.max(number.rounding, within) + 1e-9;
  // A chance is below 1, so a bare 75 can only mean 75%.
  if (answer > 0 && answer < 1 && number.value > 1 && number.value <= 100 && !/[%/]/.test(typed)) return replyToNumber(question, `${typed}%`, within);
  if (isAbout(answer, within)) return right;
  const foreseen = [...question.querySelectorAll("[data-values]")].find((reply) => valuesOf(reply).some((value) => isAbout(Number(value))));
  const isNear = !Number.isInteger(answer) && isAbout(answer, Math.abs(answer) * 0.02);
  return foreseen || named(isNear ? "near" : number.value > answer ? "high" : "low");
}

function valuesOf(reply) {
  return reply.dataset.values.split("|");
}

/** Lets the reader answer every question under `root` that was drawn by `self_checking`, in question.html. */
function checkQuestions(root) {
  for (const question of root.querySelectorAll("[data-question]")) {
    const show = (reply) => question.querySelectorAll(".verdict").forEach((each) => { each.hidden = each !== reply; });
    const replyTo = (button) => [...question.querySelectorAll("[data-values]")].find((reply) => valuesOf(reply).includes(button.dataset.value));
    const buttons = [...question.querySelectorAll("[data-act=answer]")].filter(replyTo);
    for (const chosen of buttons) {
      chosen.removeAttribute("aria-disabled");
      chosen.onclick = () => {
        show(replyTo(chosen));
        for (const button of buttons) {
          const isRight = replyTo(button).matches(".right");
          button.classList.toggle("right", isRight);
          button.classList.toggle("wrong", button === chosen && !isRight);
          button.classList.toggle("chosen", button === chosen);
        }
      };
    }

    const row = question.querySelector("[data-within]");
    if (!row) continue;
    const [field, check] = row.children;
    row.hidden = false;
    check.onclick = () => show(replyToNumber(question, field.value, Number(row.dataset.within)));
    field.oninput = () => show(null);
    field.onkeydown = (event) => {
      event.stopPropagation(); // marimo's editor has shortcuts of its own
      if (event.key === "Enter") check.click();
    };
  }
}
