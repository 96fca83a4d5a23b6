// The assignment of bowlers to two teams while the Bowlers form is open. A side is the index of a team: 0 or 1.
import { tidyName } from "../../index.js";
import { FieldError } from "./errors.js";
import { isSameName } from "./records.js";
import type { LineUpRow } from "./setup.js";
import { dedupeNames } from "./suggestions.js";

export const DEFAULT_TEAM_NAMES = ["Team A", "Team B"] as const;

/** Separate from the rows, so that nobody changes sides while a team's name is being typed. */
export interface TeamAssignment {
  /** By side; `null` without teams. */
  readonly names: readonly string[] | null;
  /** The id of each side's team, if it exists, so that a changed name renames that team. */
  readonly teamIds: readonly (string | null)[];
  /** The side by row id, for the rows that have one. */
  readonly sides: Readonly<Record<string, number>>;
}

export function getTeamAssignment(rows: readonly LineUpRow[]): TeamAssignment {
  const names = dedupeNames(rows.map(({ team }) => team));
  const sides = rows.flatMap(({ id, team }) => (team ? [[id, team === names[0] ? 0 : 1] as const] : []));
  return {
    names: names.length > 0 ? [names[0]!, names[1] ?? ""] : null,
    teamIds: names.map((name) => rows.find(({ team }) => team === name)!.teamId),
    sides: Object.fromEntries(sides),
  };
}

/** Returns a side for every row. An unassigned line-up is split in half; a new row joins the smaller team. */
export function resolveTeamSides(assignment: TeamAssignment, rows: readonly LineUpRow[]): TeamAssignment["sides"] {
  const sides = { ...assignment.sides };
  const countMembers = (side: number): number => rows.filter(({ id }) => sides[id] === side).length;
  const isUnassigned = countMembers(0) + countMembers(1) === 0;
  for (const [index, { id }] of rows.entries()) {
    sides[id] ??= (isUnassigned ? index < rows.length / 2 : countMembers(0) < countMembers(1)) ? 0 : 1;
  }
  return sides;
}

export function getTeamNames({ names }: TeamAssignment): string[] {
  return names?.map((name, side) => tidyName(name) || DEFAULT_TEAM_NAMES[side]!) ?? [];
}

/** @throws {FieldError} if both teams have the same name. */
export function assignTeams(rows: readonly LineUpRow[], assignment: TeamAssignment): LineUpRow[] {
  const [names, sides] = [getTeamNames(assignment), resolveTeamSides(assignment, rows)];
  if (names.length > 0 && isSameName(names[0]!, names[1]!)) {
    throw new FieldError("team:1", "Both teams have the same name.");
  }
  return rows.map((row) => {
    const side = sides[row.id]!;
    return { ...row, team: names[side] ?? "", teamId: names[side] ? (assignment.teamIds[side] ?? null) : null };
  });
}
