// Assigns to each group of a candidate its columns for the bowler, the date, the team and so on.
import { sumValues } from "../../cells/numbers.js";
import { getColumnUses, listBallColumns, listGameColumns, type FieldColumns } from "../../mapping.js";
import type { Field } from "../../options.js";
import type { Candidate } from "../candidates/candidate.js";
import { countDistinct, filterMaxBy, isTrueForMost, listGroups } from "../lists.js";
import { fillForward, type Column, type TableProfile } from "../profile/profile.js";
import { isBowlerHeading, listBowlerChoices, canHoldNames, type NameColumns } from "./bowler-columns.js";
import { FIELD_MATCHERS, findDateColumns, findDateParts, isGameDate } from "./field-columns.js";

export type GroupFields = Partial<Record<keyof FieldColumns, readonly Column[]>>;

/** The index of the first game column of each group. */
export function getGroupStarts({ groups, transform }: Candidate): number[] {
  return groups.map(({ format }) =>
    Math.min(...(transform?.kind === "pivot" ? transform.ballColumns : listGameColumns(format))),
  );
}

/** Groups side by side may each have their own column for a field, or share the nearest one before them. */
export function selectForGroup(columns: readonly Column[], starts: readonly number[], group: number): Column[] {
  const isBesideGroup = ({ index }: Column, position: number): boolean =>
    index > (starts[position - 1] ?? -1) && index < (starts[position + 1] ?? Infinity);
  const isOnePerGroup = columns.length === starts.length && columns.every(isBesideGroup);
  const column = isOnePerGroup
    ? columns[group]
    : (columns.findLast(({ index }) => index < starts[group]! && index > starts[0]!) ?? columns[0]);
  return column ? [column] : [];
}

/** Returns the columns that may describe the games. A table after an empty column, such as standings, does not. */
export function listFieldColumns({ groups, transform }: Candidate, { columns }: TableProfile): Column[] {
  const uses = getColumnUses(groups, transform);
  const lastUsed = Math.max(...uses.keys());
  const isGap = ({ index, heading, contentType }: Column): boolean =>
    index > lastUsed && heading.text === "" && contentType === "empty";
  const rest = columns.slice(columns.find(isGap)?.index ?? Infinity).filter((column) => !isGap(column));
  const isSideTable = rest[0]?.contentType === "word" && rest.some(({ contentType }) => contentType === "number");
  return columns.filter(
    (column) =>
      !uses.has(column.index) && column.role !== "ignore" && (column.role || !isSideTable || !rest.includes(column)),
  );
}

/** A plain "Average" is the entering one if it is constant for each bowler, and is not the mean of their games. */
function findConstantAverage(columns: readonly Column[], bowler: Column, games: readonly Column[]): Column[] {
  const rowsByBowler = listGroups([...fillForward(bowler).entries()], ([, name]) => name)
    .map((entries) => entries.map(([row]) => row))
    .filter(({ length }) => length > 1);
  const getValues = (rows: readonly number[], sources: readonly Column[]): number[] =>
    rows.flatMap((row) => sources.map(({ values }) => values[row] ?? 0)).filter(Boolean);
  const isMeanOfGames = (column: Column, rows: readonly number[]): boolean =>
    Math.abs(getValues(rows, [column])[0]! - sumValues(getValues(rows, games)) / getValues(rows, games).length) < 1;
  return columns
    .filter(
      (column) =>
        column.heading.isExactly("average") &&
        !column.role &&
        rowsByBowler.length > 0 &&
        rowsByBowler.every((rows) => countDistinct(getValues(rows, [column])) <= 1) &&
        !isTrueForMost(rowsByBowler, (rows) => isMeanOfGames(column, rows)),
    )
    .slice(0, 1);
}

/** Returns the names of each group, if the groups are different bowlers' and so each has names before or after it. */
function findNamesOfSides(
  columns: readonly Column[],
  starts: readonly number[],
  opponents: readonly Column[],
  profile: TableProfile,
): NameColumns[] | undefined {
  for (const offset of starts.length > 1 ? [0, 1] : []) {
    const getSide = (source: readonly Column[], group: number): Column[] =>
      source.filter(
        ({ index }) => index > (starts[group + offset - 1] ?? -1) && index < (starts[group + offset] ?? Infinity),
      );
    const names = starts.map((start, group): NameColumns => {
      const side = getSide(columns, group).filter(
        (column) =>
          canHoldNames(column) || (column.isNameLike && column.heading.has("firstName", "lastName", "companion")),
      );
      return side.length > 1 ? listBowlerChoices(side, [], start, profile)[0]! : side;
    });
    // In a row of two sides, the games after "Opponent" are the opponent's.
    const opponentGroup =
      starts.length === 2 && opponents.length === 1 && opponents[0]!.isNameLike
        ? names.findIndex((side, group) => side.length === 0 && getSide(opponents, group).length > 0)
        : -1;
    if (opponentGroup >= 0) names[opponentGroup] = opponents;
    if (names[0]!.length > 0 && names.filter(({ length }) => length > 0).length > 1) {
      return names.map((_, group) => names.slice(0, group + 1).findLast(({ length }) => length > 0)!);
    }
  }
  return undefined;
}

/** Converts the fields of the side that is named under "Opponent", and shares the other side's columns. */
function swapOpponent(own: GroupFields, other: GroupFields): GroupFields {
  if (!own.bowler || own.bowler[0] !== own.opponent?.[0]) return own;
  const isPersonal = ([field, columns]: [string, readonly Column[]]): boolean =>
    ["team", "entering", "handicap", "ball"].includes(field) && columns[0] === other[field as Field]?.[0];
  return {
    ...Object.fromEntries(Object.entries(own).filter((entry) => !isPersonal(entry))),
    opponent: other.bowler ?? [],
  };
}

/** Returns each plausible assignment, with one entry per group. They differ in the bowler or the date. */
export function listFieldAssignments(candidate: Candidate, profile: TableProfile): GroupFields[][] {
  const { groups } = candidate;
  const starts = getGroupStarts(candidate);
  const titleFields: string[] = Object.values(profile.options.titleFields);
  let unassigned = listFieldColumns(candidate, profile);
  function takeColumns(field: string, findMatches: (columns: Column[]) => Column[]): Column[] {
    const userColumns = unassigned.filter(({ role }) => role === field);
    const matches =
      userColumns.length > 0 || titleFields.includes(field)
        ? userColumns
        : findMatches(unassigned.filter(({ role }) => !role));
    unassigned = unassigned.filter((column) => !matches.includes(column));
    return matches;
  }

  const dates = takeColumns("date", (columns) => (groups[0]!.metadata?.date ? [] : findDateColumns(columns)));
  const dateParts =
    dates.length === 0
      ? takeColumns("date", findDateParts)
      : dates.length === 3 && groups.length === 1 && dates[0]!.role
        ? dates
        : [];
  const matches = Object.entries(FIELD_MATCHERS).map(
    ([field, match]) =>
      [field, takeColumns(field, (columns) => filterMaxBy(columns, (column) => Number(match(column))))] as const,
  );
  const shared = groups.map(({ handicap }, group): GroupFields => ({
    ...Object.fromEntries(matches.map(([field, columns]) => [field, selectForGroup(columns, starts, group)])),
    ...(handicap && { handicap: [profile.columns[handicap.column]!] }),
  }));

  const hasNamedBalls = listBallColumns(groups[0]!.format).some(({ bowler }) => bowler !== undefined);
  const nameColumns = unassigned.filter((column) =>
    column.role ? column.role === "bowler" : !hasNamedBalls || isBowlerHeading(column),
  );
  const occasion = [dates[0], shared[0]!.week?.[0], shared[0]!.number?.[0]].filter((column) => column !== undefined);
  const hasOtherOwner = groups[0]!.metadata?.bowler || titleFields.includes("bowler");
  const sides = hasOtherOwner
    ? groups.map(() => [])
    : findNamesOfSides(nameColumns, starts, Object.fromEntries(matches).opponent!, profile);
  const bowlerChoices = sides
    ? [sides]
    : listBowlerChoices(nameColumns, occasion, starts[0]!, profile).map((names) => groups.map(() => names));

  return bowlerChoices.flatMap((names) => {
    const bowler = names[0]![0];
    const possibleDates = dates.filter((date) => isGameDate(date, bowler) !== false);
    const certainDates = possibleDates.filter((date) => isGameDate(date, bowler));
    // Several dates are one per group, or else alternatives.
    const dateChoices =
      certainDates.length === 0
        ? [...possibleDates.map((date) => [date]), []]
        : groups.length > 1
          ? [certainDates]
          : certainDates.map((date) => [date]);
    return (dateParts.length > 0 ? [[]] : dateChoices).map((dateColumns) => {
      const fields = shared.map((own, group): GroupFields => {
        const games = listGameColumns(groups[group]!.format).flatMap((index) => profile.columns[index] ?? []);
        const entering =
          own.entering?.length || !bowler || !own.team?.length
            ? own.entering!
            : findConstantAverage(unassigned, bowler, games);
        // Without names, the games are the teams'.
        const owner = names[group]!.length > 0 || hasNamedBalls || hasOtherOwner ? names[group]! : own.team!;
        return {
          bowler: owner,
          date: dateParts.length > 0 ? dateParts : selectForGroup(dateColumns, starts, group),
          ...own,
          entering,
        };
      });
      return fields.length === 2 ? fields.map((own, group) => swapOpponent(own, fields[1 - group]!)) : fields;
    });
  });
}
