// Validation of the records passed to `standings`, and accessors for their fields.
import { counts, type PlayedGame } from "../game/played-game.js";
import { DEFAULT_GAME_CONFIG } from "../rules/game-config.js";
import { assertCount, assertIterable, assertOptionalString, createOptionError } from "../rules/options.js";
import { getValidatedScore, resolveRecordConfig, toPlayedGame } from "../stats/counted.js";

/** Matches "forfeit" and "Forfeited: illegal line-up", but not "forfeit win" or "won by forfeit". */
const FORFEIT_NOTE = /^\W*(?:team |night )?forfeit(?:ed|s)?\s*(?:$|[^\w\s?])/i;

function assertNonNegative(value: unknown, parameter: string): void {
  if (Number.isFinite(value) && (value as number) >= 0) return;
  throw createOptionError(`${parameter} must be a number from 0 up`, value);
}

function validateRecord(input: PlayedGame): PlayedGame {
  const record = toPlayedGame(input);
  assertOptionalString(record.team, "team");
  assertOptionalString(record.opponent, "opponent");
  assertOptionalString(record.lane, "lane");
  assertOptionalString(record.group, "group");
  assertOptionalString(record.notes, "notes");
  assertOptionalString(record.file, "file");
  assertOptionalString(record.sheet, "sheet");
  assertCount(record.week ?? 0, "week");
  assertCount(record.position ?? 0, "position");
  assertCount(record.priorGames ?? 0, "priorGames");
  assertCount(record.priorPins ?? 0, "priorPins");
  assertNonNegative(record.entering ?? 0, "entering");
  assertNonNegative(record.averageOverride ?? 0, "averageOverride");
  assertNonNegative(record.pointsOverride ?? 0, "pointsOverride");
  assertNonNegative(record.priorWon ?? 0, "priorWon");
  assertNonNegative(record.priorLost ?? 0, "priorLost");
  if (counts(record)) getValidatedScore(record, resolveRecordConfig(record, DEFAULT_GAME_CONFIG));
  else if (isAbsence(record)) assertCount(record.stated ?? 0, "stated");
  return record;
}

/** Validates the type of every field that a league uses, and drops practice games. */
export function toLeagueRecords(games: Iterable<PlayedGame>): PlayedGame[] {
  assertIterable(games, "games");
  return Array.from(games, validateRecord).filter(({ practice }) => !practice);
}

export function isAbsence({ status }: PlayedGame): boolean {
  return status === "absent";
}

export function hasForfeitNote({ notes }: PlayedGame): boolean {
  return !!notes && FORFEIT_NOTE.test(notes);
}

/** Returns true if both records were read from the same row of a file. */
export function isSameRow(a: PlayedGame, b: PlayedGame): boolean {
  return a.line !== undefined && a.line === b.line && a.sheet === b.sheet && a.file === b.file;
}

/** Returns the scratch score of a record that counts. */
export function getScore({ game, total }: PlayedGame): number {
  return game ? game.total : total!;
}
