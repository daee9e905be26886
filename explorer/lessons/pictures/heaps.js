/** One heap of rolled dice, as SVG in a room of 280 by 240. dice.py describes it, and dice.html draws its crate. */
IN_BROWSER.heap = (rolls, dice, isHit, before, every, tallest, sides, shapes, colours) => {
  const WIDTH = 280, HEIGHT = 240, SHOWERS = 10;
  const SMALLEST_DRAWING = 17; // a smaller die is a square of its colour
  const fits = (across) => Math.ceil(tallest / every / across) * WIDTH / across / dice.length <= HEIGHT;
  const across = [3, 4, 5, 6, 7, 10, 13, 16, 20, 25, 31, 40, 50].find(fits) ?? 64;
  const pitch = WIDTH / across, size = pitch * 0.9 / dice.length, fresh = Math.max(1, rolls.length - before);
  const hits = rolls.column("hit"), columns = dice.map(rolls.column), short = (length) => length.toFixed(1);

  const laid = [];
  for (let roll = 0, seen = 0; roll < rolls.length; roll += 1) {
    if (Boolean(hits[roll]) !== isHit || seen++ % every) continue;
    laid.push({
      roll,
      faces: columns.map((column) => sides.indexOf(column[roll])),
      x: laid.length % across * pitch,
      y: HEIGHT - (Math.floor(laid.length / across) + 1) * pitch / dice.length,
      shower: Math.max(0, Math.ceil((roll + 1 - before) * Math.min(fresh, SHOWERS) / fresh)), // 0 if it lay there already
    });
  }

  if (size >= SMALLEST_DRAWING) {
    const cube = (x, y, face) => `<svg class="cube" x="${short(x)}" y="${short(y)}" width="${short(size)}" height="${short(size)}" viewBox="-8 -8 80 80"><rect x="-6" y="-6" width="76" height="76" rx="14"/>${shapes[face]}</svg>`;
    return laid.map(({ roll, faces, x, y, shower }) => {
      const cubes = faces.map((face, place) => cube(x + size * (0.08 + 1.04 * place), y, face)).join("");
      return `<g data-key="${roll}" class="${shower ? "drops" : ""}" style="--turn: ${shower}">${cubes}</g>`;
    }).join("");
  }

  // Thousands of elements would be slow, so each shower has one path for each colour, with a dot for each die.
  const showers = [];
  for (const { faces, x, y, shower } of laid) {
    showers[shower] ??= sides.map(() => "");
    faces.forEach((face, place) => { showers[shower][face] += `M${short(x + size * (0.55 + 1.1 * place))} ${short(y + size / 2)}h0`; });
  }
  return showers.map((paths, shower) => {
    const dots = paths.map((path, face) => `<path class="${colours[face]}" d="${path}"/>`).join("");
    return `<g data-key="${shower && rolls.length}-${shower}" class="specks${shower ? " drops" : ""}" style="--turn: ${shower}" stroke-width="${short(size)}">${dots}</g>`;
  }).join("");
};
