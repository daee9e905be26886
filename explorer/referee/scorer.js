/** Compares the ranks that the engine gave the players' collections, which `places` name: see referee/scorer.py. */
function scoreReply(table, places, agreedGoal) {
  const cards = places.reduce((total, place) => total + table.cards[place], 0);
  if (cards > table.mostCards) return { readings: [table.tooMany], rules: [table.tooMany.rule] };
  const readings = table.countings[agreedGoal || table.usualGoal[places.length]].map(({ ranks, says, setting }) => {
    const best = Math.max(...places.map((place) => ranks[place]));
    const seats = places.flatMap((place, at) => (ranks[place] === best ? [at + 1] : []));
    const [alone, shared] = says[best];
    return { headline: table.winners[seats.join(" ")], ...(seats.length > 1 ? shared : alone), setting };
  });
  const agree = readings.every(({ headline }) => headline === readings[0].headline);
  return { readings: agree ? [{ ...readings[0], setting: "" }] : readings, rules: [readings[0].rule], isUntouched: cards === 0 };
}
