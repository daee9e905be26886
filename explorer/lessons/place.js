const STAGES = ["question", "predict", "experiment", "exact", "why", "exit"];
const randomBelow = (count) => crypto.getRandomValues(new Uint32Array(1))[0] % count;

/**
 * Where a reader stands in a lesson, and the presses that move them. All of it is in `values`, and so in the address:
 * any moment can be reloaded or sent to someone. The trials are not kept, since the seed and their number give them.
 */
class Place {
  constructor(lesson, query) {
    Object.assign(this, { lesson, settings: lesson.settings, start: {}, before: {}, nudgedBy: "", badSeed: "" });
    for (const [name, { start }] of Object.entries(this.settings)) this.start[name] = this.read(name, lesson.start[name]) ?? start;
    this.isSeedFixed = this.start.seed !== null;
    this.values = { ...this.start, seed: this.start.seed ?? lesson.seed ?? randomBelow(1e6) };
    for (const [name, text] of query) {
      if (name !== "seed") this.choose(name, text);
      else if (text) this.chooseSeed(text);
    }
    if (this.values.guess !== null && this.values.trials > 0) this.values.locked = "on";
    this.rememberTrials();
  }

  /**
   * Null until the reader has finished; then their prediction, their own trials and their first answer to the exit
   * question, whose replies would lead anyone to the right one. A random `id` tells two such results apart.
   */
  get result() {
    const { guess, seed, "result.answer": answer, "result.id": id } = this.values;
    const trials = Object.fromEntries(Object.keys(this.lesson.trials).map((name) => [name, this.values[name]]));
    return id === null ? null : { id, guess, seed, trials, answer };
  }

  /** The share of the lesson's tasks that the `result` has: a prediction, any trials, and the right answer. */
  get score() {
    const { guess, trials, answer } = this.result, counts = Object.values(trials), tasks = [];
    if (this.lesson.hasPrediction) tasks.push(guess !== null);
    if (counts.length) tasks.push(counts.some(Boolean));
    if (this.settings.answer.values.length) tasks.push(answer === "right");
    return tasks.length ? tasks.filter(Boolean).length / tasks.length : 1;
  }

  /** A reader finishes by answering the exit question. With none, at the last screen; if that is an experiment, by trying it. */
  noteFinish() {
    const { answer, stage } = this.values, trials = Object.keys(this.lesson.trials);
    const isUntried = stage === "experiment" && trials.length > 0 && !trials.some((name) => this.values[name]);
    const isFinished = this.settings.answer.values.length ? answer !== "" : this.screen === this.lesson.screens.length - 1 && !isUntried;
    if (isFinished && !this.result) Object.assign(this.values, { "result.id": randomBelow(IDS), "result.answer": answer });
  }

  /** The value of a setting that is written so, or undefined: anyone may have garbled an address. */
  read(name, text) {
    if (!Object.prototype.hasOwnProperty.call(this.settings, name)) return undefined;
    const { range, values, texts } = this.settings[name];
    if (!range) return values.find((value, index) => text === texts[index] || text === String(value));
    const [first, last, step] = range, number = /^\s*-?\d{1,15}\s*$/.test(text) ? Number(text) : NaN;
    return (number - first) * (number - last) <= 0 && (number - first) % step === 0 ? number : undefined;
  }

  written(name) {
    const { range, values, texts } = this.settings[name];
    return range ? String(this.values[name]) : texts[values.indexOf(this.values[name])];
  }

  choose(name, text) {
    const value = this.read(name, text);
    if (value !== undefined) this.values[name] = value;
  }

  chooseSeed(text) {
    if (this.isSeedFixed) return;
    this.choose("seed", text);
    this.badSeed = this.read("seed", text) === undefined ? text.slice(0, 20) || " " : "";
  }

  forget(isForgotten) {
    for (const name of Object.keys(this.settings).filter(isForgotten)) this.values[name] = this.start[name];
  }

  rememberTrials() {
    for (const name of Object.keys(this.lesson.trials)) this.before[name] = this.values[name];
  }

  get screen() {
    const steps = this.lesson.screens.filter(([stage]) => stage === this.values.stage).length;
    return Math.max(0, this.lesson.screens.findIndex(([stage, step]) => stage === this.values.stage && step === Math.min(this.values.step, steps)));
  }

  isPast(stage) {
    return STAGES.indexOf(this.values.stage) > STAGES.indexOf(stage);
  }

  get isLocked() {
    return this.values.guess !== null && (this.isPast("predict") || this.values.locked === "on");
  }

  /** Whether the stages after the prediction can be opened. */
  get isOpen() {
    return !this.lesson.hasPrediction || this.values.guess !== null || this.isPast("predict");
  }

  /** What the lesson's formulas read. */
  get state() {
    const before = Object.entries(this.before).map(([name, count]) => [`${name}-before`, Math.min(count, this.values[name])]);
    return {
      ...this.values,
      ...Object.fromEntries(before),
      screen: this.screen,
      step: this.lesson.screens[this.screen]?.[1] ?? 1,
      "is-locked": this.isLocked,
      "is-open": this.isOpen,
      "is-answered": this.isPast("experiment"),
      "nudged-by": this.nudgedBy,
      "bad-seed": this.badSeed,
    };
  }

  /** The settings that differ from the start, and always the seed. The others are null. */
  get address() {
    const isUsual = (name) => name !== "seed" && (this.values[name] === this.start[name] || (name === "locked" && this.isPast("predict")));
    return Object.fromEntries(Object.keys(this.settings).map((name) => [name, isUsual(name) ? null : this.written(name)]));
  }

  /** `shownTrials` names the trials whose buttons are on the screen, if any are. */
  press(act, value, shownTrials) {
    const isRepeated = this.nudgedBy === act;
    this.nudgedBy = "";
    this.rememberTrials();
    if (this.isLocked) this.values.locked = "on";
    if (this.values.homework === "on" && (act === "back" || act === "forward")) this.leaveHomework(act === "forward");
    else if (act === "stage") this.go(value, 1, act);
    else if (act === "back" || act === "next") this.turnPage(act === "next" ? 1 : -1, act);
    else if (act === "forward") this.forward(shownTrials, isRepeated || value === "class-was-asked");
    else if (act === "run") this.runUpTo(value.split(" ")[0], this.values[value.split(" ")[0]] + Number(value.split(" ")[1]));
    else if (act === "clear") this.forget((name) => name === value || this.settings[name].clears);
    else if (act === "restart") this.forget((name) => name !== "seed" && name !== "projector");
    else if (act === "seed") this.chooseSeed(value);
    else if (act === "turn") this.turnSetting(value);
    else if (act === "set") new URLSearchParams(value).forEach((text, name) => this.choose(name, text));
    else if (act.startsWith("place:")) this.choose(act.slice(6), this.settings[act.slice(6)].texts[value]);
    else if (act !== "guess" || !this.isLocked) this.choose(act, value);
    this.noteFinish();
  }

  leaveHomework(toPooledTrials) {
    this.values.homework = "off";
    if (!toPooledTrials) return;
    Object.assign(this.values, { dice: "pooled", step: 1 });
    this.choose("stage", "experiment");
  }

  runUpTo(name, count) {
    this.values[name] = Math.min(count, this.settings[name].range[1]);
    this.values.dice = "simulated";
  }

  /** To the next value; after the last, the first. */
  turnSetting(name) {
    const { range, values } = this.settings[name], value = this.values[name];
    if (range) this.values[name] = value === range[1] ? range[0] : value + range[2];
    else this.values[name] = values[(values.indexOf(value) + 1) % values.length];
  }

  go(stage, step, act, maySkip = false) {
    if (this.isOpen || maySkip || stage === "question" || stage === "predict") return Object.assign(this.values, { stage, step });
    this.nudgedBy = act;
    return Object.assign(this.values, { stage: "predict", step: 1 });
  }

  turnPage(by, act, maySkip) {
    const screen = this.lesson.screens[this.screen + by];
    if (screen) this.go(...screen, act, maySkip);
  }

  /**
   * A clicker has only this button. It runs each batch, and tries each wrong answer before the right one.
   * It cannot move a slider, so a second press goes on without a prediction.
   */
  forward(shownTrials, isRepeated) {
    const { stage, answer } = this.values;
    const batch = stage === "experiment" && this.lesson.trials[shownTrials]?.find((size) => size > this.values[shownTrials]);
    const answers = ["", ...this.settings.answer.values.filter((name) => name !== "right"), "right", "right"];
    if (batch) this.runUpTo(shownTrials, batch);
    else if (stage === "exit") this.values.answer = answers[answers.indexOf(answer) + 1];
    else this.turnPage(1, "forward", isRepeated);
  }
}
