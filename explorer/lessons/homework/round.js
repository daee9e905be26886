/** What a teacher has put into one box of a lesson's page. The browser keeps it, and all its tabs show it. */
class KeptText {
  /** A subclass has `read(text)`, which sets `state` for the formulas and returns the text to keep. */
  constructor(lesson, name, changed) {
    const recall = () => {
      this.read(String(this.kept.value?.text ?? ""));
      changed();
    };
    Object.assign(this, { lesson, kept: new StoredValue(`birdtable/homework/${lesson.homework.name}/${name}`, ["birdtable-homework/1"], recall) });
    this.read("");
    this.kept.ready.then(() => this.kept.value && recall());
  }

  type(text) {
    const kept = this.read(text);
    this.kept.set(kept ? { text: kept } : null);
  }
}

const columnsOf = (rows, ...names) => Object.fromEntries(names.map((name) => [name, rows.map((row) => row[name] ?? null)]));

/** The codes that a class has handed in. The text around them may name students, so only the codes are kept. */
class HandedIn extends KeptText {
  read(text) {
    const found = new Codes(this.lesson).find(text), students = new Map();
    const trialsOf = ({ trials }) => Object.values(trials).reduce((sum, count) => sum + count, 0);
    const counted = found.filter((code) => code.result);
    // A student who ran more trials and handed in again has another code, but is the same student.
    for (const { result } of counted) {
      const student = JSON.stringify([result.id, result.seed, result.guess, result.answer]);
      if (!students.has(student) || trialsOf(result) > trialsOf(students.get(student))) students.set(student, result);
    }
    const results = [...students.values()], refused = new Map();
    for (const code of found) if (!code.result && !refused.has(code.typed)) refused.set(code.typed, code);
    const rolled = results.filter(trialsOf), { pool, isCut } = this.pooled(results);
    this.pool = rolled.length ? pool : null;
    this.state = {
      "homework:text": text,
      "homework:results": columnsOf(results, "guess", "answer"),
      "homework:refused": columnsOf([...refused.values()], "start", "end", "line", "typed", "lesson"),
      "homework:repeated": counted.length - results.length,
      "homework:rolled": rolled.length,
      "homework:same-dice": new Set(rolled.map(({ seed }) => seed)).size < rolled.length,
      "homework:is-cut": isCut,
    };
    return found.map(({ typed }) => typed).join("\n");
  }

  /** Shows the teacher where a code stands, and so whose it is. A box scrolls to its caret when it gets the focus. */
  select(box, start, end) {
    box.setSelectionRange(start, start);
    box.blur();
    box.focus();
    box.setSelectionRange(start, end);
  }

  /** The state in which the lesson's trials are all the students'. Past what a page can draw, the longest runs are cut. */
  pooled(results) {
    const pool = { "is-pooled": true, "pool:seeds": results.map(({ seed }) => seed) };
    let isCut = false;
    for (const [name, most] of Object.entries(this.lesson.homework.mostPooled)) {
      const sum = (counts) => counts.reduce((total, count) => total + count, 0), made = results.map(({ trials }) => trials[name]);
      const counts = sum(made) <= most ? made : made.map((count) => Math.min(count, Math.floor(most / made.length)));
      isCut ||= counts !== made;
      Object.assign(pool, { [`pool:counts:${name}`]: counts, [name]: sum(counts), [`${name}-before`]: sum(counts) });
    }
    return { pool, isCut };
  }
}

/** Each group's hits, typed where no server keeps a class. It stands in for a `ClassPanel`, and reads as counts.py does. */
class TypedTotals extends KeptText {
  read(text) {
    const { usual, most } = this.lesson.homework.totals, rolls = [], unread = [];
    const items = text.replace(/\s*\/\s*/g, "/").replace(/,(\s|$)|;/g, " ").split(/\s+/).filter(Boolean);
    let group = 0;
    for (const item of items.length === 1 ? items[0].split(",").filter(Boolean) : items) {
      const [, hits, all = usual] = /^(\d+)(?:\/(\d+))?$/.exec(item) ?? [];
      if (Number(hits) <= all && all > 0 && all <= most) {
        group += 1;
        rolls.push(...tabulate(Number(all), (roll) => ({ group, hit: roll < hits })));
      } else unread.push(item);
    }
    this.tables = { class: columnsOf(rolls, "group", "hit", "first", "second") };
    this.state = { "totals:text": text, "totals:groups": group, "totals:unread": unread.slice(0, 3).map((item) => item.slice(0, 20)).join(", ") };
    return text;
  }

  pressed(act) {
    this.wasJustChosen = act === "dice";
  }

  /** The box takes the focus from the switch that shows it, where the Enter after a total would switch it off again. */
  follow(slot, place, value) {
    if (slot?.dataset.activity !== "class") return;
    morph(slot, value(this.lesson.homework.totals.markup));
    if (!this.wasJustChosen) return;
    const box = slot.querySelector("textarea");
    box.value = box.value.replace(/\S$/, "$& "); // or the next total would lengthen the last one
    box.setSelectionRange(box.value.length, box.value.length);
    box.focus();
  }
}
