// Validates the line-up of a match, and implements the turn order.
import { Game } from "../game/game.js";
import { tidyName } from "../game/names.js";
import { PinfallError } from "../rules/errors.js";
import {
  assertCount,
  assertOptionalBoolean,
  assertKnownKeys,
  assertOptionalString,
  createOptionError,
} from "../rules/options.js";
import type { GameOptions } from "../rules/game-config.js";
import type { Bowler, BowlerDetails, BowlerInput } from "./types.js";

const MAX_BOWLER_COUNT = 1000;
const BOWLER_KEYS = ["name", "handicap", "team", "game", "left"];

/** A bowler without the derived fields. */
export type LineUpEntry = Omit<Bowler, "total" | "place">;

export function assertLineUpSize(bowlers: unknown): void {
  if (!Array.isArray(bowlers)) throw createOptionError("bowlers must be an array", bowlers);
  if (bowlers.length === 0) throw createOptionError("bowlers.length must be at least 1", 0);
  if (bowlers.length > MAX_BOWLER_COUNT) {
    throw new PinfallError("too-large", `bowlers.length must be at most 1,000, received ${bowlers.length}.`);
  }
}

export function resolveGame(game: NonNullable<BowlerDetails["game"]>, options: Required<GameOptions>): Game {
  if (!(game instanceof Game)) return Game.from(game, options);
  if (game.rules === options.rules && game.frameCount === options.frameCount) return game;
  throw new PinfallError(
    "bad-option",
    `game must be ${options.rules} with ${options.frameCount} frames like the match, received ${game.rules} with ${game.frameCount} frames.`,
  );
}

export function toBowlerDetails(bowler: BowlerInput): BowlerDetails {
  if (typeof bowler === "string") return { name: bowler };
  // A `Bowler` from another match is accepted with its derived fields.
  assertKnownKeys(
    bowler,
    (bowler as Partial<Bowler> | null)?.place ? [...BOWLER_KEYS, "total", "place"] : BOWLER_KEYS,
    "bowler",
  );
  return bowler;
}

export function createLineUpEntry(
  { name, handicap, team, game, left }: BowlerDetails,
  options: Required<GameOptions>,
): LineUpEntry {
  if (typeof name !== "string") throw createOptionError("name must be a string", name);
  assertCount(handicap ?? 0, "handicap");
  assertOptionalString(team, "team");
  assertOptionalBoolean(left, "left");
  return {
    name,
    handicap: handicap ?? 0,
    team: team && tidyName(team) ? team : null,
    game: resolveGame(game ?? [], options),
    left: left ?? false,
  };
}

export function hasLeftEarly({ left, game }: LineUpEntry): boolean {
  return left && !game.complete;
}

/** Returns a bowler in mid-frame, else the first of those with the fewest frames, so that a late arrival catches up. */
export function findNextBowler(lineUp: readonly LineUpEntry[]): number | null {
  let nextIndex: number | null = null;
  let earliestFrame = Infinity;
  for (let index = 0; index < lineUp.length; index++) {
    const { game, left } = lineUp[index]!;
    if (left || game.complete) continue;
    const { frame, lane } = game.history;
    if (lane.state.ball > 1) return index;
    if (frame < earliestFrame) {
      earliestFrame = frame;
      nextIndex = index;
    }
  }
  return nextIndex;
}
