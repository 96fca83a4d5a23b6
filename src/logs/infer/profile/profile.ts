// Phase 2: profiles each column of a table once. Later phases see the table only through this profile.
import { Game } from "../../../game/game.js";
import { attempt } from "../../../rules/errors.js";
import type { GameConfig } from "../../../rules/game-config.js";
import { parseGameText } from "../../cells/marks.js";
import { parseNumber } from "../../cells/numbers.js";
import { parseScoreCell } from "../../cells/scores.js";
import { countNonEmptyCellsUpToTwo, getCell, parseFlag } from "../../cells/text.js";
import type { Cells, Delimiter, Row } from "../../input/grid.js";
import type { ColumnRole } from "../../options.js";
import type { TableOptions } from "../../table-options.js";
import { getMaxScore } from "../../../stats/counted.js";
import { computeMatchRatio, computeMedian, isTrueForMost } from "../lists.js";
import { getHeadings, isCaptionRow, type RawTable } from "../split/split-tables.js";
import {
  findDateCells,
  getContentType,
  getRowWidth,
  isNumberOrMarks,
  isRuleRow,
  type ContentType,
} from "../text/content.js";
import {
  hasAggregateWord,
  includesHandicap,
  isAggregateLabel,
  isNonScoreHeading,
  parseHeading,
  type Heading,
} from "../text/headings.js";
import { isAlsoName } from "../text/vocabulary.js";
import {
  MAJORITY_RATIO,
  MAX_COLUMN_COUNT,
  MAX_NAME_LENGTH,
  MAX_SEARCH_COLUMN_COUNT,
  MIN_MARKS_RATIO,
  MIN_SCORE_RATIO,
  PROFILE_SIZE,
} from "../thresholds.js";
import { AggregateRowDetector } from "./aggregate-rows.js";

export interface Column {
  readonly index: number;
  readonly heading: Heading;
  readonly isDateHeading: boolean;
  /** The banner cell that spans this column. */
  readonly banner: string;
  /** The role that the user gave it. */
  readonly role: ColumnRole | undefined;
  /** The type of most cells; `neutral` only if there is no other. */
  readonly contentType: ContentType;
  /** For each row: its cell, and its number or the score of its marks. */
  readonly texts: readonly string[];
  readonly values: readonly (number | null)[];
  readonly nonEmptyTexts: readonly string[];
  /** The median of the positive values. */
  readonly median: number;
  /** Whether it mostly holds integers of the size of games. */
  readonly isScoreLike: boolean;
  /** Whether its heading or banner says that it holds no games. */
  readonly isNonScore: boolean;
  readonly isNameLike: boolean;
  /** Whether it repeats the headings of other columns, as a column with the winner of each game does. */
  readonly isWinner: boolean;
}

export interface TableProfile {
  /** Empty if there is none. */
  readonly header: Cells;
  /** Includes trailing empty cells. */
  readonly headerCellCount: number;
  readonly columns: readonly Column[];
  /** The columns to which the user gave no role. */
  readonly freeColumns: readonly Column[];
  /** The numeric columns that are called a handicap or, in a narrow table, have unknown headings. */
  readonly possibleHandicaps: readonly Column[];
  /** The first rows, without captions and aggregates, and with them. */
  readonly rows: readonly Row[];
  readonly allRows: readonly Row[];
  readonly options: TableOptions;
  readonly delimiter: Delimiter | undefined;
  readonly gameConfig: GameConfig;
  readonly maxScore: number;
}

export const getIndexes = (columns: readonly Column[]): number[] => columns.map(({ index }) => index);

export function getColumnsWithRole({ columns }: TableProfile, ...roles: readonly ColumnRole[]): Column[] {
  return columns.filter(({ role }) => role && roles.includes(role));
}

/** Returns the columns without a heading that follow `column`, as under a merged cell. */
export function getSpannedColumns({ columns }: TableProfile, { index }: Column): Column[] {
  const end = columns.findIndex(
    (column) => column.index > index && (column.heading.text !== "" || (column.role && column.role !== "marks")),
  );
  return columns.slice(index + 1, end < 0 ? undefined : end);
}

/** Returns the cells of `column`, with each empty cell replaced by the one above. */
export function fillForward({ texts }: Column): string[] {
  let previous = "";
  return texts.map((text) => (previous = text || previous));
}

/** Returns the first non-empty rows of `tables`, up to the size of a profile. */
export function takeProfileRows(tables: readonly RawTable[]): Row[] {
  const rows: Row[] = [];
  let cellCount = 0;
  for (const table of tables) {
    for (const row of table.rows) {
      if (countNonEmptyCellsUpToTwo(row.cells) > 0) rows.push(row);
      if (rows.length >= PROFILE_SIZE.rowCount || (cellCount += getRowWidth(row.cells)) > PROFILE_SIZE.cellCount) {
        return rows;
      }
    }
  }
  return rows;
}

export function countColumns(tables: readonly RawTable[]): number {
  const widths = takeProfileRows(tables).map(({ cells }) => getRowWidth(cells));
  return Math.min(MAX_COLUMN_COUNT, Math.max(getHeadings(tables[0]!).length, ...widths));
}

function parseValue(text: string, gameConfig: GameConfig): number | null {
  const contentType = getContentType(text);
  if (contentType !== "marks") {
    return parseScoreCell(text).value ?? (contentType === "number" ? parseNumber(text) : null);
  }
  const game = text.length > gameConfig.frameCount && attempt(() => parseGameText(text, gameConfig));
  return game instanceof Game && game.complete ? game.total : null;
}

function getColumnContentType(texts: readonly string[]): ContentType {
  const typedTexts = texts.filter((text) => getContentType(text) !== "neutral");
  if (typedTexts.length === 0) return texts.length > 0 ? "neutral" : "empty";
  if (!isTrueForMost(typedTexts, isNumberOrMarks)) {
    return isTrueForMost(typedTexts, (text) => getContentType(text) !== "word") ? "date" : "word";
  }
  return computeMatchRatio(typedTexts.filter(isNumberOrMarks), (text) => getContentType(text) === "marks") >
    MIN_MARKS_RATIO
    ? "marks"
    : "number";
}

function isNameText(text: string): boolean {
  const isFlag = parseFlag(text) !== null;
  return (
    text.length <= MAX_NAME_LENGTH &&
    !isFlag &&
    !/[@/\\]|(?:\d\D*){5}/.test(text) &&
    !isAggregateLabel(text) &&
    !parseHeading(text).getNumber("game") &&
    !parseHeading(text).getNumber("week")
  );
}

/** `numbers` are the positive values of the cells `texts`. */
function hasScoreValues(
  numbers: readonly number[],
  texts: readonly string[],
  heading: Heading,
  maxScore: number,
): boolean {
  const isRowCounter = numbers.length > 2 && numbers.every((value, row) => value === numbers[0]! + row);
  if (isRowCounter && !heading.has("score") && heading.numbers.length === 0) return false;
  return (
    numbers.length > MAJORITY_RATIO * texts.filter((text) => isNumberOrMarks(text) && text !== "0").length &&
    computeMedian(numbers) >= MIN_SCORE_RATIO * maxScore &&
    !isTrueForMost(numbers, (value) => !Number.isInteger(value) || value > maxScore) &&
    !texts.some((text) => /[%$£€¥]/.test(text))
  );
}

/** A panel beside the table may have labels such as "Average" and "High" in one column, and values in the next. */
function isPanelValueColumn(rows: readonly Row[], index: number): boolean {
  const filledRows = index > 1 ? rows.filter(({ cells }) => cells[index]) : [];
  return isTrueForMost(filledRows, ({ cells }) => !cells[index - 2] && hasAggregateWord(getCell(cells, index - 1)));
}

interface ProfileContext {
  readonly options: TableOptions;
  readonly gameConfig: GameConfig;
  readonly isDelimited: boolean;
}

function profileColumns(
  table: RawTable,
  rows: readonly Row[],
  columnCount: number,
  { options: { roles }, gameConfig, isDelimited }: ProfileContext,
): Column[] {
  const headings = getHeadings(table);
  const dateHeadings = findDateCells(headings);
  const maxScore = getMaxScore(gameConfig);
  const hasNameHeading = headings.some((text) => parseHeading(text).has("bowler", "name"));
  // In delimited text, a cell beyond the header is an error of its row.
  const maxColumnCount = isDelimited && table.header ? Math.max(headings.length, table.header.cells.length) : Infinity;
  let banner = "";
  return Array.from({ length: columnCount }, (_, index): Column => {
    const heading = parseHeading(getCell(headings, index));
    const bannerCell = getCell(table.banner?.cells ?? [], index);
    // A banner cell that serves as the heading spans nothing.
    if (bannerCell) banner = getCell(table.header!.cells, index) ? bannerCell : "";
    const texts = rows.map(({ cells }) => getCell(cells, index));
    const nonEmptyTexts = texts.filter(Boolean);
    const contentType = getColumnContentType(nonEmptyTexts);
    const values = texts.map((text) => parseValue(text, gameConfig));
    const numbers = values.filter((value): value is number => value !== null && value > 0);
    const isWinner =
      contentType === "word" &&
      isTrueForMost(nonEmptyTexts, (text) => text !== heading.text && headings.includes(text));
    // Without a column of names, the heading "Max" may be a bowler.
    const mayBeName =
      isAlsoName(heading.text) &&
      !hasNameHeading &&
      !rows.some(({ cells }) => isNameText(cells[0] ?? "") && getContentType(cells[0]!) === "word");
    return {
      index,
      heading,
      isDateHeading: dateHeadings.has(heading.text),
      banner,
      role: roles.get(index),
      contentType,
      texts,
      values,
      nonEmptyTexts,
      median: computeMedian(numbers),
      isScoreLike:
        index < maxColumnCount &&
        contentType !== "word" &&
        contentType !== "date" &&
        hasScoreValues(numbers, nonEmptyTexts, heading, maxScore),
      isNonScore:
        (heading.text === "" && isPanelValueColumn(rows, index)) ||
        (isNonScoreHeading(heading) && !mayBeName) ||
        (parseHeading(banner).isKnown && isNonScoreHeading(parseHeading(banner))),
      isWinner,
      isNameLike: contentType === "word" && !isWinner && isTrueForMost(nonEmptyTexts, isNameText),
    };
  });
}

/** Removes the aggregate rows that can be recognized before the roles of the columns are known. */
function removeAggregateRows(
  rows: readonly Row[],
  columns: readonly Column[],
  maxScore: number,
  options: TableOptions,
): Row[] {
  const label =
    columns.find(({ role }) => role === "bowler") ??
    columns.find(({ contentType, heading }) => contentType === "word" && heading.has("bowler", "name")) ??
    columns.find(({ isNameLike }) => isNameLike);
  const scores = columns.filter(({ median, isNonScore }) => median >= MIN_SCORE_RATIO * maxScore && !isNonScore);
  const keys = columns.filter(
    (column) => ["number", "date"].includes(column.contentType) && !scores.includes(column) && !column.isNonScore,
  );

  const rowColumns = {
    scores: getIndexes(scores),
    label: label?.index,
    keys: getIndexes(keys),
    texts: [0],
  };
  const detector = new AggregateRowDetector(rowColumns, maxScore, options.rowLabels);
  return rows.filter((row, index) => [undefined, "suspect"].includes(detector.classifyRow(row, rows[index + 1])));
}

/** Profiles `tables`, which have the same header, as one table. */
export function profileTable(
  tables: readonly RawTable[],
  options: TableOptions,
  delimiter: Delimiter | undefined,
  gameConfig: GameConfig,
): TableProfile {
  const header = getHeadings(tables[0]!);
  const maxScore = getMaxScore(gameConfig);
  const columnCount = countColumns(tables);
  const allRows = takeProfileRows(tables);
  const dataRows = allRows.filter((row) => !isCaptionRow(row) && !(header.length > 0 && isRuleRow(row.cells)));
  const context = { options, gameConfig, isDelimited: delimiter !== undefined && !delimiter.isWhitespace };
  let columns = profileColumns(tables[0]!, dataRows, columnCount, context);
  const gameRows = removeAggregateRows(dataRows, columns, maxScore, options);
  const rows = gameRows.length > 0 ? gameRows : dataRows;
  if (rows.length < dataRows.length) columns = profileColumns(tables[0]!, rows, columnCount, context);
  const isPossibleHandicap = ({ role, heading }: Column): boolean =>
    role
      ? role === "handicap"
      : includesHandicap(heading) || (!heading.isKnown && columnCount <= MAX_SEARCH_COLUMN_COUNT);
  const possibleHandicaps = columns
    .filter((column) => column.median > 0 && isPossibleHandicap(column))
    .slice(0, MAX_SEARCH_COLUMN_COUNT);
  const headerCellCount = Math.max(header.length, tables[0]!.header?.cells.length ?? 0);
  return {
    header,
    headerCellCount,
    columns,
    possibleHandicaps,
    freeColumns: columns.filter(({ role }) => !role),
    rows,
    allRows,
    options,
    delimiter,
    gameConfig,
    maxScore,
  };
}
