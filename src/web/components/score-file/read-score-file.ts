// Reads a score file with the saved mappings and the user's answers, for both Data and League.
import { PinfallError, type GameOptions } from "../../../index.js";
import {
  mergeMappings,
  readLog,
  type Answer,
  type CheckedGame,
  type LogOptions,
  type LogSummary,
  type SavedMapping,
} from "../../../logs/index.js";
import { quoteValue } from "../../../render/index.js";
import { savedMappings, saveMappings } from "./saved-mappings.js";

export interface ScoreFile {
  readonly file: File;
  /** The name that messages use for the file. */
  readonly label: string;
  /** The reading options after each answer, oldest first. Only the last applies; the others allow going back. */
  readonly answers: readonly LogOptions[];
}

export interface ReadSuccess {
  readonly source: ScoreFile;
  readonly records: readonly CheckedGame[];
  readonly summary: LogSummary;
  /** Descriptions of how the file was read. A note with `answers` is a question that the user need not answer. */
  readonly notes: readonly { readonly text: string; readonly answers: readonly Answer[] }[];
}

export interface ReadFailure {
  readonly source: ScoreFile;
  /** Has a `question` if an answer would make the file readable. */
  readonly error: PinfallError;
}

interface ReadOptions extends GameOptions {
  readonly maxGameCount: number;
  /** The error message for a file that exceeds `maxGameCount`. */
  readonly limitMessage: string;
  /** An aborted read stops early and saves no mappings. */
  readonly signal: AbortSignal;
}

/** Returns `source` with one more answer. */
export function addAnswer(source: ScoreFile, options: LogOptions): ScoreFile {
  return { ...source, answers: [...source.answers, { ...source.answers.at(-1), ...options }] };
}

/** Returns `source` with the choices of a column picker. They replace earlier `columns`, which would take precedence. */
export function addMapping(source: ScoreFile, mapping: SavedMapping): ScoreFile {
  const mappings = mergeMappings(source.answers.at(-1)?.mappings ?? [], [mapping]);
  return addAnswer(source, { mappings, columns: undefined });
}

/** Returns `source` with the answer that the table identified by `selector` is skipped, or is read. */
export function addTableChoice(source: ScoreFile, selector: string, isSkipped: boolean): ScoreFile {
  const { skipTables = [], keepTables = [] } = source.answers.at(-1) ?? {};
  const updateList = (list: readonly string[], isMember: boolean): string[] =>
    isMember ? [...list, selector] : list.filter((other) => other !== selector);
  return addAnswer(source, {
    skipTables: updateList(skipTables, isSkipped),
    keepTables: updateList(keepTables, !isSkipped),
  });
}

/** Formats the location of a row, as in `scores.xlsx, sheet "Week 3", line 8`. Empty parts are omitted. */
export function formatLocation(
  fileLabel: string | undefined,
  sheet: string | null | undefined,
  line: number | null | undefined,
): string {
  return [fileLabel, sheet && `sheet ${quoteValue(sheet)}`, line && `line ${line}`].filter(Boolean).join(", ");
}

/** Converts an error from reading `file` to one that can be shown to the user. */
export function toFileError(error: unknown): PinfallError {
  if (error instanceof PinfallError) return error;
  // Browsers revoke access to a file that has been modified or moved since it was selected.
  const message =
    error instanceof DOMException
      ? "The file has changed or moved. Choose it again."
      : `The file cannot be read (${String(error)}). Reload the page and choose it again.`;
  return new PinfallError("bad-file", message);
}

/** Reads all records of `source`. On success, its answers are saved as mappings for later files. Never rejects. */
export async function readScoreFile(
  source: ScoreFile,
  { maxGameCount, limitMessage, signal, ...gameOptions }: ReadOptions,
): Promise<ReadSuccess | ReadFailure> {
  const { mappings: pickedMappings = [], ...answers } = source.answers.at(-1) ?? {};
  const records: CheckedGame[] = [];
  const notes: ReadSuccess["notes"][number][] = [];
  let summary!: LogSummary;
  try {
    // For a file that is no longer accessible, this throws a `DOMException`. Chromium's stream reports a network error.
    await source.file.slice(0, 1).arrayBuffer();
    const reading = readLog(source.file, {
      ...gameOptions,
      ...answers,
      file: source.label,
      requireDates: true,
      mappings: mergeMappings(savedMappings.peek(), pickedMappings),
      onNote: (text, noteAnswers = []) => notes.push({ text, answers: noteAnswers }),
      onSummary: (value) => (summary = value),
    });
    for await (const batch of reading.batches()) {
      signal.throwIfAborted();
      for (const record of batch) records.push(record);
      if (records.length > maxGameCount) throw new PinfallError("too-large", limitMessage);
    }
    signal.throwIfAborted();
  } catch (error) {
    return { source, error: toFileError(error) };
  }
  saveMappings([...pickedMappings, ...summary.mappings]);
  return { source, records, summary, notes };
}
