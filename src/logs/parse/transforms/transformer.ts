// The common interface of row transforms.
import type { Cells, Row } from "../../input/grid.js";

/** Converts the rows of a table into rows that each hold whole games, and passes those to an `EmitRow` callback. */
export interface RowTransformer {
  /** Returns `false` if `row` is not part of a game. */
  addRow(row: Row): boolean;
  /** Emits the games that are still open. */
  flush(): void;
}

export type EmitRow = (row: Row) => void;

/** Returns a copy of `cells` that is truncated or padded to `length`. */
export function resizeCells(cells: Cells, length: number): string[] {
  const copy = cells.slice(0, length);
  while (copy.length < length) copy.push("");
  return copy;
}
