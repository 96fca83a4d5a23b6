// Splits lines of text into rows of cells, and tracks the line number at which each row starts.
import Papa from "papaparse";
import { PinfallError } from "../../rules/errors.js";
import { formatInteger } from "../../render/format.js";
import { Row, normalizeCell, type Delimiter } from "./grid.js";

export const MAX_ROW_LENGTH = 1_000_000;

const STRAY_QUOTE_MESSAGE = "A quotation mark is not closed, or stands in the middle of a cell.";

export class RowSplitter {
  /** Reused for the whole file. `Papa.parse` creates a parser per call, and each one retains its rows. */
  readonly #parser: Papa.Parser;
  /** The lines of a row whose quoted cell has not ended yet. */
  #pendingLines: string[] = [];
  #pendingLength = 0;
  #line = 1;
  /** The cell count of the previous row, used to preallocate the next. */
  #width = 0;

  constructor(private readonly delimiter: Delimiter) {
    this.#parser = new Papa.Parser({ delimiter: String(delimiter.value), newline: "\n" });
  }

  /** Returns the rows that `lines` complete. `isLastBatch` also flushes a row with an unclosed quotation mark. */
  split(lines: readonly string[], isLastBatch: boolean): Row[] {
    const overlongIndex = lines.findIndex((line) => line.length > MAX_ROW_LENGTH);
    if (overlongIndex >= 0) {
      throw createRowLengthError(`Line ${this.#line + this.#pendingLines.length + overlongIndex} has`, "");
    }

    const { value: delimiterValue } = this.delimiter;
    if (typeof delimiterValue !== "string") {
      return lines.map((text) => new Row(this.#line++, delimiterValue(text).map(normalizeCell)));
    }
    if (!lines.some((line) => line.includes('"'))) {
      if (this.#pendingLines.length === 0) return lines.map((text) => this.#splitUnquotedLine(text, delimiterValue));
      if (!isLastBatch) return this.#bufferLines(lines, []);
    }

    const allLines = this.#pendingLines.concat(lines);
    this.#pendingLines = [];
    this.#pendingLength = 0;
    return this.#parseQuotedLines(allLines, isLastBatch);
  }

  /** Splits a line without quotation marks, in a third of the time of `String.prototype.split`. */
  #splitUnquotedLine(line: string, delimiterValue: string): Row {
    const cells = new Array<string>(this.#width);
    let count = 0;
    let start = 0;
    for (let end = line.indexOf(delimiterValue); end >= 0; end = line.indexOf(delimiterValue, start)) {
      cells[count++] = normalizeCell(line.slice(start, end));
      start = end + 1;
    }
    cells[count++] = normalizeCell(line.slice(start));
    if (count < this.#width) cells.length = count;
    this.#width = count;
    return new Row(this.#line++, cells);
  }

  #parseQuotedLines(lines: readonly string[], isLastBatch: boolean): Row[] {
    const { data, errors } = this.#parser.parse(lines.join("\n"), 0, false) as Papa.ParseResult<string[]>;
    if (data.length === 0) this.#line += lines.length;
    const malformedRows = new Set(errors.map(({ row }) => row));
    const strayQuoteRows = new Set(errors.filter(({ code }) => code !== "MissingQuotes").map(({ row }) => row));
    const firstLine = this.#line;
    const rows: Row[] = [];

    for (let index = 0; index < data.length; index++) {
      const cells = data[index]!.map(normalizeCell);
      const start = this.#line - firstLine;
      const lineCount = data.length === lines.length ? 1 : data[index]!.join("").split("\n").length;
      if (errors.length === 0 || !malformedRows.has(index)) {
        rows.push(new Row(this.#line, cells));
        this.#line += lineCount;
      } else if (!isLastBatch && !strayQuoteRows.has(index)) {
        this.#bufferLines(lines.slice(start), rows);
      } else if (lineCount === 1) {
        rows.push(new Row(this.#line++, cells, STRAY_QUOTE_MESSAGE));
      } else {
        // A stray quotation mark joined the following lines into this row. Parse each line separately.
        for (const line of lines.slice(start, start + lineCount)) rows.push(...this.#parseQuotedLines([line], true));
      }
    }
    return rows;
  }

  #bufferLines(lines: readonly string[], rows: Row[]): Row[] {
    for (const line of lines) {
      this.#pendingLines.push(line);
      this.#pendingLength += line.length + 1;
    }
    if (this.#pendingLength > MAX_ROW_LENGTH) {
      throw createRowLengthError(`The row on line ${this.#line} has`, " Is a quotation mark not closed?");
    }
    return rows;
  }
}

function createRowLengthError(subject: string, hint: string): PinfallError {
  return new PinfallError("too-large", `${subject} more than ${formatInteger(MAX_ROW_LENGTH)} characters.${hint}`);
}
