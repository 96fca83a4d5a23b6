import { createOptionError } from "../rules/options.js";
import type { GameOptions } from "../rules/game-config.js";
import type { Game } from "./game.js";

/**
 * - `ok` and `total-only` count.
 * - `absent` does not count, and is not a problem.
 * - `unfinished`, `mismatch` (a stated total does not add up) and `invalid` are problems.
 */
export type Status = "ok" | "total-only" | "absent" | "unfinished" | "mismatch" | "invalid";

/** Who bowled a game, and when and where. Unknown values are `null`. */
export interface Occasion {
  readonly bowler: string | null;
  /** An ISO date, such as `2026-03-14`. */
  readonly date: string | null;
  readonly event: string | null;
  /** The game number within the bowler's outing, from 1. */
  readonly number: number | null;
  readonly team: string | null;
  readonly week: number | null;
  readonly opponent: string | null;
  /** As written, such as `7` or `7-8`. */
  readonly lane: string | null;
  /** The bowler's entering average. */
  readonly entering: number | null;
  /** The pins added to this one game; `total` never includes them. */
  readonly handicap: number | null;
  readonly practice: boolean | null;
  readonly centre: string | null;
  /** The oil pattern. */
  readonly pattern: string | null;
  /** The bowling ball. */
  readonly ball: string | null;
  readonly notes: string | null;
}

/** Optional inputs for league standings. Unknown values are `null`. */
export interface LeagueFields {
  /** The bowler's position in the line-up, from 1. */
  readonly position: number | null;
  /** Bowlers of each group get their own lists of highs. */
  readonly group: string | null;
  /** Replaces the average in force on this night. */
  readonly averageOverride: number | null;
  /** The points that the team won on this night; the rest are lost. */
  readonly pointsOverride: number | null;
  /** The bowler's game count before the first week of the records. */
  readonly priorGames: number | null;
  /** The bowler's pinfall before the first week of the records. */
  readonly priorPins: number | null;
  /** The points that the team won before the first week of the records. */
  readonly priorWon: number | null;
  /** The points that the team lost before the first week of the records. */
  readonly priorLost: number | null;
}

/** A record of one game. Every field is optional, but it needs a `game` or a `total` to count. */
export interface PlayedGame extends Partial<Occasion>, Partial<LeagueFields>, GameOptions {
  /** Identifies the outing. If given, it replaces the date, week and event as the key of a series. */
  readonly outing?: string | null;
  readonly game?: Game | null;
  /** The scratch score: computed from the balls if there are any, otherwise as stated. */
  readonly total?: number | null;
  /** The total that its source gives; for an absence, the stand-in score. */
  readonly stated?: number | null;
  readonly status?: Status;
  /** For an absence: `true` if the line-up position had no bowler. */
  readonly vacant?: boolean;
  /** The error message, if `status` is `unfinished`, `mismatch` or `invalid`. */
  readonly problem?: string | null;
  readonly file?: string | null;
  /** Only in a workbook. */
  readonly sheet?: string | undefined;
  /** The line or row on which it starts, from 1. */
  readonly line?: number;
}

const UNCOUNTED_STATUSES: readonly Status[] = ["absent", "unfinished", "mismatch", "invalid"];

/**
 * Tests whether a record counts in statistics and in the clean log.
 *
 * @param played - A record of a game.
 * @returns `true` for a finished game without a problem.
 * @throws {PinfallError} `bad-option` if `played` is not an object or has an unknown status.
 */
export function counts(played: PlayedGame): boolean {
  if (typeof played !== "object" || played === null) {
    throw createOptionError("counts: played must be a record of a game", played);
  }
  // A `Game` or its JSON also has a `total`, but may be unfinished.
  const { status = "ok", game, total, complete = true } = played as PlayedGame & { complete?: boolean };
  if (status === "ok" || status === "total-only") return game ? game.complete : complete && typeof total === "number";
  if (UNCOUNTED_STATUSES.includes(status)) return false;
  throw createOptionError(`status must be one of ok, total-only, ${UNCOUNTED_STATUSES.join(", ")}`, status);
}
