/** Reads a question, in any of our languages, as a list of concepts. search.po has the words for each concept. */

const STEM_LETTERS = 5;
const IGNORED = ["filler", "may-i"];

/** A text's words, with no capitals or accents. "2×" is "2x" in either alphabet. */
const wordsOf = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}|['’]/gu, "")
    .replace(/(^|[^\p{L}\p{N}])(?:2 ?[x×х]|[x×х] ?2)s?(?![\p{L}\p{N}])/gu, "$1 2x")
    .replace(/\+ 1/g, "+1")
    .match(/\+?[\p{L}\p{N}]+\*?/gu) ?? [];

/** Whether a word is one of a vocabulary's, which may end in "*" for any ending. */
const isFormOf = (word, known) => (known.endsWith("*") ? word.startsWith(known.slice(0, -1)) : word === known);

/** Whether two words differ by one letter added, dropped or changed, or by two neighbours swapped. */
function differByOneTypo(one, other) {
  let at = 0;
  while (at < one.length && one[at] === other[at]) at += 1;
  const restsAgree = (here, there) => one.slice(at + here) === other.slice(at + there);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at] && restsAgree(2, 2);
  return isSwap || restsAgree(1, 1) || restsAgree(0, 1) || restsAgree(1, 0);
}

/** Whether a word could be a vocabulary's, misspelt or, if it is the last, not yet finished. */
function resembles(word, known, isLast) {
  const stem = known.replace("*", "");
  if (isLast && word.length >= 3 && stem.startsWith(word)) return true;
  if (word.length < 4 || stem.length < 4) return false;
  const starts = known.endsWith("*") ? [-1, 0, 1].map((more) => word.slice(0, stem.length + more)) : [word];
  return starts.some((start) => start.length >= 4 && differByOneTypo(start, stem));
}

/** One language's phrases, each with its `concept` and its `words`. */
class Vocabulary {
  constructor({ "negating-prefix": prefix, ...concepts }) {
    this.negatingPrefix = prefix;
    this.phrases = Object.entries(concepts).flatMap(([concept, list]) => list.split(",").map((phrase) => ({ concept, words: wordsOf(phrase) })));
    this.phrases.sort((one, other) => other.words.length - one.words.length || other.words.join().length - one.words.join().length);
    this.byInitials = Object.create(null);
    for (const phrase of this.phrases) (this.byInitials[phrase.words[0].slice(0, 2)] ??= []).push(phrase);
  }

  /** The longest phrase that some words begin with. */
  phraseAt(words) {
    return this.byInitials[words[0].slice(0, 2)]?.find((phrase) => phrase.words.every((known, at) => isFormOf(words[at] ?? "", known)));
  }

  /** The `concepts` that some words begin with, if we know any, and the `length` in words. Czech "nemám" is `not` and `have`. */
  conceptsAt([first, ...rest]) {
    const phrase = this.phraseAt([first, ...rest]);
    if (phrase) return { concepts: [phrase.concept], length: phrase.words.length };
    const negated = first.startsWith(this.negatingPrefix) && this.phraseAt([first.slice(this.negatingPrefix.length), ...rest]);
    return negated && { concepts: ["not", negated.concept], length: negated.words.length };
  }

  /** The concept of a word that resembles one which we do not know. */
  guess(word, isLast) {
    return this.phrases.find(({ concept, words }) => !IGNORED.includes(concept) && words.length === 1 && resembles(word, words[0], isLast))?.concept;
  }
}

/**
 * Reads a text in the language that knows most of it. Returns its `concepts`, and its `exactWords`, in which "can I",
 * "may we" and their like are all one. An unknown word is a concept of its own, named by its stem. Where `mayGuess(stem)`,
 * it may be read as a misspelling.
 */
function read(text, vocabularies, mayGuess = () => false) {
  const words = wordsOf(text.replace(/\*/g, ""));
  const knownLetters = vocabularies.map((each) => words.filter((_, at) => each.conceptsAt(words.slice(at))).join("").length);
  const vocabulary = vocabularies[knownLetters.indexOf(Math.max(...knownLetters))];

  function unknown(word, isLast) {
    const stem = `~${word.slice(0, STEM_LETTERS)}`;
    const borrowed = vocabularies.map((other) => other.phraseAt([word])?.concept).find((concept) => concept && !IGNORED.includes(concept));
    return { concepts: [borrowed || (mayGuess(stem) && vocabulary.guess(word, isLast)) || stem], length: 1 };
  }

  const concepts = [], exactWords = [];
  while (words.length) {
    const found = vocabulary.conceptsAt(words) || unknown(words[0], words.length === 1);
    const used = words.splice(0, found.length);
    concepts.push(...found.concepts.filter((concept) => !IGNORED.includes(concept)));
    exactWords.push(found.concepts[0] === "may-i" ? "?" : used.join(" "));
  }
  return { concepts, exactWords: exactWords.join(" ").replace(/\?( \?)+/g, "?") };
}
