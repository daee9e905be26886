/**
 * Runs after axe's own script, and defines `findings()`: the serious and critical faults of the page.
 *
 * Measuring contrast is most of axe's work, so each look of text is measured once on a page.
 */
{
  const measured = new Set();
  let looks;

  /** All that gives an element's text its contrast: its own colours and its ancestors', and their classes. */
  function lookOf(element) {
    if (!element) return "";
    if (!looks.has(element)) {
      const { color, backgroundColor, backgroundImage, opacity, fontSize, fontWeight, textShadow } = getComputedStyle(element);
      const own = [element.getAttribute("class"), color, backgroundColor, backgroundImage, opacity, fontSize, fontWeight, textShadow];
      looks.set(element, `${lookOf(element.parentElement ?? element.getRootNode().host)}/${own}`);
    }
    return looks.get(element);
  }

  const contrast = axe._audit.getRule("color-contrast"), hasTextToMeasure = contrast.matches;
  contrast.matches = (element, ...rest) => {
    if (element.ownerSVGElement || !element.checkVisibility()) return false; // axe gives no verdict on these
    const look = `${lookOf(element)} ${element.textContent.trim().length > 1}`; // nor always on one character
    return !measured.has(look) && hasTextToMeasure(element, ...rest) && Boolean(measured.add(look));
  };
  for (const rule of axe._audit.rules) rule.enabled &&= ["serious", "critical"].includes(rule.impact);

  window.findings = async () => {
    looks = new Map();
    const { violations } = await axe.run({ resultTypes: ["violations"], selectors: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html.slice(0, 200), node.failureSummary]));
  };
}
