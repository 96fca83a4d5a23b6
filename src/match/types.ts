import type { Game } from "../game/game.js";
import type { BallsInput, GameJSON } from "../game/types.js";
import type { RulesName } from "../rules/rule-sets.js";

/** A bowler with details, as `Match.from` takes them. */
export interface BowlerDetails {
  readonly name: string;
  /** The pins added to this game; 0 by default. */
  readonly handicap?: number | null | undefined;
  readonly team?: string | null | undefined;
  /** Their game so far, or its balls. */
  readonly game?: Game | BallsInput | null | undefined;
  /** If true, the bowler has left and gets no more turns. */
  readonly left?: boolean | undefined;
}

/** A bowler: a name, or details such as `{ name: "Ana", handicap: 20 }`. */
export type BowlerInput = string | BowlerDetails;

/** A bowler of a match. */
export interface Bowler {
  readonly name: string;
  readonly handicap: number;
  readonly team: string | null;
  readonly game: Game;
  readonly left: boolean;
  /** The game's current score, plus the handicap. */
  readonly total: number;
  /** From 1. Equal totals share a place. */
  readonly place: number;
}

/** The games of a team, or of one bowler, summed and ranked against the other sides. */
export interface Side {
  readonly name: string;
  /** Without handicap. */
  readonly scratch: number;
  /** With handicap. */
  readonly total: number;
  /** The maximum `total` that is still possible. */
  readonly max: number;
  /** From 1. Equal totals share a place. */
  readonly place: number;
  /** The pins needed to pass the highest current total of the other sides: 1 when level, 0 when ahead. */
  readonly needs: number;
}

/** A match as plain data. `Match.fromJSON` reads the bowlers, and recomputes the rest. */
export interface MatchJSON {
  readonly rules: RulesName;
  readonly frameCount: number;
  readonly complete: boolean;
  readonly up: number | null;
  readonly bowlers: readonly (Omit<Bowler, "game"> & { readonly game: GameJSON })[];
  readonly teams: readonly Side[];
}
