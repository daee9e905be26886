const DOUBLE_PRESS_MS = 350;

/**
 * Drops the second half of a double click or tap, which would repeat a press or land on whatever the first half
 * brought there. A control with `data-repeat`, such as a stepper, may be pressed again at once.
 */
function ignoreDoublePresses(element) {
  let last = { time: -Infinity };
  element.addEventListener("click", (event) => {
    if (!event.detail) return; // a key, or a script
    const control = event.target.closest("button, a[href], summary, [data-act]:not(input, textarea, select, form)");
    const { act, value } = control?.dataset ?? {};
    const isSoon = event.timeStamp - last.time < DOUBLE_PRESS_MS * (event.detail > 1 ? 2 : 1);
    const isNear = Math.hypot(event.clientX - last.x, event.clientY - last.y) < 12;
    const isRepeat = control?.hasAttribute("data-repeat") && act === last.act && value === last.value;
    if (isSoon && isNear && !isRepeat) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (control) {
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, act, value };
    }
  }, true);
}

/**
 * Calls `send(act, value, isMove, isTyped)` for each press on something with `data-act`, and closes floating sheets.
 * A value `isTyped` if it comes from a text field or a slider, whose next value makes it out of date.
 */
function listenForPresses(element, send) {
  ignoreDoublePresses(element);

  element.addEventListener("click", (event) => {
    for (const sheet of element.querySelectorAll("details.pop[open]")) {
      if (!sheet.contains(event.target)) sheet.open = false;
    }
    const control = event.target.closest("[data-act]:not(input, textarea, select, form)");
    if (!control || (control.href && (event.ctrlKey || event.metaKey))) return;
    event.preventDefault();
    send(control.dataset.act, control.dataset.value ?? "", "move" in control.dataset);
  });

  // Safari gives a slider neither the focus nor `:active` while it is dragged, so `morph` looks at this mark.
  element.addEventListener("pointerdown", ({ target: slider }) => {
    if (slider.type !== "range") return;
    slider.isDragged = true;
    const release = () => { slider.isDragged = false; };
    for (const type of ["pointerup", "touchend", "change"]) slider.addEventListener(type, release, { once: true });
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
    send(field.dataset.act, field.type === "checkbox" ? (field.checked ? "on" : "") : field.value, false, field.matches("input, textarea"));
  });

  element.addEventListener("change", ({ target: field }) => {
    if (!field.dataset.act || !field.files?.length) return;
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
