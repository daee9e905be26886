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

/** The element that answers what was typed. */
function replyTo(exercise, typed) {
  const named = (name) => exercise.querySelector(`[data-reply=${name}]`);
  const answer = Number(exercise.dataset.answer);
  const number = readNumber(typed);
  if (!number) return named("unread");
  const isAbout = (wanted, within = 0) => Math.abs(number.value - wanted) <= Math.max(number.rounding, within) + 1e-9;
  if (isAbout(answer, Number(exercise.dataset.within))) return named("right");
  const slip = [...exercise.querySelectorAll("[data-slip]")].find((each) => isAbout(Number(each.dataset.slip)));
  const isNear = !Number.isInteger(answer) && isAbout(answer, Math.abs(answer) * 0.02);
  return slip || named(isNear ? "near" : number.value > answer ? "high" : "low");
}

function checkExercises(root) {
  for (const exercise of root.querySelectorAll(".exercise")) {
    const field = exercise.querySelector("input");
    const button = exercise.querySelector("button");
    const showOnly = (reply) => exercise.querySelectorAll(".reply").forEach((each) => { each.hidden = each !== reply; });
    field.hidden = button.hidden = false;
    button.onclick = () => showOnly(replyTo(exercise, field.value));
    field.oninput = () => showOnly(null);
    field.onkeydown = (event) => {
      event.stopPropagation(); // the editor has shortcuts of its own
      if (event.key === "Enter") button.click();
    };
  }
}
