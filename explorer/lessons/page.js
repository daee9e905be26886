/** Runs a lesson with no Python behind it: a press moves the reader's `place`, and the formulas give the markup. */
class LessonPage {
  /** `lesson` is what `page_data` wrote, and `voice` speaks to a screen reader. */
  constructor(stage, voice, lesson, askForVega) {
    const query = new URLSearchParams(window.scorm?.values ?? (lesson.isPreview ? "" : location.search));
    Object.assign(this, { stage, voice, charts: new Charts(stage, askForVega), addressBar: new AddressBar(), draws: 0 });
    this.isSeedShown = query.has("seed");
    this.cameFrom = query.get("back") ?? "stage=exit";
    this.handedIn = lesson.homework.isCollected && new HandedIn(lesson, "codes", () => this.draw());
    this.totals = lesson.homework.totals && new TypedTotals(lesson, "totals", () => this.draw());
    this.panel = lesson.classPanel ? new ClassPanel(lesson.classPanel, stage, () => this.draw()) : this.totals;
    // They listen first, since a press redraws the page at once, and they must see the button as it was pressed.
    if (!lesson.isPreview) for (const behaviour of behaviours) behaviour(stage);
    listenForPresses(stage, (act, value) => this.press(act, value));
    stage.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-save]");
      if (button) saveChart(button.closest(".figure"), button.dataset.save);
      const { name, file } = target.closest("[data-file]")?.dataset ?? {};
      if (file) saveFile(name, new Blob([file]));
    });
    this.load(lesson, query);
    if (window.scorm && !lesson.screens.length) keepExercises(stage, window.scorm);
  }

  /** The editor calls this again whenever a cell has changed the lesson. */
  load(lesson, query = this.query) {
    Object.assign(this, { lesson, formulas: new Formulas(lesson.nodes), place: new Place(lesson, query), records: new Map() });
    this.query = [...query, ["seed", this.place.written("seed")]];
    if (window.scorm) this.place.noteFinish(); // a lesson of one screen may have nothing to press
    this.draw();
  }

  press(act, value) {
    if (act === "csv") return saveFile(`${value.replace(/-\w+$/, "")}.csv`, new Blob([this.csv(value)]));
    if (act === "homework:select") return this.handedIn.select(this.stage.querySelector("#codes"), ...value.split(" "));
    if (act === "homework:paste") this.handedIn.type(value);
    else if (act === "homework:totals") this.totals.type(value);
    else this.place.press(act, value, this.stage.querySelector(".lesson [data-act=clear]")?.dataset.value);
    this.query = Object.entries(this.place.address).filter(([, text]) => text !== null);
    this.isSeedShown ||= act === "seed";
    this.panel?.pressed(act);
    return this.draw();
  }

  async draw() {
    const { stage, place, lesson, panel } = this, revision = this.draws += 1;
    const code = place.result && new Codes(lesson).write(place.result);
    this.value = this.formulas.at({ ...place.state, teacher: Boolean(panel), ...panel?.tables, ...this.homeworkState(code) });
    stage.dataset.busy = "";
    morph(stage, this.value(lesson.root));
    checkQuestions(stage);
    panel?.follow(stage.querySelector("[data-figure=class]"), place, this.value);
    if (!lesson.isPreview) this.showAddress();
    window.scorm?.keep(place.address);
    if (code && lesson.screens.length) window.scorm?.complete(place.score, code);
    this.speak();
    stage.dispatchEvent(new CustomEvent("scene"));

    const names = [...stage.querySelectorAll("[data-figure]")].map((slot) => slot.dataset.figure).filter((name) => lesson.figures[name]);
    const byName = (find) => Object.fromEntries(names.map((name) => [name, find(lesson.figures[name])]));
    await this.charts.update(byName(({ spec }) => spec), byName(({ rows }) => this.rowsOf(rows))).catch(console.error);
    if (revision !== this.draws) return;
    delete stage.dataset.busy;
    stage.dataset.revision = revision;
  }

  /** What the frame and the templates of homework/ read. */
  homeworkState(code) {
    const { handedIn, totals, place } = this, pool = place.values.dice === "pooled" && handedIn?.pool;
    const own = { "homework:code": code, "homework:score": code && place.score, "is-packaged": Boolean(window.scorm?.isConnected) };
    return { ...handedIn?.state, ...totals?.state, ...pool, ...own };
  }

  speak() {
    const scene = this.stage.querySelector(".scene"), text = (selector) => scene.querySelector(selector)?.textContent.trim();
    if (!scene) return;
    const status = text(".notice[data-advice]") || scene.dataset.status || text(".verdict:not([hidden])") || text(".sentence") || text("h2");
    const said = `${this.lesson.stageNames[this.place.values.stage]}. ${status}`;
    if (this.voice.textContent !== said) this.voice.textContent = said;
  }

  /** Shows the reader's place in the address bar, and gives each link what it must carry of that. */
  showAddress() {
    const { address } = this.place, { seed, projector } = address;
    const here = Object.fromEntries(Object.entries(address).filter(([, text]) => text !== null));
    const carried = {
      stage: (link) => ({ ...here, lang: document.documentElement.lang, stage: link.dataset.value, step: null }),
      seeded: () => ({ seed }),
      following: () => ({ seed, projector, back: new URLSearchParams(here) }),
      previous: () => ({ seed, ...Object.fromEntries(new URLSearchParams(this.cameFrom)), projector }),
      language: (link) => ({ ...here, lang: link.dataset.lang }),
    };
    for (const link of [...this.stage.querySelectorAll("a[data-link]"), ...document.querySelectorAll("header a[data-lang]")]) {
      const isShut = link.matches(".locked"), url = new URL(link.href), lang = url.searchParams.get("lang");
      const parameters = { lang, ...carried[link.dataset.link ?? "language"](link), ...(isShut && { stage: "predict" }) };
      url.search = new URLSearchParams(Object.entries(parameters).filter(([, text]) => text !== null));
      link.href = url;
    }
    // The address of a page that was only opened has no seed, so that those who are sent it roll dice of their own.
    this.isSeedShown ||= Object.keys(here).length > 1;
    try {
      this.addressBar.show(this.isSeedShown ? address : {});
    } catch {
      // A sandboxed frame has no address of its own.
    }
  }

  /** A chart's rows. Those that it has had already stay the same objects, so that it is given only the new ones. */
  rowsOf(tables) {
    return Object.fromEntries(Object.entries(tables).map(([name, [place, names]]) => {
      const table = this.value(place), columns = names.map(table.column), known = this.records.get(place) ?? [];
      const isKept = known.length <= table.length && names.every((key, index) => known.every((record, row) => record[key] === columns[index][row]));
      const record = (row) => Object.fromEntries(names.map((key, index) => [key, columns[index][row]]));
      this.records.set(place, tabulate(table.length, (row) => (isKept && known[row]) || record(row)));
      return [name, this.records.get(place)];
    }));
  }

  /** A figure's table as `to_csv` writes one: for Excel in the reader's language, with no text taken for a formula. */
  csv(figure) {
    const [place, headings] = this.lesson.figures[figure].table, table = this.value(place), hasComma = this.lesson.hasDecimalComma;
    const written = (value) => {
      if (typeof value === "string") return `"${/^(\s*[=+\-@]|\d+\/\d+$)/.test(value) ? "'" : ""}${value.replaceAll('"', '""')}"`;
      return String(value ?? "").replace(".", hasComma ? "," : ".");
    };
    const rows = tabulate(table.length, (row) => Object.keys(headings).map((name) => table.column(name)[row]));
    return `\ufeff${[Object.values(headings), ...rows].map((row) => `${row.map(written).join(hasComma ? ";" : ",")}\r\n`).join("")}`;
  }
}
