/**
 * Finds the answers to a question, from the wordings that referee/search.py gives each answer.
 * A classifier ranks the answers. It can be wrong, so it opens none: one small word or ending can make another question
 * ("block a Pig", "block with a Pig"). An answer opens only for one of its own wordings, word for word.
 */

const MOST_FOUND = 5;
const LEAST_SHARE_OF_BEST = 0.002;
const WEIGHT = { concept: 1, group: 0.5, neighbours: 0.4, pair: 0.4 };

/** Concepts that are alike, so that what is learnt of one says a little of the others. */
const GROUPS = {
  "a colour": "red yellow green purple blue black white",
  "a count": "n1 n2 n3",
  "a power card": "power plus pig boom reroll skip",
  "the wire game": "wire-game green purple flip flock collect underside",
  "the castle game": "castle-game blue black white roll dice hit miss wild x2 castle structure draw power plus pig boom reroll king flick",
  "the last stage": "king flick",
  "the throw": "roll dice",
  "getting a card": "take draw",
  "what shows": "came-up flip roll",
  "none": "not empty nothing without nobody",
  "failing": "miss wrong",
  "falling": "hit fall",
  "playing a card": "play use put give",
  "refusing": "cancel leave",
  "holding": "have hand",
  "another": "again behind different",
  "more than one": "n2 both several all double",
};
/** Concepts that come between those which belong together: "have the red 1" is as near to "have 1" as can be. */
const IN_BETWEEN = new Set(`card my bird play use game ${GROUPS["a colour"]}`.split(" "));

const groupsOf = new Map();
for (const [group, concepts] of Object.entries(GROUPS)) {
  for (const concept of concepts.split(" ")) groupsOf.set(concept, [...(groupsOf.get(concept) ?? []), group]);
}

/** What the classifier sees in some concepts: each of them, their groups, neighbours in their order, and all pairs. */
function featuresOf(concepts) {
  const features = new Map();
  for (const concept of concepts) {
    features.set(concept, WEIGHT.concept);
    for (const group of groupsOf.get(concept) ?? []) features.set(group, WEIGHT.group);
  }
  const main = concepts.filter((concept) => !IN_BETWEEN.has(concept));
  main.forEach((concept, at) => {
    if (at) features.set(`${main[at - 1]} then ${concept}`, WEIGHT.neighbours);
    for (const later of main.slice(at + 1)) features.set([concept, later].sort().join(" and "), WEIGHT.pair);
  });
  return features;
}

/** A function from a question to the closest answers, best first, after any rule that it names. One that `isSure` may open. */
function searcher({ vocabularies, answers, rules }) {
  const languages = vocabularies.map((vocabulary) => new Vocabulary(vocabulary));
  const wordings = answers.flatMap((answer, place) => answer.wordings.map((wording) => ({ place, ...read(wording, languages) })));
  const knownConcepts = new Set(wordings.flatMap(({ concepts }) => concepts));
  const chancesOf = fitClassifier(wordings.map(({ concepts, place }) => ({ features: featuresOf(concepts), label: place })), answers.length);

  return (question) => {
    const { concepts, exactWords } = read(question, languages, (stem) => !knownConcepts.has(stem));
    const exact = new Set(wordings.filter((wording) => wording.exactWords === exactWords).map(({ place }) => place));
    const chances = chancesOf(featuresOf(concepts)), least = Math.max(...chances) * LEAST_SHARE_OF_BEST;
    const likely = [...chances.keys()].filter((place) => chances[place] > least).sort((one, other) => chances[other] - chances[one]);
    const named = rules.filter((rule) => wordsOf(question).includes(rule.toLowerCase()));
    return [
      ...named.map((rule) => ({ kind: "rule", id: rule, rule, isSure: false })),
      ...[...new Set([...exact, ...likely])].map((place) => (
        { kind: "case", id: answers[place].id, rule: answers[place].rule, isSure: exact.size === 1 && exact.has(place) }
      )),
    ].slice(0, MOST_FOUND);
  };
}
