// Validates the games of a row against the row's stated series total.
import { quoteValue } from "../../rules/errors.js";
import { parseScoreCell } from "../cells/scores.js";
import { isErrorValue } from "../cells/text.js";
import { NO_RESULT } from "../input/grid.js";
import type { ParsedRow } from "../parse/parsed-row.js";
import { describeInvalidScore } from "./game.js";
import { createAbsentResult, createInvalidResult, addProblem, type ValidationResult } from "./result.js";

/** One result per game column; `null` for a game that was not bowled. */
export type SeriesResults = readonly (ValidationResult | null)[];

/** Some programs write an absentee's stand-in score for each game, and 0 for the series. */
function areStandInScores(games: readonly ValidationResult[]): boolean {
  return games.length > 1 && games.every(({ stated }) => stated === games[0]!.stated);
}

/** The stated total may include stand-in scores, and `handicap` once or once per game. */
export function validateSeries(
  results: SeriesResults,
  { seriesTotal: series, otherPins, handicap }: ParsedRow,
): SeriesResults {
  const score = parseScoreCell(series);
  if (score.kind === "none" || series === NO_RESULT) return results;
  let gameCount = 0;
  let bowledPins = otherPins;
  let pinsWithStandIns = otherPins;
  for (const game of results) {
    if (game?.problem) return results;
    gameCount += game ? 1 : 0;
    bowledPins += game?.total ?? 0;
    pinsWithStandIns += game?.total ?? game?.stated ?? 0;
  }
  const stated = score.value;
  const matchesStatedTotal = (pins: number): boolean =>
    stated === pins || stated === pins + handicap || stated === pins + handicap * gameCount;
  if (score.kind === "total" && (matchesStatedTotal(bowledPins) || matchesStatedTotal(pinsWithStandIns))) {
    return results;
  }

  const games = results.filter((game) => game !== null);
  if (score.kind === "absence" || (stated === 0 && areStandInScores(games))) {
    const absence = score.kind === "absence" ? score.absence : "absent";
    return results.map((game) => game && createAbsentResult(absence, game.stated));
  }
  if (games.length === 0) {
    // Series formulas are often filled down into rows that have no games yet.
    const isUnusedRow = otherPins > 0 || isErrorValue(series) || stated === handicap * results.length;
    return isUnusedRow
      ? results
      : [createInvalidResult(`The series total is ${quoteValue(series)}, but there are no games.`)];
  }
  const problem = isErrorValue(series)
    ? describeInvalidScore(series)
    : `The series total is ${stated ?? quoteValue(series)}, but its games make ${pinsWithStandIns}.`;
  return results.map((game) => (!game || game.status === "absent" ? game : addProblem(game, "mismatch", problem)));
}
