// Change sets for corrections to stored games and outings. Building one does not change the state.
import type { ChangeSet } from "./change-set.js";
import { ChangeSetBuilder } from "./change-set-builder.js";
import { assertPlausibleDate } from "./dates.js";
import { applyEdit, type Edit } from "./edits.js";
import { createActionError, createConflictError, FieldError, type FieldName } from "./errors.js";
import { assertName, findPersonByName } from "./people.js";
import { createMatch } from "./played.js";
import {
  compareOutings,
  createEmptyGame,
  getTeamName,
  indexById,
  isDeepEqual,
  isSameKind,
  isSameName,
  listOutingGames,
  pickScore,
  toScore,
  updateRecord,
  type ActionContext,
  type Entry,
  type GameKind,
  type GameRecord,
  type Labels,
  type Outing,
  type Records,
} from "./records.js";
import type { State } from "./state.js";

/** The editable fields of a game, apart from its balls. */
export interface GameDetails extends Pick<GameRecord, "number" | "total" | "handicap" | "ball"> {
  readonly bowler: string;
  readonly team: string;
  readonly date: string | null;
  readonly event: string;
}

/** @throws {FieldError} if `total` is not a reachable score. */
export function assertTotal(total: number, kind: GameKind, field: FieldName): void {
  const { max } = createEmptyGame(kind);
  if (!Number.isInteger(total) || total < 0 || total > max) {
    throw new FieldError(field, `A total is a whole number up to ${max}.`);
  }
}

/** Returns whether two outings have the same date, event, practice flag and kind of game. */
export function isSameOccasion(a: Outing, b: Outing): boolean {
  return a.date === b.date && a.practice === b.practice && isSameKind(a, b) && isSameName(a.event, b.event);
}

function findLatestOuting({ outings, games }: Records, occasion: Outing): Outing | undefined {
  const candidates = [...outings.values()].filter((outing) => games.has(outing.id) && isSameOccasion(outing, occasion));
  return candidates.sort(compareOutings).at(-1);
}

/** Applies a user's edit. Clearing `source` keeps a later import of the file from reverting the edit by default. */
export function editGame(game: GameRecord, changes: Partial<GameRecord>, time: number): GameRecord {
  return updateRecord(game, { ...changes, source: null }, time);
}

/** @throws {PinfallError} if the edit is illegal or would remove a game's last ball. */
export function buildBallEditChangeSet(
  state: State,
  entries: readonly Entry[],
  edit: Edit,
  { time }: ActionContext,
): ChangeSet {
  const records = indexById(entries.map(({ game }) => game));
  const builder = new ChangeSetBuilder(state);
  for (const [gameId, game] of applyEdit(createMatch(entries), [...records.keys()], edit)) {
    if (game.balls.length === 0) throw createActionError("That is the game's only frame. Delete the game instead.");
    const record = records.get(gameId)!;
    builder.putGame(record, editGame(record, { ...toScore(game), left: record.left && !game.complete }, time));
  }
  return builder.build();
}

/** Returns the game of another bowler in the same outing that has the bowler and number of `details`. */
export function findGameToSwap(state: State, { game, outing }: Entry, details: GameDetails): GameRecord | undefined {
  const personId = findPersonByName(state, details.bowler)?.id;
  if (personId === game.person || !isSameOccasion(outing, { ...outing, ...details })) return undefined;
  return listOutingGames(state, outing.id).find(
    ({ person, number }) => person === personId && number === details.number,
  );
}

/** Swaps only the scores. Each bowler keeps their handicap, team and ball, unless `details` changes them. */
function swapScores(
  builder: ChangeSetBuilder,
  entry: Entry,
  other: GameRecord,
  details: GameDetails,
  time: number,
): void {
  const { game } = entry;
  const otherChanges = {
    ...pickScore(game),
    total: details.total,
    left: game.left,
    ...(details.handicap !== game.handicap && { handicap: details.handicap }),
    ...(details.ball !== game.ball && { ball: details.ball }),
    ...(details.team !== getTeamName(entry) && { teamId: builder.getOrCreateTeam(game.outing, details.team) }),
  };
  builder.putGame(game, editGame(game, { ...pickScore(other), left: other.left }, time));
  builder.putGame(other, editGame(other, otherChanges, time));
}

/**
 * Edits one game. Another date or event moves it to the latest outing that has them, or to a new one.
 *
 * @throws {FieldError} if the bowler, date or total is invalid.
 */
export function buildGameDetailsChangeSet(
  state: State,
  entry: Entry,
  details: GameDetails,
  { id, time }: ActionContext,
): ChangeSet {
  const { game, outing } = entry;
  const { bowler, date, event, team, number, total, handicap, ball } = details;
  if (bowler !== entry.person.name) assertName(bowler, "bowler");
  if (date !== outing.date) assertPlausibleDate(date, time);
  if (total !== null) assertTotal(total, outing, "total");

  const builder = new ChangeSetBuilder(state);
  const gameToSwap = findGameToSwap(state, entry, details);
  if (gameToSwap) {
    swapScores(builder, entry, gameToSwap, details, time);
    return builder.build();
  }

  const newOuting = { ...outing, id, date, event, teams: [], begun: time, changed: time };
  const target = isSameOccasion(outing, newOuting) ? outing : (findLatestOuting(state, newOuting) ?? newOuting);
  if (target === newOuting) builder.putOuting(newOuting);
  else if (!state.outings.has(target.id)) throw createConflictError();
  const person = bowler === entry.person.name ? game.person : builder.getOrCreatePerson(bowler, id);
  const teamId = builder.getOrCreateTeam(target.id, team);
  builder.putGame(game, editGame(game, { outing: target.id, person, teamId, number, total, handicap, ball }, time));

  // Within one series, a game that takes another's number gives it its own.
  if (target === outing && person === game.person && number !== game.number) {
    const displaced = listOutingGames(state, outing.id).find(
      (other) => other.person === person && other.number === number,
    );
    if (displaced) builder.putGame(displaced, editGame(displaced, { number: game.number }, time));
  }
  return builder.build();
}

/**
 * Changes an outing's date, labels and team names. Its series stay as they are.
 *
 * @throws {FieldError} if the date is implausible, or a team's name is empty or not unique.
 */
export function buildOutingLabelsChangeSet(
  state: State,
  outing: Outing,
  details: Labels & Pick<Outing, "date"> & Partial<Pick<Outing, "teams">>,
  { time }: ActionContext,
): ChangeSet {
  if (details.date !== outing.date) assertPlausibleDate(details.date, time);
  const teams = details.teams ?? [];
  for (const [index, { name }] of teams.entries()) {
    if (!name || teams.slice(0, index).some((other) => isSameName(other.name, name))) {
      throw new FieldError(`team:${index}`, "Each team needs a name of its own.");
    }
  }
  if (!isDeepEqual(state.outings.get(outing.id), outing)) throw createConflictError();
  const builder = new ChangeSetBuilder(state);
  builder.putOuting(updateRecord(outing, details, time));
  return builder.build();
}

function setDeleted(state: State, games: readonly GameRecord[], deleted: number | null, time: number): ChangeSet {
  const builder = new ChangeSetBuilder(state);
  for (const game of games) builder.putGame(game, updateRecord(game, { deleted }, time));
  return builder.build();
}

/** Moves `games` to the bin. */
export function buildDeleteChangeSet(state: State, games: readonly GameRecord[], { time }: ActionContext): ChangeSet {
  return setDeleted(state, games, time, time);
}

/** Restores `games` from the bin. */
export function buildRestoreChangeSet(state: State, games: readonly GameRecord[], { time }: ActionContext): ChangeSet {
  return setDeleted(state, games, null, time);
}

/** Deletes `entries` permanently, with the outings and people that nothing else refers to. */
export function buildPurgeChangeSet(state: State, entries: readonly Entry[]): ChangeSet {
  const builder = new ChangeSetBuilder(state);
  for (const { game, outing, person } of entries) {
    builder.putGame(game, null);
    builder.removeOuting(outing);
    builder.removePerson(person);
  }
  return builder.build();
}
