/**
 * The category of a `PinfallError`.
 *
 * - `bad-pins`: not a whole number from zero up, or a pin that is not standing
 * - `too-many-pins`: more pins than are standing
 * - `game-over`: a ball after the last
 * - `unfinished`: a finished game or a whole frame was needed
 * - `bad-mark`: text that cannot be read
 * - `ambiguous`: text that can be read two ways
 * - `bad-option`: an invalid argument or option, such as an unknown rule set
 * - `too-large`: input past a stated limit
 * - `bad-file`: a file whose format or layout cannot be understood
 * - `bad-encoding`: a file whose bytes are not text in the expected encoding
 */
export type ErrorCode =
  | "bad-pins"
  | "too-many-pins"
  | "game-over"
  | "unfinished"
  | "bad-mark"
  | "ambiguous"
  | "bad-option"
  | "too-large"
  | "bad-file"
  | "bad-encoding";

export interface ErrorLocation {
  readonly frame?: number | undefined;
  readonly ball?: number | undefined;
  readonly offset?: number | undefined;
}

/** The error for all invalid input. It has a `message` for users, a `code` for programs, and the error's location. */
export class PinfallError extends Error {
  override readonly name = "PinfallError";
  declare readonly code: ErrorCode;
  /** The frame that contains the error, from 1. */
  declare readonly frame: number | undefined;
  /** The invalid ball's number within its frame, from 1. */
  declare readonly ball: number | undefined;
  /** The index of the error in the text, from 0, when the game was given as text. */
  declare readonly offset: number | undefined;

  constructor(code: ErrorCode, reason: string, { frame, ball, offset }: ErrorLocation = {}) {
    super(frame ? `Frame ${frame}${ball ? `, ball ${ball}` : ""}: ${reason}` : reason);
    Object.assign(this, { code, frame, ball, offset });
  }
}

/** Formats any value for an error message. Strings are quoted and truncated; objects are named by type. */
export function quoteValue(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "an array";
  if (typeof value === "object" && value !== null) return "an object";
  return ["function", "symbol", "bigint"].includes(typeof value) ? `a ${typeof value}` : String(value);
}

/**
 * Calls a function, and returns a `PinfallError` instead of throwing it.
 *
 * @param action - The function to call.
 * @returns Its result, or the `PinfallError` that it threw.
 * @throws Any other error that it throws.
 * @example
 * const next = attempt(() => game.roll(key));
 * if (next instanceof PinfallError) show(next.message);
 */
export function attempt<T>(action: () => T): T | PinfallError {
  if (typeof action !== "function") {
    throw new PinfallError("bad-option", `attempt: action must be a function, received ${quoteValue(action)}.`);
  }
  try {
    return action();
  } catch (error) {
    if (error instanceof PinfallError) return error;
    throw error;
  }
}
