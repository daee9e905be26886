/** Ranks the answers and rules for a question. referee/search.toml says what each is an answer to. */

const MOST_FOUND = 5;
const LEAST_SHARE_OF_BEST = 0.2;
const SURE_LEAD = 1; // the points by which an answer must lead any other that also claims the question
const RULE_TEXT_SHARE = 0.5; // a rule is long and always shown whole, so words that merely occur in it count for less
/** What a concept adds to a score, as a share of its rarity; the last three are points, added as they are. */
const WORTH = { matched: 1, missing: -0.7, added: 0.5, inText: 0.35, unexplained: -0.2, unknownWord: 1.5, complete: 2, otherGame: -6 };

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const plainText = (text) => wordsOf(text).filter((word) => word !== ".").join(" ");

/** A function from a question to the closest entries, best first. The first `isSure` if it answers just that question. */
function searcher(tables) {
  const read = questionReader(tables), neutral = new Set(tables.neutral);

  /** A pattern is a list of slots, and a slot a list of concepts of which any will do. */
  function prepare(entry) {
    const parse = (isOutright) => (text) => ({ slots: text.split(" ").map((slot) => slot.split("|")), isOutright });
    const patterns = [...(entry.asks ?? []).map(parse(true)), ...(entry.near ?? []).map(parse(false))];
    const texts = [entry.questions, entry.texts].flatMap((versions) => versions.map((text, language) => read(text, language)));
    const also = new Set(entry.also?.split(" "));
    return {
      entry, patterns, also,
      named: new Set([...also, ...patterns.flatMap(({ slots }) => slots.flat())]),
      inText: new Set(texts.flatMap(({ concepts }) => [...concepts])),
      stems: new Set(texts.flatMap(({ unknown }) => unknown)),
      titles: entry.questions.map(plainText),
    };
  }

  const known = tables.entries.map(prepare), rarities = new Map();
  function rarity(concept) {
    if (!rarities.has(concept)) {
      const uses = known.filter(({ named }) => named.has(concept)).length;
      rarities.set(concept, neutral.has(concept) ? 0.5 : Math.log(known.length / (uses + 1)));
    }
    return rarities.get(concept);
  }

  /** How well a question fits one pattern of an entry, and whether it says all that the pattern does and nothing else. */
  function fit({ concepts, unknown, isGuessed }, { entry, also, named, inText, stems }, { slots, isOutright }) {
    const matched = new Set(), missing = [];
    for (const slot of slots) {
      const found = slot.find((concept) => concepts.has(concept));
      if (found) matched.add(found);
      else missing.push(Math.max(1.5, Math.min(...slot.map(rarity))));
    }
    const others = [...concepts].filter((concept) => !matched.has(concept) && !neutral.has(concept) && concept !== `${entry.game}-game`);
    const worthOf = (concept) => WORTH[named.has(concept) ? "added" : inText.has(concept) ? "inText" : "unexplained"];
    const isComplete = slots.length > 0 && missing.length === 0;
    const points = WORTH.matched * sum([...matched].map(rarity)) + WORTH.missing * sum(missing) + (isComplete ? WORTH.complete : 0)
      + sum(others.map((concept) => worthOf(concept) * rarity(concept)))
      + WORTH.unknownWord * unknown.filter((stem) => stems.has(stem)).length;
    const saysNothingElse = !isGuessed && unknown.length === 0 && others.every((concept) => also.has(concept));
    return { points, isComplete, isOutright: isOutright && isComplete && saysNothingElse };
  }

  function judge(question, games, each) {
    const fits = [...each.patterns, { slots: [] }].map((pattern) => fit(question, each, pattern));
    const isOtherGame = games.length === 1 && games[0] !== each.entry.game;
    const isMereMention = each.entry.kind === "rule" && !fits.some(({ isComplete }) => isComplete);
    return {
      entry: each.entry,
      points: Math.max(...fits.map(({ points }) => points)) * (isMereMention ? RULE_TEXT_SHARE : 1) + (isOtherGame ? WORTH.otherGame : 0),
      isOutright: !isOtherGame && fits.some(({ isOutright }) => isOutright),
    };
  }

  return (text) => {
    const question = read(text), title = plainText(text);
    const games = Object.keys(tables.games).filter((game) => tables.games[game].some((concept) => question.concepts.has(concept)));
    const ranked = known.map((each) => judge(question, games, each)).sort((one, other) => other.points - one.points);
    const [best] = ranked;
    const hasRival = ranked.some((other) => other !== best && other.isOutright && best.points - other.points < SURE_LEAD);
    const closest = ranked.filter(({ points }) => points > Math.max(0, best.points * LEAST_SHARE_OF_BEST)).map(({ entry }) => entry);
    const named = known.find(({ titles }) => titles.includes(title))?.entry
      ?? tables.entries.find(({ kind, id }) => kind === "rule" && wordsOf(text).includes(id.toLowerCase()));
    const found = named ? [named, ...closest.filter((entry) => entry !== named)] : closest;
    const isSure = Boolean(named) || (best.isOutright && !hasRival);
    return found.slice(0, MOST_FOUND).map(({ kind, id, rule }, at) => ({ kind, id, rule, isSure: isSure && at === 0 }));
  };
}
