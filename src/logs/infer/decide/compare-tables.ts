// Applies the coverage condition to tables: skips those that summarize or repeat others, and finds those in doubt.
import { getOrCompute, sumBy } from "../../../util/collections.js";
import { quoteValue } from "../../../rules/errors.js";
import { sumValues } from "../../cells/numbers.js";
import { getNameKey, getNonEmptyCells } from "../../cells/text.js";
import type { CheckedGame } from "../../validate/records.js";
import { EVIDENCE_LEVELS } from "../candidates/candidate.js";
import { listPossibleGames } from "../candidates/game-columns.js";
import { computeMedian, isTrueForMost, listGroups } from "../lists.js";
import { includesHandicap, parseHeading } from "../text/headings.js";
import { isSummaryTitle } from "../text/titles.js";
import * as thresholds from "../thresholds.js";
import { TITLE_REASON } from "./rows.js";
import { getLayout, type Table } from "./table.js";

export interface TableDoubt {
  readonly table: Table;
  /** The table whose games it may repeat. */
  readonly original?: Table | undefined;
}

const SUMMARY_REASON = "of standings or other figures";
const SCORE_HEADING_LEVEL = EVIDENCE_LEVELS.indexOf("score-heading");

const getScoredGames = ({ records = [] }: Table): CheckedGame[] => records.filter(({ total }) => total !== null);
const getTotals = (games: readonly CheckedGame[]): number[] => games.map(({ total }) => total!);
const getBowlerKey = ({ bowler }: CheckedGame): string => getNameKey(bowler ?? "");

/** Caches `compute` for each table, because every table is compared with every other. */
function memoizeByTable<T>(compute: (table: Table) => T): (table: Table) => T {
  const cache = new WeakMap<Table, T>();
  return (table) => cache.get(table) ?? getOrCompute(cache, table, () => compute(table));
}

function listTitles({ sheet = "", raw }: Table): string[] {
  return [sheet, ...raw.titles.flatMap(({ cells }) => getNonEmptyCells(cells)).slice(-2)];
}

const hasSummaryTitle = memoizeByTable((table) => listTitles(table).some(isSummaryTitle));
const hasHandicapTitle = memoizeByTable((table) =>
  listTitles(table).some((title) => includesHandicap(parseHeading(title))),
);

/** Returns the index in `EVIDENCE_LEVELS` of the table's best evidence; -1 if it has none. */
const getEvidenceLevel = memoizeByTable(({ analysis }) =>
  Math.max(-1, ...analysis!.decision.evaluations.map(({ evidence }) => EVIDENCE_LEVELS.indexOf(evidence!))),
);

export function describeTable({ sheet, raw, firstLine, selector }: Table): string {
  const table = `the table on line ${raw.header?.line ?? firstLine}`;
  return sheet === undefined ? table : `${selector === sheet ? "" : `${table} of `}sheet ${quoteValue(sheet)}`;
}

/** Splits a table's games into series: by bowler and night or, if they have no night, by row. */
function listSeries(table: Table): CheckedGame[][] {
  return listGroups(
    getScoredGames(table),
    (game) => `${getBowlerKey(game)} ${game.date ?? game.week ?? `line ${game.line}`}`,
  );
}

/** Returns, for each bowler and team, every number that a summary could show: games, sums and averages. */
function listStatistics(games: readonly CheckedGame[]): Map<string, Set<number>> {
  const statistics = new Map<string, Set<number>>();
  for (const owner of ["bowler", "team"] as const) {
    for (const own of listGroups(games, (game) => getNameKey(game[owner] ?? ""))) {
      const getNightKey = ({ sheet, date, week }: CheckedGame): string => `${date ?? week ?? sheet}`;
      const getKeys = [
        () => "",
        ({ sheet, line }: CheckedGame) => `${sheet} ${line}`,
        getNightKey,
        (game: CheckedGame) => `${getNightKey(game)} ${game.number}`,
      ];
      const values = getKeys
        .flatMap((getKey) => listGroups(own, getKey).map(getTotals))
        .flatMap((totals) => {
          const mean = sumValues(totals) / totals.length;
          return [sumValues(totals), Math.floor(mean), Math.ceil(mean)];
        });
      const set = getOrCompute(statistics, getNameKey(own[0]![owner] ?? ""), () => new Set<number>());
      for (const value of [...getTotals(own), ...values]) set.add(value);
    }
  }
  return statistics;
}

/** Whether every score-like value of `table` is a statistic of the same name's games in `others`. */
function hasOnlyStatistics(table: Table, others: readonly Table[]): boolean {
  const games = others.flatMap(getScoredGames);
  const nights = new Set(games.flatMap(({ date, week }) => [date, week]));
  if (
    getScoredGames(table).some(({ date, week }) => [date, week].some((night) => night !== null && !nights.has(night)))
  ) {
    return false;
  }
  const { profile } = table.analysis!;
  const statistics = listStatistics(games);
  const scores = listPossibleGames(profile);
  const isExplainedBy = (names: readonly string[]): boolean =>
    scores.every(({ values }) =>
      values.every((value, row) => !value || statistics.get(getNameKey(names[row]!))?.has(Math.floor(value))),
    );
  return (
    scores.length > 0 &&
    profile.columns.some(({ contentType, texts }) => contentType === "word" && isExplainedBy(texts))
  );
}

/** Whether most series of `table` equal a series of `others`, with the same pins added to each game. */
function isRaisedByHandicap(table: Table, others: readonly Table[]): boolean {
  const getKey = (series: readonly CheckedGame[]): string =>
    `${getBowlerKey(series[0]!)} ${getTotals(series)
      .map((total) => total - series[0]!.total!)
      .join()}`;
  const keys = new Set(others.flatMap(listSeries).map(getKey));
  return isTrueForMost(listSeries(table), (series) => keys.has(getKey(series)));
}

/** Returns why `table` adds no games to the tables that are read, if its titles or its arithmetic show that. */
function findSummaryReason(table: Table, tables: readonly Table[]): string | undefined {
  const { profile } = table.analysis!;
  const level = getEvidenceLevel(table);
  const isTitled = hasSummaryTitle(table);
  const read = tables.filter((other) => other !== table && getLayout(other) && other.records?.length);
  if (
    hasHandicapTitle(table) &&
    isRaisedByHandicap(
      table,
      read.filter((other) => !hasHandicapTitle(other)),
    )
  ) {
    return "of scores with handicap";
  }
  const others = read.filter(
    (other) =>
      (isTitled || other.analysis !== table.analysis) && !hasSummaryTitle(other) && getEvidenceLevel(other) >= level,
  );
  if (others.length === 0) return undefined;

  const records = table.records ?? [];
  if (isTrueForMost(records, ({ stated }) => stated! > profile.maxScore)) return "of sums";
  if (
    level < 0 &&
    !table.raw.header &&
    table.firstLine <= 1 &&
    profile.rows.length < 3 &&
    listPossibleGames(profile).length < 2
  ) {
    return TITLE_REASON;
  }
  const hasDateColumn = getLayout(table)?.groups[0]!.fields.date !== undefined;
  if (isTitled && level < SCORE_HEADING_LEVEL && !hasDateColumn) return SUMMARY_REASON;
  const isByTeam = isTrueForMost(records, ({ bowler, team }) => team !== null && bowler === team);
  return (isByTeam || isTitled || level < SCORE_HEADING_LEVEL) && hasOnlyStatistics(table, others)
    ? SUMMARY_REASON
    : undefined;
}

interface IndexEntry {
  readonly table: Table;
  readonly games: readonly CheckedGame[];
  readonly totalsText: string;
}

const formatTotals = (games: readonly CheckedGame[]): string => `,${getTotals(games).join()},`;

/** Returns a function that measures how many of a table's games are also in the other tables that are still read. */
function createOverlapFinder(
  tables: readonly Table[],
): (table: Table) => { ratio: number; probability: number; original: Table | undefined } {
  const entriesByGame = new Map<string, IndexEntry[]>();
  const gameCounts = new Map<string, number>();
  for (const table of tables) {
    for (const games of listGroups(
      getScoredGames(table),
      (game) => `${getBowlerKey(game)} ${game.date} ${game.week}`,
    )) {
      const [entry, bowler] = [{ table, games, totalsText: formatTotals(games) }, getBowlerKey(games[0]!)];
      gameCounts.set(bowler, (gameCounts.get(bowler) ?? 0) + games.length);
      for (const total of new Set(getTotals(games))) {
        getOrCompute(entriesByGame, `${total} ${bowler}`, () => []).push(entry);
      }
    }
  }
  return (table) => {
    const allSeries = listSeries(table);
    let [matchCount, probability, original] = [0, tables.length, undefined as Table | undefined];
    for (const series of allSeries) {
      const first = series[0]!;
      const isCompatible = (game: CheckedGame): boolean =>
        (["date", "week", "event"] as const).every(
          (field) => game[field] === null || first[field] === null || game[field] === first[field],
        );
      const match = entriesByGame
        .get(`${first.total} ${getBowlerKey(first)}`)!
        .find(
          (entry) =>
            entry.table !== table &&
            getLayout(entry.table) &&
            isCompatible(entry.games[0]!) &&
            entry.totalsText.includes(formatTotals(series)),
        );
      if (!match) continue;
      const isSameNight =
        (first.date !== null && match.games[0]!.date !== null) ||
        (first.week !== null && match.games[0]!.week !== null);
      const positionCount = isSameNight ? match.games.length : gameCounts.get(getBowlerKey(first))!;
      probability *= Math.min(1, positionCount * thresholds.SAME_SCORE_PROBABILITY ** series.length);
      [matchCount, original] = [matchCount + 1, original ?? match.table];
    }
    return { ratio: matchCount / allSeries.length, probability, original };
  };
}

/** Skips each table whose games are all in others, and returns those for which that is only likely. */
function skipRepeatedTables(tables: readonly Table[]): TableDoubt[] {
  const findOverlap = createOverlapFinder(tables);
  const countKnownFields = ({ records = [] }: Table): number =>
    (["game", "date", "week", "team"] as const).filter((field) => records[0]?.[field] != null).length;
  const leastInformativeFirst = tables
    .toReversed()
    .filter(({ isConfirmed, previous }) => !isConfirmed && !previous)
    .sort((a, b) => countKnownFields(a) - countKnownFields(b) || a.records!.length - b.records!.length);
  for (const table of leastInformativeFirst) {
    const { ratio, probability, original } = findOverlap(table);
    if (ratio === 1 && probability < thresholds.MAX_COINCIDENCE_PROBABILITY) {
      table.skipReason = `with games that ${describeTable(original!)} also has`;
    }
  }
  return leastInformativeFirst.filter(getLayout).flatMap((table) => {
    const { ratio, probability, original } = findOverlap(table);
    const isLikely = ratio >= thresholds.MAJORITY_RATIO && probability < thresholds.MAX_COINCIDENCE_PROBABILITY;
    const isPossible =
      ratio === 1 &&
      original!.sheet !== table.sheet &&
      probability < 1 &&
      sumBy(listSeries(table), ({ length }) => length) > 1;
    return (isLikely && !original!.isConfirmed) || (isPossible && !original!.isConfirmed) ? { table, original } : [];
  });
}

/** Whether `table`, whose layout is accepted, may be a summary although nothing proves it. */
function isPossibleSummary(table: Table, others: readonly Table[], hasEarlierGames: boolean): boolean {
  const level = getEvidenceLevel(table);
  const isTitled = hasSummaryTitle(table);
  const stronger = others.filter(
    (other) =>
      (other.analysis !== table.analysis || isTitled) &&
      other !== table &&
      !hasSummaryTitle(other) &&
      getEvidenceLevel(other) >= level,
  );
  if (level >= EVIDENCE_LEVELS.indexOf("marks")) return false;
  const hasGameHeading = table.header.some((text) => parseHeading(text).has("game", "frame"));
  if (level > SCORE_HEADING_LEVEL) return isTitled && (stronger.length > 0 || !hasGameHeading);
  if (level === SCORE_HEADING_LEVEL) {
    return stronger.length > 0 && (isTitled || hasOnlyStatistics(table, stronger));
  }
  const isTooLow =
    table.records &&
    computeMedian(getTotals(getScoredGames(table))) < thresholds.MIN_REAL_GAME_RATIO * table.analysis!.profile.maxScore;
  return isTitled || hasEarlierGames || stronger.length > 0 || (isTooLow ?? false);
}

/**
 * Sets the `skipReason` of the tables that others explain, and returns the accepted tables that are still in doubt.
 *
 * @param hasEarlierGames - Whether an earlier range of the file had games under another header.
 */
export function compareTables(tables: readonly Table[], hasEarlierGames: (table: Table) => boolean): TableDoubt[] {
  const isOpen = ({ analysis, skipReason, isConfirmed, previous }: Table): boolean =>
    skipReason === undefined && analysis!.mayHoldGames && !isConfirmed && !previous;
  const weakestFirst = tables
    .filter(isOpen)
    .sort((a, b) => getEvidenceLevel(a) - getEvidenceLevel(b) || a.selectedRows.length - b.selectedRows.length);
  for (const table of weakestFirst) table.skipReason = findSummaryReason(table, tables);

  const withGames = tables.filter((table) => getLayout(table) && getScoredGames(table).length > 0);
  const overlaps = withGames.length > 1 ? skipRepeatedTables(withGames) : [];
  const isRead = (table: Table): boolean => getLayout(table) !== undefined && table.records?.length !== 0;
  const read = tables.filter(isRead);
  const summaries = weakestFirst.filter(
    (table) => isRead(table) && isPossibleSummary(table, read, hasEarlierGames(table)),
  );
  return [...summaries.map((table) => ({ table })), ...overlaps];
}
