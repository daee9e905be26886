/**
 * Keeps an exploration's exercises on a school platform. Each has a mark: "r" if it was answered rightly before its
 * answer was shown, "s" if it was shown first, and until then "-". The score is the share of "r".
 */
function keepExercises(stage, scorm) {
  const exercises = [...stage.querySelectorAll(".exercise")], { marks: kept = "", typed = [], latest } = scorm.values;
  const marks = exercises.map((_, number) => kept[number] ?? "-");
  const report = () => marks.includes("-") || scorm.complete(marks.length ? marks.filter((mark) => mark === "r").length / marks.length : 1);

  exercises.forEach((exercise, number) => {
    const [field, check] = exercise.querySelector("[data-within]").children, answer = exercise.querySelector("details");
    const note = () => {
      if (marks[number] === "-") marks[number] = exercise.querySelector(".verdict.right:not([hidden])") ? "r" : answer.open ? "s" : "-";
      typed[number] = field.value.slice(0, 30);
      scorm.keep({ marks: marks.join(""), typed, latest: number });
      report();
    };
    field.value = typed[number] ?? "";
    if (field.value) check.click();
    answer.open = marks[number] === "s";
    check.addEventListener("click", note);
    answer.firstElementChild.addEventListener("click", () => answer.addEventListener("toggle", note, { once: true }));
  });
  exercises[latest]?.scrollIntoView({ block: "center" });
  report();
}
