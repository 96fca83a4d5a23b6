// Detects the notation form of a whole text before parsing, so that one typo cannot change how the rest is read.
import type { RuleSet } from "../rules/rule-sets.js";
import { BALL_CHARACTERS, DASHES } from "./symbols.js";

export type TextForm =
  | "balls" // 10 7 3 9 0, or X 7 / 9 -
  | "bracketed" // [10, 7, 3]
  | "lists" // [[10], [7, 3]]
  | "dashed" // 10-7-3
  | "frames" // X 7/ 9-
  | "bars" // X | 7 / | 9 -
  | "unbroken"; // X7/9-

/** Whether `form` has a separator after every ball. */
export function isBallPerToken(form: TextForm): boolean {
  return form === "balls" || form === "bracketed" || form === "dashed";
}

const NESTED_LIST_START = /^\s*\[\s*\[/;
const IN_BRACKETS = /^\s*(\[[^[\](){}]*\]|\([^[\](){}]*\)|\{[^[\](){}]*\})\s*$/;

// These patterns search for a counter-example, so they stop early and need no backtracking stack on long text.
const JOINING_DASH = `(?:[${DASHES}]|\\s+[${DASHES}]\\s+)`;
const NOT_DASHED = new RegExp(`^\\s*[^\\s\\d]|\\d(?!${JOINING_DASH}\\d|(?<=1)0|\\s*$)`);
const ADJACENT_BALLS = new RegExp(`[${BALL_CHARACTERS})][${BALL_CHARACTERS}sS(](?<!10)`);
const SEPARATED = /[^\s,;][\s,;]+[^\s,;]/;
const STRIKE_OR_SPARE = /[x/]/i;
/** A spare followed by another frame. This one test identifies the `frames` form of most games. */
const SPARE_BEFORE_FRAME = /\d\/ [\dX-]/;
const NOT_COUNTS = /[^\d\s,;]/;

export function detectTextForm(text: string, rules: RuleSet): TextForm {
  if (text.includes("|")) return "bars";
  if (SPARE_BEFORE_FRAME.test(text)) return "frames";
  if (NESTED_LIST_START.test(text)) return "lists";
  const mayBeCounts = !STRIKE_OR_SPARE.test(text);
  if (mayBeCounts && rules.ballsPerFrame === 2 && !NOT_DASHED.test(text)) return "dashed";
  if (mayBeCounts && IN_BRACKETS.test(text)) return "bracketed";
  if (!ADJACENT_BALLS.test(text) || (mayBeCounts && isCountsWithTypo(text, rules))) return "balls";
  return SEPARATED.test(text) ? "frames" : "unbroken";
}

/** Text such as `8 2 19 6` is invalid in every form. Parsing it as counts locates the error at the `19`. */
function isCountsWithTypo(text: string, rules: RuleSet): boolean {
  if (NOT_COUNTS.test(text)) return false;
  // Among whole frames, only the two fill balls can stand alone without being strikes.
  // The limit of 4 stops the split at the third single digit.
  return text.split(new RegExp(`\\b[0-${rules.strikePins - 1}]\\b`), 4).length > 3;
}
