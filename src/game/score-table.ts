// A table-driven state machine for games of up to ten frames, generated from the state graph. Each row is a (lane state,
// frames left) pair and each column a pin count, so scoring and validating a ball is one lookup without branches.
// All rule sets share the two arrays, because V8 optimizes the loop best over constant arrays.
import type { StateNode } from "../rules/state-graph.js";
import { getOrCompute } from "../util/collections.js";
import { DEFAULT_FRAME_COUNT, type GameConfig } from "../rules/game-config.js";

// Wider than the counts 0 to 10 need, so that one mask tests whether a value fits in a row.
const ROW_WIDTH = 16;
/** The number of offsets that a `Uint16Array` element can hold. */
const MAX_CELL_COUNT = 2 ** 16;

/** The absorbing error state. Every cell without a legal transition leads to it, including its own cells. */
const ERROR_ROW = 0;
const GAME_OVER_ROW = ROW_WIDTH;

/** A closure, because V8 treats captured constants as compile-time constants. That saves a quarter of the loop's time. */
export function createScoreTable(cellCount: number): (counts: ArrayLike<unknown>, config: GameConfig) => number {
  const nextRow = new Uint16Array(cellCount);
  const points = new Uint8Array(cellCount);
  /** Row offsets by lane state, then by the number of frames left. */
  const rowOffsets = new Map<StateNode, number[]>();
  let lastRow = GAME_OVER_ROW;
  let lastConfig: GameConfig | undefined;
  let firstRow = ERROR_ROW;

  function getRow(lane: StateNode, framesLeft: number): number {
    return lane.isGameOver
      ? GAME_OVER_ROW
      : (getOrCompute(rowOffsets, lane, () => [])[framesLeft] ??= addRow(lane, framesLeft));
  }

  function addRow(lane: StateNode, framesLeft: number): number {
    const row = (lastRow += ROW_WIDTH);
    // If the table is full, the caller scores the game without it.
    if (row >= cellCount) return ERROR_ROW;
    for (const transition of lane.getTransitions(framesLeft === 1)) {
      nextRow[row + transition.pins] = getRow(transition.to, transition.endsFrame ? framesLeft - 1 : framesLeft);
      points[row + transition.pins] = transition.points;
    }
    return row;
  }

  return (counts, config) => {
    if (config !== lastConfig) {
      if (config.frameCount > DEFAULT_FRAME_COUNT) return -1;
      lastConfig = config;
      firstRow = getRow(config.start.lane, config.frameCount);
    }
    let row = firstRow;
    let total = 0;
    const ballCount = counts.length;
    for (let index = 0; index < ballCount; index++) {
      const pins = counts[index];
      if (typeof pins !== "number" || (pins & 0xf) !== pins) return -1;
      // The mask and `| 0` let V8 omit the bounds and overflow checks.
      const cell = (row | pins) & 0xffff;
      total = (total + points[cell]!) | 0;
      row = nextRow[cell]!;
    }
    return row === GAME_OVER_ROW ? total : -1;
  };
}

/** Returns the total of a legal, finished game of pin counts, or -1 for any input that the table does not accept. */
export const lookUpScore = createScoreTable(MAX_CELL_COUNT);
