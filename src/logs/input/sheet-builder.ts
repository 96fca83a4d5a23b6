// Converts worksheet values to grids of text, and enforces the limits on a workbook's size.
import type { CellValue, MergeRange, Sheet } from "hucre";
import { formatInteger } from "../../render/format.js";
import { PinfallError } from "../../rules/errors.js";
import { NO_RESULT, normalizeCell, Row, type Grid } from "./grid.js";

const MAX_WORKBOOK_MEGABYTES = 100;
const MAX_ROW_COUNT = 2 ** 20;
const MAX_COLUMN_COUNT = 2 ** 14;
const MAX_CELL_COUNT = 20_000_000;
/** A time of day is stored as a date on the first day of the workbook's calendar (1899, 1900 or 1904). */
const MIN_DATE_YEAR = 1905;

/** A formula cell, with the kind of result that was saved for it. Indexes start at 0. */
export interface FormulaCell {
  readonly row: number;
  readonly column: number;
  readonly result: "missing" | "zero" | "other";
}

interface SheetDraft {
  readonly name: string;
  readonly hidden: boolean;
  /** Indexed by row, with holes for empty rows. */
  readonly rows: (string[] | undefined)[];
}

export function assertWorkbookSize(byteCount: number, maxMegabytes = MAX_WORKBOOK_MEGABYTES): void {
  if (byteCount > maxMegabytes * 1e6) {
    throw new PinfallError("too-large", `This workbook may unpack to at most ${maxMegabytes} MB. Save it as CSV.`);
  }
}

function assertInSheet(row: number, column: number): void {
  if (!(row >= 0 && row < MAX_ROW_COUNT && column >= 0 && column < MAX_COLUMN_COUNT)) {
    throw new RangeError(`Cell (${row}, ${column}) is outside ${MAX_ROW_COUNT} rows and ${MAX_COLUMN_COUNT} columns.`);
  }
}

/** Workbook dates have no time zone; hucre returns them as UTC. */
function formatCellValue(value: CellValue | undefined): string {
  if (!(value instanceof Date)) return normalizeCell(String(value ?? ""));
  const isoText = value.toJSON() ?? "#VALUE!";
  return value.getUTCFullYear() < MIN_DATE_YEAR ? isoText.slice(11, 16) : isoText.slice(0, 10);
}

function createGrid({ name, hidden, rows }: SheetDraft): Grid {
  const sample: Row[] = [];
  let previousIndex = -1;
  rows.forEach((cells, index) => {
    // A gap of any height becomes one empty row.
    if (index > previousIndex + 1) sample.push(new Row(index, []));
    sample.push(new Row(index + 1, cells!));
    previousIndex = index;
  });
  return { sheet: name, hidden, sample };
}

/** Collects the sheets of one workbook. For each sheet, call `startSheet`, then add its rows, formulas and merges. */
export class SheetBuilder {
  readonly #sheets: SheetDraft[] = [];
  #rows: SheetDraft["rows"] = [];
  #cellCount = 0;
  /** Formulas with the result 0. `null` once any formula has another result, which shows that the zeros are real. */
  #possiblePlaceholders: { readonly cells: string[]; readonly column: number }[] | null = [];

  startSheet(name: string, hidden: boolean): void {
    this.#rows = [];
    this.#sheets.push({ name, hidden, rows: this.#rows });
  }

  addRow(index: number, values: readonly CellValue[]): void {
    assertInSheet(index, 0);
    const width = values.findLastIndex((value) => value !== null && value !== "") + 1;
    this.#countCells(values.length);
    if (width > 0) this.#rows[index] = values.slice(0, width).map(formatCellValue);
  }

  addFormula({ row, column, result }: FormulaCell): void {
    const cells = this.#rows[row];
    if (result === "missing") this.#setCell(row, column, NO_RESULT);
    else if (result === "other") this.#possiblePlaceholders = null;
    else if (cells) this.#possiblePlaceholders?.push({ cells, column });
  }

  /** Copies a merged name or date to each of its rows. A number is not copied, because a score would count again. */
  addMerge({ startRow, endRow, startCol }: MergeRange): void {
    const text = this.#rows[startRow]?.[startCol];
    if (!text || !Number.isNaN(Number(text))) return;
    this.#countCells(endRow - startRow);
    for (let row = startRow + 1; row <= endRow; row++) if (this.#rows[row]) this.#setCell(row, startCol, text);
  }

  /** Adds a sheet that hucre has read completely. */
  addSheet({ name, rows, merges = [] }: Sheet, hidden: boolean, formulas: readonly FormulaCell[]): void {
    this.startSheet(name, hidden);
    rows.forEach((values, index) => this.addRow(index, values));
    for (const formula of formulas) this.addFormula(formula);
    for (const range of merges) this.addMerge(range);
  }

  /**
   * Returns a grid for each sheet. Libraries that write workbooks without calculating them save 0 for every formula,
   * so if no formula has another result, the zeros become `NO_RESULT`.
   */
  build(): Grid[] {
    for (const { cells, column } of this.#possiblePlaceholders ?? []) cells[column] = NO_RESULT;
    return this.#sheets.map(createGrid);
  }

  #setCell(row: number, column: number, text: string): void {
    assertInSheet(row, column);
    const cells = this.#rows[row] ?? [];
    this.#countCells(Math.max(1, column - cells.length));
    while (cells.length < column) cells.push("");
    cells[column] = text;
    this.#rows[row] = cells;
  }

  #countCells(count: number): void {
    this.#cellCount += count;
    if (this.#cellCount <= MAX_CELL_COUNT) return;
    const limit = formatInteger(MAX_CELL_COUNT);
    throw new PinfallError("too-large", `A workbook may span at most ${limit} cells. Are there stray cells far out?`);
  }
}
