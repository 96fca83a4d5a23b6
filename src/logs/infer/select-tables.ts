// Splits sheets into tables, and applies the options that select sheets, tables and lines.
import { PinfallError, quoteValue } from "../../rules/errors.js";
import { formatInteger } from "../../render/format.js";
import { getNameKey } from "../cells/text.js";
import type { Grid, Row } from "../input/grid.js";
import type { TableIdentity } from "../mapping.js";
import { isLineSelected, parseColumnOverrides, type Settings } from "../options.js";
import { findSavedMappings, getExplicitSkip, normalizeHeading, SKIP_REASONS } from "../table-options.js";
import type { Table } from "./decide/table.js";
import { countColumns } from "./profile/profile.js";
import { getHeadings, getRowKey, splitTables, type RawTable } from "./split/split-tables.js";
import { MAX_COLUMN_COUNT } from "./thresholds.js";

export function assertSheetsExist(grids: readonly Grid[], { options: { sheets = [] } }: Settings): void {
  const missing = sheets.find((name) =>
    grids.every(({ sheet }) => sheet !== undefined && getNameKey(sheet) !== getNameKey(name)),
  );
  if (missing === undefined) return;
  throw new PinfallError(
    "bad-file",
    `There is no sheet ${quoteValue(missing)}. Choose from ${grids.map(({ sheet }) => quoteValue(sheet)).join(", ")}.`,
  );
}

/** A game on a line may have any number of balls, but a table has a limited number of columns. */
function assertColumnCount({ line, cells }: Row): void {
  if (
    cells.length <= MAX_COLUMN_COUNT ||
    !cells.slice(MAX_COLUMN_COUNT).some((cell) => /\d{3}|[^\dxsf/\s-]/i.test(cell))
  ) {
    return;
  }
  throw new PinfallError("too-large", `Line ${line} has more than ${formatInteger(MAX_COLUMN_COUNT)} columns.`);
}

function getIdentity(raw: RawTable, sheet: string | undefined, previous: Table | undefined): TableIdentity {
  const { titles, banner, header, rows } = raw;
  const topRows = previous ? [] : [...titles, banner, header];
  const lines = [...topRows, rows[0], rows.at(-1)].flatMap((row) => row?.line ?? []).sort((a, b) => a - b);
  return {
    sheet,
    title: previous?.title ?? titles.flatMap(({ cells }) => cells.find(Boolean) ?? []).at(-1),
    header: previous?.header ?? (header ? getHeadings(raw) : new Array<string>(countColumns([raw])).fill("")),
    firstLine: lines[0]!,
    lastLine: lines.at(-1)!,
  };
}

/** Applies the options that select sheets and tables. `skipReason` is `undefined` if they do not exclude the table. */
function applySelection(
  identity: TableIdentity,
  { hidden }: Grid,
  isOnlyTable: boolean,
  settings: Settings,
): Pick<Table, "isConfirmed" | "skipReason"> {
  const { sheet } = identity;
  const { sheets = [] } = settings.options;
  const isNamedSheet = sheet !== undefined && sheets.some((name) => getNameKey(name) === getNameKey(sheet));
  const savedMappings = isNamedSheet ? [] : findSavedMappings(identity, settings);
  const skip = getExplicitSkip(identity, settings) ?? savedMappings.findLast((saved) => saved.skip !== undefined)?.skip;
  const isConfirmed = skip === false || (isNamedSheet && isOnlyTable);
  if (sheet !== undefined && sheets.length > 0 && !isNamedSheet) {
    return { isConfirmed, skipReason: SKIP_REASONS.notSelected };
  }
  if (skip) return { isConfirmed, skipReason: SKIP_REASONS.excluded };
  return { isConfirmed, skipReason: hidden && !isNamedSheet && !isConfirmed ? SKIP_REASONS.hidden : undefined };
}

function createTable(
  raw: RawTable,
  grid: Grid,
  isOnlyTable: boolean,
  settings: Settings,
  previous: Table | undefined,
): Table {
  const { sheet, isTruncated, sample } = grid;
  const identity = getIdentity(raw, sheet, previous);
  const { isConfirmed, skipReason } = applySelection(identity, grid, isOnlyTable, settings);
  const selectedRows = settings.lineRanges ? raw.rows.filter(({ line }) => isLineSelected(line, settings)) : raw.rows;
  const isOpenEnded = isTruncated && raw.rows.at(-1) === sample.at(-1);
  const isOutsideLines = settings.lineRanges && !isOpenEnded && !selectedRows.some(({ cells }) => cells.some(Boolean));
  const line = raw.header?.line ?? identity.firstLine;
  const familyKey = raw.header
    ? `${getRowKey(raw.banner)}\n${getRowKey(raw.header)}`
    : `${identity.header.length} ${identity.title ?? ""}`;
  return {
    ...identity,
    grid,
    raw,
    previous,
    selectedRows,
    isConfirmed,
    familyKey: previous?.familyKey ?? familyKey,
    selector: previous?.selector ?? (sheet === undefined ? String(line) : isOnlyTable ? sheet : `${sheet}!${line}`),
    skipReason: previous?.skipReason ?? skipReason ?? (isOutsideLines ? SKIP_REASONS.lines : undefined),
    sections: [],
    excludedRows: [],
    detectors: [],
  };
}

/** If `previous` is given, `grid` has the rows that follow it. */
export function listTables(grid: Grid, settings: Settings, previous?: Table): Table[] {
  const overrides = [
    ...settings.columnOverrides,
    ...(settings.options.mappings ?? []).flatMap(({ columns }) => parseColumnOverrides(columns)),
  ];
  const userHeadings = new Set(
    overrides.flatMap(({ target }) => (typeof target === "string" && normalizeHeading(target)) || []),
  );
  const rawTables = splitTables(
    grid.sample,
    { userHeadings, isWhitespaceDelimited: grid.delimiter?.isWhitespace ?? false },
    previous?.raw,
  );
  return rawTables.flatMap((raw, index) => {
    const continued = index === 0 ? previous : undefined;
    if (raw.rows.length === 0 && (continued || (!raw.header && raw.titles.length === 0))) return [];
    const table = createTable(raw, grid, rawTables.length === 1, settings, continued);
    if (table.skipReason === undefined && !raw.header) raw.rows.forEach(assertColumnCount);
    if (table.skipReason === undefined) raw.titles.forEach(assertColumnCount);
    return table;
  });
}
