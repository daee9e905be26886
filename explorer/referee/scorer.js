/** Compares the ranks that the engine gave these collections: see referee/scorer.py. Nothing, until one has a card. */
function scoreReply(table, places) {
  const cards = sum(places.map((place) => table.cards[place]));
  if (!cards) return undefined;
  if (cards > table.mostCards) return { readings: [table.tooMany], rules: [table.tooMany.rule] };
  const readings = table.ways[places.length].map(({ ranks, says, setting }) => {
    const best = Math.max(...places.map((place) => ranks[place]));
    const seats = places.flatMap((place, at) => (ranks[place] === best ? [at + 1] : []));
    return { headline: table.winners[seats.join(" ")], ...says[best][Number(seats.length > 1)], setting };
  });
  const agree = readings.every(({ headline }) => headline === readings[0].headline);
  return { readings: agree ? [{ ...readings[0], setting: "" }] : readings, rules: [readings[0].rule] };
}
