// The notation parser: a table-driven state machine that consumes one symbol per transition.
import { attempt, PinfallError, quoteValue } from "../rules/errors.js";
import type { Delivery } from "../rules/state-graph.js";
import type { Position } from "../rules/position.js";
import { applyBallList } from "../rules/ball-list.js";
import { detectTextForm, isBallPerToken } from "./form.js";
import { createParserTransition, getParserState } from "./transition-table.js";
import { SYMBOL_IDS, scanSymbol, SYMBOLS } from "./symbols.js";

/** Parses `text` as the balls after `from`, and returns the final position. Appends the balls to `deliveries`, if given. */
export function parseBalls(text: string, from: Position, frameCount: number, deliveries?: Delivery[]): Position {
  const form = detectTextForm(text, from.lane.rules);
  if (form === "lists") return applyBallList(parseLists(text), from, frameCount, deliveries);
  let state = getParserState(from.lane, form, "start");
  let { frame, total } = from;
  // Hoisted by hand: loading these for each character costs a tenth of the loop's time.
  const symbolIds = SYMBOL_IDS;
  const end = text.length;

  for (let offset = 0; offset < end; offset++) {
    const transitions = frame < frameCount ? state.transitions : state.lastFrameTransitions;
    const symbolId = symbolIds[text.charCodeAt(offset)]!;
    let transition = transitions[symbolId];
    // Slow path: the transition is not cached yet, or the symbol may be the two-character "10".
    if (transition === undefined || (symbolId === 1 && text[offset + 1] === "0")) {
      const [symbol, length] = scanSymbol(text, offset, isBallPerToken(form));
      const { lane, gap } = state;
      transition = transitions[symbol] ??= createParserTransition(SYMBOLS[symbol]!, {
        form,
        gap,
        lane,
        frame,
        total,
        frameCount,
        text,
        offset,
      });
      offset += length - 1;
    }
    if (deliveries !== undefined && transition.delivery !== undefined) deliveries.push(transition.delivery);
    frame += transition.frameIncrement;
    total += transition.points;
    state = transition;
  }
  return { lane: state.lane, frame, total };
}

/** Whether `balls` has one string per frame, such as `["X", "7/"]`. `["10", "7"]` is a list of mistyped pin counts. */
export function isMarkList(balls: unknown): balls is readonly string[] {
  return Array.isArray(balls) && typeof balls[0] === "string" && !/^(?:\d|10)$/.test(balls[0]);
}

/** Like `parseBalls`, for an array with one string per frame. */
export function parseMarkList(
  frames: readonly unknown[],
  from: Position,
  frameCount: number,
  deliveries?: Delivery[],
): Position {
  let text = "";
  for (const [index, marks] of frames.entries()) {
    if (typeof marks !== "string" || marks.includes("|") || !marks.trim()) {
      const reason = `each item must be the marks of one frame, received ${quoteValue(marks)}.`;
      throw new PinfallError("bad-pins", reason, { frame: from.frame + index });
    }
    text += `${marks}|`;
  }
  const end = attempt(() => parseBalls(text, from, frameCount, deliveries));
  // An offset into the joined text would mean nothing to the caller.
  if (end instanceof PinfallError) throw Object.assign(end, { offset: undefined });
  return end;
}

function parseLists(text: string): unknown[] {
  try {
    return JSON.parse(text) as unknown[];
  } catch {
    throw new PinfallError(
      "bad-mark",
      `A list of frames must be JSON such as [[8, 1], [10]], received ${quoteValue(text)}.`,
    );
  }
}
