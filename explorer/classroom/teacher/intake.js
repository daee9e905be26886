/** A table can be pasted or dropped anywhere on the teacher's page. Goes with typing.js. */
behaviours.push((stage) => {
  const find = (selector) => stage.querySelector(selector);
  const on = (type, listener) => addEventListener(type, (event) => find(".intake") && stage.isConnected && listener(event));

  on("paste", (event) => {
    const [field] = event.composedPath();
    const text = event.clipboardData.getData("text/plain");
    if (isWriting(event) && !find(".intake").contains(field)) return;
    event.preventDefault();
    find(".paste").open = false;
    if (!text) return take([...event.clipboardData.files]);
    if (!isCounts(text)) return take([new File([text], find(".paste").dataset.name)]);
    const totals = find(".typed [name=totals]");
    totals.focus();
    totals.setRangeText(text.trim().replace(/\s+/g, " "), totals.selectionStart, totals.selectionEnd, "end");
    totals.dispatchEvent(new Event("input", { bubbles: true }));
  });

  /** One row or one column of numbers is no table of rolls. It goes to the field, where Enter adds it. */
  function isCounts(text) {
    const rows = text.trim().split(/\s*[\r\n]\s*/);
    return rows.length === 1 ? /^[\d\s,;:/.]+$/.test(rows[0]) : rows.every((row) => /^[\d:/]+$/.test(row));
  }

  // The board sends only a field's first file.
  stage.addEventListener("change", (event) => {
    if (!(event.target.files?.length > 1)) return;
    event.stopPropagation();
    take([...event.target.files]);
  }, true);

  function take(files) {
    const field = find("input[type=file]");
    for (const file of files) {
      const one = new DataTransfer();
      one.items.add(file);
      field.files = one.files;
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  }

  for (const type of ["dragover", "dragleave", "drop"]) {
    on(type, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      stage.classList.toggle("dropping", type === "dragover");
      if (type === "drop") take([...event.dataTransfer.files]);
    });
  }
});
