// Parses the balls of one game from one cell, from a column per frame, or from a column per ball.
import type { Game } from "../../game/game.js";
import { getLastDelivery } from "../../game/history.js";
import { applyLeaves, parseLeave } from "../../game/transcript.js";
import { DASHES } from "../../notation/symbols.js";
import { PinfallError, quoteValue } from "../../rules/errors.js";
import type { GameConfig } from "../../rules/game-config.js";
import { canSplit } from "../../rules/position.js";
import { isAutoConvertedDate, joinCells, parseGameText } from "../cells/marks.js";
import { parseInteger, stripZeroDecimals } from "../cells/numbers.js";
import { parseScoreCell } from "../cells/scores.js";
import { getCell, parseFlag } from "../cells/text.js";
import type { Cells } from "../input/grid.js";
import type { BallColumns, BallsFormat } from "../mapping.js";
import { createCachedFramesParser, createMissingBallError, type BallsParser } from "./frame-cache.js";

/** What may be in a box that its frame does not need. */
const PLACEHOLDER_PATTERN = new RegExp(`^(?:0|0[.,]0+|[${DASHES}]|n/?a|nan|null|)$`, "i");
const EMPTY_BOX_PATTERN = /^(?:n\/?a|nan|null|)$/i;
const MAX_LAST_FRAME_BALL_COUNT = 3;
const MAX_NO_GAME_MARKER_LENGTH = "none".length;

function assertNoDates(texts: readonly string[], { history: { frame } }: Game): void {
  const date = texts.find(isAutoConvertedDate);
  if (date === undefined) return;
  const reason = `a spreadsheet seems to have turned this into the date ${quoteValue(date)}. Format it as text and type it again.`;
  throw new PinfallError("bad-mark", reason, { frame });
}

function isChecked(text: string): boolean {
  return text !== "" && parseFlag(text) !== false;
}

function appendBall(game: Game, ball: string, columns: BallColumns, cells: Cells): Game {
  if (isChecked(getCell(cells, columns.foul)) || /^f$/i.test(ball)) return game.roll("F");
  const nextGame = game.roll(parseInteger(ball) ?? ball);
  const { transition: move } = getLastDelivery(nextGame.history)!;
  const leave = getCell(cells, columns.leave);
  if (!PLACEHOLDER_PATTERN.test(leave)) {
    assertNoDates([leave], game);
    return game.roll({ pins: move.pins, standing: parseLeave(leave, game.history.frame) });
  }
  const isSplit = isChecked(getCell(cells, columns.split)) && canSplit(move);
  return isSplit ? game.roll({ pins: move.pins, split: true }) : nextGame;
}

/** Appends one frame, with the leaves, splits and fouls that the `details` columns give. */
function appendBalls(start: Game, balls: readonly string[], details: readonly BallColumns[], cells: Cells): Game {
  const { frame } = start.history;
  let game = start;
  for (const [index, ball] of balls.entries()) {
    if (game.history.frame > frame) {
      if (PLACEHOLDER_PATTERN.test(ball)) continue;
      throw new PinfallError("game-over", `the frame is over, so ${quoteValue(ball)} is a ball too many.`, { frame });
    }
    if (!EMPTY_BOX_PATTERN.test(ball)) game = appendBall(game, ball, details[index] ?? {}, cells);
    else if (balls.slice(index).some((later) => !EMPTY_BOX_PATTERN.test(later))) throw createMissingBallError(game);
  }
  return game;
}

/** Appends one frame that is written as marks: `7/`, `9-`, `X81`. */
function appendMarks(game: Game, texts: readonly string[]): Game {
  if (texts.slice(0, texts.findLastIndex(Boolean) + 1).includes("")) throw createMissingBallError(game);
  const marks = stripZeroDecimals(texts.join(" ")).replaceAll("|", " ");
  // The trailing bar makes the notation parser read exactly one frame, even if it has spaces.
  return game.insertFrame(game.history.frame, `${marks}|`);
}

/** Splits one frame that is written as counts: `7 / 2`, `9,1,8`, `10`. */
function splitCounts(text: string): string[] {
  return text.split(text.includes("/") ? "/" : /\s*[,;|+]\s*|(?<=\d)\s*-\s*(?=\d)|\s+/).map((ball) => ball.trim());
}

/** Columns after the last frame hold its fill balls. */
function mergeFillFrames<T>(frames: readonly (readonly T[])[], { frameCount }: GameConfig): readonly (readonly T[])[] {
  const lastIndex = frameCount - 1;
  return frames.length > frameCount ? [...frames.slice(0, lastIndex), frames.slice(lastIndex).flat()] : frames;
}

/** Returns the boxes of the last frame. If fill balls are written as extra frames, drops the 0 after each strike. */
function selectLastFrameBoxes(frames: readonly (readonly BallColumns[])[], cells: Cells): BallColumns[] {
  const getText = (box: BallColumns | undefined): string => getCell(cells, box?.ball);
  if (!frames.slice(1).flat().some(getText)) return [...frames[0]!];
  const filledFrames = frames.map((frame) => frame.filter(getText));
  let excessCount = filledFrames.flat().length - MAX_LAST_FRAME_BALL_COUNT;
  const isPaddedStrike = ([first, second]: readonly BallColumns[]): boolean =>
    /^(?:x|10)$/i.test(getText(first)) && second !== undefined && PLACEHOLDER_PATTERN.test(getText(second));
  return filledFrames.flatMap((frame) => (isPaddedStrike(frame) && excessCount-- > 0 ? frame.slice(0, 1) : frame));
}

function listDetailColumns({ split, foul, leave }: BallColumns): (number | undefined)[] {
  return [split, foul, leave];
}

function createBoxesParser({ frames }: BallsFormat & { kind: "boxes" }, gameConfig: GameConfig): BallsParser {
  const lastIndex = gameConfig.frameCount - 1;
  const frameParsers = mergeFillFrames(frames, gameConfig).map((allBoxes, index) => ({
    ballColumns: allBoxes.map(({ ball }) => ball),
    detailColumns: allBoxes.flatMap(listDetailColumns),
    appendFrame(game: Game, cells: Cells): Game {
      const boxes = index === lastIndex ? selectLastFrameBoxes(frames.slice(lastIndex), cells) : allBoxes;
      const balls = boxes.map(({ ball }) => getCell(cells, ball));
      assertNoDates(balls, game);
      // On a paper scoresheet, a strike is written in the second of two boxes.
      const firstIndex = balls[0] === "" && /^x$/i.test(balls[1] ?? "") && !balls[2] ? 1 : 0;
      return appendBalls(game, balls.slice(firstIndex), boxes.slice(firstIndex), cells);
    },
  }));
  return createCachedFramesParser(frameParsers, gameConfig);
}

function createFramesParser(format: BallsFormat & { kind: "frames" }, gameConfig: GameConfig): BallsParser {
  const { columns, notation, details = [] } = format;
  const columnsByFrame = columns.map((column) => [column]);
  const frameParsers = mergeFillFrames(columnsByFrame, gameConfig).map((ballColumns, index) => ({
    ballColumns,
    detailColumns: details[index]?.flatMap(listDetailColumns) ?? [],
    appendFrame(game: Game, cells: Cells): Game {
      const texts = ballColumns.map((column) => getCell(cells, column));
      assertNoDates(texts, game);
      if (notation === "marks") return appendMarks(game, texts);
      return appendBalls(game, texts.flatMap(splitCounts), details[index] ?? [], cells);
    },
  }));
  return createCachedFramesParser(frameParsers, gameConfig);
}

function createWholeGameParser(format: BallsFormat & { kind: "whole-game" }, gameConfig: GameConfig): BallsParser {
  const { columns, isOpenEnded, leavesColumn } = format;
  function getGameText(cells: Cells): string {
    if (isOpenEnded) return joinCells(cells.slice(columns[0]));
    return columns.length === 1 ? getCell(cells, columns[0]) : joinCells(columns.map((column) => cells[column] ?? ""));
  }

  return (cells) => {
    const text = getGameText(cells);
    // A dash or "n/a" means that there is no game, except that two dashes are a whole game of one frame.
    const isNoGameMarker = text.length <= MAX_NO_GAME_MARKER_LENGTH && parseScoreCell(text).kind === "none";
    if (isNoGameMarker && (gameConfig.frameCount > 1 || !text)) return null;
    return applyLeaves(parseGameText(text, gameConfig), getCell(cells, leavesColumn));
  };
}

export function createBallsParser(format: BallsFormat, gameConfig: GameConfig): BallsParser {
  if (format.kind === "whole-game") return createWholeGameParser(format, gameConfig);
  return format.kind === "frames" ? createFramesParser(format, gameConfig) : createBoxesParser(format, gameConfig);
}
