// Formats balls as marks.
import type { Delivery, Transition } from "../rules/state-graph.js";
import { PINS } from "../rules/transition.js";

/** Returns the mark of a ball that is neither a foul nor a split. */
export function formatTransition({ kind, pins }: Transition): string {
  if (kind === "spare") return "/";
  if (kind === "strike" || pins === PINS) return "X";
  return pins === 0 ? "-" : String(pins);
}

export function formatBall({ transition, foul, split }: Delivery): string {
  if (foul) return "F";
  return split ? `S${transition.pins}` : formatTransition(transition);
}

/** Concatenates the marks of each frame, with one space between frames. */
export function formatBalls(deliveries: readonly Delivery[]): string {
  let text = "";
  let separator = "";
  for (const delivery of deliveries) {
    text += separator + formatBall(delivery);
    separator = delivery.transition.endsFrame ? " " : "";
  }
  return text;
}
