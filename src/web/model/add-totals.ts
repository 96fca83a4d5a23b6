// The "Add a total" form: which outing and game numbers typed totals fill, and the resulting change set.
import type { ChangeSet } from "./change-set.js";
import { ChangeSetBuilder } from "./change-set-builder.js";
import { assertTotal, editGame } from "./corrections.js";
import { assertPlausibleDate } from "./dates.js";
import { createConflictError, FieldError } from "./errors.js";
import { createLaneMatch, getLaneGameNumber, isLaneGameStarted } from "./lane.js";
import { assertName, findPersonByName } from "./people.js";
import {
  compareOutings,
  EMPTY_GAME,
  EMPTY_OUTING,
  getFinalScore,
  haveCompatibleEvents,
  isActiveEntry,
  isSameKind,
  isSameName,
  listOutingEntries,
  updateRecord,
  type ActionContext,
  type Entry,
  type Outing,
} from "./records.js";
import type { State } from "./state.js";

export interface TotalsForm extends Pick<Outing, "event" | "practice" | "rules"> {
  readonly bowler: string;
  readonly date: string;
  /** One element for each field of the form; `null` for an empty field. */
  readonly totals: readonly (number | null)[];
}

/**
 * Where the totals go. With `new` and `replace`, the first field is game 1, and `replace` overwrites the bowler's games
 * that have those numbers. With `append`, the fields take the bowler's free game numbers.
 */
export type TotalsTarget =
  { readonly type: "new" } | { readonly type: "append" | "replace"; readonly outingId: string };

export interface TotalsOption {
  readonly target: TotalsTarget;
  /** `null` for a new outing. */
  readonly outing: Outing | null;
  /** The bowler's games in `outing`. */
  readonly entries: readonly Entry[];
}

export interface TotalsSlot {
  readonly number: number;
  /** The game that a total in this field replaces. */
  readonly existing: Entry | undefined;
}

export interface TotalsPlan {
  readonly target: TotalsTarget;
  readonly options: readonly TotalsOption[];
  /** One element for each field of the form. */
  readonly slots: readonly TotalsSlot[];
}

const NEW_OUTING_OPTION: TotalsOption = { target: { type: "new" }, outing: null, entries: [] };

function listOptions(state: State, form: TotalsForm): TotalsOption[] {
  const person = findPersonByName(state, form.bowler);
  const kind = { rules: form.rules, frameCount: EMPTY_OUTING.frameCount };
  const outings = [...state.outings.values()].filter(({ date }) => date === form.date).sort(compareOutings);
  const options = outings.flatMap((outing): TotalsOption[] => {
    const outingEntries = listOutingEntries(state, outing).filter(isActiveEntry);
    if (outingEntries.length === 0 || !isSameKind(outing, kind)) return [];
    const entries = outingEntries.filter((entry) => entry.person === person);
    const types = entries.length > 0 ? (["append", "replace"] as const) : (["append"] as const);
    return types.map((type) => ({ target: { type, outingId: outing.id }, outing, entries }));
  });
  return [...options, NEW_OUTING_OPTION];
}

/** Returns the number of the game in progress if the bowler is bowling it in `outing`. Totals cannot take it. */
function findReservedNumber(state: State, outing: Outing | null, bowler: string): number | undefined {
  if (outing?.id !== state.lane.outing || !isLaneGameStarted(state) || createLaneMatch(state).complete) {
    return undefined;
  }
  const personId = findPersonByName(state, bowler)?.id;
  return state.lane.lineUp.some(({ person }) => person === personId) ? getLaneGameNumber(state) : undefined;
}

function createSlots(state: State, form: TotalsForm, { target, outing, entries }: TotalsOption): TotalsSlot[] {
  const reservedNumber = findReservedNumber(state, outing, form.bowler);
  const entriesByNumber = new Map(entries.map((entry) => [entry.game.number, entry]));
  let number = 0;
  return form.totals.map(() => {
    do number++;
    while (number === reservedNumber || (target.type === "append" && entriesByNumber.has(number)));
    return { number, existing: entriesByNumber.get(number) };
  });
}

/**
 * Prefers an outing in which the totals repeat the bowler's series. Otherwise takes the latest outing of the event if
 * game numbers from 1 are free there, and else a new outing, so that the default overwrites no unrelated game.
 */
function selectDefaultOption(state: State, form: TotalsForm, options: readonly TotalsOption[]): TotalsOption {
  const candidates = options.filter(
    ({ target, outing, entries }) =>
      outing && haveCompatibleEvents(form, outing) && (target.type === "replace" || entries.length === 0),
  );
  const listOverlap = ({ entries }: TotalsOption): Entry[] =>
    entries.filter(({ game }) => typeof form.totals[game.number - 1] === "number");
  const isRetyped = (option: TotalsOption): boolean => {
    const overlap = listOverlap(option);
    const equalCount = overlap.filter((entry) => getFinalScore(entry) === form.totals[entry.game.number - 1]).length;
    return equalCount > 0 && equalCount >= overlap.length / 2;
  };
  const hasFreeNumbers = (option: TotalsOption): boolean =>
    isSameName(option.outing!.event, form.event) && listOverlap(option).length === 0;
  // A game in progress shifts the numbers of the later fields, which the default must not do to a typed total.
  const findFirstShiftedField = (option: TotalsOption): number => {
    const index = createSlots(state, form, option).findIndex(({ number }, fieldIndex) => number !== fieldIndex + 1);
    return index < 0 ? Infinity : index;
  };
  const lastTypedField = form.totals.findLastIndex((total) => total !== null);
  return (
    candidates.findLast((option) => isRetyped(option) && lastTypedField < findFirstShiftedField(option)) ??
    candidates.findLast((option) => hasFreeNumbers(option) && findFirstShiftedField(option) === Infinity) ??
    NEW_OUTING_OPTION
  );
}

function findOption(options: readonly TotalsOption[], target: TotalsTarget | undefined): TotalsOption | undefined {
  if (target?.type === "new") return NEW_OUTING_OPTION;
  return options.find((option) => option.target.type === target?.type && option.outing?.id === target.outingId);
}

/** Returns what saving `form` would do. A default replaces `chosenTarget` if that is missing or no longer offered. */
export function planTotals(state: State, form: TotalsForm, chosenTarget?: TotalsTarget): TotalsPlan {
  const options = listOptions(state, form);
  const option = findOption(options, chosenTarget) ?? selectDefaultOption(state, form, options);
  return { target: option.target, options, slots: createSlots(state, form, option) };
}

/**
 * Adds the totals to `target`. A game with the same score stays as it is; a replaced game with balls goes to the bin.
 *
 * @throws {FieldError} if a field is invalid, or if nothing would change.
 */
export function buildAddTotalsChangeSet(
  state: State,
  form: TotalsForm,
  target: TotalsTarget,
  { id, time }: ActionContext,
): ChangeSet {
  const { bowler, date, event, practice, rules, totals } = form;
  assertName(bowler, "bowler");
  assertPlausibleDate(date, time);
  const totalCount = totals.filter((total) => total !== null).length;
  if (totalCount === 0) throw new FieldError("total:0", "Give at least one total.");
  const option = findOption(listOptions(state, form), target);
  if (!option) throw createConflictError();

  const builder = new ChangeSetBuilder(state);
  const outing = option.outing ?? { ...EMPTY_OUTING, id, date, event, practice, rules, begun: time, changed: time };
  builder.putOuting(outing);
  const person = builder.getOrCreatePerson(bowler, id);
  for (const [index, { number, existing }] of createSlots(state, form, option).entries()) {
    const total = totals[index] ?? null;
    if (total === null || (existing && getFinalScore(existing) === total)) continue;
    assertTotal(total, outing, `total:${index}`);
    if (existing && existing.game.total !== null) {
      builder.putGame(existing.game, editGame(existing.game, { total }, time));
      continue;
    }
    if (existing) builder.putGame(existing.game, updateRecord(existing.game, { deleted: time }, time));
    // The game joins the bowler's series, so it takes their team, handicap and ball.
    const { teamId, handicap, ball } = (existing ?? option.entries.at(-1))?.game ?? EMPTY_GAME;
    const game = { id: `${id}-${number}`, outing: outing.id, person, number, total, teamId, handicap, ball };
    builder.putGame(null, { ...EMPTY_GAME, ...game, changed: time });
  }
  const changeSet = builder.build();
  if (changeSet.games.length === 0) {
    throw new FieldError("total:0", `${bowler} has ${totalCount > 1 ? "these games" : "this game"} already.`);
  }
  return changeSet;
}
