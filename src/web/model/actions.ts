// The reducer. Every change to the state is a serializable action, so it can be rendered at once and then replayed on
// the stored state, which another window may have changed in the meantime.
import { applyChangeSet, type ChangeSet } from "./change-set.js";
import { ChangeSetBuilder } from "./change-set-builder.js";
import { createActionError } from "./errors.js";
import {
  advanceToNextGame,
  createLaneMatch,
  getLaneGames,
  isLaneGameStarted,
  refreshHandicaps,
  rollOverIdleOuting,
  setBowlerLeft,
} from "./lane.js";
import { getDefaultName } from "./people.js";
import { assertHandicapRule } from "./preferences.js";
import { assertValidScore, createEmptyGame, isSameKind, type ActionContext } from "./records.js";
import type { ACTION_SCHEMA, Infer, LANE_PAYLOAD_SCHEMA } from "./schemas.js";
import { applySetup } from "./setup.js";
import { INITIAL_STATE, updateLane, type State } from "./state.js";
import { applyLaneEdit, clearUndoStacks, redoLaneEdit, undoLaneEdit } from "./undo-stack.js";

const MAX_APPLIED_IDS = 500;

export type Action = Infer<typeof ACTION_SCHEMA>;
export type ActionPayload = Action["intent"];

/** Keeps out of the state any game that could not be scored, such as one from a damaged journal. */
function assertScorable(state: State, { outings, games }: ChangeSet): void {
  for (const [before, after] of outings) {
    if (!after || (before && isSameKind(before, after))) continue;
    createEmptyGame(after);
    if (before) for (const game of state.games.get(after.id) ?? []) assertValidScore(game, after);
  }
  for (const [, game] of games) if (game) assertValidScore(game, state.outings.get(game.outing)!);
}

/** Applies `changeSet`, then updates the lane if its games were affected. */
function reduceChangeSet(before: State, changeSet: ChangeSet, actionId: string): State {
  const after = applyChangeSet(before, changeSet);
  assertScorable(after, changeSet);
  if (after.lane !== before.lane) return after;

  const [gamesBefore, gamesAfter] = [getLaneGames(before), getLaneGames(after)];
  // Deleting or moving a line of a finished game must not reopen that game.
  if (gamesBefore.some((game, index) => game && !gamesAfter[index]) && createLaneMatch(before).complete) {
    return refreshHandicaps(advanceToNextGame(after, actionId));
  }
  const haveBallsChanged = gamesBefore.some((game, index) => game?.marks !== gamesAfter[index]?.marks);
  const next = haveBallsChanged ? clearUndoStacks(after) : after;
  return isLaneGameStarted(next) ? next : refreshHandicaps(next);
}

function resetLane(state: State, actionId: string): State {
  const builder = new ChangeSetBuilder(state);
  const person = builder.getOrCreatePerson(getDefaultName(1), actionId);
  const { lane } = INITIAL_STATE;
  builder.lane = { ...lane, id: actionId, lineUp: lane.lineUp.map((slot) => ({ ...slot, person })) };
  return builder.apply();
}

function reduceLanePayload(state: State, payload: Infer<typeof LANE_PAYLOAD_SCHEMA>, context: ActionContext): State {
  switch (payload.type) {
    case "select":
      return updateLane(state, { up: payload.line });
    case "setLeft":
      return setBowlerLeft(state, payload.line, payload.left, context.time);
    case "undo":
      return undoLaneEdit(state, context);
    case "redo":
      return redoLaneEdit(state, context);
    case "nextGame":
      return isLaneGameStarted(state) || createLaneMatch(state).complete
        ? refreshHandicaps(advanceToNextGame(state, context.id))
        : state;
    default:
      return applyLaneEdit(state, payload, context);
  }
}

function reduceAction(state: State, action: Action): State {
  const payload = action.intent;
  switch (payload.type) {
    case "prefer": {
      const preferences = { ...state.preferences, ...payload.preferences };
      assertHandicapRule(preferences.handicap);
      return { ...state, preferences };
    }
    case "revise":
      return reduceChangeSet(state, payload.revision, action.id);
    case "setUp":
      return applySetup(state, payload, action);
    case "startAfresh":
      return resetLane(state, action.id);
    default:
      if (action.seen !== state.lane.id) throw createActionError("It has moved on to another game.");
      return reduceLanePayload(rollOverIdleOuting(state, action), payload, action);
  }
}

/**
 * Returns the state after `action`, or `state` itself if the action was already applied.
 *
 * @throws {PinfallError} if the action is invalid in this state.
 */
export function applyAction(state: State, action: Action): State {
  if (state.applied.includes(action.id)) return state;
  return { ...reduceAction(state, action), applied: [...state.applied, action.id].slice(-MAX_APPLIED_IDS) };
}
