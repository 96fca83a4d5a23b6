// Applies the coverage condition to rows: each row is a title, a caption, an aggregate, or a row of games.
import { hasTrailingBalls } from "../../cells/marks.js";
import { isUnsplitRow } from "../../cells/scores.js";
import { countNonEmptyCellsUpToTwo, getCell } from "../../cells/text.js";
import type { Row } from "../../input/grid.js";
import {
  getColumnUses,
  listGameColumns,
  type ColumnGroup,
  type ExcludedRow,
  type Layout,
  type Metadata,
  type Section,
} from "../../mapping.js";
import type { Field } from "../../options.js";
import type { TitleFields } from "../../table-options.js";
import { NO_GAME_REASON } from "../../table-reader.js";
import { countDistinct, listGroups } from "../lists.js";
import { AggregateRowDetector } from "../profile/aggregate-rows.js";
import { getIndexes, type Column, type TableProfile } from "../profile/profile.js";
import { isCaptionRow } from "../split/split-tables.js";
import { isNumberOrMarks, isRuleRow } from "../text/content.js";
import { parseHeading } from "../text/headings.js";
import { findTitleName, isMetadataRow, isPossibleName, parseTitleRows } from "../text/titles.js";
import { MAX_GAMES_PER_DAY } from "../thresholds.js";
import type { Table } from "./table.js";

export const TITLE_REASON = "above the games";
export const AGGREGATE_REASON = "of sums or averages";
const ROW_REASONS = { aggregate: AGGREGATE_REASON, suspect: AGGREGATE_REASON, skipped: "with an excluded label" };

/** Whether a column counts 1, 2, 3, 1, 2, 3, as game numbers do. */
function isCounter({ values, contentType }: Column): boolean {
  const numbers = values.filter((value) => value !== null);
  return (
    contentType === "number" &&
    numbers.includes(2) &&
    numbers.every((number, row) => number === 1 || number === numbers[row - 1]! + 1)
  );
}

function createDetector(groups: readonly ColumnGroup[], layout: Layout, profile: TableProfile): AggregateRowDetector {
  const { format, fields, remarkColumns = [] } = groups[0]!;
  const getScoreColumns = (group: ColumnGroup): readonly number[] | number =>
    group.format.kind === "totals" ? listGameColumns(group.format) : (group.format.total?.column ?? []);
  const uses = getColumnUses(layout.groups, layout.transform);
  const unused = profile.columns.filter(({ index }) => !uses.has(index));
  const labelColumns = profile.columns.filter(
    ({ index, contentType }) =>
      !remarkColumns.includes(index) &&
      index < Math.max(...uses.keys()) &&
      (index === 0 || ["word", "empty"].includes(contentType)),
  );
  const columns = {
    scores: layout.transform ? [] : groups.flatMap(getScoreColumns),
    label: fields.bowler?.[0],
    keys: [fields.date, fields.week, fields.number ?? getIndexes(unused.filter(isCounter))].flatMap(
      (keys) => keys?.[0] ?? [],
    ),
    texts: layout.groups.length > groups.length ? [] : getIndexes(labelColumns),
    team: fields.team?.[0],
    remarks: remarkColumns,
    balls: format.kind === "totals" ? undefined : listGameColumns(format)[0],
  };
  return new AggregateRowDetector(columns, profile.maxScore, profile.options.rowLabels);
}

/** Whether `row` is a title between rows of games. A single cell in a game column is a game. */
function isCaption(row: Row, layout: Layout): boolean {
  const { cells, error } = row;
  if (error || layout.isCleanLog || layout.transform?.kind === "lines") return false;
  if (countNonEmptyCellsUpToTwo(cells) > 1) {
    return (
      !isNumberOrMarks(cells.findLast(Boolean)!) && cells.some((cell) => cell.endsWith(":")) && isMetadataRow(cells)
    );
  }
  const column = cells.findIndex(Boolean);
  const isStrayRow = cells.length === 1 && isUnsplitRow(cells[0]!) && !parseHeading(cells[0]!).isKnown;
  const isInGameColumn = layout.groups.some(({ format }) => listGameColumns(format).includes(column));
  return (
    column >= 0 &&
    !isStrayRow &&
    (!isInGameColumn ||
      (column === 0 && isCaptionRow(row) && isPossibleName(cells[0]!) && layout.expectedCellCount !== undefined))
  );
}

/** In a table without a header, the rows above the first game are titles. */
function findFirstGameLine({ raw, previous, selectedRows }: Table, layout: Layout): number {
  if (raw.header || previous || layout.firstGameLine) return previous ? 0 : (layout.firstGameLine ?? 0);
  const columns =
    layout.transform?.kind === "pivot"
      ? layout.transform.ballColumns
      : layout.groups.flatMap(({ format }) => listGameColumns(format));
  return (
    selectedRows.find(({ cells }) =>
      columns.some((column) =>
        /^[^\p{L}]|^[xfgs]+(?!\p{L})|^(?:abs|blind|vac|[abv]\s?\d)/iu.test(getCell(cells, column)),
      ),
    )?.line ?? 0
  );
}

export function listCaptions(table: Table, layout: Layout): Row[] {
  const firstGameLine = findFirstGameLine(table, layout);
  return table.selectedRows.filter(
    (row) => (row.line < firstGameLine && row.cells.some(Boolean)) || isCaption(row, layout),
  );
}

/** Adds the aggregate rows of `table` to its excluded rows, and returns the rows that are in doubt, with their labels. */
export function excludeAggregateRows(
  table: Table,
  layout: Layout,
  profile: TableProfile,
): { row: Row; label: string }[] {
  if (layout.isCleanLog) return [];
  const sides = listGroups(layout.groups, ({ fields }) => fields.bowler?.[0]);
  table.detectors = table.previous?.detectors.length
    ? table.previous.detectors
    : sides.map((groups) => createDetector(groups, layout, profile));
  const captions = new Set([...table.raw.titles, ...listCaptions(table, layout)]);
  const suspects: { row: Row; label: string }[] = [];
  [...table.raw.titles, ...table.selectedRows].forEach((row, index, rows) => {
    const isRule = table.raw.header !== undefined && isRuleRow(row.cells);
    if (isRule) table.excludedRows.push({ line: row.line, reason: null });
    for (const detector of row.cells.length === 1 && hasTrailingBalls(row.cells[0]!) ? [] : table.detectors) {
      const { label } = detector.columns;
      const isGap = isRule || captions.has(row) || countNonEmptyCellsUpToTwo(row.cells) === 0;
      const rowClass = isGap ? detector.addGap(row) : detector.classifyRow(row, rows[index + 1]);
      if (rowClass) {
        table.excludedRows.push({
          line: row.line,
          reason: ROW_REASONS[rowClass],
          bowlerColumn: sides.length > 1 ? label : undefined,
        });
      }
      if (rowClass === "suspect") suspects.push({ row, label: getCell(row.cells, label) });
    }
  });
  return suspects;
}

/** A title holds until the next one with the same field. A new week or date ends the previous values of both. */
export function applyTitles(previous: Metadata, titles: readonly Row[], nameField: Field | undefined): Metadata {
  const name = nameField && findTitleName(titles);
  const metadata = { ...parseTitleRows(titles), ...(name && { [nameField]: name }) };
  const { week, date, ...others } = previous;
  const isNewNight =
    (week && metadata.week && week !== metadata.week) || (date && metadata.date && date !== metadata.date);
  return { ...(isNewNight ? others : previous), ...metadata };
}

/** Whether a title's date can be the date of the rows below it, which a season's title is not. */
function isSingleNight({ groups, transform }: Layout, rows: readonly Row[]): boolean {
  if (groups.some(({ fields, metadata }) => fields.week ?? metadata.week ?? fields.date)) return false;
  const { format, fields } = groups[0]!;
  const bowlerCount = countDistinct(rows.map(({ cells }) => getCell(cells, fields.bowler?.[0])));
  return (
    transform?.kind === "pivot" ||
    (rows.length / bowlerCount) * (format.kind === "totals" ? format.games.length : 1) <= MAX_GAMES_PER_DAY
  );
}

/** Names on rows of their own are teams if each starts a group of bowlers, as the name of an absent bowler would not. */
function hasTeamCaptions(
  { selectedRows: rows }: Table,
  { groups }: Layout,
  captions: readonly Row[],
  profile: TableProfile,
): boolean {
  const names = captions
    .filter(({ cells }) => isPossibleName(cells.find(Boolean)!))
    .filter(({ line }) => line <= profile.allRows.at(-1)!.line);
  const isGame = (index: number): boolean => profile.rows.includes(rows[index]!);
  const isGroupStart = (row: Row): boolean => !isGame(rows.indexOf(row) - 1) && isGame(rows.indexOf(row) + 1);
  return (
    groups.every(({ fields }) => fields.bowler && !fields.team) &&
    names.length > 1 &&
    names.every(isGroupStart) &&
    !rows.slice(0, rows.indexOf(names[0]!)).some((_, index) => isGame(index))
  );
}

/** Returns the sections of `table` and its excluded titles and captions, given the metadata of the rows above it. */
export function findSections(
  table: Table,
  layout: Layout,
  inherited: Metadata,
  titleFields: TitleFields,
): { sections: Section[]; excludedRows: ExcludedRow[] } {
  const { raw, selectedRows, firstLine, previous } = table;
  const captions = listCaptions(table, layout);
  const nameField =
    titleFields["@title"] ?? (hasTeamCaptions(table, layout, captions, table.analysis!.profile) ? "team" : undefined);
  const { date, ...undated } = applyTitles(inherited, raw.titles, titleFields["@title"]);
  const firstNightEnd = captions.find((row) => parseTitleRows([row]).date)?.line ?? Infinity;
  const firstNight = selectedRows.filter((row) => row.line < firstNightEnd && !isCaptionRow(row));
  const keepsDate =
    date &&
    (previous ||
      Object.values(titleFields).includes("date") ||
      firstNight.length === 0 ||
      isSingleNight(layout, firstNight));
  const sections: Section[] = [
    { line: firstLine, metadata: layout.isCleanLog ? {} : { ...undated, ...(keepsDate && { date }) } },
  ];

  const isUsed = (title: Row): boolean =>
    Object.values(applyTitles({}, [title], nameField)).some((value) =>
      Object.values(sections.at(-1)!.metadata).includes(value),
    );
  const excludedRows = raw.titles.map((title) => ({ line: title.line, reason: isUsed(title) ? null : TITLE_REASON }));
  const firstGameLine = findFirstGameLine(table, layout);
  for (const caption of captions) {
    const metadata = applyTitles(sections.at(-1)!.metadata, [caption], nameField);
    const isChanged = JSON.stringify(metadata) !== JSON.stringify(sections.at(-1)!.metadata);
    if (isChanged) sections.push({ line: caption.line, metadata });
    // A name that is filled forward may have a row to itself.
    if (!isChanged && layout.forwardFillColumns.some(({ column }) => getCell(caption.cells, column))) continue;
    excludedRows.push({
      line: caption.line,
      reason: isUsed(caption) ? null : caption.line < firstGameLine ? TITLE_REASON : NO_GAME_REASON,
    });
  }
  return { sections, excludedRows };
}
