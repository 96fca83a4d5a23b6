// Transforms text without columns, which has one game per line after an optional name, into those two cells.
import { hasOnlyMarks, joinCells, YEAR_PATTERN } from "../../cells/marks.js";
import { parseScoreCell } from "../../cells/scores.js";
import { Row, type Cells } from "../../input/grid.js";
import type { LinesTransform } from "../../mapping.js";
import type { EmitRow, RowTransformer } from "./transformer.js";

const COMMENT_PATTERN = /^#|^(?:week|round|night|match|session|game|lane) ?\d+:?$/i;
const LEADING_BALL_PATTERN = /^[\dX/-]+(?:[ ,]|$)/;
/** These initials are also the marks for a foul and a gutter ball. */
const LEADING_INITIAL_PATTERN = /^[FG][ ,;\t]/;

/** A name ends at a colon, or else before the first word that consists of marks. */
function splitAfterName(text: string, hasNames: boolean): [name: string, game: string] {
  const colonIndex = text.lastIndexOf(":");
  if (colonIndex >= 0) return [text.slice(0, colonIndex), text.slice(colonIndex + 1)];
  if (hasNames && LEADING_INITIAL_PATTERN.test(text)) return [text[0]!, text.slice(2)];
  if (LEADING_BALL_PATTERN.test(text)) return ["", text];
  for (const { 0: word, index } of text.matchAll(/[^\s,;]+/g)) {
    // "A" and "B" mark an absence only at the end of the line; elsewhere they are initials.
    const isAbsence = text.length === index + word.length && parseScoreCell(word).kind === "absence";
    if (!hasOnlyMarks(word) && !/^[[({|]+$/.test(word) && !isAbsence) continue;
    // If commas separate the balls, the first comma ends the name, so that a mistyped ball does not become part of it.
    const commaIndex = text.search(/[,;\t]/);
    const hasWordAfterComma = commaIndex >= 0 && commaIndex < index && /\S/.test(text.slice(commaIndex + 1, index));
    if (hasWordAfterComma && /[,;\t]/.test(text.slice(index))) {
      return [text.slice(0, commaIndex), text.slice(commaIndex + 1)];
    }
    return [text.slice(0, index).trim().replace(/[,;]$/, ""), text.slice(index)];
  }
  // No word consists of marks, so the line is either a game with a typing error or a name alone.
  return /\d\/|\d\d\d/.test(text) && !YEAR_PATTERN.test(text) ? ["", text] : [text, ""];
}

/** Returns `null` for a line without a game. */
export function splitGameLine(
  cells: Cells,
  { delimiter, hasNames }: LinesTransform,
): [name: string, game: string] | null {
  const startIndex = cells.findIndex((cell) => cell !== "");
  const firstCell = cells[startIndex] ?? "";
  const line = joinCells(startIndex > 0 ? cells.slice(startIndex) : cells, delimiter);
  if (COMMENT_PATTERN.test(line)) return null;
  const remainder = line.slice(firstCell.length + 1);
  const isNameCell = remainder && !hasOnlyMarks(firstCell) && !firstCell.includes(": ");
  const [name, game] = isNameCell ? [firstCell, remainder] : splitAfterName(line, hasNames);
  // Tabs become commas, because the notation parser would merge two tabs and lose the empty cell between them.
  const balls = game.includes("\t") ? game.trim().replaceAll("\t", ",") : game.trim();
  return balls ? [name, balls] : null;
}

export function createLinesTransformer(transform: LinesTransform, emitRow: EmitRow): RowTransformer {
  return {
    addRow({ line, cells, error }) {
      const nameAndGame = splitGameLine(cells, transform);
      if (nameAndGame) emitRow(new Row(line, nameAndGame, error));
      return nameAndGame !== null;
    },
    flush() {},
  };
}
