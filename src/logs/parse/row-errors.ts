// Detects rows of delimited text that have too many or too few cells, which would shift values into other columns.
import { quoteValue } from "../../rules/errors.js";
import { isUnsplitRow } from "../cells/scores.js";
import { getCell } from "../cells/text.js";
import type { Cells } from "../input/grid.js";
import { listGameColumns, type Layout } from "../mapping.js";

/** Returns a function that gives the error message for a row, if it has one. */
export function createRowChecker(
  { expectedCellCount, groups }: Layout,
  header: Cells,
  isWhitespaceDelimited: boolean,
): (cells: Cells) => string | undefined {
  if (expectedCellCount === undefined) return () => undefined;
  const gameColumns = groups.flatMap(({ format }) => listGameColumns(format));
  const hasHeader = header.some(Boolean);

  return (cells) => {
    if (cells.length === expectedCellCount) return undefined;
    if (cells.length === 1) {
      return isUnsplitRow(getCell(cells, 0)) ? "This row does not use the same delimiter as the others." : undefined;
    }
    if (!hasHeader) return undefined;
    if (isWhitespaceDelimited) {
      return `Spaces split this row into ${cells.length} cells, but the header into ${header.length}.`;
    }
    if (cells.length > expectedCellCount) {
      const extraCell = cells.slice(expectedCellCount).find(Boolean);
      return (
        extraCell &&
        `There are more cells than headings, from ${quoteValue(extraCell)} on. Does a cell need quotation marks?`
      );
    }
    if (gameColumns.some((column) => getCell(cells, column))) return undefined;
    const misplacedCell = cells.find((cell, column) => column > 0 && /\d/.test(cell) && !getCell(header, column));
    return misplacedCell && `${quoteValue(misplacedCell)} is in a column without a heading.`;
  };
}
