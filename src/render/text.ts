// Renders a scoresheet as plain text, with box-drawing characters.
import { Game } from "../game/game.js";
import type { Match } from "../match/match.js";
import { DEFAULT_FRAME_COUNT } from "../rules/game-config.js";
import { sumBy } from "../util/collections.js";
import { formatMultiplier } from "./format.js";
import { assertRenderable, computeFrameLayouts, type BallBox, type FrameLayout } from "./layout.js";
import { describeBowlerRank, describeTeamRank, formatHandicapSum } from "./ranking.js";

const MAX_LINE_WIDTH = 80;
/** For each line of a row of frames: the characters to the left of, between and to the right of the frames. */
const BORDERS = ["┌┬┐", "│││", "├┼┤", "│││", "│┤┤", "│││", "└┴┘"];

export type TextRole = BallBox["style"] | "frame-number" | "total";

/** Adds styling, such as terminal colours, to a part of the scoresheet. It must not change the visible width. */
export type TextStyler = (role: TextRole, text: string) => string;

interface FrameColumn {
  readonly width: number;
  readonly lines: readonly string[];
}

const leaveUnstyled: TextStyler = (_, text) => text;

function padCentered(text: string, width: number): string {
  return text.padStart(Math.ceil((width + text.length) / 2)).padEnd(width);
}

function drawLine(length: number): string {
  return "─".repeat(length);
}

function drawFrame(
  { frame, boxes, runningTotal }: FrameLayout,
  isThreeBall: boolean,
  applyStyle: TextStyler,
): FrameColumn {
  const marks = boxes.map((box) => (box?.style === "split" ? `S${box.mark}` : (box?.mark ?? "")));
  const total = String(runningTotal ?? "");
  const cornerWidths = marks.slice(1).map((mark) => Math.max(1, mark.length));
  const cornerWidth = sumBy(cornerWidths, (width) => width + 1);
  const firstWidth = Math.max(isThreeBall ? 2 : 3, total.length - cornerWidth, String(frame).length - cornerWidth);
  const boxWidths = [firstWidth, ...cornerWidths];
  const width = firstWidth + cornerWidth;

  const cells = boxes.map((box, index) =>
    applyStyle(box?.style ?? "plain", padCentered(marks[index]!, boxWidths[index]!)),
  );
  const lines = [
    drawLine(width),
    applyStyle("frame-number", padCentered(String(frame), width)),
    boxWidths.map(drawLine).join("┬"),
    cells.join("│"),
    `${" ".repeat(firstWidth)}└${cornerWidths.map(drawLine).join("┴")}`,
    applyStyle("total", padCentered(total, width)),
    drawLine(width),
  ];
  return { width, lines };
}

function drawRow(columns: readonly FrameColumn[]): string {
  return BORDERS.map(
    ([left, middle, right], index) => left + columns.map(({ lines }) => lines[index]).join(middle) + right,
  ).join("\n");
}

/** Renders the frames of `game`, wrapped after ten frames or `MAX_LINE_WIDTH` characters. */
export function renderScoresheet(game: Game, applyStyle = leaveUnstyled): string {
  const frames = computeFrameLayouts(game);
  const isThreeBall = frames.length > 1 && frames[0]!.boxes.length > 2;
  const rows: FrameColumn[][] = [];
  let rowWidth = Infinity;
  for (const frame of frames) {
    const column = drawFrame(frame, isThreeBall, applyStyle);
    if (rowWidth + column.width + 1 > MAX_LINE_WIDTH || rows.at(-1)?.length === DEFAULT_FRAME_COUNT) {
      rows.push([]);
      rowWidth = 1;
    }
    rows.at(-1)!.push(column);
    rowWidth += column.width + 1;
  }
  return rows.map(drawRow).join("\n");
}

/** Renders the line under a scoresheet: the total or, for an unfinished game, the current and the maximum score. */
export function renderGameSummary(game: Game, applyStyle = leaveUnstyled): string {
  const total = applyStyle("total", String(game.total));
  if (!game.next) return `Total: ${total}`;
  const multiplier = game.next.multiplier ?? 1;
  const multiplierNote = multiplier > 1 ? `  Next ball counts ${formatMultiplier(multiplier)}.` : "";
  return `Score so far: ${total}.  Best possible: ${game.max}.${multiplierNote}`;
}

/** Formats a line such as `Ana (Aces): 187 (167 + 20 handicap), Winner`. Control characters become spaces. */
function formatResultLine(name: string, scratch: number, total: number, rank: string | null): string {
  const handicapSum = formatHandicapSum(scratch, total);
  const line = `${name}: ${total}${handicapSum ? ` (${handicapSum})` : ""}${rank ? `, ${rank}` : ""}`;
  return line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, " ");
}

function renderMatch(match: Match): string {
  const teamLines = match.teams.map((team) =>
    formatResultLine(team.name, team.scratch, team.total, describeTeamRank(match, team)),
  );
  const bowlerBlocks = match.bowlers.map(({ name, team, game, total }, index) => {
    const heading = formatResultLine(
      team ? `${name} (${team})` : name,
      game.total,
      total,
      describeBowlerRank(match, index),
    );
    return `${heading}\n${renderScoresheet(game)}`;
  });
  return [...bowlerBlocks, teamLines.join("\n")].filter(Boolean).join("\n\n");
}

/**
 * Renders a scoresheet as plain text. For a game, this is what the command prints, without colour.
 *
 * @param subject - A game, or a match, which gets a scoresheet for each bowler and a line for each team.
 * @returns Lines of at most 80 characters (names aside), without a final line break.
 * @throws {PinfallError} `bad-option` if `subject` is not a `Game` or a `Match`; `too-large` above 100,000 frames.
 * @example
 * console.log(toText(Game.from("X 7/ 9-")));
 */
export function toText(subject: Game | Match): string {
  assertRenderable(subject, "toText");
  return subject instanceof Game ? `${renderScoresheet(subject)}\n${renderGameSummary(subject)}` : renderMatch(subject);
}
