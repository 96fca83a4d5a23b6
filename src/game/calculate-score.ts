import { isMarkList, parseBalls, parseMarkList } from "../notation/parse.js";
import { createUnfinishedError } from "../rules/position.js";
import { DEFAULT_GAME_CONFIG, resolveGameConfig, type GameOptions, type GameConfig } from "../rules/game-config.js";
import { isArrayLike, applyBallList } from "../rules/ball-list.js";
import { lookUpScore } from "./score-table.js";

type ScoreInput = string | ArrayLike<number> | readonly string[] | readonly (readonly number[])[];

/**
 * Validates and scores a finished game. For a game in progress, or balls with details, use `Game`.
 *
 * @param game - Text in any notation, pin counts in an array or a typed array, or an array of frames (marks or counts).
 * @param options - The rule set and the number of frames.
 * @returns The total score.
 * @throws {PinfallError} if the game is impossible, unreadable or unfinished.
 * @example
 * calculateScore([10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]); // 300
 * calculateScore("X 7/ 9- X -8 8/ -6 X X X81"); // 167
 */
export function calculateScore(game: ScoreInput, options?: GameOptions): number {
  const config = options === undefined ? DEFAULT_GAME_CONFIG : resolveGameConfig(options);
  const total = isArrayLike(game) ? lookUpScore(game, config) : -1;
  return total >= 0 ? total : scoreWithoutTable(game, config);
}

/** Scores input that the lookup table does not cover, and throws the precise error for an invalid game. */
function scoreWithoutTable(game: ScoreInput, { start, frameCount }: GameConfig): number {
  const end =
    typeof game === "string"
      ? parseBalls(game, start, frameCount)
      : isMarkList(game)
        ? parseMarkList(game, start, frameCount)
        : applyBallList(game, start, frameCount);
  if (!end.lane.isGameOver) {
    throw createUnfinishedError(end, typeof game === "string" ? game.trimEnd().length : undefined);
  }
  return end.total;
}
