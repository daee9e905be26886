/** Runs Vega's source, once. It goes in as an inline script, since a content security policy seldom allows a blob. */
function runVega(source) {
  return window.vegaHasRun ??= new Promise((resolve) => {
    addEventListener("birdtable-vega", resolve, { once: true });
    const text = `${source}\n;dispatchEvent(new Event("birdtable-vega"));`;
    document.head.append(Object.assign(document.createElement("script"), { type: "module", text }));
  });
}

/** A spec drawn in an element. With `ast`, Vega needs no `eval`, which a content security policy may forbid. */
const embedChart = (element, spec) => vegaEmbed(element, spec, { renderer: "svg", ast: true, actions: false, defaultStyle: false, tooltip: false });

/** Standing Vega views, one for each `data-figure`: a scene pushes rows into them, and a new spec only when it has one. */
class Charts {
  constructor(element, askForVega) {
    Object.assign(this, { element, askForVega, specs: {}, rows: {}, views: new Map(), signals: {} });
    this.sizes = new ResizeObserver(() => this.draw());
  }

  update(specs, rows) {
    Object.assign(this.specs, specs);
    this.rows = rows;
    const isWanted = Object.keys(rows).length || this.element.querySelector("[data-charts-soon]");
    if (!isWanted || window.vegaEmbed) return this.draw();
    const address = document.querySelector("meta[name=birdtable-vega]")?.content;
    this.loading ??= address ? import(address) : this.askForVega().then((source) => source && runVega(source));
    return this.loading.then(() => this.draw());
  }

  /** Sets a parameter in each chart that has one of that name. */
  signal(name, value) {
    if (this.signals[name] === value) return;
    this.signals[name] = value;
    this.draw();
  }

  async draw() {
    for (const [slot, standing] of this.views) {
      if (!slot.isConnected || standing.spec !== this.specs[slot.dataset.figure]) this.remove(slot);
    }
    const slots = [...this.element.querySelectorAll("[data-figure]")].filter((slot) => this.rows[slot.dataset.figure]);
    if (window.vegaEmbed) await Promise.all(slots.map((slot) => this.push(slot, this.views.get(slot) ?? this.add(slot))));
  }

  add(slot) {
    const spec = this.specs[slot.dataset.figure];
    const size = Object.entries({ width: slot.clientWidth, height: slot.clientHeight }).filter(([side]) => spec[side] === "container");
    const autosize = size.length ? { autosize: spec.autosize ?? { type: "fit", contains: "padding" } } : {};
    const first = { ...spec, ...Object.fromEntries(size), ...autosize, datasets: { ...spec.datasets, ...JSON.parse(JSON.stringify(this.rows[slot.dataset.figure])) } };
    const standing = { spec, ready: embedChart(slot, first), sent: {}, given: {} };
    this.views.set(slot, standing);
    this.sizes.observe(slot);
    return standing;
  }

  async push(slot, { spec, ready, sent, given }) {
    const { view } = await ready;
    if (this.views.get(slot)?.ready !== ready || !this.rows[slot.dataset.figure]) return;
    // Rows that begin with the very objects of last time have only grown, and Vega is quick to add to what it has.
    const data = Object.entries(this.rows[slot.dataset.figure]).map(([name, rows]) => {
      const had = given[name]?.length, hasGrown = had && rows[had - 1] === given[name][had - 1];
      given[name] = rows;
      return hasGrown ? ["insert", name, rows.slice(had)] : ["data", name, rows];
    });
    const inputs = [
      ...data,
      ...(spec.params ?? []).filter(({ name }) => name in this.signals).map(({ name }) => ["signal", name, this.signals[name]]),
      ...(spec.width === "container" ? [["signal", "width", slot.clientWidth]] : []),
      ...(spec.height === "container" ? [["signal", "height", slot.clientHeight]] : []),
    ].map(([kind, name, value]) => [kind, name, JSON.stringify(value)]);
    const changed = inputs.filter(([kind, name, json]) => json !== (kind === "insert" ? "[]" : sent[kind + name]));
    if (!changed.length) return;
    for (const [kind, name, json] of changed) Object.assign(sent, kind === "insert" ? { [`data${name}`]: null } : { [kind + name]: json });
    return view.runAsync(null, () => {
      for (const [kind, name, json] of changed) view[kind](name, JSON.parse(json));
      if (spec.autosize !== "none" && spec.autosize?.type !== "none") view.resize();
    });
  }

  remove(slot) {
    this.views.get(slot).ready.then((embedded) => embedded.finalize());
    this.views.delete(slot);
    this.sizes.unobserve(slot);
  }

  close() {
    for (const slot of this.views.keys()) this.remove(slot);
  }
}
