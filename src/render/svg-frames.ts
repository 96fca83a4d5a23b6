// Draws a game's frames as SVG, ten per row.
import type { Game } from "../game/game.js";
import { PIN_POSITIONS } from "../rules/deck.js";
import { DEFAULT_FRAME_COUNT } from "../rules/game-config.js";
import {
  ACCENT_COLOR,
  CARD_COLOR,
  createElement,
  TEXT_COLOR,
  BACKGROUND_COLOR,
  translateSvg,
  stackDrawings,
  drawText,
  type Attributes,
  type Drawing,
} from "./svg-elements.js";
import { computeFrameLayouts, type BallBox, type LeaveDiagram, type FrameLayout } from "./layout.js";

const FRAME_WIDTH = 84;
const NUMBER_HEIGHT = 24;
const BOX_HEIGHT = 34;
const CARD_HEIGHT = 108;
const LEAVE_HEIGHT = 58;
const ROW_GAP = 16;

function drawMark({ mark, style }: BallBox, x: number): string {
  const y = NUMBER_HEIGHT + BOX_HEIGHT / 2;
  const fill = style === "strike" || style === "spare" ? ACCENT_COLOR : TEXT_COLOR;
  const ring = createElement("circle", {
    cx: x,
    cy: y,
    r: 12,
    fill: "none",
    stroke: ACCENT_COLOR,
    "stroke-width": 1.6,
  });
  return (style === "split" ? ring : "") + drawText(mark === "-" ? "–" : mark, x, y + 7, 19, { fill });
}

function drawLeave({ standing, missed }: LeaveDiagram, centerX: number, scale: number): string {
  const pins = PIN_POSITIONS.map(({ pin, row, across }) => {
    const style: Attributes = !standing.includes(pin)
      ? { r: 2, fill: "#cfc8b6" }
      : { r: 4.2, fill: missed.includes(pin) ? ACCENT_COLOR : CARD_COLOR, stroke: ACCENT_COLOR, "stroke-width": 1.5 };
    return createElement("circle", { cx: across * 6.5, cy: 16 + row * 11.5, ...style });
  });
  return createElement("g", { transform: `translate(${centerX} ${CARD_HEIGHT}) scale(${scale})` }, pins.join(""));
}

function getFrameWidth({ boxes }: FrameLayout): number {
  return boxes.length > 2 ? FRAME_WIDTH * 1.25 : FRAME_WIDTH;
}

function drawFrame(layout: FrameLayout): string {
  const { frame, boxes, runningTotal, leaves } = layout;
  const width = getFrameWidth(layout);
  const boxWidth = width / boxes.length;
  const boxElements = boxes.map((box, index) => {
    const bounds = { x: index * boxWidth, y: NUMBER_HEIGHT, width: boxWidth, height: BOX_HEIGHT };
    const outline =
      index === 0 ? "" : createElement("rect", { ...bounds, fill: "none", stroke: TEXT_COLOR, "stroke-width": 0.8 });
    return outline + (box ? drawMark(box, (index + 0.5) * boxWidth) : "");
  });
  return [
    createElement("rect", { width, height: CARD_HEIGHT, fill: CARD_COLOR, stroke: TEXT_COLOR, "stroke-width": 1.5 }),
    createElement("rect", { width, height: NUMBER_HEIGHT, fill: TEXT_COLOR }),
    drawText(frame, width / 2, 17, 13, { fill: BACKGROUND_COLOR }),
    ...boxElements,
    runningTotal === null ? "" : drawText(runningTotal, width / 2, 93, runningTotal > 9999 ? 16 : 26),
    ...leaves.map((leave, index) =>
      drawLeave(leave, ((index + 0.5) * width) / leaves.length, leaves.length > 1 ? 0.8 : 1),
    ),
  ].join("");
}

export function drawFrames(game: Game): Drawing & { readonly width: number } {
  const frames = computeFrameLayouts(game);
  const rows: Drawing[] = [];
  let width = 0;
  for (let first = 0; first < frames.length; first += DEFAULT_FRAME_COUNT) {
    const row = frames.slice(first, first + DEFAULT_FRAME_COUNT);
    let left = 0;
    let svg = "";
    for (const frame of row) {
      svg += translateSvg(left, 0, drawFrame(frame));
      left += getFrameWidth(frame);
    }
    width = Math.max(width, left);
    rows.push({ height: CARD_HEIGHT + (row.some(({ leaves }) => leaves.length > 0) ? LEAVE_HEIGHT : 0), svg });
  }
  return { ...stackDrawings(rows, ROW_GAP), width };
}
