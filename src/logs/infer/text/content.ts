// Classifies cells and rows by what they hold.
import { isDate, isPartialDate } from "../../cells/dates.js";
import { hasOnlyMarks } from "../../cells/marks.js";
import { isEnglishMonth } from "../../cells/months.js";
import { parseNumber } from "../../cells/numbers.js";
import { parseScoreCell } from "../../cells/scores.js";
import { isDitto, isErrorValue, memoizeByText } from "../../cells/text.js";
import type { Cells } from "../../input/grid.js";
import { MAX_TITLE_LENGTH } from "../thresholds.js";

/** `neutral` cells occur among scores as well as among words: "absent", a dash, an error value, a single X. */
export type ContentType = "empty" | "number" | "date" | "marks" | "neutral" | "word";

const NUMERIC_DATE_PATTERN = /^\d{1,4}([-/])\d\d?(?:\1\d{2,4})?$|^\d{4}([-/])\d\d?\2\d$/;

function isNumericDate(text: string): boolean {
  return NUMERIC_DATE_PATTERN.test(text) && (isDate(text) || isPartialDate(text));
}

function isDayAndMonth(text: string): boolean {
  const month = /^\d\d?\w{0,2}[-./ ]+(\p{L}+)\.?$|^(\p{L}+)[-./ ]+\d\d?\w{0,2}$/u.exec(text);
  return month ? isEnglishMonth(month[1] ?? month[2]!) : /^\d\d?(?::\d\d|\.\d\d?\.$)/.test(text) && isPartialDate(text);
}

export const getContentType = memoizeByText((text): ContentType => {
  if (text === "") return "empty";
  const { kind, value } = parseScoreCell(text);
  if (kind === "total") return "number";
  // B1 is the heading of a first ball, not a blind score of 1.
  if (kind === "absence" && value !== null && value <= 10) return "word";
  if (kind !== "other" || isErrorValue(text) || isDitto(text)) return "neutral";
  if (text.length > MAX_TITLE_LENGTH) return hasOnlyMarks(text) ? "marks" : "word";
  if (isDayAndMonth(text)) return "date";
  if (parseNumber(text) !== null) return "number";
  if (!hasOnlyMarks(text)) return /\d{4}|\d[-/.]/.test(text) && isDate(text) ? "date" : "word";
  // `7/2` and `9-1-10` are taken for balls, but `7/12` cannot be balls.
  if (isNumericDate(text) && text.split(/\D/).some((part) => Number(part) > 10)) return "date";
  return /\d|[x/].|.[x/]/i.test(text) ? "marks" : /^[x/]$/i.test(text) ? "neutral" : "word";
});

export function isNumberOrMarks(text: string): boolean {
  return getContentType(text) === "number" || getContentType(text) === "marks";
}

/** Returns the dates in a row. `1/6` alone is taken for balls, but beside `1/13` and `1/20` it is a date. */
export function findDateCells(cells: Cells): Set<string> {
  const dates = cells.filter((text) => getContentType(text) === "date");
  const marks = cells.filter((text) => getContentType(text) === "marks");
  const areDates = marks.every(isNumericDate) && marks.length <= 2 * dates.filter(isNumericDate).length;
  return new Set(areDates ? [...dates, ...marks] : dates);
}

/** Whether a row is empty, or a horizontal rule that would otherwise parse as a game of misses. */
export function isRuleRow(cells: Cells): boolean {
  return cells.every((cell) => /^[-=_:+|* ]*$/.test(cell));
}

/** Returns the number of cells up to the last non-empty one. */
export function getRowWidth(cells: Cells): number {
  return cells.findLastIndex(Boolean) + 1;
}
