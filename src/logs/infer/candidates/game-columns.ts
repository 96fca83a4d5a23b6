// Generates the sets of columns that may hold the totals of games, with the evidence for each.
import { isEnglishMonth } from "../../cells/months.js";
import { computeMedian, countDistinct, isTrueForMost, listGroups, splitIntoRuns } from "../lists.js";
import {
  hasStrongAgreement,
  createFormula,
  findAddedHandicap,
  hasSimilarMedian,
  REDUCERS,
} from "../profile/arithmetic.js";
import { getColumnsWithRole, getSpannedColumns, type Column, type TableProfile } from "../profile/profile.js";
import { parseHeading } from "../text/headings.js";
import { isPossibleName, parseTitle } from "../text/titles.js";
import * as thresholds from "../thresholds.js";
import type { Evidence } from "./candidate.js";

export interface GameColumnSet {
  readonly columns: readonly Column[];
  readonly evidence: Evidence;
  /** If true, the heading or banner of each column names its bowler. */
  readonly isByBowler?: boolean;
}

const OCCASION_PATTERN =
  /^(?:mon|tues?|wed|thur?s?|fri|sat|sun|\w+day|am|pm|morning|afternoon|evening|singles|doubles|home|away)$/i;

const isUnplayed = ({ contentType }: Column): boolean => contentType === "empty" || contentType === "neutral";

/** In "3 Game Total", the number is a count of games. */
export function isTotalHeading({ heading }: Column): boolean {
  const isGameCount = /^[2-9]\d?\W*[a-z]{2}/i.test(heading.text) && !/^\d+(?:nd|rd|th)/i.test(heading.text);
  const isPlain = heading.has("game") ? isGameCount : !heading.has("team", "event", "points");
  return isPlain && heading.has("total", "series", "scratch", "pins", "games");
}

/** Whether the table has a count of games, as standings do. Its totals are then not those of one game or night. */
export function hasGameCountColumn({ freeColumns }: TableProfile): boolean {
  return freeColumns.some(
    ({ heading, median, isScoreLike }) =>
      heading.is("games", "when", "total", "id", "count") &&
      median > 1 &&
      (!isScoreLike || heading.key === "games" || heading.has("when")),
  );
}

/** Returns the score-like columns that no heading explains. */
export function listPossibleGames(profile: TableProfile): Column[] {
  const isSummary = hasGameCountColumn(profile);
  const isExplained = (column: Column): boolean =>
    column.isNonScore ||
    (column.heading.is("series", "total", "scratch") && column.heading.numbers.length === 0) ||
    (isSummary && (isTotalHeading(column) || column.heading.isExactly("score", "points")));
  return profile.freeColumns.filter((column) => column.isScoreLike && !isExplained(column));
}

/** Returns "Tom" for the headings "Tom", "Tom G1" and "Game 1 (Tom)", and for a column under the banner "Tom". */
export function getOwnerName({ heading, banner }: Column): string {
  if (heading.numbers.length === 0 && !banner) {
    return isPossibleName(heading.text) && !heading.has("score") ? heading.text : extractName(heading.text);
  }
  return isPossibleName(banner) ? banner : heading.is("bowler") ? heading.text : extractName(heading.text);
}

function extractName(heading: string): string {
  const words = heading.replace(/['’]s\b/, "").match(/[^\s_:()#-]+/g) ?? [];
  return words
    .map((word) => word.replace(/(?<=\p{L}{2})\d+$/u, ""))
    .filter((word) => /^\p{L}\D+$/u.test(word) && isPossibleName(word))
    .join(" ");
}

export function hasNameColumn({ columns }: TableProfile): boolean {
  const isNameHeading = ({ heading }: Column): boolean =>
    !heading.isKnown || heading.numbers.length > 0 || heading.has("bowler", "name", "firstName", "lastName", "team");
  return columns.some(
    (column) => column.role === "bowler" || (!column.role && column.isNameLike && isNameHeading(column)),
  );
}

export function canBeByBowler(columns: readonly Column[], profile: TableProfile): boolean {
  const names = columns.map(getOwnerName);
  const areOccasions = names.every((name) => OCCASION_PATTERN.test(name) || isEnglishMonth(name));
  return countDistinct(names) > 1 && names.every(Boolean) && !areOccasions && !hasNameColumn(profile);
}

/** Whether each row is one game: it has a number, or a winner. */
function hasGameRows({ columns }: TableProfile): boolean {
  return columns.some(
    ({ heading, median, nonEmptyTexts, isWinner }) =>
      isWinner ||
      (heading.isExactly("game", "id") && median <= thresholds.MAX_GAMES_PER_DAY) ||
      isTrueForMost(nonEmptyTexts, (text) => parseHeading(text).isKnown && parseHeading(text).getNumber("game")),
  );
}

/** Removes the columns that are the sum of those before them, or another column plus handicap. */
export function removeDerivedColumns(columns: readonly Column[], profile: TableProfile): Column[] {
  const kept: Column[] = [];
  for (const column of columns.toSorted((a, b) => a.index - b.index)) {
    const earlier = kept.slice(-thresholds.MAX_GAMES_PER_DAY);
    const isNumbered = column.heading.numbers.length > 0 || column.isDateHeading;
    const reducers = column.heading.isKnown ? Object.values(REDUCERS) : [REDUCERS.sum, REDUCERS.mean];
    const isAggregate =
      !isNumbered &&
      earlier
        .slice(1)
        .some((_, start) =>
          reducers.some((reduce) => hasStrongAgreement(column, createFormula(earlier.slice(start), reduce))),
        );
    if (!isAggregate && !earlier.some((game) => findAddedHandicap(column, [game], profile))) kept.push(column);
  }
  return kept;
}

/** Adds the score-like columns under merged headings, and removes the derived columns. */
function addSpannedColumns(columns: readonly Column[], profile: TableProfile): Column[] {
  const spanned = columns.flatMap((column) =>
    getSpannedColumns(profile, column).filter(({ isScoreLike }) => isScoreLike),
  );
  return removeDerivedColumns([...columns, ...spanned], profile);
}

function hasRealGameRange(columns: readonly Column[], { maxScore }: TableProfile): boolean {
  const played = columns.filter((column) => !isUnplayed(column) && column.median > 0);
  const median = computeMedian(played.map((column) => column.median));
  return (
    isTrueForMost(played, ({ isScoreLike }) => isScoreLike) &&
    median >= thresholds.MIN_REAL_GAME_RATIO * maxScore &&
    played[0]!.median > maxScore * thresholds.MIN_SCORE_RATIO
  );
}

/** "Game 1", "G2", "Week 3 Spiel 1", "Score 2". */
function findNumberedGames(profile: TableProfile): GameColumnSet[] {
  const numbered = profile.freeColumns.filter((column) => {
    const { heading, isNonScore, contentType } = column;
    const isGame = heading.has("game")
      ? !isTotalHeading(column)
      : heading.is("score", "scratch", "bowler") || heading.is("scratch");
    const isDetail =
      heading.has("ball", "team", "points", "notes", "status", "series") ||
      (contentType === "word" && !heading.is("game"));
    return heading.numbers.length > 0 && isGame && !isNonScore && !isDetail;
  });
  const families = listGroups(numbered, ({ heading }) => heading.pattern).flatMap((family) =>
    splitIntoRuns(family, (column, run) => run.some(({ heading }) => heading.key === column.heading.key)),
  );
  const played = families.filter(
    (family) =>
      family.some(({ isScoreLike }) => isScoreLike) || (family[0]!.heading.isKnown && family.every(isUnplayed)),
  );
  // Of "Game 1", "Game 1 Total" and "Game 1 Adj", only one is the game. Coverage must explain the others.
  const getRank = ({ heading }: Column): number =>
    heading.has("scratch") ? 2 : Number(heading.isKnown && !heading.has("total", "companion"));
  const candidates = (
    played.length > 0 ? played : families.filter(([first]) => first!.heading.isKnown).slice(0, 1)
  ).flat();
  const isOutranked = (column: Column): boolean =>
    candidates.some(
      (other) =>
        getRank(other) > getRank(column) &&
        !isUnplayed(other) &&
        other.heading.numbers.join() === column.heading.numbers.join(),
    );
  const columns = removeDerivedColumns(
    families.length > 1 ? candidates.filter((column) => !isOutranked(column)) : candidates,
    profile,
  );
  return columns.length > 0 ? [{ columns, evidence: "heading" }] : [];
}

/** Headings that are dates, or that are numbered in any language: "Wk 1", "Sarja 2", "Tom 1". */
function findHeadingPatterns(profile: TableProfile): GameColumnSet[] {
  const usable = profile.freeColumns.filter(
    ({ isNonScore, contentType, heading }) =>
      !isNonScore && contentType !== "word" && !heading.has("ball") && !heading.words.includes("series"),
  );
  const dated = usable.filter(
    ({ heading, isDateHeading }) =>
      isDateHeading || (parseTitle(heading.text).date && !heading.has("total", "companion")),
  );
  const numbered = usable.filter(
    (column) => column.heading.numbers.length > 0 && !dated.includes(column) && !column.heading.has("game"),
  );
  const families = listGroups(numbered, ({ heading }) => heading.pattern).map((family) =>
    addSpannedColumns(family, profile),
  );
  // Columns that add up to "Total paid" are not games.
  const isSummedAsOther = (columns: readonly Column[]): boolean =>
    profile.columns.some((total) => total.heading.has("other") && hasStrongAgreement(total, createFormula(columns)));
  const ownedColumns = families.filter((family) => hasRealGameRange(family, profile)).flat();
  return [
    addSpannedColumns(dated, profile),
    ...(canBeByBowler(ownedColumns, profile) ? [ownedColumns] : families.filter(({ length }) => length > 1)),
  ]
    .filter((columns) => hasRealGameRange(columns, profile) && !isSummedAsOther(columns))
    .map((columns) => ({ columns, evidence: columns[0]!.heading.has("week", "total") ? "total-heading" : "heading" }));
}

/** Runs of adjacent columns whose sum or mean is in another column. */
function findSummedGames(profile: TableProfile): GameColumnSet[] {
  const addends = listPossibleGames(profile).filter((column) => !isTotalHeading(column));
  if (
    addends.length > thresholds.MAX_SEARCH_COLUMN_COUNT ||
    addends.every(({ heading }) => heading.getNumber("game"))
  ) {
    return [];
  }
  const results = profile.columns
    .filter(
      ({ median, heading, role }) =>
        median > 0 && !heading.getNumber("game") && !heading.has("other") && role !== "ignore",
    )
    .slice(0, 2 * thresholds.MAX_SEARCH_COLUMN_COUNT);
  const games = new Set<Column>();
  const derived = new Set<Column>();
  for (const reduce of [REDUCERS.sum, REDUCERS.mean]) {
    for (let length = Math.min(addends.length, thresholds.MAX_GAMES_PER_DAY); length >= 2; length--) {
      for (let start = 0; start + length <= addends.length; start++) {
        const run = addends.slice(start, start + length);
        const isPlausible = (column: Column): boolean =>
          !games.has(column) &&
          !derived.has(column) &&
          run.every((other) => hasSimilarMedian(column, other)) &&
          (length > 2 ||
            (reduce === REDUCERS.sum && column.median >= thresholds.MIN_TWO_ADDEND_RATIO * profile.maxScore));
        const isOutsideRun = ({ index }: Column): boolean => index < run[0]!.index || index > run.at(-1)!.index;
        const result =
          run.every(isPlausible) &&
          results.find(
            (column) =>
              isOutsideRun(column) && !games.has(column) && hasStrongAgreement(column, createFormula(run, reduce)),
          );
        if (!result) continue;
        derived.add(result);
        for (const column of run) games.add(column);
      }
    }
  }
  return games.size > 0 ? [{ columns: [...games].sort((a, b) => a.index - b.index), evidence: "arithmetic" }] : [];
}

/** Whether a heading means the result of one game: "Score", "Scratch", "Total pins". */
export function isScoreHeading({ heading, isNonScore }: Column): boolean {
  const isResult =
    heading.has("score", "scratch") || (heading.isKnown && (heading.has("total", "pins") || heading.is("game")));
  const isUnnumbered = heading.numbers.length === 0 || heading.getNumber("game") === 1;
  return isResult && isUnnumbered && !isNonScore && !heading.has("series", "team", "leave", "ball", "points", "games");
}

function findScoreHeadings(profile: TableProfile): GameColumnSet[] {
  if (hasGameCountColumn(profile)) return [];
  const scores = profile.freeColumns.filter((column) => {
    const { heading, isScoreLike, median, contentType } = column;
    // Under "Score", a value that is not a game is an error to report. Under "Total", it shows a sum.
    const isUnreadable =
      heading.isExactly("score", "total", "scratch") &&
      (median > thresholds.MAX_POINTS_PER_GAME || contentType === "neutral");
    return isScoreHeading(column) && heading.numbers.length === 0 && (isScoreLike || isUnreadable);
  });
  const isAfterName = ({ index }: Column, position: number): boolean =>
    profile.columns.slice((scores[position - 1]?.index ?? -1) + 1, index).some(({ isNameLike }) => isNameLike);
  const sets =
    scores.length > 1 && scores.every(isAfterName) && scores.every(({ heading }) => heading.has("score"))
      ? [scores]
      : listGroups(scores, ({ heading }) => heading.key);
  return sets.map((columns) => ({
    columns: addSpannedColumns(columns, profile),
    evidence: columns[0]!.heading.has("score", "game") ? "score-heading" : "total-heading",
  }));
}

function findUserGames(profile: TableProfile): GameColumnSet | undefined {
  const [bowlers, games, totals] = (["bowlers", "game", "total"] as const).map((role) =>
    getColumnsWithRole(profile, role),
  ) as [Column[], Column[], Column[]];
  if (bowlers.length > 0) return { columns: bowlers, evidence: "option", isByBowler: true };
  // Beside several numbered games, a column with the role "total" is their sum.
  const isSeriesTotal =
    totals.length === 1 &&
    !totals[0]!.heading.getNumber("game") &&
    totals[0]!.heading.has("total", "series") &&
    findNumberedGames(profile).some(({ columns }) => columns.length > 1);
  const columns = games.length > 0 || isSeriesTotal ? games : totals;
  return columns.length > 0 ? { columns, evidence: "option" } : undefined;
}

export function generateGameColumnSets(profile: TableProfile): GameColumnSet[] {
  const userSet = findUserGames(profile);
  if (userSet) return [userSet];
  const isPerGame = hasGameRows(profile);
  const possibleGames =
    isPerGame && !hasNameColumn(profile) ? removeDerivedColumns(listPossibleGames(profile), profile) : [];
  const isHeadedByRows =
    canBeByBowler(possibleGames, profile) || (possibleGames.length === 1 && profile.header.length === 0);
  const sets = [
    ...findNumberedGames(profile),
    ...findHeadingPatterns(profile),
    ...(isHeadedByRows ? [{ columns: possibleGames, evidence: "heading" } as const] : []),
    ...findSummedGames(profile),
    ...findScoreHeadings(profile),
  ];
  return listGroups(sets, ({ columns }) => columns.map(({ index }) => index).join()).flatMap(([set]) => {
    if (!canBeByBowler(set!.columns, profile)) return [set!];
    const isCertain = isPerGame || set!.columns.every(({ heading, banner }) => banner || heading.numbers.length > 0);
    return [{ ...set!, isByBowler: true }, ...(isCertain ? [] : [set!])];
  });
}
