// Recognizes and parses cells that contain marks.
import { Game } from "../../game/game.js";
import { BALL_CHARACTERS } from "../../notation/symbols.js";
import type { GameOptions } from "../../rules/game-config.js";
import type { Cells } from "../input/grid.js";
import { stripZeroDecimals } from "./numbers.js";

export const YEAR_PATTERN = /\b(?:19|20)\d\d\b/;
const ONLY_MARKS_PATTERN = new RegExp(`^[${BALL_CHARACTERS}sS()[\\]{}|,;\\s]+$`);
const BALL_PATTERN = new RegExp(`[${BALL_CHARACTERS}]`);

/** Whether `text` consists of marks. An S without a ball is an initial, not a split mark. */
export function hasOnlyMarks(text: string): boolean {
  return ONLY_MARKS_PATTERN.test(stripZeroDecimals(text)) && BALL_PATTERN.test(text);
}

/** Whether `text` ends in marks or pin counts. A title that ends in a date does not match. */
export function hasTrailingBalls(text: string): boolean {
  const suffix = text.slice(-12);
  return /^[\dxsfg/\s,;|-]{12}$/i.test(suffix) && !/\d{4}|\s\d\d?[-/]\d\d?[-/]\d\d$/.test(suffix);
}

export function parseGameText(text: string, options: GameOptions): Game {
  return Game.from(stripZeroDecimals(text), options);
}

/** Joins a game that spans several cells. Trailing empty cells are dropped; the parser rejects inner ones. */
export function joinCells(cells: Cells, delimiter = ","): string {
  const trimmedCells = cells.at(-1) ? cells : cells.slice(0, cells.findLastIndex(Boolean) + 1);
  return trimmedCells.length === 1 ? trimmedCells[0]! : trimmedCells.join(delimiter);
}

/** Whether `text` looks like `7/2` or `6-10` after a spreadsheet converted it: 2-Jul, 07/02, 2026-07-02 or 46205. */
export function isAutoConvertedDate(text: string): boolean {
  return /\d[-/ .]+\p{L}{3}|^\p{L}{3,9}[-/ .]+\d|\d{4}[-/.]\d|\d[-/.]\d{4}|^0\d[-/.]\d|\d[-/.]0\d|^[34]\d{4}$/u.test(
    text,
  );
}
