// The game in progress. Each bowler's game is an ordinary record from its first ball; the lane refers to it by id.
import { Match } from "../../index.js";
import type { ChangeSet } from "./change-set.js";
import { ChangeSetBuilder } from "./change-set-builder.js";
import { toLocalDate } from "./dates.js";
import { getLineIndex } from "./edits.js";
import { createActionError } from "./errors.js";
import { computeHandicapFromAverage } from "./handicaps.js";
import { getDisplayName } from "./people.js";
import {
  createEmptyGame,
  EMPTY_OUTING,
  findTeamName,
  listOutingGames,
  parseStoredGame,
  updateRecord,
  type ActionContext,
  type GameRecord,
  type Outing,
} from "./records.js";
import { updateLane, type Lane, type LineUpSlot, type State } from "./state.js";

/** An outing ends after this long without a ball. It does not end at midnight. */
export const MAX_IDLE_MS = 4 * 60 * 60 * 1000;

export function getLaneOuting({ outings, lane }: State): Outing {
  return outings.get(lane.outing) ?? EMPTY_OUTING;
}

export function getSlotIds({ lane }: State): string[] {
  return lane.lineUp.map(({ id }) => id);
}

/** Returns each slot's game; `undefined` before its first ball, and after it was deleted or given to another person. */
export function getLaneGames(state: State): (GameRecord | undefined)[] {
  const games = listOutingGames(state, state.lane.outing);
  return state.lane.lineUp.map((slot) =>
    games.find(({ id, person, total }) => id === slot.game && person === slot.person && total === null),
  );
}

export function isLaneGameStarted(state: State): boolean {
  return getLaneGames(state).some(Boolean);
}

/** Returns whether the lane's outing has a game besides those in progress, counting the bin. */
export function hasEarlierOutingGames(state: State): boolean {
  const laneGames = getLaneGames(state);
  return state.games.get(state.lane.outing)?.some((game) => !laneGames.includes(game)) ?? false;
}

function getMaxNumber(games: readonly (GameRecord | undefined)[]): number {
  return games.reduce((max, game) => Math.max(max, game?.number ?? 0), 0);
}

/**
 * Returns the number for a new lane game in the outing. Games in the bin keep their numbers, so that restoring one
 * puts it back in place. Totals of people who are not in the line-up do not count.
 */
export function getNextGameNumber({ games, lane }: State, outingId: string): number {
  const isRelevant = ({ person, total }: GameRecord): boolean =>
    total === null || lane.lineUp.some((slot) => slot.person === person);
  return 1 + getMaxNumber(games.get(outingId)?.filter(isRelevant) ?? []);
}

export function getLaneGameNumber(state: State): number {
  return getMaxNumber(getLaneGames(state)) || getNextGameNumber(state, state.lane.outing);
}

export function createLaneMatch(state: State): Match {
  const outing = getLaneOuting(state);
  const games = getLaneGames(state);
  const bowlers = state.lane.lineUp.map((slot, index) => {
    const record = games[index];
    const { handicap, teamId, left } = record ?? slot;
    return {
      name: getDisplayName(state.people.get(slot.person)!),
      handicap,
      team: findTeamName(outing, teamId) || null,
      game: record ? parseStoredGame(record, outing) : createEmptyGame(outing),
      left,
    };
  });
  return Match.from(bowlers);
}

export function hasOutingExpired({ lane }: State, time: number): boolean {
  return Math.abs(time - lane.active) > MAX_IDLE_MS;
}

/** Recomputes the slots' handicaps that were not typed. A started game keeps the handicap in its record. */
export function refreshHandicaps(state: State): State {
  const outing = getLaneOuting(state);
  const lineUp = state.lane.lineUp.map((slot) =>
    slot.typed ? slot : { ...slot, handicap: computeHandicapFromAverage(state, outing, slot.person) ?? 0 },
  );
  return updateLane(state, { lineUp });
}

function expireProvisionalHandicaps(state: State): State {
  const outing = getLaneOuting(state);
  const hasExpired = ({ provisional, person }: LineUpSlot): boolean =>
    provisional && computeHandicapFromAverage(state, outing, person) !== null;
  const lineUp = state.lane.lineUp.map((slot) =>
    hasExpired(slot) ? { ...slot, typed: false, provisional: false } : slot,
  );
  return updateLane(state, { lineUp });
}

/** Returns a successor to the lane's outing. The lane, pattern and notes are inherited only if unused. */
export function createNextOuting(state: State, { id, time }: ActionContext): Outing {
  const current = getLaneOuting(state);
  return {
    ...current,
    ...(state.games.has(current.id) && { lane: "", pattern: "", notes: "" }),
    id,
    date: toLocalDate(time),
    week: null,
    frameCount: EMPTY_OUTING.frameCount,
    teams: current.teams.filter((team) => state.lane.lineUp.some(({ teamId }) => teamId === team.id)),
    begun: time,
    changed: time,
  };
}

/** Starts a new outing if no game is in progress and the lane has no outing, or has been idle for `MAX_IDLE_MS`. */
export function rollOverIdleOuting(state: State, context: ActionContext): State {
  const isOutingOpen = !hasOutingExpired(state, context.time) && state.outings.has(state.lane.outing);
  if (isOutingOpen || isLaneGameStarted(state)) return state;
  const builder = new ChangeSetBuilder(state);
  builder.removeOuting(getLaneOuting(state));
  builder.putOuting(createNextOuting(state, context));
  builder.lane = {
    ...state.lane,
    outing: context.id,
    previousOuting: null,
    active: context.time,
    past: [],
    future: [],
  };
  return refreshHandicaps(expireProvisionalHandicaps(builder.apply()));
}

/** Moves the lane to the next game, with the id `laneId`. Bowlers who left are removed, unless all of them left. */
export function advanceToNextGame(state: State, laneId: string): State {
  const games = getLaneGames(state);
  const remainingSlots = state.lane.lineUp.filter((slot, index) => !(games[index] ?? slot).left);
  const slots = remainingSlots.length > 0 ? remainingSlots : state.lane.lineUp;
  const lineUp = slots.map((slot) => ({ ...slot, game: null, left: false }));
  return updateLane(state, { id: laneId, lineUp, up: null, past: [], future: [] });
}

export function setBowlerLeft(state: State, slotId: string, left: boolean, time: number): State {
  const index = getLineIndex(getSlotIds(state), slotId);
  const game = getLaneGames(state)[index];
  const builder = new ChangeSetBuilder(state);
  if (game) builder.putGame(game, updateRecord(game, { left }, time));
  builder.lane = { ...state.lane, lineUp: state.lane.lineUp.with(index, { ...state.lane.lineUp[index]!, left }) };
  return builder.apply();
}

/**
 * Returns to `lane`, an unfinished game that was set aside for the next game.
 *
 * @throws {PinfallError} if the next game has a ball.
 */
export function buildResumeGameChangeSet(state: State, lane: Lane): ChangeSet {
  if (isLaneGameStarted(state)) throw createActionError("The next game has begun. Finish the other one in History.");
  const builder = new ChangeSetBuilder(state);
  builder.lane = lane;
  return builder.build();
}
