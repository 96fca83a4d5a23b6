// The outcome of validating one game, and its constructors.
import type { Game } from "../../game/game.js";
import type { Status } from "../../game/played-game.js";
import type { Absence } from "../cells/scores.js";

export interface ValidationResult {
  readonly status: Status;
  readonly problem: string | null;
  readonly total: number | null;
  readonly stated: number | null;
  readonly game: Game | null;
  readonly vacant: boolean;
}

export function createValidResult(total: number, stated: number | null, game: Game | null): ValidationResult {
  return { status: game ? "ok" : "total-only", problem: null, total, stated, game, vacant: false };
}

export function createInvalidResult(problem: string, stated: number | null = null): ValidationResult {
  return { status: "invalid", problem, total: null, stated, game: null, vacant: false };
}

export function createAbsentResult(absence: Absence, stated: number | null): ValidationResult {
  return { status: "absent", problem: null, total: null, stated, game: null, vacant: absence === "vacant" };
}

/** Returns a copy of `result` with the given `status`, and with `problem` before any existing problem. */
export function addProblem(result: ValidationResult, status: Status, problem: string): ValidationResult {
  return { ...result, status, problem: result.problem ? `${problem} ${result.problem}` : problem };
}
