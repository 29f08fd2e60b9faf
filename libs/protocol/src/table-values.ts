// pandas and DuckDB guess a column's type from its values, or from the first of them. These forms leave one guess.

/** A spreadsheet skips leading space before it looks for a formula, and csv-stringify's own guard does not. */
const FORMULA = /^'*\s*[=+\-@\uFF1D\uFF0B\uFF0D\uFF20]/;
const NUMBER = String.raw`[+-]?((\d[\d_]*(\.[\d_]*)?|\.\d[\d_]*)(e[+-]?\d+)?|inf|infinity|nan)`;
const NOT_TEXT = new RegExp(String.raw`^'*\s*(${NUMBER}|true|false|null|none|na|n/a|#n/a|<na>)\s*$`, 'i');

/** With an apostrophe before a name that would be read as a number, a flag or a gap, so that 4.1 and 4.10 stay two. */
export const guardName = (name: string): string => (NOT_TEXT.test(name) ? `'${name}` : name);

/** With an apostrophe before a text that a spreadsheet would run. */
export const guardFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

/** For a name in CSV, which needs both guards and gets one apostrophe. */
export const guardCell = (name: string): string => (FORMULA.test(name) ? `'${name}` : guardName(name));

export const unguarded = (cell: string): string =>
  cell.startsWith("'") && guardCell(cell) !== cell ? cell.slice(1) : cell;

/** A column that begins with whole numbers is read as one of integers, and a later 0.5 is rounded in silence. */
export const withPoint = (number: string): string => number.replace(/^-?\d+$/, '$&.0');

/** The same JSON, with a decimal point in each payoff, score, cost and loss. A quote inside a string cannot match. */
export const withPoints = (json: string): string =>
  json.replace(/(?<=[{,]"(?:payoffs?|scores|cost|loss)":)\[?[-+\d.e,]+/g, (numbers) =>
    numbers.replace(/[^[,]+/g, withPoint),
  );
