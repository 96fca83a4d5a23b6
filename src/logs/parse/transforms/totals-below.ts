// Joins a row of marks with the row of running totals below it, as on a paper scoresheet.
import { parseScoreCell } from "../../cells/scores.js";
import { getCell } from "../../cells/text.js";
import { Row, type Cells } from "../../input/grid.js";
import type { TotalsBelowTransform } from "../../mapping.js";
import { resizeCells, type EmitRow, type RowTransformer } from "./transformer.js";

type FrameColumns = TotalsBelowTransform["frames"];

/** Allows for typing errors in the running totals, which validation then reports. */
const MAX_DECREASE_RATIO = 0.2;
const MIN_TOTAL_INCREASE = 10;

/** A running total may be under any box of its frame. */
function getFrameCells(cells: Cells, frames: FrameColumns): string[] {
  return frames.map((columns) => columns.map((column) => getCell(cells, column)).find(Boolean) ?? "");
}

/** Whether the frame columns hold only numbers, and those increase. */
export function hasRunningTotals(cells: Cells, frames: FrameColumns): boolean {
  const values = getFrameCells(cells, frames).flatMap((text) => (text ? [parseScoreCell(text).value ?? NaN] : []));
  const decreaseCount = values.filter((value, index) => index > 0 && value < values[index - 1]!).length;
  return (
    !values.includes(NaN) &&
    decreaseCount <= MAX_DECREASE_RATIO * values.length &&
    values.at(-1)! > values[0]! + MIN_TOTAL_INCREASE
  );
}

export function createTotalsBelowTransformer(
  { columnCount, frames }: TotalsBelowTransform,
  emitRow: EmitRow,
): RowTransformer {
  const frameColumns = new Set(frames.flat());
  let marksRow: Row | undefined;

  function flushPendingRow(totalsCells: Cells = []): void {
    if (!marksRow) return;
    // The name and the total may be in either row.
    const cells = resizeCells(marksRow.cells, columnCount).map((cell, column) =>
      cell || frameColumns.has(column) ? cell : getCell(totalsCells, column),
    );
    emitRow(new Row(marksRow.line, [...cells, ...getFrameCells(totalsCells, frames)], marksRow.error));
    marksRow = undefined;
  }

  return {
    addRow(row) {
      const isTotalsRow = marksRow !== undefined && hasRunningTotals(row.cells, frames);
      flushPendingRow(isTotalsRow ? row.cells : []);
      if (!isTotalsRow) marksRow = row;
      return true;
    },
    flush: flushPendingRow,
  };
}
