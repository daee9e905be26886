const MOST_FOUND = 6;
const SURE_SHARE = 0.7;

/** A text's words, with no capitals or accents. "2×" is "2x" in either alphabet. */
const wordsOf = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}|['’]/gu, "").replace(/2 ?[x×х](?!\p{L})|(?<!\p{L})[x×х]2/gu, "2x")
    .match(/\+?[\p{L}\p{N}]+/gu) ?? [];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** 1 for the same word, less for one with another ending or one half typed, else 0. */
function likeness(typed, word) {
  if (typed === word) return 1;
  let shared = 0;
  while (shared < typed.length && typed[shared] === word[shared]) shared += 1;
  if (shared < 3 || /\d/.test(typed)) return 0;
  const shorter = Math.min(typed.length, word.length), longer = Math.max(typed.length, word.length);
  const isStem = shared >= 6 || shared === shorter || (shared >= shorter - 2 && shared >= Math.min(5, longer - 3));
  return isStem ? 0.35 + (0.6 * shared) / longer : 0;
}

/** A function from a query to the best of `entries`, each with `isSure`. An entry has `phrases`, a list of [text, weight]. */
function searcher(entries, ignore) {
  const idle = new Set(wordsOf(ignore));
  const telling = (text) => wordsOf(text).filter((word) => !idle.has(word));
  const known = entries.map(({ phrases }) => phrases.map(([text, weight]) => ({ words: telling(text), weight })));
  const likeIn = (typed, { words }) => Math.max(0, ...words.map((word) => likeness(typed, word)));
  const rarity = (typed) =>
    1 + Math.log(known.length / (known.filter((phrases) => phrases.some((phrase) => likeIn(typed, phrase))).length || 1));

  /** Each typed word counts by its rarity, most in a phrase that says little else; the best phrase counts again. */
  function score(typed, rarities, phrases) {
    const rows = phrases.map((phrase) => {
      const likes = typed.map((word) => likeIn(word, phrase));
      const covered = Math.min(1, sum(likes) / (phrase.words.length || 1));
      return likes.map((like, at) => like * rarities[at] * phrase.weight * (1 + covered / 2));
    });
    return sum(typed.map((_, at) => Math.max(...rows.map((row) => row[at])))) + Math.max(...rows.map(sum)) / 2;
  }

  /** Whether an entry knows most of what was typed. If not, its yes or no may be the answer to another question. */
  const isSure = (typed, rarities, phrases) =>
    sum(rarities.filter((_, at) => phrases.some((phrase) => likeIn(typed[at], phrase)))) >= SURE_SHARE * sum(rarities);

  return (query) => {
    const typed = [...new Set(telling(query))], rarities = typed.map(rarity);
    const ranked = entries
      .map((entry, at) => ({ ...entry, points: score(typed, rarities, known[at]), isSure: isSure(typed, rarities, known[at]) }))
      .sort((one, other) => other.points - one.points);
    return ranked.filter(({ points }) => points > ranked[0].points * 0.4).slice(0, MOST_FOUND);
  };
}
