// The common representation of all file formats: sheets of rows of text cells.

/** The cells of a row, each normalized by `normalizeCell`. */
export type Cells = readonly string[];

/** The cell text for a formula that was saved without its result. */
export const NO_RESULT = "#NO RESULT";

// A class instead of an object literal, to avoid V8's allocation-site pretenuring: the sampled rows are long-lived,
// so V8 would allocate all later rows in the old generation, which is slow to collect.
export class Row {
  constructor(
    /** The line or row on which it starts, from 1. */
    readonly line: number,
    readonly cells: Cells,
    /** Set if the row is malformed, for example by an unclosed quotation mark. */
    readonly error?: string,
  ) {}
}

export interface Delimiter {
  readonly name: string;
  /** A delimiter character, used with CSV quoting, or a function that splits a line. */
  readonly value: string | ((line: string) => string[]);
  /** If true, whitespace separates the cells, so empty cells cannot be detected. */
  readonly isWhitespace?: boolean;
}

/** A sheet of a workbook, or the whole of a text file. */
export interface Grid {
  /** Only in a workbook. */
  readonly sheet?: string;
  readonly hidden?: boolean;
  /** Only in a text file. */
  readonly delimiter?: Delimiter;
  /** The first rows, from which the mapping is inferred. For a worksheet, all rows. */
  readonly sample: readonly Row[];
  /** If true, the file may have rows after `sample`. */
  readonly isTruncated?: boolean;
  /** The rows after `sample`, in batches. */
  readonly remainingRows?: AsyncGenerator<Row[]>;
}

/** Matches a cell that a spreadsheet would evaluate as a formula, with any leading apostrophes. */
export const FORMULA_START = /^'*[=+\-@\t\r]/;

/** Whether `code` is printable ASCII above the apostrophe, which excludes whitespace. */
function isPlainCharacter(code: number): boolean {
  return code > "'".charCodeAt(0) && code <= "~".charCodeAt(0);
}

/** Trims `cell`, and removes the apostrophe that escapes a formula. */
export function normalizeCell(cell: string): string {
  // Fast path: most cells start and end with a character that needs no handling.
  if (cell === "" || (isPlainCharacter(cell.charCodeAt(0)) && isPlainCharacter(cell.charCodeAt(cell.length - 1)))) {
    return cell;
  }
  const text = cell.trim();
  return text[0] === "'" && FORMULA_START.test(text) ? text.slice(1) : text;
}
