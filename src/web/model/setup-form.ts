// Defaults, previews and field dependencies of the Bowlers form while it is open. `opened` is the state that
// `getSetupTargetState` returned, and `from` is its `createSetupForm`.
import { groupBy } from "../../util/collections.js";
import { toLocalDate } from "./dates.js";
import { computeHandicapFromAverage } from "./handicaps.js";
import { getLaneGames, getLaneOuting, hasEarlierOutingGames, isLaneGameStarted } from "./lane.js";
import { findPersonByName, isDefaultName } from "./people.js";
import {
  compareOutings,
  generateId,
  getTeamName,
  indexById,
  isActiveEntry,
  isDeepEqual,
  isSameName,
  listOutingEntries,
  type Entry,
  type Outing,
  type Records,
} from "./records.js";
import { createSetupForm, type LineUpRow, type OutingDetails, type SetupForm } from "./setup.js";
import { MAX_BOWLERS, type State } from "./state.js";

export { hasEarlierGames } from "./setup.js";

export interface NewOutingOption {
  /** False if the outing has no earlier game, so that there is nothing to separate. */
  readonly isOffered: boolean;
  /** True if the rules changed. */
  readonly isForced: boolean;
  readonly isDefault: boolean;
  /** True if the earlier games may have been a warm-up: they have no event and are not marked as practice. */
  readonly canMarkPractice: boolean;
}

export interface LastLineUp {
  readonly date: string | null;
  readonly rows: readonly Omit<LineUpRow, "id">[];
}

export function createBlankRow(): LineUpRow {
  return { id: generateId(), name: "", handicap: null, team: "", teamId: null, ball: "", left: false, renaming: false };
}

/** Sets `renaming` for a started game under a default name that no other outing uses: naming it names that person. */
export function createInitialRows(opened: State): LineUpRow[] {
  const laneGames = getLaneGames(opened);
  const hasOtherOutings = (personId: string): boolean =>
    [...opened.games].some(
      ([id, games]) => id !== opened.lane.outing && games.some(({ person }) => person === personId),
    );
  return createSetupForm(opened).rows.map((row, index) => {
    const game = laneGames[index];
    return { ...row, renaming: game !== undefined && isDefaultName(row.name) && !hasOtherOutings(game.person) };
  });
}

/** Toggles a field between its inherited and its empty value. A value that the user typed into the form stays. */
function toggleInherited<Value>(current: Value, inherited: Value, empty: Value, shouldClear: boolean): Value {
  const [before, after] = shouldClear ? [inherited, empty] : [empty, inherited];
  return isDeepEqual(current, before) ? after : current;
}

/** Applies `changes` to `row`. A substitute does not inherit the handicap and ball of the bowler they replace. */
export function updateRow(from: SetupForm, row: LineUpRow, changes: Partial<LineUpRow>): LineUpRow {
  const updated = { ...row, ...changes };
  const original = from.rows.find(({ id }) => id === row.id);
  if (!original || isDefaultName(original.name)) return updated;
  const isSubstitute = ({ name, renaming }: LineUpRow): boolean => !renaming && !isSameName(name, original.name);
  if (isSubstitute(row) === isSubstitute(updated)) return updated;
  return {
    ...updated,
    handicap: toggleInherited(updated.handicap, original.handicap, null, isSubstitute(updated)),
    ball: toggleInherited(updated.ball, original.ball, "", isSubstitute(updated)),
  };
}

/** Setting the practice flag clears the inherited event, teams and handicaps. Clearing it restores them. */
export function applyPracticeFlag(from: SetupForm, form: SetupForm, practice: boolean): SetupForm {
  if (from.details.practice) return { ...form, details: { ...form.details, practice } };
  const originalRows = indexById(from.rows);
  const rows = form.rows.map((row) => {
    const { handicap = null, team = "" } = originalRows.get(row.id) ?? {};
    return {
      ...row,
      handicap: toggleInherited(row.handicap, handicap, null, practice),
      team: toggleInherited(row.team, team, "", practice),
    };
  });
  const event = toggleInherited(form.details.event, from.details.event, "", practice);
  const handicapRule = toggleInherited(form.details.handicapRule, from.details.handicapRule, null, practice);
  return { rows, details: { ...form.details, practice, event, handicapRule } };
}

/**
 * Describes the "Start a new series" checkbox. It is on by default if the practice flag changes, or if games without
 * an event are followed by one with an event. Editing the name of an event never starts a series.
 */
export function getNewOutingOption(opened: State, details: OutingDetails): NewOutingOption {
  const { event, practice, rules } = getLaneOuting(opened);
  const followsWarmUp = event === "" && details.event.trim() !== "" && !isLaneGameStarted(opened);
  return {
    isOffered: hasEarlierOutingGames(opened),
    isForced: details.rules !== rules,
    isDefault: followsWarmUp || details.practice !== practice,
    canMarkPractice: event === "" && !practice && !details.practice,
  };
}

/** Returns the handicap that saving the form gives the bowler `name` if none is typed; `null` without an average. */
export function previewHandicap(
  opened: State,
  details: OutingDetails,
  newOuting: boolean,
  name: string,
  time = Date.now(),
): number | null {
  const person = details.handicapRule && findPersonByName(opened, name);
  const outing = { ...getLaneOuting(opened), ...details, ...(newOuting && { date: toLocalDate(time) }) };
  return person ? computeHandicapFromAverage(opened, outing, person.id) : null;
}

/** Returns the latest handicap rule of `event` as a partial form value, which is empty if it never had one. */
export function findEventHandicapRule({ outings }: Records, event: string): Partial<Pick<Outing, "handicapRule">> {
  const candidates = [...outings.values()].filter((outing) => outing.handicapRule && isSameName(outing.event, event));
  const latest = candidates.sort(compareOutings).at(-1);
  return latest ? { handicapRule: latest.handicapRule } : {};
}

/** Excludes imported games, which cover a whole league instead of one line-up. */
function wasBowledOnLane(entry: Entry): boolean {
  return isActiveEntry(entry) && entry.game.source === null && entry.game.total === null;
}

/** Returns the last line-up of the event of `nextOuting`. A handicap is copied only if no average gives one. */
export function findLastLineUp(records: Records, nextOuting: Outing): LastLineUp | undefined {
  const lastOuting = [...records.outings.values()]
    .filter(({ practice, event }) => practice === nextOuting.practice && isSameName(event, nextOuting.event))
    .sort(compareOutings)
    .findLast((outing) => listOutingEntries(records, outing).some(wasBowledOnLane));
  if (!lastOuting) return undefined;

  // The first of the fullest scoresheets has the regular bowlers, without later substitutes.
  const scoresheets = groupBy(
    listOutingEntries(records, lastOuting).filter(wasBowledOnLane),
    ({ game }) => game.number,
  );
  const [entries] = [...scoresheets.values()].sort((a, b) => b.length - a.length);
  const rows = entries!.slice(0, MAX_BOWLERS).map((entry) => {
    const { id, name } = entry.person;
    const { handicap, ball } = entry.game;
    const isTyped = handicap > 0 && computeHandicapFromAverage(records, nextOuting, id) === null;
    const team = getTeamName(entry);
    return { name, handicap: isTyped ? handicap : null, team, teamId: null, ball, left: false, renaming: false };
  });
  return { date: lastOuting.date, rows };
}
