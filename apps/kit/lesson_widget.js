function render({ model, el }) {
  const root = el.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.innerHTML = `${model.get("shell")}<div class="paper lesson-page"><div class="stage"></div><div class="unseen" role="status"></div></div>`;
  const askForVega = () => (window.birdtableVega ??= new Promise((resolve) => {
    model.on("msg:custom", ({ vega }) => resolve(vega));
    model.send({ act: "vega" });
  }));
  const stage = root.querySelector(".stage");
  const page = new LessonPage(stage, stage.nextElementSibling, JSON.parse(model.get("lesson")), askForVega);
  const reload = () => page.load(JSON.parse(model.get("lesson")));
  model.on("change:lesson", reload);
  return () => {
    model.off("change:lesson", reload);
    page.charts.close();
  };
}

export default { render };
