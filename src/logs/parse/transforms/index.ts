// Selects the transformer for a layout, and implements forward filling.
import type { GameConfig } from "../../../rules/game-config.js";
import { getCell, isDitto } from "../../cells/text.js";
import { Row, type Cells } from "../../input/grid.js";
import type { ForwardFillColumn, RowTransform } from "../../mapping.js";
import { createLinesTransformer } from "./lines.js";
import { PivotTransformer } from "./pivot.js";
import { createTotalsBelowTransformer } from "./totals-below.js";
import type { EmitRow, RowTransformer } from "./transformer.js";

export function createTransformer(
  transform: RowTransform | undefined,
  gameConfig: GameConfig,
  emitRow: EmitRow,
): RowTransformer {
  if (transform?.kind === "lines") return createLinesTransformer(transform, emitRow);
  if (transform?.kind === "totals-below") return createTotalsBelowTransformer(transform, emitRow);
  if (transform?.kind === "pivot") return new PivotTransformer(transform, gameConfig, emitRow);
  return {
    addRow(row) {
      emitRow(row);
      return true;
    },
    flush() {},
  };
}

export function transformRows(
  rows: readonly Row[],
  transform: RowTransform | undefined,
  gameConfig: GameConfig,
): Row[] {
  const output: Row[] = [];
  const transformer = createTransformer(transform, gameConfig, (row) => output.push(row));
  for (const row of rows) transformer.addRow(row);
  transformer.flush();
  return output;
}

/** Returns a function that replaces the empty cells and ditto marks of `columns` with the values of the previous row. */
export function createForwardFiller(columns: readonly ForwardFillColumn[]): (row: Row) => Row {
  if (columns.length === 0) return (row) => row;
  let previousCells: Cells = [];
  return (row) => {
    const cells = [...row.cells];
    for (const { column, scopeColumn } of columns) {
      const text = getCell(cells, column);
      const isSameScope = getCell(cells, scopeColumn) === getCell(previousCells, scopeColumn);
      if (text === "" || isDitto(text)) cells[column] = isSameScope ? getCell(previousCells, column) : "";
    }
    previousCells = cells;
    return new Row(row.line, cells, row.error);
  };
}
