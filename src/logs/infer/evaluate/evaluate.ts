// Phase 4: completes each candidate to a layout, and measures what the acceptance policy needs to know about it.
import { counts } from "../../../game/played-game.js";
import { DateReader } from "../../cells/date-reader.js";
import { getColumnUses, listGameColumns, type ColumnGroup, type Layout } from "../../mapping.js";
import { GAME_ROLES } from "../../table-options.js";
import { TableReader } from "../../table-reader.js";
import type { Candidate, Evidence } from "../candidates/candidate.js";
import { isTotalHeading, listPossibleGames } from "../candidates/game-columns.js";
import { computeMedian, countDistinct, listGroups } from "../lists.js";
import {
  hasMajorityAgreement,
  createFormula,
  findAddedHandicap,
  hasSimilarMedian,
  REDUCERS,
} from "../profile/arithmetic.js";
import { fillForward, getColumnsWithRole, type Column, type TableProfile } from "../profile/profile.js";
import { includesHandicap } from "../text/headings.js";
import { MAJORITY_RATIO, MAX_GAMES_PER_DAY, MIN_AGREEING_ROW_COUNT } from "../thresholds.js";
import { listFieldAssignments } from "./assign-fields.js";
import { buildLayout } from "./layout.js";
import { selectBestNotations } from "./notations.js";

export interface Evaluation {
  readonly layout: Layout;
  readonly evidence: Evidence | undefined;
  /** The columns that hold its games or their totals. */
  readonly usedColumns: ReadonlySet<number>;
  /** The score-like columns that it neither reads nor explains. */
  readonly unexplainedColumns: readonly Column[];
  /** Runs the parser on the profile's rows, and returns the owner, date and score of every game that counts. */
  getResultKey(): string;
}

/** Whether `column` is constant for each bowler, as an average or a handicap is, and games are not. */
function isConstantPerBowler({ values }: Column, bowler: Column | undefined): boolean {
  const names = bowler ? fillForward(bowler) : [];
  const groups = listGroups([...values.keys()], (row) => names[row]).map((rows) =>
    rows.map((row) => values[row]).filter(Boolean),
  );
  return (
    groups.every((group) => countDistinct(group) <= 1) && groups.flat().length - groups.length > MIN_AGREEING_ROW_COUNT
  );
}

function findUnexplainedColumns(layout: Layout, profile: TableProfile): Column[] {
  const { groups, transform } = layout;
  if (transform?.kind === "lines" || getColumnsWithRole(profile, ...GAME_ROLES).length > 0) return [];
  const uses = getColumnUses(groups, transform);
  const getScoreColumns = ({ format }: ColumnGroup): Column[] =>
    (format.kind === "totals" ? listGameColumns(format) : [format.total?.column ?? -1]).flatMap(
      (index) => profile.columns[index] ?? [],
    );
  const series = groups.map(getScoreColumns);
  const games = series.flat();
  const gamesMedian = computeMedian(games.map(({ median }) => median));

  function isExplained(column: Column): boolean {
    const { heading, median, index } = column;
    const isSummary = isTotalHeading(column) && (games.length !== 1 || !heading.has("scratch"));
    const isAmongGames =
      heading.numbers.length > 0 || (index > (games[0]?.index ?? 0) && index < (games.at(-1)?.index ?? 0));
    const operandLists = [games, series.findLast(([first]) => first && first.index < index) ?? []];
    const isDerived = (operands: Column[]): boolean =>
      Object.values(REDUCERS).some(
        (reduce) =>
          hasMajorityAgreement(column, createFormula(operands, reduce)) &&
          (reduce === REDUCERS.sum || profile.rows.length > 1),
      ) ||
      [operands, ...operands.slice(-MAX_GAMES_PER_DAY).map((game) => [game])].some((addends) =>
        findAddedHandicap(column, addends, profile),
      );
    return (
      isSummary ||
      (!isAmongGames && median < MAJORITY_RATIO * gamesMedian) ||
      operandLists.some(isDerived) ||
      isConstantPerBowler(column, profile.columns[groups[0]!.fields.bowler?.[0] ?? -1])
    );
  }

  // If a game number is missing, the score-like column in its position is suspect, whatever its heading says.
  const numbered = groups.flatMap(({ format }) => (format.kind === "totals" ? format.games : []));
  const inGaps = numbered.flatMap(({ column, number }) =>
    number && number > 1 && !numbered.some((game) => game.number === number - 1)
      ? (profile.columns[column - 1] ?? [])
      : [],
  );
  const unread = listPossibleGames(profile).filter((column) => !uses.has(column.index) && !isExplained(column));
  // In "Gross + Allowance = Net", the headings do not say which is the scratch score.
  const isAddend = (column: Column): boolean =>
    games.length === 1 &&
    column.isScoreLike &&
    includesHandicap(column.heading) &&
    hasSimilarMedian(column, games[0]!) &&
    findAddedHandicap(games[0]!, [column], profile) !== undefined;
  return [
    ...new Set([
      ...unread,
      ...profile.freeColumns.filter(isAddend),
      ...inGaps.filter(({ isScoreLike, role }) => isScoreLike && !role),
    ]),
  ];
}

/** Removes the opponent's games if the opponents have rows of their own with the same games. */
function removeMirroredSide(layout: Layout, { columns }: TableProfile): Layout {
  const [first, second] = layout.groups as [ColumnGroup, ColumnGroup];
  if (layout.groups.length !== 2 || !first.fields.opponent || first.fields.opponent[0] !== second.fields.bowler?.[0]) {
    return layout;
  }
  const [own, other] = [first, second].map(({ fields, format }) => {
    const sources = [...(fields.bowler ?? []), ...(fields.date ?? []), ...listGameColumns(format)].map(
      (index) => columns[index]?.texts ?? [],
    );
    return sources[0]!.map((_, row) => sources.map((texts) => texts[row]).join("\n"));
  });
  return other!.every((key) => own!.includes(key)) ? { ...layout, groups: [first] } : layout;
}

function computeResultKey(layout: Layout, { rows, header, gameConfig }: TableProfile): string {
  const table = { sheet: undefined, header, sections: [], excludedRows: [] };
  const reader = new TableReader(layout, table, { file: null, gameConfig, dates: new DateReader("dmy", false) });
  const games = [...reader.readRows(rows), ...reader.finish()]
    .filter(counts)
    .map(({ bowler, total }) => `${bowler} ${total}`);
  // The date order is not known yet, so the date columns stand in for the dates.
  return JSON.stringify([games.sort(), layout.groups[0]!.fields.date]);
}

export function evaluateCandidates(candidates: readonly Candidate[], profile: TableProfile): Evaluation[] {
  const isTotals = ({ groups }: Candidate): boolean => groups[0]!.format.kind === "totals";
  const selected = [
    ...selectBestNotations(
      candidates.filter((candidate) => !isTotals(candidate)),
      profile,
    ),
    ...candidates.filter(isTotals),
  ];
  return selected.flatMap((candidate) => {
    const usedColumns = new Set(getColumnUses(candidate.groups, candidate.transform).keys());

    const assignments = candidate.transform?.kind === "lines" ? [[]] : listFieldAssignments(candidate, profile);
    return assignments.map((assignment): Evaluation => {
      const completeLayout = buildLayout(candidate, assignment, profile);
      const layout = { ...removeMirroredSide(completeLayout, profile), firstGameLine: candidate.firstGameLine };
      const unexplainedColumns = findUnexplainedColumns(completeLayout, profile);
      return {
        layout,
        evidence: candidate.evidence,
        usedColumns,
        unexplainedColumns,
        getResultKey: () => computeResultKey(layout, profile),
      };
    });
  });
}
