// Text layout by display width: aligned columns and word wrapping.
import { stripVTControlCharacters } from "node:util";
import { applyStyle } from "./output.js";

export const COLUMN_GAP = 2;
const MIN_NAME_WIDTH = 12;

/** Matches any character other than printable Latin letters, digits and punctuation, which are one column wide. */
const VARIABLE_WIDTH_PATTERN = /[^\x20-\x7e\xa0-\xac\xae-\u02ff\u2010-\u2027]/;

type StringWidthModule = typeof import("string-width");

let stringWidth: StringWidthModule["default"] | undefined;

function loadStringWidth(): StringWidthModule["default"] {
  const requireModule = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  return (requireModule("string-width") as StringWidthModule).default;
}

/** Returns the number of terminal columns that `text` occupies. */
export function getDisplayWidth(text: string): number {
  const plainText = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  if (!VARIABLE_WIDTH_PATTERN.test(plainText)) return plainText.length;
  // Loading string-width takes longer than starting Node, so it is loaded only for text that needs it.
  stringWidth ??= loadStringWidth();
  return stringWidth(plainText);
}

interface TableOptions {
  /** The number of leading columns that are left-aligned. The others are right-aligned. */
  readonly leftAlignedCount: number;
}

/** Yields a table line by line. Calls `getRows` twice, so that a long table need not be held in memory. */
export function* renderTableLines(
  header: readonly string[],
  getRows: () => Iterable<readonly string[]>,
  { leftAlignedCount }: TableOptions,
): Generator<string> {
  const widths = header.map(getDisplayWidth);
  for (const cells of getRows()) {
    cells.forEach((cell, column) => (widths[column] = Math.max(widths[column]!, getDisplayWidth(cell))));
  }
  const padCell = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column]! - getDisplayWidth(cell));
    return column < leftAlignedCount ? cell + padding : padding + cell;
  };
  const formatRow = (cells: readonly string[]): string => cells.map(padCell).join(" ".repeat(COLUMN_GAP)).trimEnd();
  yield applyStyle("bold", formatRow(header));
  for (const cells of getRows()) yield formatRow(cells);
}

export function renderTable(header: readonly string[], rows: readonly string[][], options: TableOptions): string {
  return [...renderTableLines(header, () => rows, options)].join("\n");
}

/** Returns the width that remains for a table's name column beside columns of `otherWidths`. */
export function computeNameWidth(otherWidths: readonly number[], totalWidth: number): number {
  const remainingWidth = otherWidths.reduce((remaining, width) => remaining - width - COLUMN_GAP, totalWidth);
  return Math.max(MIN_NAME_WIDTH, remainingWidth);
}

/** Breaks `text` into lines of at most `width` columns, between words where possible. */
export function wrapText(text: string, width: number): string[] {
  if (getDisplayWidth(text) <= width) return [text];
  const tokens = text.split(/(?<= )/).flatMap((word) => (getDisplayWidth(word.trimEnd()) > width ? [...word] : [word]));
  const lines = [""];
  for (const token of tokens) {
    if (getDisplayWidth(lines.at(-1) + token.trimEnd()) > width) lines.push("");
    lines[lines.length - 1] += token;
  }
  return lines.map((line) => line.trimEnd());
}
