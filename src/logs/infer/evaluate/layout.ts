// Builds the complete layout for a candidate and one assignment of its fields.
import { isDitto } from "../../cells/text.js";
import type { Cells } from "../../input/grid.js";
import {
  getColumnUses,
  listBallColumns,
  type ColumnGroup,
  type FieldColumns,
  type ForwardFillColumn,
  type GamesFormat,
  type Layout,
  type Metadata,
  type RowTransform,
} from "../../mapping.js";
import { LOG_EXTRAS, LOG_HEADER } from "../../write-log.js";
import type { Candidate } from "../candidates/candidate.js";
import { computeMatchRatio, countDistinct, isTrueForMost, listGroups } from "../lists.js";
import { fillForward, getIndexes, type Column, type TableProfile } from "../profile/profile.js";
import { getContentType } from "../text/content.js";
import { isPossibleName, parseTitle } from "../text/titles.js";
import { MAJORITY_RATIO } from "../thresholds.js";
import { getGroupStarts, listFieldColumns, selectForGroup, type GroupFields } from "./assign-fields.js";
import { FIELD_MATCHERS, isAbsenceFlagColumn, isRemarkColumn } from "./field-columns.js";

/** Returns the layout of a file that `writeLog` wrote, if `header` is its header. */
export function findCleanLogLayout(header: Cells): Layout | undefined {
  if (!LOG_HEADER.every((heading, index) => header[index] === heading)) return undefined;
  const extras = Object.entries(LOG_EXTRAS).map(
    ([key, heading]) => [key.replace(/[A-Z]/, "-$&").toLowerCase(), heading] as const,
  );
  const headings = [
    ...["bowler", "date", "event", "rules"].map((field) => [field, field] as const),
    ["frameCount", "frame_count"] as const,
    ...extras,
  ];
  const fields = Object.fromEntries(
    headings
      .filter(([, heading]) => header.includes(heading))
      .map(([field, heading]) => [field, [header.indexOf(heading)]]),
  );
  const format: GamesFormat = {
    kind: "single-game",
    balls: { kind: "whole-game", columns: [header.indexOf("marks")], leavesColumn: header.indexOf("leaves") },
    total: { column: header.indexOf("total"), isScratch: true },
  };
  return {
    name: "a clean log",
    groups: [{ format, fields, metadata: {} }],
    forwardFillColumns: [],
    expectedCellCount: header.length,
    isCleanLog: true,
  };
}

/** Whether each value is written once for several rows. A single empty name is a mistake, not a convention. */
function isWrittenOnce({ texts }: Column, minEmptyCount: number): boolean {
  if (texts.some(isDitto)) return true;
  const nextTexts = texts.flatMap((text, row) => (text ? [texts[row + 1]] : []));
  const isRepeated = texts.some((text, row) => text !== "" && text === texts[row - 1]);
  const emptyRatio = computeMatchRatio(
    nextTexts.filter((text) => text !== undefined),
    (text) => text === "",
  );
  return (
    texts[0] !== "" && !isRepeated && texts.length - nextTexts.length >= minEmptyCount && emptyRatio >= MAJORITY_RATIO
  );
}

function findForwardFillColumns(assignment: readonly GroupFields[]): ForwardFillColumn[] {
  const columns = assignment.flatMap((fields): ForwardFillColumn[] => {
    const filterFields = (...names: (keyof GroupFields)[]): Column[] =>
      names.flatMap((name) =>
        (fields[name] ?? []).filter((column) => isWrittenOnce(column, name === "bowler" ? 2 : 1)),
      );
    const main = filterFields("bowler", "date", "week", "team", "number");
    // An empty league beside a practice game must stay empty, so these fields are filled only together with others.
    const dependent = filterFields("event", "centre").filter(({ texts }) =>
      main.some((other) => texts.every((text, row) => !text || other.texts[row])),
    );
    return [
      ...[...main, ...dependent].map(({ index }) => ({ column: index })),
      ...filterFields("opponent", "lane").map(({ index }) => ({ column: index, scopeColumn: fields.team?.[0]?.index })),
    ];
  });
  return listGroups(columns, ({ column }) => column).map(([first]) => first!);
}

/** A banner gives a date or a week; or else a team if each group has its own names, and an event if they share them. */
function parseBanner(banner: string, assignment: readonly GroupFields[], { options }: TableProfile): Metadata {
  if (getContentType(banner) === "date") return { date: banner };
  const nameColumnCount = countDistinct(assignment.flatMap(({ bowler }) => bowler?.[0] ?? []));
  const field =
    options.titleFields["@title"] ??
    (assignment.length < 2 || nameColumnCount === 0 ? undefined : nameColumnCount > 1 ? "team" : "event");
  return field && isPossibleName(banner) ? { [field]: banner } : parseTitle(banner);
}

/** Two teams side by side are each other's opponents. */
function addOpponent(group: ColumnGroup, { fields: { team }, metadata }: ColumnGroup): ColumnGroup {
  if (group.fields.opponent) return group;
  if (team && team[0] !== group.fields.team?.[0]) return { ...group, fields: { ...group.fields, opponent: team } };
  return metadata.team && metadata.team !== group.metadata.team
    ? { ...group, metadata: { ...group.metadata, opponent: metadata.team } }
    : group;
}

/** If teams have both a number and a name, opponents may be given by number. */
function listTeamNames(
  { team: [team] = [], opponent: [opponent] = [] }: GroupFields,
  { freeColumns }: TableProfile,
): ColumnGroup["teamNames"] {
  const numbers =
    opponent?.contentType === "number" &&
    team?.contentType === "word" &&
    freeColumns.find((column) => column.contentType === "number" && FIELD_MATCHERS.team(column));
  return numbers
    ? [...new Map(fillForward(team).map((name, row) => [numbers.texts[row]!, name]))].filter(([number]) => number)
    : undefined;
}

/** If there are as many similar remark columns as games, each belongs to one game. */
function assignRemarks(format: GamesFormat, remarks: readonly Column[]): Pick<ColumnGroup, "format" | "remarkColumns"> {
  const perGame =
    format.kind === "totals" &&
    listGroups(remarks, ({ heading }) => heading.pattern).find(
      ({ length }) => length > 1 && length === format.games.length,
    );
  if (!perGame) return { format, remarkColumns: getIndexes(remarks) };
  const games = format.games.map((game, index) => ({ ...game, remarkColumn: perGame[index]!.index }));
  return {
    format: { ...format, games },
    remarkColumns: getIndexes(remarks.filter((column) => !perGame.includes(column))),
  };
}

function addPivotKeys(transform: RowTransform | undefined, fields: FieldColumns): RowTransform | undefined {
  if (transform?.kind !== "pivot") return transform;
  // With a frame column, frame 1 starts a new game, so the date is not needed and may have a different time in each row.
  const keyColumns = [fields.team, fields.number, transform.frameColumn === undefined ? fields.date : []].flatMap(
    (columns) => columns ?? [],
  );
  return { ...transform, keyColumns, bowlerColumns: fields.bowler ?? [], teamColumn: fields.team?.[0] };
}

export function buildLayout(candidate: Candidate, assignment: readonly GroupFields[], profile: TableProfile): Layout {
  const { name, transform } = candidate;
  if (transform?.kind === "lines") {
    return {
      name,
      transform,
      groups: [{ format: candidate.groups[0]!.format, fields: { bowler: [0] }, metadata: {} }],
      forwardFillColumns: [],
    };
  }
  const starts = getGroupStarts(candidate);
  const forwardFillColumns = transform?.kind === "totals-below" ? [] : findForwardFillColumns(assignment);
  const assigned = new Set(assignment.flatMap((fields) => Object.values(fields).flat()));
  const others = listFieldColumns(candidate, profile).filter(
    (column) => !assigned.has(column) || column.heading.has("notes", "status"),
  );
  const [flags, remarks] = [others.filter(isAbsenceFlagColumn), others.filter(isRemarkColumn)];

  const separateGroups = candidate.groups.map(({ format, metadata, handicap }, group): ColumnGroup => {
    const fields = assignment[group]!;
    const selectOwnColumns = (columns: Column[]): Column[] =>
      assignment.length > 1 ? selectForGroup(columns, starts, group) : columns;
    const [names] = listBallColumns(format).some(({ bowler }) => bowler !== undefined) ? [] : (fields.bowler ?? []);
    return {
      ...assignRemarks(format, selectOwnColumns(remarks)),
      fields: Object.fromEntries(
        Object.entries(fields).flatMap(([field, columns]) =>
          columns.length > 0 ? [[field, getIndexes(columns)]] : [],
        ),
      ),
      metadata: { ...parseBanner(profile.columns[starts[group]!]?.banner ?? "", assignment, profile), ...metadata },
      absenceFlags: selectOwnColumns(flags).map(({ index, heading, role }) => ({
        column: index,
        absence: heading.has("vacant") ? "vacant" : "absent",
        absentValue: role === "absent" || !heading.has("present"),
      })),
      isNameRequired:
        names !== undefined &&
        names.nonEmptyTexts.length > 0 &&
        (isTrueForMost(names.texts, Boolean) || isWrittenOnce(names, 1)),
      handicapGameCount: handicap?.gameCount,
      teamNames: listTeamNames(fields, profile),
    };
  });
  const groups =
    separateGroups.length === 2
      ? separateGroups.map((group, index) => addOpponent(group, separateGroups[1 - index]!))
      : separateGroups;
  const isOpenEnded = groups.some(
    ({ format }) => format.kind === "single-game" && format.balls?.kind === "whole-game" && format.balls.isOpenEnded,
  );
  const hasFixedWidth = profile.delimiter && !transform && !isOpenEnded && profile.columns.length > 1;
  const expectedCellCount = hasFixedWidth
    ? Math.max(profile.headerCellCount, ...[...getColumnUses(groups, transform).keys()].map((index) => index + 1))
    : undefined;
  return { name, transform: addPivotKeys(transform, groups[0]!.fields), groups, forwardFillColumns, expectedCellCount };
}
