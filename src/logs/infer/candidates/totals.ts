// Generates the candidates for games that are known only by their totals: splits each set of game columns into
// series, and finds the column with the sum of each.
import { sumValues } from "../../cells/numbers.js";
import type { Metadata, TotalColumn } from "../../mapping.js";
import { splitScoreList } from "../../parse/games.js";
import { countDistinct, isTrueForMost, listGroups, splitIntoRuns } from "../lists.js";
import { hasMajorityAgreement, createFormula, findAddedHandicap, type HandicapUse } from "../profile/arithmetic.js";
import { getColumnsWithRole, getIndexes, type Column, type TableProfile } from "../profile/profile.js";
import { includesHandicap } from "../text/headings.js";
import { parseTitle } from "../text/titles.js";
import { MAX_GAMES_PER_DAY } from "../thresholds.js";
import type { Candidate, CandidateGroup } from "./candidate.js";
import {
  generateGameColumnSets,
  getOwnerName,
  hasGameCountColumn,
  isScoreHeading,
  isTotalHeading,
  type GameColumnSet,
} from "./game-columns.js";

const SCORE_LIST_PATTERN = /^(?=.*\b[1-3]\d\d\b)(?!.*[4-9]\d\d)\d{2,3}(?:\s*[-/,;+\s]\s*\d{2,3}){1,11}$/;

export function createTotalColumn(column: Column | undefined): TotalColumn | undefined {
  return column && { column: column.index, isScratch: column.heading.has("scratch") };
}

function getGameNumber({ heading, isDateHeading }: Column): number | undefined {
  if (heading.has("game")) return heading.getNumber("game");
  return heading.has("week", "bowler") || isDateHeading ? undefined : heading.numbers.at(-1);
}

function getHeadingMetadata({ heading, isDateHeading }: Column): Metadata {
  return isDateHeading ? { date: heading.text } : parseTitle(heading.text.replaceAll("_", " "));
}

/** A series ends before another date, week or banner, a repeated game number, a column of names, or after its sum. */
function splitIntoSeries(columns: readonly Column[], profile: TableProfile): Column[][] {
  const getOccasion = (column: Column): string => {
    const { numbers } = column.heading;
    const otherNumbers = numbers.toSpliced(numbers.lastIndexOf(getGameNumber(column) ?? NaN), 1);
    return JSON.stringify([getHeadingMetadata(column), column.banner, otherNumbers]);
  };
  return splitIntoRuns(columns, (column, run) => {
    if (column.heading.text === "") return false;
    const number = getGameNumber(column);
    const between = profile.columns.slice(run.at(-1)!.index + 1, column.index);
    const before = profile.columns.slice(0, run[0]!.index);
    // Between numbered games, only a second column of names or dates with the same heading starts a new side.
    const isRepeated = (other: Column): boolean =>
      (other.isNameLike || other.contentType === "date") &&
      (number === undefined || before.some(({ heading }) => heading.pattern === other.heading.pattern));
    return (
      getOccasion(column) !== getOccasion(run[0]!) ||
      (number !== undefined && run.some((other) => getGameNumber(other) === number)) ||
      between.some((other) => isRepeated(other) || (run.length > 1 && hasMajorityAgreement(other, createFormula(run))))
    );
  });
}

/** Finds among `nearby` the total of `games`. A column whose heading names a total is used even if it disagrees. */
function findSeriesTotal(
  games: readonly Column[],
  nearby: readonly Column[],
  profile: TableProfile,
): { total?: Column | undefined; handicap?: HandicapUse | undefined } {
  const numeric = nearby.filter(({ median }) => median > 0);
  const withHandicap = numeric.find((column) => findAddedHandicap(column, games, profile));
  const handicap = withHandicap && findAddedHandicap(withHandicap, games, profile);
  const userTotal = nearby.find(({ role }) => role);
  if (games.length === 1) return { total: userTotal ?? withHandicap, handicap };

  const isNamedTotal = (column: Column): boolean =>
    isTotalHeading(column) &&
    column.heading.isKnown &&
    !column.isNonScore &&
    column.contentType !== "word" &&
    !column.heading.is("pins", "games") &&
    !column.heading.has("games");
  const named = hasGameCountColumn(profile) ? [] : nearby.filter(isNamedTotal);
  const isSum = (column: Column): boolean => hasMajorityAgreement(column, createFormula(games));
  const filled = named.filter(({ nonEmptyTexts }) => nonEmptyTexts.length > 0);
  const scratch = filled.find(({ heading }) => heading.has("scratch"));
  return {
    total: userTotal ?? named.find(isSum) ?? scratch ?? numeric.find(isSum) ?? withHandicap ?? filled[0] ?? named[0],
    handicap,
  };
}

function createCandidate({ columns, evidence, isByBowler = false }: GameColumnSet, profile: TableProfile): Candidate {
  const getOwner = (column: Column): string =>
    getOwnerName(column) || column.heading.text || `Column ${column.index + 1}`;
  const runs = listGroups(columns, (column) => isByBowler && getOwner(column)).flatMap((own) =>
    splitIntoSeries(own, profile),
  );
  const others = [...getColumnsWithRole(profile, "series", "total"), ...profile.freeColumns].filter(
    (column) => !columns.includes(column),
  );
  const ownTotals = runs.map((run, position) => {
    const isNearby = ({ index }: Column): boolean =>
      index > run[0]!.index && index < (runs[position + 1]?.[0]!.index ?? Infinity);
    return findSeriesTotal(
      run,
      runs.length === 1 ? others : others.filter(isNearby).slice(0, MAX_GAMES_PER_DAY),
      profile,
    );
  });
  // If the series have no totals of their own, one total may cover all of them.
  const hasSharedTotal = runs.length > 1 && ownTotals.slice(0, -1).every(({ total }) => !total);
  const sharedTotal = hasSharedTotal ? findSeriesTotal(columns, others, profile).total : undefined;
  const isOneBowler = !isByBowler && profile.columns.slice(columns[0]!.index).every(({ isNameLike }) => !isNameLike);
  const isChecked =
    sharedTotal &&
    (hasMajorityAgreement(sharedTotal, createFormula(columns)) ||
      (isOneBowler && !others.some(({ heading }) => includesHandicap(heading))));

  const groups = runs.map((run, position): CandidateGroup => {
    const numbers = run.map(getGameNumber);
    const isNumbered =
      (run.length > 1 || run[0]!.heading.has("game")) &&
      numbers.every(Boolean) &&
      countDistinct(numbers) === run.length;
    const games = run.map(({ index }, offset) => ({
      column: index,
      number: isNumbered ? numbers[offset]! : run.length > 1 ? offset + 1 : null,
    }));
    const { total, handicap } = ownTotals[position]!;
    // The total of a single game differs from it only by handicap, whatever its heading says.
    const ownTotal = total && { column: total.index, isScratch: run.length > 1 && total.heading.has("scratch") };
    const otherGameColumns = isChecked ? getIndexes(columns.filter((column) => !run.includes(column))) : [];
    return {
      format: {
        kind: "totals",
        games: games.sort((a, b) => a.number! - b.number!),
        total: isChecked
          ? { ...createTotalColumn(sharedTotal)!, otherGameColumns }
          : hasSharedTotal
            ? undefined
            : ownTotal,
      },
      metadata: { ...getHeadingMetadata(run[0]!), ...(isByBowler && { bowler: getOwner(run[0]!) }) },
      handicap,
    };
  });
  const name = groups.length > 1 ? "games across the page" : columns.length > 1 ? "a series a row" : "totals only";
  return { name: isByBowler ? "a column a bowler" : name, groups, evidence };
}

export function isScoreListColumn({ nonEmptyTexts, isNonScore, contentType }: Column): boolean {
  // With a decimal comma, `160,33` is an average and `160,133` is a list.
  const isList = (text: string): boolean =>
    SCORE_LIST_PATTERN.test(text) && (contentType !== "number" || /\d{3}$/.test(text));
  return !isNonScore && isTrueForMost(nonEmptyTexts, isList);
}

/** A series in one cell, such as `163-148-191`. */
function createListCandidate(column: Column, profile: TableProfile): Candidate {
  const sums = column.texts.map((text) => sumValues(splitScoreList(text).map(Number)) || null);
  const others = [...getColumnsWithRole(profile, "series"), ...profile.freeColumns].filter((other) => other !== column);
  const sum = others.find((other) => hasMajorityAgreement(other, (row) => sums[row] ?? null));
  const total =
    sum ??
    others.find(
      (other) => isTotalHeading(other) && !other.isNonScore && other.median > 0 && !other.heading.has("games"),
    );
  const isNamed = isScoreHeading(column) || column.heading.has("games", "series");
  return {
    name: "a series in one cell",
    groups: [
      {
        format: {
          kind: "totals",
          games: [{ column: column.index, number: null }],
          isList: true,
          total: createTotalColumn(total),
        },
      },
    ],
    evidence: column.role ? "option" : sum ? "arithmetic" : isNamed ? "score-heading" : undefined,
  };
}

export function generateTotalsCandidates(profile: TableProfile): Candidate[] {
  const userColumns = getColumnsWithRole(profile, "game", "total", "bowlers");
  if (userColumns.length === 1 && isScoreListColumn(userColumns[0]!)) {
    return [createListCandidate(userColumns[0]!, profile)];
  }
  const listColumns = userColumns.length > 0 ? [] : profile.freeColumns.filter(isScoreListColumn);
  return [
    ...generateGameColumnSets(profile)
      .filter(({ columns }) => !listColumns.includes(columns[0]!))
      .map((set) => createCandidate(set, profile)),
    ...listColumns.map((column) => createListCandidate(column, profile)),
  ];
}
