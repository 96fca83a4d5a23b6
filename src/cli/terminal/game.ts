// Terminal output for one game: the scoresheet's colours, the table of balls and notation errors.
import type { Game, PinfallError } from "../../index.js";
import { createBallBox, formatMultiplier, type TextRole } from "../../render/index.js";
import { applyStyle, escapeControlCharacters, type TextStyle } from "./output.js";
import { renderTable } from "./table.js";

/** The number of characters of input shown before and after a notation error. */
const CONTEXT_BEFORE = 56;
const CONTEXT_AFTER = 18;

const STYLE_BY_ROLE: Partial<Record<TextRole, TextStyle>> = {
  strike: "red",
  spare: "cyan",
  split: "yellow",
  foul: "magenta",
  "frame-number": "dim",
  total: "bold",
};

/** Colours one part of a scoresheet. */
export function applyRoleStyle(role: TextRole, text: string): string {
  const style = STYLE_BY_ROLE[role];
  return style ? applyStyle(style, text) : text;
}

/** Renders one row for each ball, with its multiplier and the running total. */
export function renderBallTable(game: Game): string {
  const rows = game.balls.map((ball, index, balls) => [
    ball.frame === balls[index - 1]?.frame ? "" : String(ball.frame),
    applyRoleStyle(createBallBox(ball).style, ball.mark),
    String(ball.pins),
    ball.multiplier === null ? "-" : `×${ball.multiplier} ${formatMultiplier(ball.multiplier)}`,
    String(ball.points),
    String(ball.runningTotal),
  ]);
  return renderTable(["Frame", "Ball", "Pins", "Counts", "Points", "Total"], rows, { leftAlignedCount: 0 });
}

/** Renders the error's message, then an excerpt of `input` with a caret under the error's offset. */
export function renderNotationError(input: string, { message, offset }: PinfallError): string {
  const heading = applyStyle("red", escapeControlCharacters(message), "stderr");
  if (offset === undefined) return `${heading}\n`;

  const start = Math.max(0, offset - CONTEXT_BEFORE);
  const end = start + CONTEXT_BEFORE + CONTEXT_AFTER;
  const getExcerpt = (from: number, to: number): string =>
    escapeControlCharacters(input.slice(from, to).replace(/\s/g, " "));
  const before = (start > 0 ? "…" : "") + getExcerpt(start, offset);
  const after = getExcerpt(offset, end) + (end < input.length ? "…" : "");
  const caret = " ".repeat(before.length) + applyStyle("red", "^", "stderr");
  const hint = /[\\/.][a-z]{3,4}$/i.test(input) ? "To read a file, use: pinfall check FILE\n" : "";
  return `${heading}\n  ${before}${after}\n  ${caret}\n${hint}`;
}
