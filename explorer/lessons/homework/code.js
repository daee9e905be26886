/** Symbols that stay apart in handwriting and in any font. */
const SYMBOLS = "0123456789ACDEFHJKMNPRTVWXY", BASE = BigInt(SYMBOLS.length);
/** Each letter of the first is read as the one under it. After the Latin ones come a Russian keyboard's. */
const [LOOK_ALIKES, READ_AS] = [
  "OQILZSGBUАВСЕЗКМНОРТУХ",
  "00112568VA8CE3KMH0PTYX",
];
const GROUP = 5, SHORTEST = 15, LONGEST = 60; // symbols
const CHECK = BASE ** 4n, PRIME = 531383n; // the last four symbols bring the whole to 1 modulo this, as in an IBAN
const FINGERPRINTS = 4096, IDS = 1e6;
/** What looks like a code, in folded text: one that begins as ours do, or else three whole groups between dashes. */
const CODE_LIKE = /\b8T\d{0,2}(?:-[\s>]*\w+)+|\b8T\d{0,2}(?:[-\s]+\w{4,6}\b){3,}|\b8T\w{13,62}\b|\b\w{1,9}(?:-\w{5}){3,}\b/g;

const numberOf = (symbols) => [...symbols].reduce((number, symbol) => number * BASE + BigInt(SYMBOLS.indexOf(symbol)), 0n);
const symbolsOf = (number) => [...number.toString(SYMBOLS.length)].map((digit) => SYMBOLS[parseInt(digit, SYMBOLS.length)]).join("");

/** Text of the same length, with capitals for small letters, "-" for any dash, and a symbol for each look-alike. */
function folded(text) {
  return text.replace(/[^\d\s]/g, (sign) => {
    const capital = sign.normalize("NFKC").toUpperCase()[0];
    return /\p{Pd}|[−\u00ad]/u.test(sign) ? "-" : READ_AS[LOOK_ALIKES.indexOf(capital)] ?? capital;
  });
}

/**
 * A student's `Place.result` as a code such as BT1-0K7TM-XW3D9-A4CRE-P6N2H: "BT", the lesson's number if it has one,
 * and then one number in base 27, whose parts docs/storage.md lists.
 */
class Codes {
  constructor({ homework: { number, fingerprint }, settings, trials }) {
    Object.assign(this, { number: String(number ?? ""), fingerprint, settings, trials: Object.keys(trials) });
    const { range, values } = settings.guess;
    this.guesses = range ? (range[1] - range[0]) / range[2] + 1 : values.length;
    /** How many values each part can have, from the least significant. The seed comes after them all. */
    this.sizes = [FINGERPRINTS, IDS, this.guesses + 1, settings.answer.values.length + 1, ...this.trials.map((name) => settings[name].range[1] + 1)].map(BigInt);
  }

  write({ id, guess, answer, trials, seed }) {
    const { range, values } = this.settings.guess;
    const guessPlace = guess === null ? -1 : range ? (guess - range[0]) / range[2] : values.indexOf(guess);
    const parts = [this.fingerprint, id, guessPlace + 1, this.settings.answer.values.indexOf(answer) + 1, ...this.trials.map((name) => trials[name])];
    const unchecked = CHECK * parts.reduceRight((number, part, at) => number * this.sizes[at] + BigInt(part), BigInt(seed));
    const length = Math.max(SHORTEST, GROUP * Math.ceil(symbolsOf(unchecked).length / GROUP));
    const padded = (number) => symbolsOf(number).padStart(length, "0");
    const symbols = padded(unchecked + (PRIME + 1n - numberOf(this.number + padded(unchecked)) % PRIME) % PRIME);
    return [`BT${this.number}`, ...symbols.match(/.{5}/g)].join("-");
  }

  /** The result in a code's checked symbols, or null if they are another lesson's. */
  read(symbols) {
    let number = numberOf(symbols) / CHECK;
    const [fingerprint, id, guessPlace, answerPlace, ...counts] = this.sizes.map((size) => {
      const part = Number(number % size);
      number /= size;
      return part;
    });
    if (fingerprint !== this.fingerprint || number > this.settings.seed.range[1]) return null;
    const { range, values } = this.settings.guess;
    const guess = guessPlace === 0 ? null : range ? range[0] + (guessPlace - 1) * range[2] : values[guessPlace - 1];
    const trials = Object.fromEntries(this.trials.map((name, at) => [name, counts[at]]));
    return { id, guess, answer: this.settings.answer.values[answerPlace - 1] ?? "", trials, seed: Number(number) };
  }

  /**
   * All that is or looks like a code in some text, in order, each with its `start`, `end` and `line`, and as it was `typed`. One has a
   * `result`; or else it is of another `lesson`, whose number may be ""; or else it is mistyped.
   */
  find(text) {
    const plain = folded(text), found = [], withoutCodes = [];
    let from = 0;
    for (const { index } of plain.matchAll(/8[-\s]*T/g)) {
      const code = index >= from && this.checkedAt(plain, index);
      if (!code) continue;
      found.push(code);
      withoutCodes.push(plain.slice(from, index).padEnd(code.end - from, "."));
      from = code.end;
    }
    for (const { 0: like, index } of (withoutCodes.join("") + plain.slice(from)).matchAll(CODE_LIKE)) {
      if (/\d/.test(text.substr(index, like.length))) found.push({ start: index, end: index + like.length });
    }
    let line = 1, counted = 0;
    return found.sort((a, b) => a.start - b.start).map((code) => {
      const { start, end } = code;
      line += text.slice(counted, (counted = start)).split("\n").length - 1;
      return { ...code, line, typed: text.slice(start, end).replace(/[\s>]+/g, " ") };
    });
  }

  /** The code whose "BT" is at `start`, if its checksum holds. Mail may have broken it over lines, and quoted those. */
  checkedAt(plain, start) {
    const next = /[-\s>=_*.\u200b-\u200d\u2060]{0,200}(\w)/y;
    let symbols = "", remainder = 0, ofOtherLesson = null;
    next.lastIndex = plain.indexOf("T", start) + 1;
    for (let found; symbols.length < LONGEST && (found = next.exec(plain)) && SYMBOLS.includes(found[1]);) {
      symbols += found[1];
      remainder = (remainder * SYMBOLS.length + SYMBOLS.indexOf(found[1])) % Number(PRIME);
      const lesson = symbols.slice(0, symbols.length % GROUP);
      if (symbols.length < SHORTEST || remainder !== 1 || !/^([1-9]\d*)?$/.test(lesson)) continue;
      const result = lesson === this.number && this.read(symbols.slice(lesson.length));
      if (result) return { start, end: next.lastIndex, result };
      ofOtherLesson ??= { start, end: next.lastIndex, lesson };
    }
    return ofOtherLesson;
  }
}
