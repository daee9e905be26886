const MOST_FOUND = 6;

/** A text's words, with no capitals or accents. "2×" is "2x" in either alphabet. */
const wordsOf = (text) =>
  text.toLowerCase().normalize("NFD").replace(/\p{M}|['’]/gu, "").replace(/2 ?[x×х](?!\p{L})|(?<!\p{L})[x×х]2/gu, "2x")
    .match(/\+?[\p{L}\p{N}]+/gu) ?? [];

/** 1 for the same word, less for one with another ending or one half typed, else 0. */
function likeness(typed, word) {
  if (typed === word) return 1;
  let shared = 0;
  while (shared < typed.length && typed[shared] === word[shared]) shared += 1;
  const [shorter, longer] = [typed.length, word.length].sort((a, b) => a - b);
  const isStem = shared >= Math.max(3, shorter - 2) && (shared >= 5 || shared >= longer - 3 || shared === typed.length);
  return isStem && !/\d/.test(typed) ? 0.35 + (0.6 * shared) / longer : 0;
}

/** How well a phrase answers: the rarer a word the more it counts, and most in a phrase that says little else. */
function phraseScore(typed, rarities, phrase) {
  const likes = typed.map((one) => Math.max(0, ...phrase.map((word) => likeness(one, word))));
  const covered = Math.min(1, likes.reduce((sum, like) => sum + like, 0) / (phrase.length || 1));
  return likes.map((like, at) => like * rarities[at] * (1 + covered));
}

/** The best of `entries` for a query. Each has `phrases`, a list of [text, weight]. */
function search(query, entries, ignore) {
  const idle = new Set(wordsOf(ignore));
  const telling = (text) => wordsOf(text).filter((word) => !idle.has(word));
  const typed = [...new Set(telling(query))];
  const known = entries.map(({ phrases }) => phrases.map(([text, weight]) => [telling(text), weight]));
  const rarities = typed.map((one) => {
    const having = known.filter((phrases) => phrases.some(([phrase]) => phrase.some((word) => likeness(one, word))));
    return 1 + Math.log(entries.length / (having.length || 1));
  });
  const scores = known.map((phrases) => {
    const each = phrases.map(([phrase, weight]) => phraseScore(typed, rarities, phrase).map((score) => score * weight));
    const anywhere = typed.reduce((sum, _, at) => sum + Math.max(...each.map((row) => row[at])), 0);
    return anywhere + Math.max(...each.map((row) => row.reduce((sum, score) => sum + score, 0))) / 2;
  });
  const best = Math.max(...scores);
  return entries.map((entry, at) => [entry, scores[at]]).filter(([, score]) => score > best * 0.35)
    .sort((a, b) => b[1] - a[1]).slice(0, MOST_FOUND).map(([entry]) => entry);
}
