// Writes the clean log: a CSV layout that holds every field of a record, and that `readLog` reads back.
import Papa from "papaparse";
import type { PlayedGame } from "../game/played-game.js";
import { transcribe } from "../game/transcript.js";
import { assertCount, assertIterable, assertOptionalString, createOptionError } from "../rules/options.js";
import { DEFAULT_GAME_CONFIG } from "../rules/game-config.js";
import { toCountedRecord, getValidatedScore, resolveRecordConfig } from "../stats/counted.js";
import { FORMULA_START } from "./input/grid.js";

export type Cell = string | number | boolean | null | undefined;

export const LOG_HEADER = ["bowler", "date", "event", "rules", "frame_count", "marks", "total", "leaves"];

/** The optional columns by record field. Each is written only if some game has a value for it. */
export const LOG_EXTRAS = {
  team: "team",
  week: "week",
  opponent: "opponent",
  lane: "lane",
  entering: "entering_average",
  handicap: "handicap",
  number: "game_number",
  practice: "practice",
  centre: "centre",
  pattern: "pattern",
  ball: "ball",
  notes: "notes",
  position: "position",
  group: "group",
  averageOverride: "average_override",
  pointsOverride: "points_override",
  priorGames: "prior_games",
  priorPins: "prior_pins",
  priorWon: "prior_won",
  priorLost: "prior_lost",
} as const;

const EXTRA_FIELDS = Object.keys(LOG_EXTRAS) as (keyof typeof LOG_EXTRAS)[];
const INTEGER_FIELDS = new Set(["week", "entering", "handicap", "number", "position", "priorGames", "priorPins"]);
const DECIMAL_FIELDS = new Set(["averageOverride", "pointsOverride", "priorWon", "priorLost"]);
const FULL_HEADER = [...LOG_HEADER, ...Object.values(LOG_EXTRAS)];

/**
 * Formats rows as CSV. A cell that a spreadsheet would evaluate as a formula gets a leading apostrophe.
 *
 * @param rows - An array of rows, each an array of cells.
 * @returns Comma-separated text, with a line feed after each row.
 * @throws {PinfallError} `bad-option` if `rows` is not an array of arrays.
 */
export function toCSV(rows: readonly (readonly Cell[])[]): string {
  if (!Array.isArray(rows) || !rows.every(Array.isArray)) {
    throw createOptionError("toCSV: rows must be an array of arrays", rows);
  }
  return rows.length === 0 ? "" : `${Papa.unparse(rows, { escapeFormulae: FORMULA_START, newline: "\n" })}\n`;
}

function getExtraCell(validRecord: PlayedGame, field: (typeof EXTRA_FIELDS)[number]): Cell {
  const value = validRecord[field];
  if (value === null || value === undefined) return null;
  if (INTEGER_FIELDS.has(field)) assertCount(value, field);
  else if (DECIMAL_FIELDS.has(field)) {
    if (!Number.isFinite(value) || (value as number) < 0) {
      throw createOptionError(`${field} must be a number from 0 up`, value);
    }
  } else if (field !== "practice") assertOptionalString(value, field);
  return value === "" ? null : value;
}

/**
 * The incremental form of `writeLog`, for more games than fit in memory. The set of columns is known only after the
 * last game, so convert all batches with `rowsOf` and store the rows, then write `header` and `format(rows)`.
 */
export class LogWriter {
  readonly #isColumnUsed = FULL_HEADER.map((_, column) => column < LOG_HEADER.length);

  /**
   * Converts records to rows, and notes which optional columns they use.
   *
   * @param records - The next batch of records.
   * @returns One row of JSON-safe values for each game that counts.
   * @throws {PinfallError} for an invalid record, total or date.
   */
  rowsOf(records: Iterable<PlayedGame>): Cell[][] {
    assertIterable(records, "records");
    const rows: Cell[][] = [];
    for (const record of records) {
      const validRecord = toCountedRecord(record);
      if (!validRecord) continue;
      const { bowler, date, event, game } = validRecord;
      const config = resolveRecordConfig(validRecord, DEFAULT_GAME_CONFIG);
      const { marks, leaves } = game ? transcribe(game) : { marks: "", leaves: "" };
      const row: Cell[] = [
        bowler,
        date,
        event,
        config.rules,
        config.frameCount,
        marks,
        getValidatedScore(validRecord, config),
        leaves,
      ];
      for (const field of EXTRA_FIELDS) {
        const value = getExtraCell(validRecord, field) ?? null;
        this.#isColumnUsed[row.length] ||= value !== null;
        row.push(value);
      }
      rows.push(row);
    }
    return rows;
  }

  /** The header line, with the columns used so far. */
  get header(): string {
    return this.format([FULL_HEADER]);
  }

  /**
   * @param rows - Rows from `rowsOf`.
   * @returns Their CSV lines, with the same columns as `header`.
   */
  format(rows: readonly (readonly Cell[])[]): string {
    return toCSV(rows.map((row) => row.filter((_, column) => this.#isColumnUsed[column])));
  }
}

/**
 * Writes the clean log: CSV that opens safely in a spreadsheet, and that `readLog` reads back without loss.
 *
 * @param records - Records of games. Only those that count are written.
 * @returns The CSV text, with a header.
 * @throws {PinfallError} for an invalid record, total or date.
 * @example
 * writeLog([{ bowler: "Ana", date: "2026-03-14", game: Game.from("XXXXXXXXXXXX") }, { bowler: "Bo", total: 181 }]);
 */
export function writeLog(records: Iterable<PlayedGame>): string {
  const writer = new LogWriter();
  const rows = writer.rowsOf(records);
  return writer.header + writer.format(rows);
}
