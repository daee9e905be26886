function render({ model, el }) {
  const root = el.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  root.innerHTML = `<style>${model.get("look")}</style><div class="paper">${model.get("html")}</div>`;
  checkQuestions(root);
}

export default { render };
