// Lossless serialization of a game as two short strings, used by the clean log and by the page's database and links.
import { formatBall, formatBalls } from "../notation/format.js";
import { resolveLeave, type Leave } from "../rules/deck.js";
import { PinfallError, quoteValue } from "../rules/errors.js";
import type { Delivery } from "../rules/state-graph.js";
import { assertOptionalString, createOptionError } from "../rules/options.js";
import { advancePosition } from "../rules/position.js";
import { resolveGameConfig, type GameOptions } from "../rules/game-config.js";
import { PINS } from "../rules/transition.js";
import { Game } from "./game.js";
import { createHistory, listDeliveries, extendHistory } from "./history.js";
import { attachLeave } from "./input.js";

/** A game serialized as two short strings. */
export interface Transcript {
  readonly marks: string;
  /** One space-separated token per ball: `7-10`, `0` for no pins, `?` for unknown. Empty if no leave is known. */
  readonly leaves: string;
}

function isNoTapStrike({ transition }: Delivery): boolean {
  return transition.kind === "strike" && transition.pins < PINS;
}

/** Formats a no-tap strike as its pin count, which an X would lose. Bars between frames keep that unambiguous. */
function formatLosslessBall(delivery: Delivery): string {
  return (
    (isNoTapStrike(delivery) ? delivery.transition.pins : formatBall(delivery)) +
    (delivery.transition.endsFrame ? "|" : "")
  );
}

function formatLeaveToken(standing: readonly number[] | null): string {
  return standing ? standing.join("-") || "0" : "?";
}

/**
 * Serializes a game without loss, in about a twentieth of the size of its JSON. `fromTranscript` is the inverse.
 *
 * @param game - A game, finished or not.
 * @returns Its marks and leaves.
 * @throws {PinfallError} `bad-option` if `game` is not a `Game`.
 * @example
 * transcribe(Game.from([10, { standing: [7, 10] }])); // { marks: "X S8", leaves: "? 7-10" }
 */
export function transcribe(game: Game): Transcript {
  if (!(game instanceof Game)) throw createOptionError("transcribe: game must be a Game", game);
  const deliveries = listDeliveries(game.history);
  return {
    marks: deliveries.some(isNoTapStrike)
      ? deliveries.map(formatLosslessBall).join("").replace(/\|?$/, "|")
      : formatBalls(deliveries),
    leaves: deliveries.some(({ standing }) => standing)
      ? deliveries.map(({ standing }) => formatLeaveToken(standing)).join(" ")
      : "",
  };
}

export function parseLeave(text: string, frame?: number): number[] {
  if (text === "0") return [];
  if (!/^\d\d?(?:[-,;/.\s]+\d\d?)*$/.test(text)) {
    throw new PinfallError("bad-pins", `${quoteValue(text)} is not a list of standing pins, such as 7-10.`, { frame });
  }
  return text.split(/\D+/).map(Number);
}

/** Keyed by the canonical token, so it has at most 1,024 entries. */
const leavesByToken = new Map<string, Leave>();

function parseAndCacheLeave(token: string): Leave {
  const leave = resolveLeave(parseLeave(token));
  leavesByToken.set(formatLeaveToken(leave.pins), leave);
  return leave;
}

/** Equivalent to `text.split(" ")`, in a third of the time. */
function splitAtSpaces(text: string): string[] {
  const tokens: string[] = [];
  let start = 0;
  for (let end = text.indexOf(" "); end >= 0; end = text.indexOf(" ", start)) {
    tokens.push(text.slice(start, end));
    start = end + 1;
  }
  tokens.push(text.slice(start));
  return tokens;
}

export function applyLeaves(game: Game, leaves: string): Game {
  if (!leaves) return game;
  const deliveries = listDeliveries(game.history);
  const tokens = splitAtSpaces(leaves);
  if (tokens.length !== deliveries.length) {
    throw new PinfallError("bad-pins", `There are ${deliveries.length} balls, but leaves for ${tokens.length}.`);
  }
  const config = resolveGameConfig(game);
  const start = createHistory(config.start);
  const segment: Delivery[] = [];
  let history = start;
  for (const ball of deliveries) {
    const token = tokens[segment.length]!;
    segment.push(
      token === "?" ? ball : attachLeave(history, ball, leavesByToken.get(token) ?? parseAndCacheLeave(token)),
    );
    history = extendHistory(start, segment, advancePosition(history, ball.transition));
  }
  return Game.fromHistory(history, config);
}

/**
 * Restores a game from the result of `transcribe`, and validates every ball.
 *
 * @param transcript - The marks and leaves.
 * @param options - The rule set and the number of frames, which a transcript does not contain.
 * @returns The game.
 * @throws {PinfallError} if the marks or leaves are unreadable or impossible.
 */
export function fromTranscript(transcript: Transcript, options?: GameOptions): Game {
  if (typeof transcript?.marks !== "string") {
    throw createOptionError("fromTranscript: transcript must be { marks, leaves }", transcript);
  }
  assertOptionalString(transcript.leaves, "leaves");
  return applyLeaves(Game.from(transcript.marks, options), transcript.leaves);
}
