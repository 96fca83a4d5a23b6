// The grammar: the meaning of one symbol, given the lane state, the notation form and the preceding separator.
import { PinfallError, quoteValue } from "../rules/errors.js";
import type { Delivery } from "../rules/state-graph.js";
import { canSplit, countStartedFrames, resolveTransition, createBallError, type Position } from "../rules/position.js";
import { PINS } from "../rules/transition.js";
import { isBallPerToken, type TextForm } from "./form.js";
import { COUNTS, SPLITS } from "./symbols.js";

/** The separators since the last ball. `empty` means that a ball is missing between two of them, as in `7,,2`. */
export type Gap = "start" | "none" | "space" | "comma" | "bar" | "bars" | "empty";

export interface SymbolContext extends Position {
  readonly form: TextForm;
  readonly gap: Gap;
  readonly frameCount: number;
  /** `text` and `offset` are used only in error messages. */
  readonly text: string;
  readonly offset: number;
}

/** Returns the gap after `symbol` and, if it is a mark, its ball. Throws if it is invalid in `context`. */
export function readSymbol(symbol: string, context: SymbolContext): [Gap, Delivery?] {
  const { form, gap, lane, frameCount, text, offset } = context;
  if (symbol === " " || (symbol === "-" && form === "dashed") || (symbol === "[" && form === "bracketed")) {
    return [gap === "none" ? "space" : gap];
  }
  if (symbol === ",") return [gap === "none" || gap === "space" ? "comma" : "empty"];
  if (symbol === "|") return [gap === "bars" || gap === "empty" ? "empty" : gap === "bar" ? "bars" : "bar"];
  if (symbol === "[" || symbol === "?") {
    const [character] = text.slice(offset);
    throw createMarkError(context, `${quoteValue(character)} is not a mark. Use 0 to 10, X, /, - or F.`);
  }
  if (!lane.isGameOver) assertValidGrouping(symbol, context);

  const transition = resolveTransition(context, frameCount, getSymbolPins(symbol, context), offset);
  if (symbol === "/" && transition.kind !== "spare") {
    throw createMarkError(context, "only the second ball at a rack can be a spare.");
  }
  return [
    "none",
    { transition, foul: symbol === "F", split: SPLITS.includes(symbol) && canSplit(transition), standing: null },
  ];
}

function assertValidGrouping(symbol: string, context: SymbolContext): void {
  const { form, gap, lane, offset } = context;
  const { ball, rackBall, hasFillBalls: filling } = lane.state;
  // Two bars may precede the fill balls, as in `X||81`.
  if (gap === "empty" || (gap === "bars" && !(filling && rackBall === 1))) {
    throw createMarkError(context, "its place is empty. Write - or 0 for a miss.");
  }
  if (form === "unbroken") return;

  const startsGroup = form === "bars" ? gap === "start" || gap === "bar" || gap === "bars" : gap !== "none";
  if (!startsGroup && (isBallPerToken(form) || ball === 1)) {
    const reason = `${quoteValue(extractGroup(context))} is not one ${isBallPerToken(form) ? "ball" : "frame"}, as the others are.`;
    throw new PinfallError("bad-mark", reason, { frame: countStartedFrames(context), offset });
  }
  if (isBallPerToken(form)) return;
  if (startsGroup && ball > 1 && !filling) {
    throw createMarkError(context, "this ball is missing, or set apart from its frame.");
  }
  if (symbol === "10") {
    throw createBallError(context, "ambiguous", '"10" could be a strike, or one and a miss. Write X or 1-.', offset);
  }
}

function getSymbolPins(symbol: string, { lane }: Position): number {
  // In three-ball games, X also marks a third ball that clears the rack, as in `72X`.
  if (symbol === "/" || (symbol === "X" && lane.state.rackBall === 3)) return lane.state.standing;
  if (symbol === "10") return PINS;
  // A miss and a foul are in neither string, and count 0.
  return Math.max(0, COUNTS.indexOf(symbol), SPLITS.indexOf(symbol));
}

function createMarkError(context: SymbolContext, reason: string): PinfallError {
  return createBallError(context, "bad-mark", reason, context.offset);
}

function extractGroup({ form, text, offset }: SymbolContext): string {
  const separator = form === "bars" ? "|" : /[\s,;]/;
  return text.slice(0, offset).slice(-20).split(separator).pop()! + text.slice(offset, offset + 20).split(separator)[0];
}
