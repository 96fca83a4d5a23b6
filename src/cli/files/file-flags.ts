// Converts between the flags that describe a score file and the options of `readLog`.
import type { ColumnRole, DateOrder, LogOptions, WhichColumn } from "../../logs/index.js";
import {
  BOOLEAN_FLAG,
  createFlagError,
  GAME_FLAGS,
  parseGameOptions,
  REPEATABLE_FLAG,
  STRING_FLAG,
  type FlagValues,
} from "../arguments.js";

export const FILE_FLAGS = {
  ...GAME_FLAGS,
  column: REPEATABLE_FLAG,
  sheet: REPEATABLE_FLAG,
  lines: REPEATABLE_FLAG,
  "skip-row": REPEATABLE_FLAG,
  "keep-row": REPEATABLE_FLAG,
  "skip-table": REPEATABLE_FLAG,
  "keep-table": REPEATABLE_FLAG,
  dates: STRING_FLAG,
  encoding: STRING_FLAG,
  config: STRING_FLAG,
  "no-config": BOOLEAN_FLAG,
  save: BOOLEAN_FLAG,
  json: BOOLEAN_FLAG,
  csv: BOOLEAN_FLAG,
};

export type FileFlagValues = FlagValues<typeof FILE_FLAGS>;

export function parseLogOptions(values: FileFlagValues): LogOptions {
  const columnsByRole = new Map<string, WhichColumn[]>();
  for (const text of values.column ?? []) {
    const [, role, column] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
    if (!role || !column) throw createFlagError("column", "ROLE=HEADING or ROLE=NUMBER", text);
    columnsByRole.getOrInsert(role.toLowerCase(), []).push(/^\d+$/.test(column) ? Number(column) : column);
  }
  return {
    ...parseGameOptions(values),
    columns: Object.fromEntries(columnsByRole),
    sheets: values.sheet,
    lines: values.lines?.join(),
    skipRows: values["skip-row"],
    keepRows: values["keep-row"],
    skipTables: values["skip-table"],
    keepTables: values["keep-table"],
    dates: values.dates?.toLowerCase() as DateOrder | undefined,
    encoding: values.encoding,
  };
}

/** Quotes `argument` for a shell. Prefers double quotes, which also work on Windows. */
function quoteShellArgument(argument: string): string {
  if (/^[\p{L}\d_=@.,/+-]+$/u.test(argument)) return argument;
  return /["$`\\!]/.test(argument) ? `'${argument.replaceAll("'", "'\\''")}'` : `"${argument}"`;
}

/** Formats one flag with its value, ready to paste into a shell. */
export function formatFlag(flag: string, value: string): string {
  return `--${flag}${value.startsWith("-") ? "=" : " "}${quoteShellArgument(value)}`;
}

/** The inverse of `parseLogOptions`: formats `options` as flags. */
export function formatLogFlags(options: LogOptions): string {
  const roles = Object.entries(options.columns ?? {}) as [ColumnRole, WhichColumn | WhichColumn[]][];
  const valuesByFlag = {
    column: roles.flatMap(([role, columns]) => [columns].flat().map((column) => `${role}=${column}`)),
    sheet: options.sheets,
    lines: options.lines,
    "skip-row": options.skipRows,
    "keep-row": options.keepRows,
    "skip-table": options.skipTables,
    "keep-table": options.keepTables,
    dates: options.dates,
    encoding: options.encoding,
  };
  return Object.entries(valuesByFlag)
    .flatMap(([flag, values]) => [values ?? []].flat().map((value) => formatFlag(flag, value)))
    .join(" ");
}
