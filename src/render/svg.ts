// Renders a game or a match as self-contained SVG, without scripts, style sheets or external fonts.
import { Game } from "../game/game.js";
import { hasLeftEarly } from "../match/line-up.js";
import type { Match } from "../match/match.js";
import type { Side } from "../match/types.js";
import { assertKnownKeys, assertOptionalString } from "../rules/options.js";
import {
  ACCENT_COLOR,
  createElement,
  escapeMarkup,
  MUTED_COLOR,
  TEXT_COLOR,
  BACKGROUND_COLOR,
  drawParagraph,
  translateSvg,
  stackDrawings,
  drawText,
  type Drawing,
} from "./svg-elements.js";
import { drawFrames } from "./svg-frames.js";
import { formatGameKind } from "./format.js";
import { assertRenderable } from "./layout.js";
import { describeBowlerRank, describeTeamRank, formatHandicapSum, isTeamMatch } from "./ranking.js";

/** The text above the scoresheet. */
export interface PictureOptions {
  /** Such as the bowler's name. */
  readonly title?: string | null | undefined;
  /** Such as the event and the date. */
  readonly subtitle?: string | null | undefined;
}

const FONTS = "Inter, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
const MARGIN = 28;
const GAP = 22;
const MIN_CONTENT_WIDTH = 424;
const SCORE_WIDTH = 200;
const MUTED_STYLE = { fill: MUTED_COLOR, "font-weight": 400 };

interface Heading {
  readonly name: string;
  readonly details: readonly (string | null | undefined)[];
  readonly score?: { readonly total: number; readonly note: string; readonly isHighlighted: boolean };
}

/** Draws the name and details on the left, and the score and its note on the right. */
function drawHeading({ name, details, score }: Heading, width: number, size: number): Drawing {
  const textWidth = score ? width - SCORE_WIDTH : width;
  const textBlock = stackDrawings(
    [
      drawParagraph(name, textWidth, size),
      drawParagraph(details.filter(Boolean).join(" · "), textWidth, 15, MUTED_STYLE),
    ],
    2,
  );
  const rightAligned = { "text-anchor": "end" };
  const scoreSvg = score
    ? drawText(score.total, width, size + 4, Math.round(size * 1.6), {
        ...rightAligned,
        fill: score.isHighlighted ? ACCENT_COLOR : TEXT_COLOR,
      }) + drawText(score.note, width, Math.round(size * 1.25) + 17, 15, { ...rightAligned, ...MUTED_STYLE })
    : "";
  return { height: textBlock.height, svg: textBlock.svg + scoreSvg };
}

function describeProgress(game: Game): string {
  return game.complete ? "final score" : `so far · max ${game.max}`;
}

function createBowlerHeading(match: Match, index: number): Heading {
  const bowler = match.bowlers[index]!;
  const { name, team, game, total } = bowler;
  const note = formatHandicapSum(game.total, total) ?? (hasLeftEarly(bowler) ? "" : describeProgress(game));
  return {
    name,
    details: [describeBowlerRank(match, index), team],
    score: { total, note, isHighlighted: !isTeamMatch(match) && match.leaders.includes(index) },
  };
}

function createTeamHeading(team: Side, match: Match): Heading {
  const { name, scratch, total, place } = team;
  const score = { total, note: formatHandicapSum(scratch, total) ?? "team total", isHighlighted: place === 1 };
  return { name, details: [describeTeamRank(match, team)], score };
}

function drawGame(game: Game, { title, subtitle }: PictureOptions): string {
  const frames = drawFrames(game);
  const width = Math.max(MIN_CONTENT_WIDTH, frames.width);
  const score = { total: game.total, note: describeProgress(game), isHighlighted: true };
  const heading = drawHeading(
    { name: title || "Pinfall", details: [subtitle, formatGameKind(game)], score },
    width,
    28,
  );
  return renderDocument(
    stackDrawings([heading, frames], 16),
    width,
    `${title || "Scoresheet"}: ${String(game)} (${game.total})`,
  );
}

function drawMatch(match: Match, { title, subtitle }: PictureOptions): string {
  const games = match.bowlers.map(({ game }) => drawFrames(game));
  const width = Math.max(MIN_CONTENT_WIDTH, ...games.map((frames) => frames.width));
  const parts = [
    drawHeading({ name: title || "Pinfall", details: [subtitle, formatGameKind(match)] }, width, 28),
    ...match.teams.map((team) => drawHeading(createTeamHeading(team, match), width, 24)),
    ...games.map((frames, index) =>
      stackDrawings([drawHeading(createBowlerHeading(match, index), width, 21), frames], 6),
    ),
  ];
  const scores = match.bowlers.map(({ name, game, total }) => `${name} ${String(game)} (${total})`);
  return renderDocument(stackDrawings(parts, GAP), width, `${title || "Scoresheet"}: ${scores.join("; ")}`);
}

function renderDocument(content: Drawing, contentWidth: number, description: string): string {
  const [width, height] = [contentWidth + 2 * MARGIN, content.height + 2 * MARGIN];
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const textStyle = { "font-family": FONTS, "font-weight": 700, "text-anchor": "middle", fill: TEXT_COLOR };
  const parts = [
    createElement("title", {}, escapeMarkup(description)),
    createElement("rect", { width, height, rx: 14, fill: BACKGROUND_COLOR }),
    translateSvg(MARGIN, MARGIN, content.svg),
  ];
  return createElement(
    "svg",
    { xmlns: "http://www.w3.org/2000/svg", role: "img", ...size, ...textStyle },
    parts.join(""),
  );
}

/**
 * Renders a scoresheet as SVG. Splits are circled, and known leaves are drawn under their frames.
 *
 * @param subject - A game, or a match, which is drawn with its handicaps, teams and places.
 * @param options - A title and a subtitle.
 * @returns A self-contained SVG document.
 * @throws {PinfallError} `bad-option` for an invalid argument; `too-large` above 100,000 frames.
 * @example
 * toSVG(Game.from("X 7/ S81"), { title: "Tuesday, game 1" });
 */
export function toSVG(subject: Game | Match, options: PictureOptions = {}): string {
  assertRenderable(subject, "toSVG");
  assertKnownKeys(options, ["title", "subtitle"]);
  assertOptionalString(options.title, "title");
  assertOptionalString(options.subtitle, "subtitle");

  return subject instanceof Game ? drawGame(subject, options) : drawMatch(subject, options);
}
