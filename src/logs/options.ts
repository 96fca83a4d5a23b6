// The options and result types of `readLog`, and the validation of the options.
import { PinfallError, quoteValue } from "../rules/errors.js";
import { resolveGameConfig, type GameConfig, type GameOptions } from "../rules/game-config.js";
import { assertDateOrder, type DateOrder } from "./cells/dates.js";

/** The roles of columns that describe a game: whose it is, and when and where it was bowled. */
export const FIELDS = [
  ...["bowler", "date", "event", "team", "week", "opponent", "lane", "entering", "handicap", "number"],
  ...["practice", "centre", "pattern", "ball", "notes"],
  ...["position", "group", "average-override", "points-override"],
  ...["prior-games", "prior-pins", "prior-won", "prior-lost"],
] as const;
export type Field = (typeof FIELDS)[number];

/** The roles that the `columns` option takes. */
export const COLUMN_ROLES = ["marks", "total", "game", "bowlers", "series", "absent", ...FIELDS, "ignore"] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/**
 * A heading, a number from 1, a range such as `"2-4"`, `"@sheet"` or `"@title"`. All but a heading can be restricted
 * to one table with a prefix, as in `"Week 1!2-4"`.
 */
export type WhichColumn = string | number;

export interface Answer {
  readonly label: string;
  /** To read the file again with: `{ ...options, ...answer.options }`. */
  readonly options: LogOptions;
}

/** `rules` and `frameCount` apply to rows that do not name their own. */
export interface LogOptions extends GameOptions {
  /** The name that records give as their `file`. */
  readonly file?: string | undefined;
  /** Column roles, which override the inferred ones. Each role takes one column or a list. */
  readonly columns?: Readonly<Partial<Record<ColumnRole, WhichColumn | readonly WhichColumn[]>>> | undefined;
  /** Only these sheets of a workbook, even hidden ones. */
  readonly sheets?: readonly string[] | undefined;
  /** Only these lines, such as `"1-40"` or `"1-4,9-"`. */
  readonly lines?: string | undefined;
  /** Labels of rows that hold no games, such as `"Suma"`. A row's label is its cell in the bowler column. */
  readonly skipRows?: readonly string[] | undefined;
  /** Labels of rows that hold games although they look like totals or averages. */
  readonly keepRows?: readonly string[] | undefined;
  /** Tables that hold no games: a sheet name, a line of the table such as `"14"`, or both, as in `"Week 1!14"`. */
  readonly skipTables?: readonly string[] | undefined;
  /** Tables that hold games although they look like summaries or copies. Written like `skipTables`. */
  readonly keepTables?: readonly string[] | undefined;
  /** Saved options, each of which applies only to tables with its header. The other options take precedence. */
  readonly mappings?: readonly SavedMapping[] | undefined;
  /** The order of dates such as 3/4/2026. By default it is inferred from the file's dates. */
  readonly dates?: DateOrder | undefined;
  /** If true, a date whose order is unknown throws an `ambiguous` error instead of giving `null`. */
  readonly requireDates?: boolean | undefined;
  /** The text encoding; UTF-8 by default. A byte-order mark takes precedence. */
  readonly encoding?: string | undefined;
  /**
   * Called with each note on how the file was read: its layout, and the columns, rows and sheets that were not used.
   * A note about an unresolved ambiguity has the `answers` that would resolve it.
   */
  readonly onNote?: ((note: string, answers?: readonly Answer[]) => void) | undefined;
  /** Called once, after the last record, with a description of each table and the mappings that save this run. */
  readonly onSummary?: ((summary: LogSummary) => void) | undefined;
}

export type Diagnostic = Parameters<NonNullable<LogOptions["onNote"]>>;

/** Reading options that apply only to tables with one header. Plain JSON data. */
export interface SavedMapping {
  /** The table's headings, compared without regard to letter case. For a table without a header, `""` for each column. */
  readonly header: readonly string[];
  /** Restricts the mapping to the tables of this sheet. */
  readonly sheet?: string;
  /** Restricts the mapping to the tables under this title. */
  readonly title?: string;
  /** `true` if the table holds no games; `false` if it holds games although it looks like a summary or a copy. */
  readonly skip?: boolean;
  readonly columns?: NonNullable<LogOptions["columns"]>;
  readonly skipRows?: readonly string[];
  readonly keepRows?: readonly string[];
  readonly dates?: DateOrder;
  /** Used only if the file is not valid UTF-8. */
  readonly encoding?: string;
}

/** A row as the file has it. */
export interface RowPreview {
  /** The line or row number, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** How one table was read. Tables with the same header and outcome share one description. */
export interface TableDescription {
  /** Only in a workbook. */
  readonly sheet: string | undefined;
  /** The value for `skipTables` or `keepTables` that selects this table. */
  readonly selector: string;
  /** The `header` of a `SavedMapping` for this table. */
  readonly header: readonly string[];
  /** The header row, if there is one, and the first rows of data. */
  readonly rows: readonly RowPreview[];
  /** Such as `"a series a row"`; `null` if the table was not read. */
  readonly layout: string | null;
  /** Why the table was not read, such as `"of standings or other figures"`; `null` if it was read. */
  readonly skipReason: string | null;
  /** For each column, the role in which it was used; `null` if it is unused, or if no role describes its use. */
  readonly roles: readonly (ColumnRole | null)[];
  /** The columns, from 1, that are not empty and were not used. */
  readonly unusedColumns: readonly number[];
  /** The first 20 rows that gave no game, each with a reason such as `"of sums or averages"`. */
  readonly skippedRows: readonly (RowPreview & { readonly sheet: string | undefined; readonly reason: string })[];
  readonly skippedRowCount: number;
}

/** The outcome of reading one file. */
export interface LogSummary {
  readonly tables: readonly TableDescription[];
  /** Mappings that reproduce this run's options. Store them with `mergeMappings`. */
  readonly mappings: readonly SavedMapping[];
  /** A message for each option that no mapping can express, such as `lines` that separate rows with the same label. */
  readonly unsavedOptions: readonly string[];
}

/** An inclusive range of numbers from 1. `to` may be `Infinity`. */
export interface Range {
  readonly from: number;
  readonly to: number;
}

/** One parsed entry of the `columns` option. */
export interface ColumnOverride {
  readonly role: ColumnRole;
  /** A heading, `"@sheet"`, `"@title"`, or column numbers. */
  readonly target: string | Range;
  /** Restricts the entry to the tables that have the same header as the selected one. */
  readonly tableSelector?: string | undefined;
}

/** Validated options. */
export interface Settings {
  readonly options: LogOptions;
  readonly gameConfig: GameConfig;
  readonly columnOverrides: readonly ColumnOverride[];
  readonly lineRanges: readonly Range[] | undefined;
}

const STRING_LIST = "an array of strings";
/** `undefined` for the options that `resolveGameConfig` validates. */
const OPTION_TYPES: Readonly<Record<keyof LogOptions, string | undefined>> = {
  rules: undefined,
  frameCount: undefined,
  file: "a string",
  columns: "an object",
  sheets: STRING_LIST,
  lines: "a string",
  skipRows: STRING_LIST,
  keepRows: STRING_LIST,
  skipTables: STRING_LIST,
  keepTables: STRING_LIST,
  mappings: undefined,
  dates: "a string",
  requireDates: "a boolean",
  encoding: "a string",
  onNote: "a function",
  onSummary: "a function",
};
const TITLE_ROLES: readonly ColumnRole[] = ["bowler", "date", "event", "team", "week"];
const RANGE_PATTERN = /^\s*(\d+)\s*(?:-\s*(\d*)\s*)?$/;
const SCOPED_TARGET_PATTERN = /^(.+)!(\d+(?:-\d+)?|@sheet|@title)$/s;

function describeType(value: unknown): string {
  if (Array.isArray(value)) return value.every((item) => typeof item === "string") ? STRING_LIST : "an array";
  return value === null || value === undefined
    ? String(value)
    : `${typeof value === "object" ? "an" : "a"} ${typeof value}`;
}

/** Throws unless `value`, which messages call `name`, is an object with only the keys of `types`, each of its type. */
export function assertKeyTypes(
  value: unknown,
  name: string,
  types: Readonly<Record<string, string | undefined>>,
): void {
  if (describeType(value) !== "an object") {
    throw new PinfallError("bad-option", `${name} must be an object, received ${describeType(value)}.`);
  }
  for (const [key, item] of Object.entries(value as object)) {
    if (!Object.hasOwn(types, key)) {
      const keys = Object.keys(types).join(", ");
      throw new PinfallError("bad-option", `${name} has the unknown key ${quoteValue(key)}; expected one of ${keys}.`);
    }
    if (item !== undefined && types[key] && describeType(item) !== types[key]) {
      throw new PinfallError("bad-option", `${name}.${key} must be ${types[key]}, received ${describeType(item)}.`);
    }
  }
}

function parseRange(text: string, optionName: string): Range {
  const [, from, to = from] = RANGE_PATTERN.exec(text) ?? [];
  const range = { from: Number(from), to: to === "" ? Infinity : Number(to) };
  if (range.from >= 1 && range.to >= range.from) return range;
  const message = `${optionName} must be a number from 1 or a range such as 2-4, received ${quoteValue(text)}.`;
  throw new PinfallError("bad-option", message);
}

export function isTitleTarget(target: ColumnOverride["target"]): target is "@sheet" | "@title" {
  return target === "@sheet" || target === "@title";
}

function parseColumnOverride(role: ColumnRole, column: unknown): ColumnOverride {
  const name = `The column for ${role}`;
  if (typeof column === "number") return { role, target: parseRange(String(column), name) };
  if (typeof column !== "string" || column.trim() === "") {
    throw new PinfallError("bad-option", `${name} must be a heading or a number, received ${quoteValue(column)}.`);
  }
  const [, tableSelector, target = column] = SCOPED_TARGET_PATTERN.exec(column) ?? [];
  if (isTitleTarget(target) && !TITLE_ROLES.includes(role)) {
    throw new PinfallError("bad-option", `Only ${TITLE_ROLES.join(", ")} can come from ${target}, received ${role}.`);
  }
  const isRange = /^\d+-\d+$/.test(target) || (tableSelector !== undefined && !isTitleTarget(target));
  return { role, target: isRange ? parseRange(target, name) : target, tableSelector };
}

export function parseColumnOverrides(columns: LogOptions["columns"] = {}): ColumnOverride[] {
  assertKeyTypes(columns, "columns", Object.fromEntries(COLUMN_ROLES.map((role) => [role, undefined])));
  return COLUMN_ROLES.flatMap((role) => {
    const targets = columns[role] === undefined ? [] : [columns[role]].flat();
    return targets.map((column) => parseColumnOverride(role, column));
  });
}

/** A game, a match or a record may be passed as the options, and then gives only its rule set and frame count. */
function pickGameOptions(options: LogOptions): LogOptions {
  const isGameOrRecord = options?.rules && options.frameCount && ("complete" in options || "total" in options);
  return isGameOrRecord ? { rules: options.rules, frameCount: options.frameCount } : options;
}

/** Validates all options but `mappings`. */
export function resolveSettings(givenOptions: LogOptions = {}): Settings {
  const options = pickGameOptions(givenOptions);
  assertKeyTypes(options, "readLog: options", OPTION_TYPES);
  assertDateOrder(options.dates);
  return {
    options,
    gameConfig: resolveGameConfig({ rules: options.rules, frameCount: options.frameCount }),
    columnOverrides: parseColumnOverrides(options.columns),
    lineRanges: options.lines?.split(",").map((text) => parseRange(text, "Each part of lines")),
  };
}

export function isLineSelected(line: number, { lineRanges }: Settings): boolean {
  return !lineRanges || lineRanges.some(({ from, to }) => line >= from && line <= to);
}
