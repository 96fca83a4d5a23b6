// Phase 1: splits the rows of a sheet into tables, each with its titles, its header and its data rows.
import { hasTrailingBalls } from "../../cells/marks.js";
import { countNonEmptyCellsUpToTwo, getCell, getNonEmptyCells } from "../../cells/text.js";
import { Row, type Cells } from "../../input/grid.js";
import { countDistinct } from "../lists.js";
import { getContentType, getRowWidth, isNumberOrMarks, isRuleRow } from "../text/content.js";
import { parseHeading } from "../text/headings.js";
import { hasSeveralNights, isMetadataRow, isSummaryTitle, parseTitleRows } from "../text/titles.js";
import { HEADER_LOOKAHEAD_ROW_COUNT, MAX_COLUMN_COUNT, MAX_FIRST_HEADER_INDEX } from "../thresholds.js";
import {
  countDataCells,
  getHeaderFeatures,
  isBetterHeader,
  isFirstHeader,
  isLaterHeader,
  isObviousData,
} from "./header.js";

export interface RawTable {
  readonly titles: Row[];
  /** A row above the header whose cells each span several columns, such as a date above three games. */
  readonly banner?: Row | undefined;
  readonly header?: Row | undefined;
  readonly rows: Row[];
}

export interface SplitContext {
  /** The normalized headings that the user's options name. */
  readonly userHeadings: ReadonlySet<string>;
  readonly isWhitespaceDelimited: boolean;
}

export function getRowKey(row: Row | undefined): string {
  return (row?.cells ?? []).join("\t").trimEnd().toLowerCase();
}

/** Returns each column's heading. An empty heading is replaced by the banner's cell above it. */
export function getHeadings({ header, banner }: RawTable): string[] {
  const [cells, bannerCells] = [header?.cells ?? [], banner?.cells ?? []];
  const length = Math.max(getRowWidth(cells), getRowWidth(bannerCells));
  return Array.from({ length }, (_, column) => getCell(cells, column) || getCell(bannerCells, column));
}

/** Whether a row is empty, or has a single cell of text. */
export function isCaptionRow({ cells }: Row): boolean {
  if (countNonEmptyCellsUpToTwo(cells) > 1) return false;
  const text = cells.find(Boolean) ?? "";
  return !hasTrailingBalls(text) && !isNumberOrMarks(text);
}

function hasOnlyLabels({ cells }: Row): boolean {
  return (
    countDataCells(cells) === 0 && !cells.some((cell) => /\p{L}/u.test(cell) && getContentType(cell) === "neutral")
  );
}

/** Returns the first consecutive data rows after `rows[index]`. */
function getDataRowsBelow(rows: readonly Row[], index: number): Cells[] {
  const dataRows: Cells[] = [];
  for (const { cells } of rows.slice(index + 1, index + 1 + HEADER_LOOKAHEAD_ROW_COUNT)) {
    if (isRuleRow(cells)) continue;
    if (getRowWidth(cells) <= MAX_COLUMN_COUNT && countDataCells(cells) > 0 && !isMetadataRow(cells)) {
      dataRows.push(cells);
    } else if (dataRows.length > 0) break;
    if (dataRows.length > 2) break;
  }
  return dataRows;
}

/** Removes from the end of `rows` the titles and the banner that introduce `header`. */
function takeTitles(rows: Row[], header: Row): Pick<RawTable, "titles" | "banner"> {
  // A row of dates or weeks is a banner even if a gap or a caption separates it from the header.
  const lastRow = rows.findLast((row) => !isCaptionRow(row));
  const isAdjacent = lastRow === rows.at(-1) || (lastRow && hasSeveralNights(getNonEmptyCells(lastRow.cells)));
  const keys = header.cells.slice(0, getRowWidth(header.cells)).map((cell) => parseHeading(cell).key);
  const needsBanner = countDistinct(keys) < keys.length || keys[0] === "";
  const isBanner =
    lastRow &&
    isAdjacent &&
    needsBanner &&
    countNonEmptyCellsUpToTwo(lastRow.cells) > 1 &&
    hasOnlyLabels(lastRow) &&
    !isMetadataRow(lastRow.cells);
  const [banner] = isBanner ? rows.splice(rows.lastIndexOf(lastRow), 1) : [];

  const isTitle = (row: Row): boolean => isCaptionRow(row) || isMetadataRow(row.cells);
  const dataEnd = rows.findLastIndex((row) => !isTitle(row) && !hasOnlyLabels(row)) + 1;
  // A row of words directly below data still belongs to that data.
  const titleStart = dataEnd === 0 ? 0 : rows.findIndex((row, index) => index >= dataEnd && isTitle(row));
  return { titles: titleStart < 0 ? [] : rows.splice(titleStart), banner };
}

/** Whether `rows[index]` is the title of a list without a header, such as the week's high scores. */
function isListTitle(rows: readonly Row[], index: number, rowsAbove: readonly Row[]): boolean {
  const row = rows[index]!;
  if (countNonEmptyCellsUpToTwo(row.cells) !== 1 || !isCaptionRow(row)) return false;
  if (isSummaryTitle(row.cells.find(Boolean)!)) return true;
  if (rowsAbove.at(-1)?.cells.some(Boolean) || Object.keys(parseTitleRows([row])).length > 0) return false;
  const widthsAbove = rowsAbove
    .slice(-HEADER_LOOKAHEAD_ROW_COUNT)
    .flatMap((above) => (isCaptionRow(above) ? [] : getRowWidth(above.cells)));
  const widthsBelow = getDataRowsBelow(rows, index).map(getRowWidth);
  return widthsAbove.length > 0 && widthsBelow.length > 0 && Math.max(...widthsBelow) < Math.min(...widthsAbove);
}

/** If `previousTable` is given, `rows` follow it in the file, and the first table of the result is its continuation. */
export function splitTables(rows: readonly Row[], context: SplitContext, previousTable?: RawTable): RawTable[] {
  const tables: RawTable[] = [{ ...previousTable, titles: [], rows: [] }];
  let hasData = previousTable !== undefined;

  function findHeader(index: number, { header: currentHeader }: RawTable): Row | undefined {
    const row = rows[index]!;
    const mayHaveNumbers =
      !hasData && index < MAX_FIRST_HEADER_INDEX && !currentHeader?.cells.some((cell) => parseHeading(cell).isKnown);
    if (!mayHaveNumbers && isObviousData(row.cells, hasData ? rows[index - 1]?.cells : [])) return undefined;
    if (row.error || isRuleRow(row.cells) || getRowWidth(row.cells) > MAX_COLUMN_COUNT) return undefined;
    if (!mayHaveNumbers && countDataCells(row.cells) > 0 && getRowKey(row) !== getRowKey(currentHeader)) {
      return undefined;
    }

    const rowsBelow = getDataRowsBelow(rows, index);
    // With whitespace as the delimiter, the empty heading above the names has no cell.
    const lacksFirstCell =
      context.isWhitespaceDelimited && row.cells.length > 1 && rowsBelow[0]?.length === row.cells.length + 1;
    const header =
      lacksFirstCell && !parseHeading(row.cells[0]!).has("bowler", "name")
        ? new Row(row.line, ["", ...row.cells])
        : row;
    if (getRowKey(header) === getRowKey(currentHeader)) return header;
    const features = getHeaderFeatures(header.cells, rowsBelow, context.userHeadings);
    const isHeader = hasData
      ? isLaterHeader(features, index > 0 && isCaptionRow(rows[index - 1]!), currentHeader?.cells)
      : isFirstHeader(features, rowsBelow) &&
        (!currentHeader ||
          isBetterHeader(features, getHeaderFeatures(currentHeader.cells, rowsBelow, context.userHeadings)));
    return isHeader ? header : undefined;
  }

  for (const [index, row] of rows.entries()) {
    const table = tables.at(-1)!;
    const header = findHeader(index, table);
    if (header && hasData) tables.push({ ...takeTitles(table.rows, header), header, rows: [] });
    else if (header) {
      // A header without data was one more title.
      const rowsAbove = [...table.titles, table.banner, table.header, ...table.rows].filter(
        (above) => above !== undefined,
      );
      const { titles, banner } = takeTitles(rowsAbove, header);
      tables[tables.length - 1] = {
        titles: [...rowsAbove, ...titles].sort((a, b) => a.line - b.line),
        banner,
        header,
        rows: [],
      };
    } else if (hasData && isListTitle(rows, index, table.rows)) tables.push({ titles: [row], rows: [] });
    else table.rows.push(row);

    if (table !== tables.at(-1)) hasData = false;
    else {
      hasData ||=
        !isCaptionRow(row) && !isMetadataRow(row.cells) && (table.header ? !isRuleRow(row.cells) : !hasOnlyLabels(row));
    }
  }
  return tables;
}
