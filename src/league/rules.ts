// The rules of a league, each implemented once, as a pure function. docs/league-rules.md states them in prose.
import { computeAverage } from "../stats/average.js";
import { handicap } from "../stats/handicap.js";
import type {
  AverageInForce,
  Award,
  GameTotals,
  LeagueRules,
  LineUpGame,
  Pins,
  Points,
  TeamHandicapRule,
} from "./types.js";

export const NO_GAMES: GameTotals = Object.freeze({ games: 0, pinfall: 0 });

export interface AverageInputs {
  readonly override: number | undefined;
  readonly entering: number | undefined;
  /** The bowler's earlier nights, including prior games and pins. */
  readonly earlier: GameTotals;
  readonly tonight: GameTotals;
}

/** A team or a position, in one game or in the series. */
export interface Competitor extends Pins {
  /** The scratch pins that it must reach if it has no opponent. */
  readonly target: number;
  readonly forfeit: boolean;
  /** True if it has only stand-in scores. */
  readonly absent: boolean;
}

/** The first that applies: the override, the entering average until established, earlier nights, this night. */
export function getAverageInForce(inputs: AverageInputs, { establish }: LeagueRules): AverageInForce {
  const { override, entering, earlier, tonight } = inputs;
  if (override !== undefined) return { average: override, source: "override" };
  const isEstablished = earlier.games > 0 && earlier.games >= (establish ?? 0);
  if (entering !== undefined && !isEstablished) return { average: entering, source: "entering" };
  if (earlier.games > 0) return { average: computeAverage(earlier.pinfall, earlier.games), source: "earlier-nights" };
  if (tonight.games > 0) return { average: computeAverage(tonight.pinfall, tonight.games), source: "this-night" };
  return { average: null, source: null };
}

/** A bowler's handicap follows from the average in force, up to the cap. */
export function computeBowlerHandicap(average: number, rules: LeagueRules): number {
  return rules.handicap ? handicap(average, rules.handicap) : 0;
}

/** An absentee scores their average less the blind, or a percentage of it. */
export function computeBlindScore(average: number, { blind }: LeagueRules): number {
  if (typeof blind === "number") return Math.max(0, average - blind);
  // Integer arithmetic, because 0.7 × 170 is 118.999… in floating point.
  return Math.floor((average * Math.round(blind.percent * 100)) / 10_000);
}

/** A vacancy's handicap follows from its score, and is not capped. */
export function computeVacancyHandicap(score: number, rules: LeagueRules): number {
  return rules.handicap ? handicap(score, { ...rules.handicap, max: null }) : 0;
}

/** A score written in the file replaces the blind score or, without an `average`, the vacancy score. */
export function scoreStandIn(
  average: number | null,
  written: number | null,
  rules: LeagueRules,
): Omit<LineUpGame, "number"> {
  const score = written ?? (average === null ? rules.vacancy : computeBlindScore(average, rules));
  return {
    score,
    handicap: average === null ? computeVacancyHandicap(score, rules) : computeBowlerHandicap(average, rules),
    standIn: written !== null ? "written" : average === null ? "vacancy" : "blind",
  };
}

/** In targets and team handicaps, the vacancy score serves as the average of an entry that has none. */
export function getEffectiveAverage(average: number | null, { vacancy }: LeagueRules): number {
  return average ?? vacancy;
}

/** A team handicap follows from the line-up's summed averages. `opposingAverageSum` is 0 against a bye. */
export function computeTeamHandicap(averageSum: number, opposingAverageSum: number, rule: TeamHandicapRule): number {
  return handicap(averageSum, {
    percent: rule.percent,
    base: rule.base === "opponent" ? opposingAverageSum : rule.base,
  });
}

/** A team forfeits a game in which too few bowlers are present, and every game of a night marked `forfeit`. */
export function isGameForfeited(presentCount: number, isMarkedForfeit: boolean, { minLineUp }: LeagueRules): boolean {
  return isMarkedForfeit || presentCount < minLineUp;
}

/** A bowler's target for one game is their average less the earning margin. */
export function computeTarget(average: number | null, rules: LeagueRules): number {
  return Math.max(0, getEffectiveAverage(average, rules) - rules.earnMargin);
}

function isTargetReached({ scratch, target }: Competitor): boolean {
  return scratch >= target;
}

function createAward(outcome: keyof Points | "tied", value: number, target: number | null = null): Award {
  const shared = outcome === "tied" ? value / 2 : 0;
  return {
    target,
    won: outcome === "won" ? value : shared,
    lost: outcome === "lost" ? value : shared,
    unearned: outcome === "unearned" ? value : 0,
  };
}

/** More pins including handicap win the points. A tie shares them. */
function awardByPins(value: number, own: Pins, opposing: Pins): Award {
  const lead = own.withHandicap - opposing.withHandicap;
  return createAward(lead > 0 ? "won" : lead < 0 ? "lost" : "tied", value);
}

/** Against a bye or a forfeit, points are won by reaching the target, and are otherwise unearned. */
function awardByTarget(value: number, own: Competitor): Award {
  return createAward(isTargetReached(own) ? "won" : "unearned", value, own.target);
}

/** With `absentMatch: "earn"`, the bowler who is present wins by reaching their target, or else the absentee wins. */
function awardWithAbsentee(value: number, own: Competitor, opposing: Competitor): Award {
  if (own.absent && opposing.absent) return createAward("unearned", value);
  if (own.absent) return createAward(isTargetReached(opposing) ? "lost" : "won", value);
  return createAward(isTargetReached(own) ? "won" : "lost", value, own.target);
}

/** Decides a team's points for one game or the series. `opposing` is `undefined` against a bye. */
export function awardTeamPoints(value: number, own: Competitor, opposing: Competitor | undefined): Award {
  if (own.forfeit) return createAward("lost", value);
  return !opposing || opposing.forfeit ? awardByTarget(value, own) : awardByPins(value, own, opposing);
}

/** Decides a position's match points like team points, except where a stand-in score is involved. */
export function awardMatchPoints(
  value: number,
  own: Competitor,
  opposing: Competitor | undefined,
  { absentMatch }: LeagueRules,
): Award {
  if (own.forfeit) return createAward("lost", value);
  if (!opposing || opposing.forfeit) return own.absent ? createAward("unearned", value) : awardByTarget(value, own);
  const mustEarn = absentMatch === "earn" && (own.absent || opposing.absent);
  return mustEarn ? awardWithAbsentee(value, own, opposing) : awardByPins(value, own, opposing);
}

/** Points are multiples of 0.005. Rounding to that makes 0.1 + 0.2 equal to 0.3. */
export function roundPoints(points: number): number {
  return Math.round(points * 200) / 200;
}

export function sumPoints(parts: readonly Points[]): Points {
  let won = 0;
  let lost = 0;
  let unearned = 0;
  parts.forEach((part) => {
    won += part.won;
    lost += part.lost;
    unearned += part.unearned;
  });
  return { won: roundPoints(won), lost: roundPoints(lost), unearned: roundPoints(unearned) };
}

export function countAvailablePoints({ won, lost, unearned }: Points): number {
  return roundPoints(won + lost + unearned);
}

/** An override gives the points that a team won. The rest of the match's points are lost. */
export function applyPointsOverride(computed: Points, won: number): Points {
  return { won, lost: roundPoints(countAvailablePoints(computed) - won), unearned: 0 };
}

/** Prior points count as won in the week before the first week of the records, or in week 1. */
export function getPriorPointsWeek(firstWeek: number): number {
  return Math.max(1, firstWeek - 1);
}

/** Teams rank by points won, then by pins with handicap. */
export function compareRank(a: Points & Pins, b: Points & Pins): number {
  return b.won - a.won || b.withHandicap - a.withHandicap;
}

/** A bowler's series is all the games of a night. A bowler who missed one of its `gameCount` games has none. */
export function getSeries(tonight: GameTotals, gameCount: number): number | null {
  return tonight.games >= gameCount ? tonight.pinfall : null;
}
