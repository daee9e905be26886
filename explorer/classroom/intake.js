/** A table can be pasted or dropped anywhere on the teacher's page. Goes with class_typing.js. */
behaviours.push((stage) => {
  const find = (selector) => stage.querySelector(selector);
  const on = (type, listener) => addEventListener(type, (event) => find(".intake") && stage.isConnected && listener(event));

  on("paste", (event) => {
    const [field] = event.composedPath();
    const text = event.clipboardData.getData("text/plain");
    const isForTotals = field === find(".typed input") && !/\S[\t,;]\S/.test(text);
    if (isForTotals || (isWriting(event) && !find(".intake").contains(field))) return;
    event.preventDefault();
    find(".paste").open = false;
    if (!text) return take(event.clipboardData.files);
    take([new File([text], find(".paste").dataset.name)]);
  });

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
