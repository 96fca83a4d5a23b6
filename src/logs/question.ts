// A question about an ambiguous file, as data that the command prints and the page displays.
import { formatList } from "../render/format.js";
import { PinfallError, quoteValue, type ErrorCode } from "../rules/errors.js";
import type { Answer, ColumnRole, RowPreview } from "./options.js";

export interface Question {
  readonly text: string;
  readonly sheet?: string | undefined;
  /** The first rows of the table in question, and any rows in question. */
  readonly rows: readonly RowPreview[];
  /** The `header` of a `SavedMapping` for that table; empty if the question is not about a table. */
  readonly header: readonly string[];
  /** The role of each column, as far as it is known. */
  readonly roles: readonly (ColumnRole | null)[];
  /** The columns in question, from 1. */
  readonly columns: readonly number[];
  /** The lines in question. */
  readonly lines: readonly number[];
  readonly answers: readonly Answer[];
}

declare module "../rules/errors.js" {
  interface PinfallError {
    /** For an ambiguous score file: the question and its possible answers. */
    readonly question?: Question;
  }
}

const MAX_LIST_LENGTH = 4;

/** Joins `items` with commas and "and". A list of more than `maxLength` items becomes "first to last". */
export function formatAbridgedList(items: readonly string[], maxLength = MAX_LIST_LENGTH): string {
  return items.length > maxLength ? `${items[0]} to ${items.at(-1)}` : formatList(items);
}

/** Names `columns`, which count from 0, by their headings or, if they have none, by their numbers. */
export function formatColumnNames(header: readonly string[], columns: readonly number[]): string {
  const isContiguous = columns.every((column, index) => column === columns[0]! + index);
  const names = columns.map((column) => (header[column] ? quoteValue(header[column]) : `column ${column + 1}`));
  return formatAbridgedList([...new Set(names)], isContiguous ? 2 : MAX_LIST_LENGTH);
}

export function createQuestionError(
  fields: Pick<Question, "text"> & Partial<Question>,
  code: ErrorCode = "bad-file",
): PinfallError {
  const rows = (fields.rows ?? []).map(({ line, cells }) => ({ line, cells }));
  const question: Question = { header: [], roles: [], columns: [], lines: [], answers: [], ...fields, rows };
  return Object.assign(new PinfallError(code, question.text), { question });
}

export function createEncodingQuestionError(cause: string): PinfallError {
  const answers = [
    { label: "Western European, as Excel saves CSV", options: { encoding: "windows-1252" } },
    { label: "UTF-16, as Excel saves Unicode text", options: { encoding: "utf-16le" } },
    { label: "Central European", options: { encoding: "windows-1250" } },
    { label: "Japanese", options: { encoding: "shift_jis" } },
  ];
  return createQuestionError(
    { text: `${cause} Save it as CSV UTF-8, or say which encoding it has.`, answers },
    "bad-encoding",
  );
}
