// Resolves the explicit options and the saved mappings that apply to one table.
import { getCell, getNameKey } from "./cells/text.js";
import type { Cells } from "./input/grid.js";
import type { TableIdentity } from "./mapping.js";
import {
  isTitleTarget,
  parseColumnOverrides,
  type ColumnOverride,
  type ColumnRole,
  type Field,
  type SavedMapping,
  type Settings,
} from "./options.js";
import { createMapping, getHeaderKey } from "./saved-mappings.js";

/** The roles that say which columns hold games. They replace each other as a whole. */
export const GAME_ROLES: readonly ColumnRole[] = ["game", "bowlers", "total", "marks"];

/** Why options exclude a table. Each follows "a sheet" or, without "that is", "rows". */
export const SKIP_REASONS = {
  hidden: "that is hidden",
  notSelected: "that is not selected",
  excluded: "that is excluded by an option",
  lines: "that is outside the selected lines",
};

/** The fields that the user assigned to the titles and to the sheet name. */
export type TitleFields = Partial<Record<"@title" | "@sheet", Field>>;

export interface TableOptions {
  /** By column index. */
  readonly roles: ReadonlyMap<number, ColumnRole>;
  readonly titleFields: TitleFields;
  /** Name keys of row labels. `true` skips the rows, and `false` counts them. */
  readonly rowLabels: ReadonlyMap<string, boolean>;
  /** The explicit `columns` that apply, in the form of a saved mapping. */
  readonly explicitColumns: SavedMapping["columns"];
}

/** Equal for headings that differ only in letter case, accents, spacing or punctuation. */
export function normalizeHeading(heading: string): string {
  return heading
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Returns the indexes of the columns that `target` refers to. */
export function findColumns(target: ColumnOverride["target"], header: Cells, columnCount: number): number[] {
  const indexes = Array.from({ length: columnCount }, (_, index) => index);
  if (typeof target !== "string") return indexes.slice(target.from - 1, target.to);
  const exactMatches = indexes.filter((index) => getCell(header, index) === target.trim());
  const key = normalizeHeading(target);
  if (exactMatches.length > 0 || !key || isTitleTarget(target)) return exactMatches;
  return indexes.filter((index) => normalizeHeading(getCell(header, index)) === key);
}

/** Whether `selector`, an entry of `skipTables` or `keepTables`, selects `table`. */
export function matchesSelector(selector: string, { sheet, firstLine, lastLine }: TableIdentity): boolean {
  if (sheet !== undefined && getNameKey(selector) === getNameKey(sheet)) return true;
  const [, sheetName = "", line] = /^(?:(.+)!)?(\d+)$/s.exec(selector) ?? [];
  return getNameKey(sheetName) === getNameKey(sheet ?? "") && Number(line) >= firstLine && Number(line) <= lastLine;
}

/** Returns the saved mappings for `table`, with the more specific ones last. */
export function findSavedMappings(table: TableIdentity, { options: { mappings = [] } }: Settings): SavedMapping[] {
  if (mappings.length === 0) return [];
  const headerKey = getHeaderKey(table.header);
  const matchesRestriction = (saved: string | undefined, actual = ""): boolean =>
    saved === undefined || getNameKey(saved) === getNameKey(actual);
  const countRestrictions = ({ sheet, title }: SavedMapping): number => Number(!!sheet) + Number(title !== undefined);
  return mappings
    .filter(
      ({ header, sheet, title }) =>
        getHeaderKey(header) === headerKey &&
        matchesRestriction(sheet, table.sheet) &&
        matchesRestriction(title, table.title),
    )
    .sort((a, b) => countRestrictions(a) - countRestrictions(b));
}

/** Returns `true` if `skipTables` selects the table, `false` if `keepTables` does, and otherwise `undefined`. */
export function getExplicitSkip(table: TableIdentity, { options }: Settings): boolean | undefined {
  if (options.skipTables?.some((selector) => matchesSelector(selector, table))) return true;
  return options.keepTables?.some((selector) => matchesSelector(selector, table)) ? false : undefined;
}

function applyOverrides(
  overrides: readonly ColumnOverride[],
  header: Cells,
  columnCount: number,
): Pick<TableOptions, "roles" | "titleFields"> {
  const roles = new Map<number, ColumnRole>();
  const titleFields: TitleFields = {};
  for (const { role, target } of overrides) {
    if (isTitleTarget(target)) titleFields[target] = role as Field;
    else for (const index of findColumns(target, header, columnCount)) roles.set(index, role);
  }
  return { roles, titleFields };
}

function toColumnsOption(
  { roles, titleFields }: Pick<TableOptions, "roles" | "titleFields">,
  header: Cells,
  columnCount: number,
): SavedMapping["columns"] {
  const { columns } = createMapping(
    header,
    Array.from({ length: columnCount }, (_, index) => roles.get(index) ?? null),
  );
  return { ...columns, ...Object.fromEntries(Object.entries(titleFields).map(([target, field]) => [field, target])) };
}

/**
 * Resolves the options of `tables`, which have the same header.
 *
 * @param usesColumnNumbers - If false, column numbers without a table prefix are meant for other tables.
 */
export function resolveTableOptions(
  tables: readonly TableIdentity[],
  columnCount: number,
  settings: Settings,
  usesColumnNumbers: boolean,
): TableOptions {
  const { header } = tables[0]!;
  const isMissing = ({ target }: ColumnOverride): boolean =>
    !isTitleTarget(target) && findColumns(target, header, columnCount).length === 0;
  const inScope = settings.columnOverrides.filter(({ target, tableSelector }) =>
    tableSelector === undefined
      ? usesColumnNumbers || typeof target === "string"
      : tables.some((table) => matchesSelector(tableSelector, table)),
  );
  // A list of game columns that matches only in part is meant for another table, and would drop games from this one.
  const hasMissingGame = inScope.some((override) => override.role === "game" && isMissing(override));
  const explicit = inScope.filter((override) => !isMissing(override) && !(hasMissingGame && override.role === "game"));

  const savedMappings = findSavedMappings(tables[0]!, settings);
  const isReplaced = (savedRole: ColumnRole): boolean =>
    explicit.some(
      ({ role }) =>
        (role === savedRole && role !== "ignore") || [role, savedRole].every((each) => GAME_ROLES.includes(each)),
    );
  const saved = parseColumnOverrides(savedMappings.findLast(({ columns }) => columns)?.columns).filter(
    ({ role }) => !isReplaced(role),
  );
  const applied = applyOverrides([...saved, ...explicit], header, columnCount);

  const rowLabels = new Map<string, boolean>();
  for (const { skipRows = [], keepRows = [] } of [...savedMappings, settings.options]) {
    for (const label of keepRows) rowLabels.set(getNameKey(label), false);
    for (const label of skipRows) rowLabels.set(getNameKey(label), true);
  }
  return {
    ...applied,
    rowLabels,
    explicitColumns: explicit.length > 0 ? toColumnsOption(applied, header, columnCount) : undefined,
  };
}
