/**
 * Works out the formulas that Python wrote, exactly as evaluate.py does.
 * A value is a scalar, a column (an array), or a table, whose columns are made when they are first read.
 */
const isColumn = Array.isArray;
const cell = (value, row) => (isColumn(value) ? value[row] : value);

function tabulate(length, valueAt) {
  const column = new Array(length);
  for (let row = 0; row < length; row += 1) column[row] = valueAt(row);
  return column;
}

function makeTable(length, makeColumn) {
  const columns = new Map();
  return { length, column: (name) => columns.get(name) ?? columns.set(name, makeColumn(name)).get(name) };
}

const tableOf = (columns) => makeTable(Object.values(columns)[0]?.length ?? 0, (name) => columns[name]);

function take(table, rows) {
  return makeTable(rows.length, (name) => {
    const column = table.column(name);
    return tabulate(rows.length, (row) => column[rows[row]]);
  });
}

function rowByRow(apply, values) {
  const length = values.find(isColumn)?.length, [a, b] = values;
  if (length === undefined) return apply(...values);
  if (values.length <= 2) return tabulate(length, values.length === 1 ? (row) => apply(a[row]) : (row) => apply(cell(a, row), cell(b, row)));
  return tabulate(length, (row) => apply(...values.map((value) => cell(value, row))));
}

const numberFormats = new Map();

function write(value, lang, digits, isPercent) {
  if (typeof value !== "number") return String(value ?? "?");
  const key = `${lang} ${digits} ${isPercent}`;
  const options = { style: isPercent ? "percent" : "decimal", minimumFractionDigits: digits ?? 0, maximumFractionDigits: digits ?? 3, roundingMode: "halfEven" };
  if (!numberFormats.has(key)) numberFormats.set(key, new Intl.NumberFormat(lang, options));
  return numberFormats.get(key).format(value);
}

/** One end of Wilson's 95% interval. */
function wilson(hits, trials, side) {
  const z = 1.959963984540054, share = hits / trials, pull = z * z / trials;
  const margin = z * Math.sqrt(share * (1 - share) / trials + pull / (4 * trials));
  return Math.min(1, Math.max(0, (share + pull / 2 + side * margin) / (1 + pull)));
}

const orNull = (apply) => (a, b) => {
  const result = a === null || b === null ? null : apply(a, b);
  return typeof result === "number" && !Number.isFinite(result) ? null : result;
};
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&#34;", "'": "&#39;" };
const asNumber = (value) => (typeof value === "boolean" ? Number(value) : value);

const OF_SCALARS = {
  "+": orNull((a, b) => a + b),
  "-": orNull((a, b) => a - b),
  "*": orNull((a, b) => a * b),
  "/": orNull((a, b) => a / b),
  "//": orNull((a, b) => Math.floor(a / b)),
  "**": orNull((a, b) => a ** b),
  "<": orNull((a, b) => a < b),
  "<=": orNull((a, b) => a <= b),
  greater: orNull(Math.max),
  lesser: orNull(Math.min),
  low: orNull((hits, trials) => wilson(hits, trials, -1)),
  high: orNull((hits, trials) => wilson(hits, trials, 1)),
  "==": (a, b) => asNumber(a) === asNumber(b),
  "&": (a, b) => Boolean(a && b),
  "|": (a, b) => Boolean(a || b),
  not: (value) => !value,
  is_null: (value) => value === null,
  plain: (value) => String(value ?? ""),
  in_query: (value) => encodeURIComponent(value ?? ""),
  write,
  plural: (count, lang) => new Intl.PluralRules(lang).select(count ?? 0),
  escape: (text) => text.replace(/[&<>"']/g, (sign) => ESCAPES[sign]),
  concat: (...texts) => texts.join(""),
};

/** Chris Wellons's hash `lowbias32`. */
function mixed(word) {
  word = Math.imul(word ^ word >>> 16, 0x7feb352d);
  word = Math.imul(word ^ word >>> 15, 0x846ca68b);
  return (word ^ word >>> 16) >>> 0;
}

function cumulativeSum(column) {
  let total = 0;
  return column.map((value) => (total += Number(value)));
}

/** With columns of counts and seeds, it gives one reader's draws after another's. */
function draw(table, weights, count, seed, stream) {
  const counts = table.length ? [count].flat().map(Math.trunc) : [], ends = weights && cumulativeSum(weights);
  const lasts = cumulativeSum(counts), rows = new Uint32Array(lasts[lasts.length - 1] ?? 0);
  lasts.forEach((last, reader) => drawInto(rows.subarray(last - counts[reader], last), table, ends, cell(seed, reader), stream));
  return take(table, rows);
}

/** Draw number n is a hash of the seed, the stream and n, so it does not depend on the batches that led to it. */
function drawInto(rows, table, ends, seed, stream) {
  const total = ends ? ends[ends.length - 1] : table.length;
  const first = mixed(mixed(seed) + stream), second = mixed(first ^ 0x9e3779b9);
  for (let n = 0; n < rows.length; n += 1) {
    const point = mixed(mixed(first + n) ^ second) / 2 ** 32 * total;
    let low = ends ? 0 : point, high = ends ? ends.length - 1 : point;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle] <= point) low = middle + 1;
      else high = middle;
    }
    rows[n] = low;
  }
}

function filter(table, holds) {
  const rows = [];
  for (let row = 0; row < table.length; row += 1) if (cell(holds, row)) rows.push(row);
  return take(table, rows);
}

function sort(table, name) {
  const column = table.column(name);
  return take(table, tabulate(table.length, Number).sort((a, b) => (column[a] > column[b]) - (column[a] < column[b])));
}

function spaced(table) {
  const rows = [];
  for (let number = 1; number < table.length; number = Math.ceil(number * 1.05)) rows.push(number - 1);
  return take(table, table.length ? [...rows, table.length - 1] : []);
}

function tally(table, by, sums) {
  const keys = by.length === 1 ? table.column(by[0]) : rowByRow((...key) => JSON.stringify(key), by.map(table.column));
  const groups = new Map(), firstRows = [];
  const groupOf = tabulate(table.length, (row) => groups.get(cell(keys, row)) ?? groups.set(cell(keys, row), firstRows.push(row) - 1).size - 1);
  return makeTable(groups.size, (name) => {
    if (by.includes(name)) return take(table, firstRows).column(name);
    const values = sums.includes(name) ? table.column(name) : 1, totals = firstRows.map(() => 0);
    for (let row = 0; row < table.length; row += 1) totals[groupOf[row]] += Number(cell(values, row));
    return totals;
  });
}

function runs(table, length) {
  const count = Math.floor(table.length / length);
  return makeTable(count, (name) => {
    const column = table.column(name), totals = new Array(count).fill(0);
    for (let row = 0; row < count * length; row += 1) totals[Math.floor(row / length)] += Number(column[row]);
    return totals;
  });
}

function join(table, other, on, added) {
  const rows = new Map(other.column(on).map((key, row) => [key, row]));
  return makeTable(table.length, (name) => (added.includes(name) ? table.column(on).map((key) => other.column(name)[rows.get(key)] ?? null) : table.column(name)));
}

function withColumns(table, names, ...columns) {
  return makeTable(table.length, (name) => {
    if (!names.includes(name)) return table.column(name);
    const column = columns[names.indexOf(name)];
    return isColumn(column) ? column : new Array(table.length).fill(column);
  });
}

function streak(holds, over) {
  let length = 0;
  return tabulate(holds.length, (row) => (length = holds[row - 1] && over?.[row] === over?.[row - 1] ? length + 1 : 0));
}

function isFirstDistinct(column) {
  const seen = new Set();
  return column.map((value) => seen.size < seen.add(value).size);
}

const extreme = (beats) => (column) => column.reduce((best, value) => (best === null || (value !== null && beats(value, best)) ? value : best), null);

/** Pictures that are too large to draw from markup add themselves here. */
const IN_BROWSER = {};

const OF_TABLES = {
  frame: tableOf,
  draw,
  column: (table, name) => table.column(name),
  count: (table) => table.length,
  numbers: (table) => tabulate(table.length, (row) => row + 1),
  with: withColumns,
  filter,
  slice: (table, start, end) => take(table, tabulate(Math.max(0, Math.min(end, table.length) - start), (row) => start + row)),
  sort,
  spaced,
  tally,
  runs,
  join,
  stack: (names, ...tables) => makeTable(tables.reduce((length, table) => length + table.length, 0), (name) => tables.flatMap((table) => table.column(name))),
  sum: (column) => column.reduce((total, value) => total + Number(value), 0),
  min: extreme((value, best) => value < best),
  max: extreme((value, best) => value > best),
  item: (column, row) => column[row < 0 ? column.length + row : row] ?? null,
  cum_sum: cumulativeSum,
  streak,
  is_first_distinct: isFirstDistinct,
  joined: (texts) => texts.join(""),
  in_browser: (name, onPaper, ...args) => IN_BROWSER[name](...args),
};

/**
 * A node is a constant, as `[value]`, or an operation and the places of its operands, as `[op, 3, 7]`.
 * A node is worked out only if it is needed, and again only when an operand has changed.
 */
class Formulas {
  constructor(nodes) {
    Object.assign(this, { nodes, worked: [], state: {} });
  }

  /** Gives the function from a node's place to its value in this state. */
  at(state) {
    this.state = { ...state };
    return (place) => this.value(place);
  }

  value(place) {
    const [op, ...operands] = this.nodes[place];
    if (!operands.length) return op;
    const last = this.worked[place];
    if (last?.state === this.state) return last.value;
    const worked = { state: this.state };
    if (op === "state") {
      worked.value = this.state[this.value(operands[0])] ?? this.value(operands[1]);
    } else if (op === "when" || op === "choose") {
      worked.value = this.branch(op, operands);
    } else {
      worked.values = operands.map((operand) => this.value(operand));
      if (last?.values.every((value, index) => value === worked.values[index])) worked.value = last.value;
      else worked.value = op in OF_SCALARS ? rowByRow(OF_SCALARS[op], worked.values) : OF_TABLES[op](...worked.values);
    }
    this.worked[place] = worked;
    return worked.value;
  }

  branch(op, [subject, ...rest]) {
    const cases = op === "choose" && new Map(this.value(rest[0]).map((key, index) => [asNumber(key), rest[index + 1]]));
    const pick = cases ? (key) => cases.get(asNumber(key)) ?? rest[rest.length - 1] : (holds) => rest[holds ? 0 : 1];
    const key = this.value(subject), found = [];
    return isColumn(key) ? key.map((each, row) => cell((found[pick(each)] ??= this.value(pick(each))), row)) : this.value(pick(key));
  }
}
