// Validates a parsed row, and creates a record for each of its games.
import type { Game } from "../../game/game.js";
import type { LeagueFields, Occasion, Status } from "../../game/played-game.js";
import type { RulesName } from "../../rules/rule-sets.js";
import { getNameKey } from "../cells/text.js";
import type { ParsedRow } from "../parse/parsed-row.js";
import { validateGame } from "./game.js";
import { validateSeries, type SeriesResults } from "./series.js";
import type { TeamConflictDetector } from "./teams.js";
import { createAbsentResult, createInvalidResult, addProblem } from "./result.js";

/** One game of a score file: a `PlayedGame` with every field, and `null` for what is unknown. */
export interface CheckedGame extends Occasion, LeagueFields {
  readonly file: string | null;
  /** Only in a workbook. */
  readonly sheet: string | undefined;
  /** The line or row on which it starts, from 1. */
  readonly line: number;
  /** From the balls, or from the file when it gives only a total. */
  readonly total: number | null;
  /** The total that the file gives; for an absence, the stand-in score. */
  readonly stated: number | null;
  readonly status: Status;
  /** For an absence: `true` if the line-up position was vacant. */
  readonly vacant: boolean;
  /** The error message, if `status` is `unfinished`, `mismatch` or `invalid`. */
  readonly problem: string | null;
  readonly rules: RulesName;
  readonly frameCount: number;
  readonly game: Game | null;
}

/** A `CheckedGame` with its balls formatted as marks. */
export interface LogRecord extends CheckedGame {
  readonly marks: string | null;
}

export interface RecordContext {
  readonly file: string | null;
  readonly sheet: string | undefined;
  readonly teams?: TeamConflictDetector | undefined;
  /** By name key; for rows that have no entering average of their own. */
  readonly enteringAverages?: ReadonlyMap<string, number> | undefined;
}

function validateRow(row: ParsedRow, { sheet, teams }: RecordContext): SeriesResults {
  const { gameConfig, absence, rowError, handicap } = row;
  if (rowError) return [createInvalidResult(rowError)];
  const games = row.games.map((game) => validateGame(game, gameConfig, handicap));
  // In a row without any score, the absence applies to every game.
  const absentResults =
    absence &&
    games.map((game) => (game || !games.some(Boolean) ? createAbsentResult(absence, game?.stated ?? null) : null));
  const results = absentResults ?? validateSeries(games, row);
  const needsTeamCheck = teams && row.fields.team !== null && results.some((game) => game?.total);
  const error = row.fieldError ?? (needsTeamCheck ? teams.findConflict(row, sheet) : undefined);
  return error ? results.map((game) => game && addProblem(game, "invalid", error)) : results;
}

export function appendRecords(row: ParsedRow, context: RecordContext, records: CheckedGame[]): void {
  const { line, fields, games, gameConfig } = row;
  const { file, sheet, enteringAverages } = context;
  const results = validateRow(row, context);
  const entering =
    fields.entering ?? (enteringAverages?.size ? enteringAverages.get(getNameKey(fields.bowler ?? "")) : null) ?? null;
  for (let index = 0; index < results.length; index++) {
    const result = results[index];
    if (!result) continue;
    // Fields are listed explicitly: spreading three objects would take as long as parsing the row.
    records.push({
      file,
      sheet,
      line,
      bowler: fields.bowler,
      date: fields.date,
      event: fields.event,
      number: games[index]!.number ?? fields.number,
      team: fields.team,
      week: fields.week,
      opponent: fields.opponent,
      lane: fields.lane,
      entering,
      handicap: fields.handicap,
      practice: fields.practice,
      centre: fields.centre,
      pattern: fields.pattern,
      ball: fields.ball,
      notes: fields.notes,
      position: fields.position,
      group: fields.group,
      averageOverride: fields.averageOverride,
      pointsOverride: fields.pointsOverride,
      priorGames: fields.priorGames,
      priorPins: fields.priorPins,
      priorWon: fields.priorWon,
      priorLost: fields.priorLost,
      total: result.total,
      stated: result.stated,
      status: result.status,
      vacant: result.vacant,
      problem: result.problem,
      rules: gameConfig.rules,
      frameCount: gameConfig.frameCount,
      game: result.game,
    });
  }
}
