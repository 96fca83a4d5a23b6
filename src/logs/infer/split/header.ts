// Recognizes a header in any language: it has labels above the columns in which the next rows have numbers or marks.
import { parseShortDigits } from "../../cells/numbers.js";

import { getCell, getNonEmptyCells } from "../../cells/text.js";
import type { Cells } from "../../input/grid.js";
import { normalizeHeading } from "../../table-options.js";
import { countDistinct, listGroups } from "../lists.js";
import { findDateCells, getContentType, getRowWidth, isNumberOrMarks } from "../text/content.js";
import { parseHeading, type Heading } from "../text/headings.js";
import { KNOWN_HEADINGS_PER_NUMBER, MAX_HEADING_NUMBER } from "../thresholds.js";

const OBVIOUS_MARKS_PATTERN = /^[\dX/ -]{8}[\dXSF/ -]{5}|^\d\/$|^\d? ?\/ \d|^X[\dX]/;

/** A fast test that nearly every row of games passes, and no header. `previousCells` is a data row, if given. */
export function isObviousData(cells: Cells, previousCells: Cells = []): boolean {
  let nextNumber = -1;
  for (let column = cells.length - 1; column >= 0; column--) {
    const cell = cells[column]!;
    const value = parseShortDigits(cell);
    if (value === 0 || value > MAX_HEADING_NUMBER || (value > 0 && nextNumber > 1 && value !== nextNumber - 1)) {
      return true;
    }
    if (value > 0) nextNumber = value;
    else if (cell !== "" && OBVIOUS_MARKS_PATTERN.test(cell)) return true;
  }
  return nextNumber > 0 && cells.some((cell, column) => cell.length > 2 && cell === previousCells[column]);
}

/** Matches 1, 2, 3; or 1, 2, 1, 2; or 1-1, 1-2, 2-1: each number is the previous one plus 1, or restarts. */
function isNumbering(headings: readonly Heading[]): boolean {
  const isShort = ({ numbers, text }: Heading): boolean =>
    numbers.length > 0 && numbers.length < 3 && text.length < "10/10/10".length;
  const isNextInSequence = ({ numbers }: Heading, index: number): boolean => {
    const previous = headings[index - 1]?.numbers;
    if (!previous) return numbers.every((number) => number >= 1 && number <= MAX_HEADING_NUMBER);
    const isNext = (number: number, position: number): boolean =>
      number === 1 || number === previous[position]! + 1 || (numbers.length > 1 && number === previous[position]);
    return numbers.join() !== previous.join() && numbers.every(isNext);
  };
  return headings.every(isShort) && (headings[0]!.isKnown || (headings.length > 1 && headings.every(isNextInSequence)));
}

/** Counts the numbers and marks of a row that cannot be numbered or dated headings, even mistyped ones like `Gx2`. */
export function countDataCells(cells: Cells): number {
  const dates = findDateCells(cells);
  const headings = cells
    .filter((text) => isNumberOrMarks(text) && !dates.has(text) && !/^[gs][a-z]*\d+$/i.test(text))
    .map(parseHeading);
  return listGroups(headings, ({ pattern }) => pattern)
    .filter((group) => !isNumbering(group))
    .flat().length;
}

/** The properties of a row that decide whether it is a header. */
export interface HeaderFeatures {
  readonly cells: Cells;
  readonly nonEmptyCount: number;
  readonly dataCellCount: number;
  /** Counts vocabulary headings, and headings that the user's options name. */
  readonly knownCount: number;
  /** The number of columns in which the next rows have numbers or marks, and this row's labels above those. */
  readonly valueColumnCount: number;
  readonly valueLabels: readonly string[];
  readonly hasDistinctLabels: boolean;
  readonly hasNumberLabels: boolean;
  /** Whether it has a date above other dates. */
  readonly resemblesData: boolean;
}

export function getHeaderFeatures(
  cells: Cells,
  rowsBelow: readonly Cells[],
  userHeadings: ReadonlySet<string>,
): HeaderFeatures {
  const getCellsBelow = (column: number): string[] => rowsBelow.map((row) => getCell(row, column));
  const valueColumns = [...Array(Math.max(0, ...rowsBelow.map(getRowWidth))).keys()].filter((column) =>
    getCellsBelow(column).some(isNumberOrMarks),
  );
  const isNeutral = (text: string): boolean => getContentType(text) === "neutral";
  const isKnown = (text: string): boolean => {
    const heading = parseHeading(text);
    // "Player 1" and "Team 2" are more often names than headings.
    const isNumberedName = heading.numbers.length > 0 && heading.has("bowler", "team", "name");
    return (heading.isKnown && !isNumberedName && !isNeutral(text)) || userHeadings.has(normalizeHeading(text));
  };
  const knownCount = getNonEmptyCells(cells).filter(isKnown).length;
  const valueLabels = valueColumns
    .map((column) => getCell(cells, column))
    .filter((text) => text && (!isNeutral(text) || /^\p{L}$/u.test(text)));

  const isDate = (text: string): boolean => getContentType(text) === "date";
  return {
    cells,
    nonEmptyCount: getNonEmptyCells(cells).length,
    dataCellCount: countDataCells(cells),
    knownCount,
    valueColumnCount: valueColumns.length,
    valueLabels,
    hasDistinctLabels: knownCount > 1 || countDistinct(valueLabels) === valueLabels.length,
    hasNumberLabels: valueLabels.some((text) => isNumberOrMarks(text) && !parseHeading(text).isKnown),
    resemblesData: cells.some((text, column) => isDate(text) && getCellsBelow(column).some(isDate)),
  };
}

/** For a row above all data, labels above numbers are enough. */
export function isFirstHeader(features: HeaderFeatures, rowsBelow: readonly Cells[]): boolean {
  const { nonEmptyCount, dataCellCount, knownCount, valueLabels, resemblesData } = features;
  if (dataCellCount > 0) {
    return knownCount >= KNOWN_HEADINGS_PER_NUMBER * dataCellCount && valueLabels.length > 2 * dataCellCount;
  }
  if (resemblesData && knownCount < 2) return false;
  if (nonEmptyCount > 1) return valueLabels.length > 0 || knownCount > 1;
  const isSingleColumn = rowsBelow.every((cells) => getNonEmptyCells(cells).length === 1);
  return isSingleColumn && valueLabels.length > 0 && (knownCount > 0 || !/\d/.test(valueLabels[0]!));
}

/** Of two rows of labels above the same data, the lower one is the header unless it says less. */
export function isBetterHeader(lower: HeaderFeatures, upper: HeaderFeatures): boolean {
  if (lower.valueLabels.length !== upper.valueLabels.length) return lower.valueLabels.length > upper.valueLabels.length;
  const countKnownLabels = ({ valueLabels }: HeaderFeatures): number =>
    valueLabels.filter((text) => parseHeading(text).isKnown).length;
  const knownDifference = countKnownLabels(lower) - countKnownLabels(upper) || lower.knownCount - upper.knownCount;
  return knownDifference >= 0 && lower.hasDistinctLabels && (!lower.hasNumberLabels || upper.knownCount === 0);
}

/** Below data, a row without scores may also be an absent bowler's, so a header needs more evidence. */
export function isLaterHeader(
  features: HeaderFeatures,
  isAfterGap: boolean,
  previousHeader: Cells | undefined,
): boolean {
  const { cells, nonEmptyCount, dataCellCount, knownCount, valueLabels, valueColumnCount, resemblesData } = features;
  if (dataCellCount > 0 || resemblesData || nonEmptyCount < 2) return false;
  if (knownCount > 1) return true;
  // A single letter may be a foul or a gutter ball.
  if (valueLabels.length < 3 && valueLabels.every(({ length }) => length < 2)) return false;
  if (features.hasNumberLabels) return valueLabels.length > 2 && (knownCount > 0 || cells[0] === previousHeader?.[0]);
  return (
    features.hasDistinctLabels &&
    (valueLabels.length > 1 || (valueColumnCount === 1 && (isAfterGap || !previousHeader)))
  );
}
