// Text formatting shared by the terminal, the SVG scoresheet and the page.
import type { Game } from "../game/game.js";
import type { RulesName } from "../rules/rule-sets.js";
import { DEFAULT_FRAME_COUNT } from "../rules/game-config.js";

const MULTIPLIERS = ["single", "double", "triple"];

export function formatMultiplier(multiplier: number): string {
  return MULTIPLIERS[multiplier - 1]!;
}

/** Adds thousands separators. `toLocaleString` takes 15 ms to initialize. */
export function formatInteger(count: number): string {
  return String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");
}

export function formatCount(count: number, noun: string): string {
  return `${formatInteger(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Returns "a", "a and b", or "a, b and c". */
export function formatList(items: readonly string[]): string {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items.at(-1)}` : items.join("");
}

/** Returns text such as "1st" or "12th". */
export function formatOrdinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${place}${(isTeen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}

/** Returns text such as "candlepin, 5 frames". */
export function formatGameKind({ rules, frameCount }: { rules: RulesName; frameCount: number }): string {
  return frameCount === DEFAULT_FRAME_COUNT ? rules : `${rules}, ${formatCount(frameCount, "frame")}`;
}

export function describeNeeds(game: Game, target: number): string {
  const balls = game.needs(target);
  if (balls === null) return `${target} is out of reach`;
  return balls.length === 0 ? `${target} is already reached` : `needs ${game.marksFor(balls)} to reach ${target}`;
}
