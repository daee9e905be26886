/** Reads a question, in any of our languages, as a set of concepts. search.po has their words. */

const STEM_LETTERS = 5;

/** A text's words and punctuation marks, with no capitals or accents. "2×" is "2x" in either alphabet. */
const wordsOf = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}|['’]/gu, "")
    .replace(/(^|[^\p{L}\p{N}])(?:2 ?[x×х]|[x×х] ?2)s?(?![\p{L}\p{N}])/gu, "$1 2x")
    .replace(/\+ 1/g, "+1").replace(/[,;:!?]/g, ".")
    .match(/\+?[\p{L}\p{N}]+\*?|\./gu) ?? [];

/** Whether a word is one of a vocabulary's, which may end in "*" for any ending. */
const isFormOf = (word, known) => (known.endsWith("*") ? word.startsWith(known.slice(0, -1)) : word === known);

/** Whether two words differ by one letter added, dropped or changed, or by two neighbours swapped. */
function differByOneSlip(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const restsAgree = (here, there) => one.slice(at + here) === other.slice(at + there);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at] && restsAgree(2, 2);
  return isSwap || restsAgree(1, 1) || restsAgree(0, 1) || restsAgree(1, 0);
}

/** Whether a word that we do not know could be a known one, misspelt or, if it is the last, not yet finished. */
function resembles(word, known, isLast) {
  const stem = known.replace("*", "");
  if (isLast && word.length >= 3 && stem.startsWith(word)) return true;
  if (word.length < 4 || stem.length < 5) return false;
  const starts = known.endsWith("*") ? [-1, 0, 1].map((more) => word.slice(0, stem.length + more)) : [word];
  return starts.some((start) => start.length >= 5 && differByOneSlip(start, stem));
}

const initialsOf = (word) => word.slice(0, 2);

/** The phrases of some lists of [concept, its words], filed under their first two letters. */
function indexed(concepts) {
  const vocabulary = new Map();
  for (const [concept, phrases] of concepts) {
    for (const parts of phrases.split(",").map(wordsOf)) {
      const initials = initialsOf(parts[0]);
      if (!vocabulary.has(initials)) vocabulary.set(initials, []);
      vocabulary.get(initials).push({ concept, parts, letters: parts.join("").replace(/\*/g, "").length });
    }
  }
  return vocabulary;
}

/** The longest phrases that stand at a place among some words: their concepts, and how many words they take up. */
function phrasesAt(words, at, vocabulary) {
  const candidates = vocabulary.get(initialsOf(words[at])) ?? [];
  const found = candidates.filter(({ parts }) => parts.every((part, offset) => isFormOf(words[at + offset] ?? "", part)));
  const length = Math.max(0, ...found.map(({ parts }) => parts.length));
  const longest = found.filter(({ parts }) => parts.length === length);
  const mostLetters = Math.max(...longest.map(({ letters }) => letters));
  // Of two stems in one word, the longer is meant; but a word may be a negation as well as something else.
  const meant = longest.filter(({ letters, concept }) => letters === mostLetters || concept === "not");
  return { concepts: [...new Set(meant.map(({ concept }) => concept))], length };
}

/**
 * A function from a text to its `concepts`, the stems of its `unknown` words, and whether any word `isGuessed`.
 * The text is read in the language that knows most of its words; the others supply any words that are left.
 */
function questionReader({ vocabularies, rewrites }) {
  const languages = vocabularies.map((vocabulary) => indexed(Object.entries(vocabulary)));
  const everyLanguage = indexed(vocabularies.flatMap(Object.entries));
  const patterns = rewrites.map(([pattern, replacement]) => [new RegExp(pattern, "g"), replacement]);

  function readIn(words, vocabulary, mayGuess) {
    const reading = { sequence: [], unknown: [], isGuessed: false, misses: 0 };
    for (let at = 0; at < words.length;) {
      let found = words[at] === "." ? { concepts: ["."], length: 1 } : phrasesAt(words, at, vocabulary);
      if (!found.length) {
        reading.misses += 1;
        found = phrasesAt(words, at, everyLanguage);
      }
      if (!found.length) {
        const isLike = ({ concept, parts }) => concept !== "idle" && parts.length === 1 && resembles(words[at], parts[0], at === words.length - 1);
        const guess = mayGuess && [...vocabulary.values()].flat().find(isLike);
        if (guess) reading.isGuessed = true;
        reading.unknown.push(words[at].slice(0, STEM_LETTERS));
        found = { concepts: guess ? [guess.concept] : [], length: 1 };
      }
      reading.sequence.push(...found.concepts.filter((concept) => concept !== "idle"));
      at += found.length;
    }
    return reading;
  }

  /** Our own texts come with their `language`, as its place among the vocabularies. */
  return (text, language) => {
    const words = wordsOf(text.replace(/\*/g, ""));
    const candidates = language === undefined ? languages : [languages[language]];
    const [best] = candidates.map((vocabulary) => readIn(words, vocabulary, language === undefined))
      .sort((one, other) => one.misses - other.misses);
    const sequence = best.sequence.map((concept) => `${concept} `).join("");
    const rewritten = patterns.reduce((result, [pattern, replacement]) => result.replace(pattern, replacement), sequence);
    const concepts = new Set(rewritten.split(" ").filter((concept) => concept && concept !== "."));
    return { concepts, unknown: best.unknown, isGuessed: best.isGuessed };
  };
}
