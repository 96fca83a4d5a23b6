// Ball edits on the lane, with the stored undo and redo stacks. Undo stops at the first ball of the game.
import { ChangeSetBuilder } from "./change-set-builder.js";
import { applyEdit, getLineIndex, type Edit } from "./edits.js";
import {
  createLaneMatch,
  getLaneGameNumber,
  getLaneGames,
  getLaneOuting,
  getSlotIds,
  hasOutingExpired,
} from "./lane.js";
import { assertValidScore, EMPTY_GAME, pickScore, toScore, updateRecord, type ActionContext } from "./records.js";
import { updateLane, type State, type UndoStep } from "./state.js";

const MAX_UNDO_STEPS = 200;

/** Returns the state after `step`, and the step that reverts it. */
function applyStep(state: State, step: UndoStep, { id, time }: ActionContext): [State, UndoStep] {
  const { lane } = state;
  const builder = new ChangeSetBuilder(state);
  const lineUp = [...lane.lineUp];
  const games = getLaneGames(state);
  const previousScores = step.scores.map(([slotId, score]) => {
    const index = getLineIndex(getSlotIds(state), slotId);
    const slot = lineUp[index]!;
    const { person, handicap, teamId, ball, left } = slot;
    const before = games[index] ?? null;
    const record = before ?? {
      ...EMPTY_GAME,
      id: `${id}-${index}`,
      outing: lane.outing,
      number: getLaneGameNumber(state),
      ...{ person, handicap, teamId, ball, left },
    };
    const after = score.marks ? updateRecord(record, { ...score, source: null }, time) : null;
    if (after) assertValidScore(after, getLaneOuting(state));
    if (before ?? after) builder.putGame(before, after);
    lineUp[index] = { ...slot, game: after?.id ?? null };
    return [slotId, pickScore(record)] as const;
  });
  // `active` stays unchanged once the outing has expired, so that the next game starts a new outing.
  builder.lane = { ...lane, lineUp, up: step.up, active: hasOutingExpired(state, time) ? lane.active : time };
  return [builder.apply(), { scores: previousScores, up: lane.up }];
}

function setStacks(state: State, past: readonly UndoStep[], future: readonly UndoStep[]): State {
  return updateLane(state, { past: past.slice(-MAX_UNDO_STEPS), future });
}

export function applyLaneEdit(state: State, edit: Edit, context: ActionContext): State {
  const games = applyEdit(createLaneMatch(state), getSlotIds(state), edit);
  const scores = games.map(([slotId, game]) => [slotId, toScore(game)] as const);
  if (edit.type !== "bowl") {
    const [next, undoStep] = applyStep(state, { scores, up: state.lane.up }, context);
    return setStacks(next, [...state.lane.past, undoStep], []);
  }
  // A bowler keeps the turn until the frame ends, and gets it back when the ball is undone.
  const isMidFrame = games.some(([, { next }]) => next && next.ball > 1);
  const [next, undoStep] = applyStep(state, { scores, up: isMidFrame ? edit.line : null }, context);
  return setStacks(next, [...state.lane.past, { ...undoStep, up: edit.line }], []);
}

export function undoLaneEdit(state: State, context: ActionContext): State {
  const { past, future } = state.lane;
  if (past.length === 0) return state;
  const [next, redoStep] = applyStep(state, past.at(-1)!, context);
  return setStacks(next, past.slice(0, -1), [redoStep, ...future]);
}

export function redoLaneEdit(state: State, context: ActionContext): State {
  const { past, future } = state.lane;
  if (future.length === 0) return state;
  const [next, undoStep] = applyStep(state, future[0]!, context);
  return setStacks(next, [...past, undoStep], future.slice(1));
}

export function clearUndoStacks(state: State): State {
  return setStacks(state, [], []);
}

/** Removes from both stacks the scores of slots that are no longer in the line-up. */
export function pruneUndoStacks(state: State): State {
  const slotIds = getSlotIds(state);
  const pruneSteps = (steps: readonly UndoStep[]): UndoStep[] =>
    steps
      .map((step) => ({ ...step, scores: step.scores.filter(([slotId]) => slotIds.includes(slotId)) }))
      .filter(({ scores }) => scores.length > 0);
  return setStacks(state, pruneSteps(state.lane.past), pruneSteps(state.lane.future));
}
