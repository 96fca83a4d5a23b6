// Applies the Bowlers form to the lane. Only the fields that the user changed are applied (a three-way merge), so a
// form that was left open overwrites nothing newer.
import { nameKey } from "../../index.js";
import { applyChangeSet } from "./change-set.js";
import { ChangeSetBuilder } from "./change-set-builder.js";
import { convertToRules } from "./edits.js";
import { createActionError, FieldError } from "./errors.js";
import { computeEventAverage } from "./handicaps.js";
import {
  advanceToNextGame,
  createLaneMatch,
  createNextOuting,
  getLaneGames,
  getLaneOuting,
  getNextGameNumber,
  hasEarlierOutingGames,
  isLaneGameStarted,
  refreshHandicaps,
  rollOverIdleOuting,
} from "./lane.js";
import { findPersonByName, getDefaultName } from "./people.js";
import { assertHandicapRule } from "./preferences.js";
import {
  findTeamName,
  indexById,
  isDeepEqual,
  isSameName,
  listOutingGames,
  parseStoredGame,
  pickChangedFields,
  pickLabels,
  toScore,
  updateRecord,
  type ActionContext,
  type Team,
} from "./records.js";
import { buildRenameChangeSet } from "./rename-person.js";
import type { Infer, LINE_UP_ROW_SCHEMA, SETUP_FORM_SCHEMA, SETUP_REQUEST_SCHEMA } from "./schemas.js";
import { createSlot, MAX_BOWLERS, type LineUpSlot, type State } from "./state.js";
import { clearUndoStacks, pruneUndoStacks } from "./undo-stack.js";

export type LineUpRow = Infer<typeof LINE_UP_ROW_SCHEMA>;
export type SetupForm = Infer<typeof SETUP_FORM_SCHEMA>;
export type OutingDetails = SetupForm["details"];
type SetupRequest = Infer<typeof SETUP_REQUEST_SCHEMA>;

/** Returns the state that the form edits: the game in progress, or the next one if it is over or `nextGame` is set. */
export function getSetupTargetState(state: State, context: ActionContext, nextGame = false): State {
  const shouldAdvance = createLaneMatch(state).complete || (nextGame && isLaneGameStarted(state));
  return rollOverIdleOuting(shouldAdvance ? advanceToNextGame(state, context.id) : state, context);
}

export function createSetupForm(state: State): SetupForm {
  const outing = getLaneOuting(state);
  const games = getLaneGames(state);
  const rows = state.lane.lineUp.map((slot, index): LineUpRow => {
    const { handicap, teamId, ball, left } = games[index] ?? slot;
    return {
      id: slot.id,
      name: state.people.get(slot.person)!.name,
      handicap: slot.typed || handicap !== slot.handicap ? handicap : null,
      team: findTeamName(outing, teamId),
      teamId,
      ball,
      left,
      renaming: false,
    };
  });
  return { rows, details: { ...pickLabels(outing), rules: outing.rules, handicapRule: outing.handicapRule } };
}

/** Returns whether the person in the slot has a game besides the one in progress. */
export function hasEarlierGames(state: State, slotId: string): boolean {
  const slot = state.lane.lineUp.find(({ id }) => id === slotId);
  return [...state.games.values()].some((games) =>
    games.some(({ id, person }) => person === slot?.person && id !== slot.game),
  );
}

/** Applies the form's changes to the current rows. A row whose game has started cannot be removed. */
function mergeRows(state: State, { from, to }: SetupRequest): LineUpRow[] {
  const [openedRows, savedRows] = [indexById(from.rows), indexById(to.rows)];
  const games = getLaneGames(state);
  const currentRows = createSetupForm(state).rows;
  const rows = currentRows
    .filter(({ id }, index) => savedRows.has(id) || !openedRows.has(id) || games[index])
    .map((row) => ({ ...row, ...pickChangedFields(openedRows.get(row.id) ?? row, savedRows.get(row.id) ?? {}) }))
    .concat([...savedRows.values()].filter(({ id }) => !openedRows.has(id) && !indexById(currentRows).has(id)));

  const savedIds = [...savedRows.keys()];
  const getRank = ({ id }: LineUpRow): number => (savedRows.has(id) ? savedIds.indexOf(id) : savedIds.length);
  const wasReordered = from.rows.some(({ id }, index) => id !== savedIds[index]);
  return wasReordered ? rows.sort((a, b) => getRank(a) - getRank(b)) : rows;
}

/** Gives each unnamed row a default name that neither another row nor a bowler of the outing has. */
function assignDefaultNames(state: State, rows: readonly LineUpRow[]): LineUpRow[] {
  const outingPeople = listOutingGames(state, state.lane.outing).map(({ person }) => state.people.get(person)!);
  const usedKeys = new Set([...rows, ...outingPeople].map(({ name }) => nameKey(name)));
  let number = 0;
  return rows.map((row) => {
    if (row.name) return row;
    do number++;
    while (usedKeys.has(nameKey(getDefaultName(number))));
    return { ...row, name: getDefaultName(number) };
  });
}

function applyRename(state: State, row: LineUpRow, context: ActionContext): State {
  const slot = state.lane.lineUp.find(({ id }) => id === row.id);
  const person = slot && state.people.get(slot.person)!;
  if (!person || person.name === row.name) return state;
  const namesake = findPersonByName(state, row.name);
  // Typing another row's name swaps the slots. Respelling a name changes earlier games only on request.
  const isRename =
    namesake === person
      ? row.renaming || (isSameName(row.name, person.name) && !hasEarlierGames(state, row.id))
      : row.renaming && !state.lane.lineUp.some((other) => other.person === namesake?.id);
  if (!isRename) return state;
  const name = namesake && namesake !== person ? namesake.name : row.name;
  return applyChangeSet(state, buildRenameChangeSet(state, person, name, context));
}

/** Renames each team whose rows all give it the same name, unless two teams would then share a name. */
function renameTeams(teams: readonly Team[], rows: readonly LineUpRow[]): Team[] {
  const renamed = teams.map((team) => {
    const names = new Set(rows.flatMap((row) => (row.team && row.teamId === team.id ? row.team : [])));
    return names.size === 1 ? { ...team, name: [...names][0]! } : team;
  });
  const hasUniqueNames = new Set(renamed.map(({ name }) => nameKey(name))).size === teams.length;
  return hasUniqueNames ? renamed : [...teams];
}

/** Puts the outing of the lane's next ball into `builder.lane`: the current outing, a new one or the previous one. */
function selectOuting(
  builder: ChangeSetBuilder,
  request: SetupRequest,
  rows: readonly LineUpRow[],
  { id, time }: ActionContext,
): void {
  const { state } = builder;
  const current = getLaneOuting(state);
  const changes = pickChangedFields(request.from.details, request.to.details);
  const { rules, event, practice } = { ...current, ...changes };
  const previous = state.outings.get(state.lane.previousOuting ?? "");
  const hasOtherGames = hasEarlierOutingGames(state);
  let outing = current;

  if (hasOtherGames && (request.newOuting || rules !== current.rules)) {
    // An outing has one rule set, so a change of rules starts a new one.
    outing = { ...createNextOuting(state, { id: `${id}-new`, time }), ...changes };
    builder.lane = { ...state.lane, previousOuting: rules === current.rules ? null : current.id, active: time };
    if (request.markEarlierAsPractice) builder.putOuting(updateRecord(current, { practice: true }, time));
  } else if (
    rules !== current.rules &&
    previous?.rules === rules &&
    previous.practice === practice &&
    isSameName(previous.event, event)
  ) {
    outing = previous;
    builder.lane = { ...state.lane, previousOuting: null };
    builder.removeOuting(current);
  }

  const updated = { ...outing, ...changes, teams: renameTeams(outing.teams, rows) };
  builder.putOuting(isDeepEqual(outing, updated) ? outing : updateRecord(updated, {}, time));
  builder.lane = { ...builder.lane, outing: outing.id };
}

function createLineUp(builder: ChangeSetBuilder, rows: readonly LineUpRow[], actionId: string): LineUpSlot[] {
  const { state } = builder;
  const outing = builder.getOuting(builder.lane.outing)!;
  const slots = indexById(state.lane.lineUp);
  const personIds = new Set<string>();
  return rows.map(({ id, name, handicap, team, ball, left }) => {
    const person = builder.getOrCreatePerson(name, `${actionId}-${id}`);
    if (personIds.has(person)) {
      throw new FieldError(`row:${id}`, "Two bowlers have the same name, and would share one average.");
    }
    personIds.add(person);
    const slot = slots.get(id) ?? createSlot(id, person);
    const typed = handicap !== null;
    const staysProvisional = slot.provisional && slot.person === person && slot.handicap === handicap;
    const provisional = typed && (staysProvisional || computeEventAverage(state, outing, person) === null);
    const teamId = builder.getOrCreateTeam(outing.id, team);
    return { ...slot, person, handicap: handicap ?? 0, typed, provisional, teamId, ball, left };
  });
}

/** Updates the games in progress to the person, handicap, team, outing and rules of their slots in `builder.lane`. */
function updateLaneGames(builder: ChangeSetBuilder, time: number): void {
  const { state, lane } = builder;
  const [oldOuting, outing] = [getLaneOuting(state), builder.getOuting(lane.outing)!];
  const slots = indexById(lane.lineUp);
  for (const [index, game] of getLaneGames(state).entries()) {
    if (!game) continue;
    const { person, handicap, teamId, ball, left } = slots.get(state.lane.lineUp[index]!.id)!;
    const updated = {
      ...game,
      ...{ person, handicap, teamId, ball, left },
      ...(outing.id !== oldOuting.id && { outing: outing.id, number: getNextGameNumber(state, outing.id) }),
      ...(outing.rules !== oldOuting.rules && toScore(convertToRules(parseStoredGame(game, oldOuting), outing.rules))),
    };
    if (!isDeepEqual(game, updated)) builder.putGame(game, updateRecord(updated, {}, time));
  }
}

/** @throws {PinfallError} if the line-up or the handicap rule is invalid, or the balls so far do not fit new rules. */
export function applySetup(initialState: State, request: SetupRequest, context: ActionContext): State {
  if (request.to.details.handicapRule) assertHandicapRule(request.to.details.handicapRule);
  const targetState = getSetupTargetState(initialState, context, request.nextGame);
  const mergedRows = mergeRows(targetState, request);
  const remainingRows = mergedRows.filter(({ left }) => !left);
  const isNextGame = targetState.lane.id !== initialState.lane.id;
  const rows = assignDefaultNames(targetState, isNextGame && remainingRows.length > 0 ? remainingRows : mergedRows);
  if (rows.length === 0 || rows.length > Math.max(MAX_BOWLERS, targetState.lane.lineUp.length)) {
    throw createActionError(`A sheet has 1 to ${MAX_BOWLERS} bowlers.`);
  }

  const state = rows.reduce((result, row) => applyRename(result, row, context), targetState);
  const builder = new ChangeSetBuilder(state);
  selectOuting(builder, request, rows, context);
  builder.lane = { ...builder.lane, lineUp: createLineUp(builder, rows, context.id) };
  builder.lane = refreshHandicaps(builder.apply()).lane;
  updateLaneGames(builder, context.time);

  const result = builder.apply();
  const haveRulesChanged = getLaneOuting(result).rules !== getLaneOuting(state).rules;
  return haveRulesChanged ? clearUndoStacks(result) : pruneUndoStacks(result);
}
