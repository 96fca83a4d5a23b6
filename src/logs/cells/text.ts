// Cell access, memoization, and recognition of error values, flags and ditto marks.
import { nameKey } from "../../game/names.js";
import { NO_RESULT, type Cells } from "../input/grid.js";

const DEFAULT_CACHE_SIZE = 50_000;

/** Memoizes `compute` by cell text, which repeats from row to row. The cache is cleared at `maxSize` entries. */
export function memoizeByText<T>(compute: (text: string) => T, maxSize = DEFAULT_CACHE_SIZE): (text: string) => T {
  const cache = new Map<string, T>();
  let lastText: string | undefined;
  let lastResult: T;

  function getCached(text: string): T {
    const value = cache.get(text);
    if (value !== undefined) return value;
    if (cache.size >= maxSize) cache.clear();
    const copy = copyString(text);
    const result = compute(copy);
    cache.set(copy, result);
    return result;
  }

  return (text) => {
    if (text !== lastText) lastResult = getCached(text);
    lastText = text;
    return lastResult;
  };
}

/** Copies `text`. In V8 a substring references its whole parent string, which would keep a file chunk in memory. */
export function copyString(text: string): string {
  return ` ${text}`.slice(1);
}

export function getCell(cells: Cells, column: number | undefined): string {
  return column === undefined ? "" : (cells[column] ?? "");
}

export function getNonEmptyCells(cells: Cells): string[] {
  return cells.filter(Boolean);
}

/** Returns 0, 1 or 2; counting stops at the second non-empty cell. */
export function countNonEmptyCellsUpToTwo(cells: Cells): number {
  let count = 0;
  for (let column = 0; column < cells.length && count < 2; column++) if (cells[column]) count++;
  return count;
}

/** Whether `text` is a spreadsheet error in any language, such as `#REF!`, `#N/A` or LibreOffice's `Err:502`. */
export function isErrorValue(text: string): boolean {
  return (text[0] === "#" || text[0] === "E") && /^(?:#[\p{Lu}¡¿][\p{Lu}\d/. ]+[!?]?|Err:\d{3})$/u.test(text);
}

export function describeErrorValue(text: string): string {
  if (text !== NO_RESULT) return `A cell shows the error ${text}.`;
  return "A formula was saved without its result. Open the workbook in a spreadsheet program and save it again.";
}

const YES_PATTERN = /^(?:y|yes|t|true|x|1|1[.,]0+|[✓✔☑]|j|ja|wahr|oui|vrai|s[ií]|sim)$/i;
const NO_PATTERN = /^(?:n|no|f|false|0|0[.,]0+|-|nein?|nee|nej|falsch|non|faux|não)$/i;

/** Parses a yes/no cell. Returns `null` for any other text. */
export const parseFlag = memoizeByText((text) =>
  YES_PATTERN.test(text) ? true : NO_PATTERN.test(text) ? false : null,
);

/** Whether `text` is a ditto mark, meaning "same as the cell above". */
export function isDitto(text: string): boolean {
  return /^(?:-?["”„〃]-?|''|ditto|dito|idem)$/i.test(text);
}

export const getNameKey = memoizeByText(nameKey);
