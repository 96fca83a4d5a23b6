// Validates one game: it must be legal, and agree with the totals that the file states.
import type { Game } from "../../game/game.js";
import { attempt, PinfallError, quoteValue } from "../../rules/errors.js";
import { createUnfinishedError } from "../../rules/position.js";
import { getMaxScore } from "../../stats/counted.js";
import type { GameConfig } from "../../rules/game-config.js";
import { parseGameText, hasOnlyMarks } from "../cells/marks.js";
import { sumValues } from "../cells/numbers.js";
import { parseScoreCell } from "../cells/scores.js";
import { describeErrorValue, isErrorValue } from "../cells/text.js";
import type { FrameValues, ParsedGame } from "../parse/parsed-row.js";
import {
  createAbsentResult,
  createValidResult,
  createInvalidResult,
  addProblem,
  type ValidationResult,
} from "./result.js";

/** A number with a prefix or brackets, such as `x150` or `(140)`, has only the characters of marks but is not a game. */
const MARKED_TOTAL_PATTERN = /^-?[\d,]{1,6}$|^\D{0,2}\d{2,3}\D{0,2}$/;

/** Results are immutable, so all games with the same total share one. */
const totalOnlyResults: ValidationResult[] = [];

export function describeInvalidScore(text: string): string {
  if (isErrorValue(text)) return describeErrorValue(text);
  const letter = /^[\dOoIl]{2,3}$/.test(text) && /\d/.test(text) && /[OoIl]/.exec(text);
  return `${quoteValue(text)} is not a score${letter ? `: it has the letter ${letter[0]} for a digit` : ""}.`;
}

/** Validates a game with balls against `statedText`, its stated total, which may include `handicap`. */
function validateBalls(game: Game | PinfallError, statedText: string, handicap: number): ValidationResult {
  const score = parseScoreCell(statedText);
  const stated = score.value;
  if (score.kind === "absence") return createAbsentResult(score.absence, stated);
  if (game instanceof PinfallError) return createInvalidResult(game.message, stated);

  const result = createValidResult(game.total, stated, game);
  if (!game.complete) return addProblem(result, "unfinished", createUnfinishedError(game.history).message);
  if (score.kind === "other") return addProblem(result, "invalid", describeInvalidScore(statedText));
  if (stated === null || stated === game.total || stated === game.total + handicap) return result;
  return addProblem(result, "mismatch", `The stated total is ${stated}, but the balls make ${game.total}.`);
}

/** Validates a cell that holds a whole game: a total, an absence or marks. Returns `null` if no game was bowled. */
function validateTotalCell(text: string, gameConfig: GameConfig): ValidationResult | null {
  const score = parseScoreCell(text);
  const { kind, value } = score;
  if (kind === "absence") return createAbsentResult(score.absence, value);
  if (kind === "none" || value === 0) return null;
  if (value === null) {
    const isGame = hasOnlyMarks(text) && !(gameConfig.frameCount > 2 && MARKED_TOTAL_PATTERN.test(text));
    return isGame
      ? validateBalls(
          attempt(() => parseGameText(text, gameConfig)),
          "",
          0,
        )
      : createInvalidResult(describeInvalidScore(text));
  }
  const maxScore = getMaxScore(gameConfig);
  return value > maxScore
    ? createInvalidResult(`${value} is more than the best possible game, ${maxScore}.`, value)
    : (totalOnlyResults[value] ??= createValidResult(value, value, null));
}

/** Describes the first frame whose stated score or running total differs from the computed one. */
export function findFrameMismatch(game: Game, { kind, texts }: FrameValues): string | undefined {
  const { frames } = game;
  for (let index = 0; index < frames.length; index++) {
    const frame = frames[index]!;
    const text = texts[index];
    if (!text || parseScoreCell(text).value === frame[kind]) continue;
    const valueName = kind === "score" ? "score" : "running total";
    const stated = parseScoreCell(text).value ?? quoteValue(text);
    return `Frame ${index + 1}: the stated ${valueName} is ${stated}, but the balls make ${frame[kind]}.`;
  }
  return undefined;
}

/** Validates a game given only by frame scores or running totals. Each frame must score from 0 to the frame maximum. */
function validateFrameValues(
  { kind, texts }: FrameValues,
  statedText: string,
  gameConfig: GameConfig,
  handicap: number,
): ValidationResult {
  const stated = parseScoreCell(statedText).value;
  const values = texts.slice(0, texts.findLastIndex(Boolean) + 1).map((text) => parseScoreCell(text).value ?? NaN);
  const scores = kind === "score" ? values : values.map((value, index) => value - (values[index - 1] ?? 0));
  const invalidIndex = scores.findIndex(
    (score) => !(score >= 0 && score <= getMaxScore(gameConfig) / gameConfig.frameCount),
  );
  if (invalidIndex >= 0) {
    return createInvalidResult(
      `Frame ${invalidIndex + 1}: ${quoteValue(texts[invalidIndex])} is not possible in this frame.`,
      stated,
    );
  }

  const total = sumValues(scores);
  const result = createValidResult(total, stated ?? total, null);
  if (scores.length < gameConfig.frameCount) {
    return addProblem(result, "unfinished", `Frame ${scores.length + 1} is missing.`);
  }
  if (stated === null || stated === total || stated === total + handicap) return result;
  return addProblem(result, "mismatch", `The stated total is ${stated}, but the frames make ${total}.`);
}

/** Returns `null` if the row has no game in this position. */
export function validateGame(
  { balls, total, frameValues: frames }: ParsedGame,
  gameConfig: GameConfig,
  handicap: number,
): ValidationResult | null {
  if (!frames) return balls ? validateBalls(balls, total, handicap) : validateTotalCell(total, gameConfig);
  const stated = total || (frames.kind === "runningTotal" && frames.texts[gameConfig.frameCount - 1]) || "";
  if (!balls) {
    const hasOnlyFinalValue = !frames.texts.slice(0, -1).some((text) => parseScoreCell(text).value);
    return hasOnlyFinalValue
      ? validateTotalCell(stated || frames.texts[0]!, gameConfig)
      : validateFrameValues(frames, stated, gameConfig, handicap);
  }
  const result = validateBalls(balls, stated, handicap);
  const frameMismatch = result.game?.complete && findFrameMismatch(result.game, frames);
  return frameMismatch ? addProblem(result, "mismatch", frameMismatch) : result;
}
