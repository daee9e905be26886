const DOUBLE_PRESS_MS = 350;

/** Calls `send(act, value, isMove)` for each press on something with `data-act`, and closes floating sheets. */
function listenForPresses(element, send) {
  let last = { time: -Infinity };

  // The second half of a double click or tap lands on whatever the first half brought there.
  const isEcho = (event) =>
    event.detail > 0 &&
    event.timeStamp - last.time < DOUBLE_PRESS_MS * (event.detail > 1 ? 2 : 1) &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < 12;

  element.addEventListener("click", (event) => {
    for (const sheet of element.querySelectorAll("details.pop[open]")) {
      if (!sheet.contains(event.target)) sheet.open = false;
    }
    const control = event.target.closest("[data-act]:not(input, textarea, select, form)");
    if (!control || (control.href && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    const isMove = "move" in control.dataset;
    if (isMove && isEcho(event)) return;
    last = { time: event.timeStamp, x: event.clientX, y: event.clientY };
    send(control.dataset.act, control.dataset.value ?? "", isMove);
  });

  element.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && event.target.matches("[data-move]")) event.preventDefault();
    const sheet = event.key === "Escape" && event.target.closest("details.pop[open]");
    if (sheet) {
      sheet.open = false;
      sheet.querySelector("summary").focus();
    }
  });

  element.addEventListener("input", ({ target: field }) => {
    if (!field.dataset.act || field.type === "file") return;
    send(field.dataset.act, field.type === "checkbox" ? (field.checked ? "on" : "") : field.value, false);
  });

  element.addEventListener("change", ({ target: field }) => {
    if (field.type !== "file" || !field.files.length) return;
    const [file] = field.files;
    const reader = new FileReader();
    reader.onloadend = () => {
      send(field.dataset.act, `${reader.result?.split(",")[1] ?? ""} ${file.name}`, false);
      field.value = "";
    };
    // One byte over the limit is enough for the reader to refuse it.
    reader.readAsDataURL(file.slice(0, Number(field.dataset.limit) + 1));
  });

  element.addEventListener("submit", (event) => {
    event.preventDefault();
    send(event.target.dataset.act, JSON.stringify(Object.fromEntries(new FormData(event.target))), false);
  });
}
