/** Makes an element's children read as `html`, keeping each node that can stay: focus, open sheets and charts survive. */
function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  const root = element.getRootNode();
  const focused = element.contains(root.activeElement) ? root.activeElement : null;
  morphChildren(element, template.content, focused);
  if (focused && !focused.isConnected) element.querySelector("[data-focus]")?.focus({ preventScroll: true });
}

const identity = (node) => `${node.nodeName} ${node.dataset?.key ?? node.dataset?.figure ?? node.classList?.[0] ?? ""}`;

function morphChildren(old, fresh, focused) {
  const spare = [...old.childNodes];
  const pairs = [...fresh.childNodes].map((node) => {
    const index = spare.findIndex((other) => identity(other) === identity(node));
    return [index < 0 ? null : spare.splice(index, 1)[0], node];
  });
  for (const node of spare) node.remove();
  pairs.forEach(([kept, node], index) => {
    if (old.childNodes[index] !== kept) old.insertBefore(kept ?? node, old.childNodes[index] ?? null);
    if (kept) morphNode(kept, node, focused);
  });
  if (old.contains(focused) && old.getRootNode().activeElement !== focused) focused.focus({ preventScroll: true });
}

function morphNode(old, fresh, focused) {
  if (old.isEqualNode(fresh) && !old.querySelector?.("input, textarea") && !("value" in old)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = fresh.nodeValue);
  if ("figure" in old.dataset && !fresh.firstChild) return; // a live chart: what is in it is Vega's
  if ("question" in old.dataset && old.textContent === fresh.textContent) return; // it checks itself, and keeps its answer
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const isField = old.matches("input:not([type=file]), textarea, select");
  const { value, checked } = fresh;
  morphChildren(old, fresh, focused);
  // What someone is typing or dragging is newer than the reply to it.
  const inHand = old.type === "range" ? old.isDragged : old === focused;
  if (isField && !inHand) Object.assign(old, { value, checked });
}
