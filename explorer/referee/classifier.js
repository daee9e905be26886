/** A softmax regression over named features, small enough to be fitted in the page. */

const TRAINING = { rounds: 6, firstRate: 5, leastError: 0.01, stride: 7919 };

/**
 * Fits examples, each a Map of `features` to their values, and its `label`, a number below `labelCount`.
 * Returns a function from features to each label's chance, or to an empty list if no example has any of them.
 */
function fitClassifier(examples, labelCount) {
  const labelsWith = new Map();
  for (const { features, label } of examples) {
    for (const name of features.keys()) labelsWith.set(name, (labelsWith.get(name) ?? new Set()).add(label));
  }
  const weights = new Map([...labelsWith.keys()].map((name) => [name, new Float32Array(labelCount)]));
  const rarity = (name) => Math.sqrt(Math.log(1 + labelCount / labelsWith.get(name).size));

  /** The known features as a vector of length 1, each with its row of weights. A feature of few labels counts for more. */
  function vectorOf(features) {
    const known = [...features].filter(([name]) => weights.has(name)).map(([name, value]) => [name, value * rarity(name)]);
    const length = Math.hypot(...known.map(([, value]) => value));
    return known.map(([name, value]) => ({ row: weights.get(name), value: value / length }));
  }

  const chances = new Float32Array(labelCount); // used again at each step
  function predict(vector) {
    chances.fill(0);
    for (const { row, value } of vector) for (let label = 0; label < labelCount; label++) chances[label] += row[label] * value;
    let total = 0;
    for (let label = 0; label < labelCount; label++) total += chances[label] = Math.exp(chances[label]);
    for (let label = 0; label < labelCount; label++) chances[label] /= total;
    return chances;
  }

  /** One step of gradient descent. Most labels' errors are too small to be worth the time. */
  function learn(vector, right, rate) {
    const errors = predict(vector);
    errors[right] -= 1;
    for (let label = 0; label < labelCount; label++) {
      if (Math.abs(errors[label]) > TRAINING.leastError) for (const { row, value } of vector) row[label] -= rate * errors[label] * value;
    }
  }

  // The rate falls to nothing, and a prime stride mixes the examples in the same way on every page.
  const vectors = examples.map(({ features }) => vectorOf(features)), steps = TRAINING.rounds * examples.length;
  for (let step = 0; step < steps; step++) {
    const next = (step * TRAINING.stride) % examples.length;
    learn(vectors[next], examples[next].label, TRAINING.firstRate * (1 - step / steps));
  }

  return (features) => {
    const vector = vectorOf(features);
    return vector.length ? [...predict(vector)] : [];
  };
}
