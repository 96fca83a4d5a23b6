// Pivots one row per frame or per ball into one row per game. Bowlers may take turns, or share a game. An output row
// has the table's own cells, followed by a slot for each frame: its balls, and then its running total or score.
import { Game } from "../../../game/game.js";
import { attempt, quoteValue } from "../../../rules/errors.js";
import type { GameConfig } from "../../../rules/game-config.js";
import { parseGameText } from "../../cells/marks.js";
import { parseScoreCell } from "../../cells/scores.js";
import { getCell, getNameKey } from "../../cells/text.js";
import { Row, type Cells } from "../../input/grid.js";
import type { PivotTransform } from "../../mapping.js";
import { getGameOwner } from "../bowler.js";
import { joinColumns } from "../fields.js";
import { resizeCells, type EmitRow, type RowTransformer } from "./transformer.js";

const MAX_FRAME_BALL_COUNT = 3;
/** Some files number the fill balls as extra frames. */
export const FILL_FRAME_COUNT = 2;
/** A game stays open for more rows until this many later games have started. */
const MAX_OPEN_GAME_COUNT = 200;

function getSlotBallCount({ ballColumns }: PivotTransform): number {
  return Math.max(MAX_FRAME_BALL_COUNT, ballColumns.length);
}

function getSlotStart(transform: PivotTransform, frame: number): number {
  return transform.columnCount + (frame - 1) * (getSlotBallCount(transform) + 1);
}

/** Returns the output columns of the first `frameCount` frames. */
export function listFrameSlots(transform: PivotTransform, frameCount: number): { balls: number[]; value: number }[] {
  const ballCount = getSlotBallCount(transform);
  return Array.from({ length: frameCount }, (_, index) => {
    const start = getSlotStart(transform, index + 1);
    return { balls: Array.from({ length: ballCount }, (_, ball) => start + ball), value: start + ballCount };
  });
}

interface OpenGame {
  readonly line: number;
  /** Its cells in the key columns. */
  readonly keys: readonly string[];
  /** More than one for a shared game. */
  readonly bowlers: string[];
  readonly lookupKey: string;
  readonly cells: string[];
  lastCells: Cells;
  /** The frame of its last row; without a frame column, its row count. */
  frame: number;
  error: string | undefined;
}

export class PivotTransformer implements RowTransformer {
  readonly #gamesByKey = new Map<string, OpenGame>();
  /** In order of their first rows. */
  readonly #openGames: OpenGame[] = [];
  readonly #outputCellCount: number;
  #lastGame: OpenGame | undefined;

  constructor(
    private readonly transform: PivotTransform,
    private readonly gameConfig: GameConfig,
    private readonly emitRow: EmitRow,
  ) {
    const slotCount = transform.frameColumn === undefined ? 1 : gameConfig.frameCount + FILL_FRAME_COUNT;
    this.#outputCellCount = getSlotStart(transform, slotCount + 1);
  }

  addRow(row: Row): boolean {
    const { line, cells } = row;
    const { ballColumns, frameColumn, columnCount } = this.transform;
    if (!ballColumns.some((column) => getCell(cells, column))) return false;
    const frame = parseScoreCell(getCell(cells, frameColumn)).value ?? 0;
    const game = (this.#lastGame = this.#findOrOpenGame(row, frame));
    game.lastCells = cells;
    game.error ??= row.error;
    if (frameColumn === undefined) {
      game.cells[columnCount] += (game.frame++ > 0 ? "," : "") + getCell(cells, ballColumns[0]);
    } else if (frame >= 1 && frame <= this.gameConfig.frameCount + FILL_FRAME_COUNT) this.#fillSlot(row, frame, game);
    else game.error ??= `${quoteValue(getCell(cells, frameColumn))} on line ${line} is not a frame number.`;
    return true;
  }

  flush(): void {
    while (this.#openGames.length > 0) this.#emitOldestGame();
  }

  /** A name or a key may be written only in a game's first row, so an empty cell keeps the previous value. */
  #findOrOpenGame(row: Row, frame: number): OpenGame {
    const { cells } = row;
    const { keyColumns, bowlerColumns } = this.transform;
    const lastGame = this.#lastGame;
    const lastBowler = lastGame?.bowlers.at(-1) ?? "";
    const bowler = joinColumns(cells, bowlerColumns) || lastBowler;
    const hasSameKeys =
      lastGame && keyColumns.every((column, index) => !cells[column] || cells[column] === lastGame.keys[index]);
    if (hasSameKeys && bowler === lastBowler && !this.#isOver(lastGame, frame)) return lastGame;

    const keys = hasSameKeys
      ? lastGame.keys
      : keyColumns.map((column, index) => cells[column] || (lastGame?.keys[index] ?? ""));
    const lookupKey = keys.reduce((joined, key) => `${joined}\n${getNameKey(key)}`, getNameKey(bowler));
    const ownGame = this.#gamesByKey.get(lookupKey);
    const continuesOwnGame = ownGame && (ownGame.frame === frame || ownGame.frame === frame - 1);
    // In a Baker game, another bowler bowls the next frame.
    if (hasSameKeys && frame > 1 && lastGame.frame === frame - 1 && !continuesOwnGame) {
      lastGame.bowlers.push(bowler);
      return lastGame;
    }
    return ownGame && !this.#isOver(ownGame, frame) ? ownGame : this.#openGame(row, keys, bowler, lookupKey);
  }

  #openGame({ line, cells }: Row, keys: readonly string[], bowler: string, lookupKey: string): OpenGame {
    const outputCells = new Array<string>(this.#outputCellCount).fill("");
    resizeCells(cells, this.transform.columnCount).forEach((cell, column) => (outputCells[column] = cell));
    const game = {
      line,
      keys,
      bowlers: [bowler],
      lookupKey,
      cells: outputCells,
      lastCells: cells,
      frame: 0,
      error: undefined,
    };
    this.#gamesByKey.set(lookupKey, game);
    if (this.#openGames.push(game) > MAX_OPEN_GAME_COUNT) this.#emitOldestGame();
    return game;
  }

  /** Whether a row for `frame` must start a new game. */
  #isOver(game: OpenGame, frame: number): boolean {
    const { transform, gameConfig } = this;
    if (transform.frameColumn !== undefined) return frame === 1 && game.frame > (transform.rowUnit === "ball" ? 1 : 0);
    if (game.frame <= gameConfig.frameCount) return false;
    const parsedGame = attempt(() => parseGameText(game.cells[transform.columnCount]!, gameConfig));
    return parsedGame instanceof Game && parsedGame.complete;
  }

  #fillSlot({ line, cells }: Row, frame: number, game: OpenGame): void {
    const { ballColumns, rowUnit, frameValueColumn } = this.transform;
    const slotStart = getSlotStart(this.transform, frame);
    const valueIndex = slotStart + getSlotBallCount(this.transform);
    const firstIndex = rowUnit === "ball" ? game.cells.indexOf("", slotStart) : slotStart;
    if (firstIndex < 0 || firstIndex >= valueIndex) {
      game.error ??= `Frame ${frame} has a ball too many, on line ${line}.`;
    } else if (rowUnit === "frame" && (game.cells[slotStart] || game.cells[valueIndex])) {
      game.error ??= `Frame ${frame} is repeated on line ${line}.`;
    } else {
      for (let index = 0; index < ballColumns.length; index++) {
        game.cells[firstIndex + index] = getCell(cells, ballColumns[index]);
      }
    }
    if (frameValueColumn !== undefined) game.cells[valueIndex] = cells[frameValueColumn] || game.cells[valueIndex]!;
    game.frame = frame;
  }

  #emitOldestGame(): void {
    const game = this.#openGames.shift()!;
    const { line, bowlers, lookupKey, cells, lastCells, error } = game;
    const { columnCount, bowlerColumns, teamColumn } = this.transform;
    if (this.#gamesByKey.get(lookupKey) === game) this.#gamesByKey.delete(lookupKey);
    if (this.#lastGame === game) this.#lastGame = undefined;
    // A game's total may be only in its last row, or may grow from row to row.
    for (let column = 0; column < columnCount; column++) cells[column] = lastCells[column] || cells[column]!;
    if (bowlers.length > 1) {
      const owner = getGameOwner(bowlers, getCell(cells, teamColumn));
      bowlerColumns.forEach((column, index) => (cells[column] = index === 0 ? owner : ""));
    }
    this.emitRow(new Row(line, cells, error));
  }
}
