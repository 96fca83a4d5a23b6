// Validates the games that callers pass to statistics, and selects those that count.
import { Game } from "../game/game.js";
import { counts, type PlayedGame } from "../game/played-game.js";
import { PinfallError, quoteValue } from "../rules/errors.js";
import { DEFAULT_GAME_CONFIG, resolveGameConfig, type GameConfig, type GameOptions } from "../rules/game-config.js";
import {
  assertCount,
  assertIsoDate,
  assertIterable,
  assertOptionalBoolean,
  assertOptionalString,
} from "../rules/options.js";
import { getOrCompute } from "../util/collections.js";

/** A game, a bare total, or a record of either with its bowler, date and other fields. */
export type GameInput = Game | number | (Omit<PlayedGame, "game"> & { readonly game?: Game | number | null });

/** A game that counts, with the input that it came from. */
export interface CountedGame<Input> {
  readonly input: Input;
  readonly record: PlayedGame;
  readonly config: GameConfig;
  readonly score: number;
}

const maxScoreCache = new WeakMap<GameConfig, number>();
/** Consecutive records usually share a date, which then needs no second check. */
let lastValidDate: unknown = "";

function createGameInputError(value: unknown): PinfallError {
  return new PinfallError(
    "bad-pins",
    `A game must be a Game, a total or a record with one, received ${quoteValue(value)}.`,
  );
}

/** Validates `input` and converts it to a record, whether or not it counts. */
export function toPlayedGame(input: GameInput): PlayedGame {
  if (input instanceof Game) return { game: input };
  if (typeof input === "number") return { total: input };
  if (typeof input !== "object" || input === null) throw createGameInputError(input);

  const { game, total, status, date } = input;
  if (typeof game === "number") return toPlayedGame({ ...input, game: null, total: game });
  if (game === undefined && total === undefined && status === undefined) throw createGameInputError(input);
  if (game !== undefined && game !== null && !(game instanceof Game)) throw createGameInputError(game);
  if (typeof (total ?? 0) !== "number") throw createGameInputError(total);
  if (date !== lastValidDate && (date ?? "") !== "") {
    assertIsoDate(date, "date");
    lastValidDate = date;
  }
  assertOptionalString(input.bowler, "bowler");
  assertOptionalString(input.event, "event");
  assertOptionalString(input.outing, "outing");
  assertCount(input.number ?? 0, "number");
  assertOptionalBoolean(input.practice, "practice");
  return input as PlayedGame;
}

/** Like `toPlayedGame`, but returns `null` if the game does not count. */
export function toCountedRecord(input: GameInput): PlayedGame | null {
  const record = toPlayedGame(input);
  return counts(record) ? record : null;
}

/** Returns the record's rule set and frame count. Missing values come from `defaults`, which is returned if equal. */
export function resolveRecordConfig(record: PlayedGame, defaults: GameConfig): GameConfig {
  const { rules = defaults.rules, frameCount = defaults.frameCount }: GameOptions = record.game ?? record;
  const isDefault = rules === defaults.rules && frameCount === defaults.frameCount;
  return isDefault ? defaults : resolveGameConfig({ rules, frameCount });
}

/** Returns the score of a perfect game. */
export function getMaxScore(config: GameConfig): number {
  return maxScoreCache.get(config) ?? getOrCompute(maxScoreCache, config, () => Game.from([], config).max);
}

/** Returns the record's score. Throws if a bare total is impossible under `config`. */
export function getValidatedScore({ game, total }: PlayedGame, config: GameConfig): number {
  if (game) return game.total;
  const maxScore = getMaxScore(config);
  if (Number.isInteger(total) && total! >= 0 && total! <= maxScore) return total!;
  const code = total! > maxScore ? "too-many-pins" : "bad-pins";
  throw new PinfallError(code, `total must be a whole number from 0 to ${maxScore}, received ${quoteValue(total)}.`);
}

/** Returns the games that count. All must match `options` or, without it, the first game that states its rules. */
export function listCountedGames<Input extends GameInput>(
  games: Iterable<Input>,
  options?: GameOptions,
): CountedGame<Input>[] {
  assertIterable(games, "games");
  const entries = Array.from(games, (input) => ({ input, record: toCountedRecord(input)! })).filter(
    ({ record }) => record,
  );
  const firstWithRules = entries.find(({ record }) => record.game ?? record.rules ?? record.frameCount);
  const config =
    options === undefined && firstWithRules
      ? resolveRecordConfig(firstWithRules.record, DEFAULT_GAME_CONFIG)
      : resolveGameConfig(options);
  return entries.map(({ input, record }) => {
    const ownConfig = resolveRecordConfig(record, config);
    if (ownConfig === config) return { input, record, config, score: getValidatedScore(record, config) };
    const [expected, received] = [config, ownConfig].map(
      ({ rules, frameCount }) => `${rules} with ${frameCount} frames`,
    );
    throw new PinfallError("bad-option", `Games that share an average must all be ${expected}, received ${received}.`);
  });
}
