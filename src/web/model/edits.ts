// Edits to the balls of a scoresheet, whether it is on the lane or in the history.
import { attempt, PinfallError, type BallInput, type Game, type Match, type RulesName } from "../../index.js";
import { createActionError } from "./errors.js";
import { createEmptyGame } from "./records.js";
import type { EDIT_SCHEMA, Infer } from "./schemas.js";

export type Edit = Infer<typeof EDIT_SCHEMA>;

export function getFrameBalls(game: Game, frame: number): BallInput[] {
  return game.balls.filter((ball) => ball.frame === frame);
}

/** @throws {PinfallError} if a ball would be illegal, or in another frame, under `rules`. */
export function convertToRules(game: Game, rules: RulesName): Game {
  const converted = attempt(() =>
    game.frames.reduce(
      (result, _, index) => result.insertFrame(index + 1, getFrameBalls(game, index + 1)),
      createEmptyGame({ rules, frameCount: game.frameCount }),
    ),
  );
  if (converted instanceof PinfallError) {
    throw createActionError("The balls so far do not fit those rules. Start the next game with them.");
  }
  return converted;
}

/** @throws {PinfallError} if `lineIds` does not contain `lineId`. */
export function getLineIndex(lineIds: readonly string[], lineId: string): number {
  const index = lineIds.indexOf(lineId);
  if (index < 0) throw createActionError("That bowler is no longer on the sheet.");
  return index;
}

function editMatch(match: Match, lineIds: readonly string[], edit: Edit): Match {
  const index = getLineIndex(lineIds, edit.line);
  const { game } = match.bowlers[index]!;
  switch (edit.type) {
    case "bowl":
      return match.roll(edit.ball, index);
    case "replace":
      return match.withGame(index, game.withFrame(edit.frame, edit.balls));
    case "insert":
      return match.withGame(index, game.insertFrame(edit.frame, edit.balls));
    case "remove":
      return match.withGame(index, game.withoutFrame(edit.frame));
    case "swap":
      return match.swapFrame(edit.frame, index, getLineIndex(lineIds, edit.other));
    case "move":
      return match.moveFrame(edit.frame, index, getLineIndex(lineIds, edit.other));
  }
}

/** Returns the games that `edit` changes. `lineIds` has one id for each bowler of `match`. */
export function applyEdit(match: Match, lineIds: readonly string[], edit: Edit): [lineId: string, game: Game][] {
  const { bowlers } = editMatch(match, lineIds, edit);
  return bowlers.flatMap(({ game }, index) => (game === match.bowlers[index]!.game ? [] : [[lineIds[index]!, game]]));
}
