import type { HandicapRule } from "../stats/handicap.js";

/** An inclusive range of week numbers. */
export interface Weeks {
  readonly from: number;
  readonly to: number;
}

/** The points awarded for each game and for the series: 0 to 1,000 each, with up to two decimals. */
export interface PointValues {
  readonly game: number;
  readonly series: number;
}

/** A handicap computed from the sum of the line-up's averages. */
export interface TeamHandicapRule {
  /** From 0 to 100, with up to two decimals. */
  readonly percent: number;
  /** A team base such as 1000, or `"opponent"` for the sum of the opposing line-up's averages. */
  readonly base: number | "opponent";
}

/** A league's rules, as passed to `standings`. */
export interface LeagueOptions {
  /** Each bowler's handicap, such as `{ percent: 90, base: 220 }`. Default: none (scratch). */
  readonly handicap?: HandicapRule | null | undefined;
  /** Replaces the sum of the bowlers' handicaps in team scores. Default: none. */
  readonly teamHandicap?: TeamHandicapRule | null | undefined;
  /** The game count after which the league average replaces an entering average. Required with entering averages. */
  readonly establish?: number | null | undefined;
  /** Team points. Default: `{ game: 1, series: 1 }`. */
  readonly points?: PointValues | undefined;
  /** Points for each position's match against the same position of the opponent. Default: none. */
  readonly matchPoints?: PointValues | null | undefined;
  /**
   * How a match point against a stand-in score is decided: `"play"` compares the scores, and `"earn"` requires the
   * bowler who is present to reach their target. Required when a season with `matchPoints` has a stand-in score.
   */
  readonly absentMatch?: "play" | "earn" | null | undefined;
  /** An absentee's score: the pins subtracted from their average, or a percentage of it. Default: 10 pins. */
  readonly blind?: number | { readonly percent: number } | undefined;
  /** The score of a vacancy. Default: 120. */
  readonly vacancy?: number | undefined;
  /** The pins subtracted from a bowler's average to give their target against a bye or a forfeit. Default: 10. */
  readonly earnMargin?: number | undefined;
  /** A team with fewer bowlers present in a game forfeits that game. Default: 1. */
  readonly minLineUp?: number | undefined;
  /** The first week of each part of the season after the first, such as `[17]` for two halves. Default: none. */
  readonly splits?: readonly number[] | undefined;
  /** The weeks whose points count. Default: all. */
  readonly weeks?: Weeks | null | undefined;
}

/** A league's validated rules, with defaults applied. */
export type LeagueRules = { readonly [Rule in keyof LeagueOptions]-?: Exclude<LeagueOptions[Rule], undefined> };

export interface Points {
  readonly won: number;
  readonly lost: number;
  /** Points that nobody won: missed against a bye or a forfeit, or between two stand-ins. */
  readonly unearned: number;
}

export interface Pins {
  /** Includes stand-in scores, and excludes forfeited games. */
  readonly scratch: number;
  readonly withHandicap: number;
}

/** A game count and the sum of those games' scratch scores. */
export interface GameTotals {
  readonly games: number;
  readonly pinfall: number;
}

/** The result of one contest for a team point or a match point. */
export interface Award extends Points {
  /** The scratch pins required to win, or `null` if no target applied. */
  readonly target: number | null;
}

/** A team's result in one game or in the series. Its points exclude match points. */
export interface TeamScore extends Pins, Award {
  readonly forfeit: boolean;
}

/** One position's result in one game or in the series. */
export interface MatchPoint extends Pins, Award {
  /** The game number, or `null` for the series. */
  readonly game: number | null;
  readonly position: number;
  /** `null` for a vacancy. For the series, the bowler who bowled most games in this position (the first in a tie). */
  readonly bowler: string | null;
  /** True for a stand-in score; for the series, true if nobody bowled a game in this position. */
  readonly absent: boolean;
}

export interface AverageInForce {
  /** `null` for a vacancy, and for an absentee without an average. */
  readonly average: number | null;
  readonly source: "override" | "entering" | "earlier-nights" | "this-night" | null;
}

/** One game of one line-up entry. */
export interface LineUpGame {
  readonly number: number;
  readonly score: number;
  /** The bowler's own handicap, also in a league with a team handicap. */
  readonly handicap: number;
  /** The source of a stand-in score: the `blind` rule, the `vacancy` rule or the file. `null` for a bowled game. */
  readonly standIn: "blind" | "vacancy" | "written" | null;
}

/** One bowler or vacancy in a team's line-up on one night. */
export interface LineUpEntry extends AverageInForce {
  /** `null` for a vacancy. */
  readonly bowler: string | null;
  /** The line-up position in the entry's first game, from 1. */
  readonly position: number;
  /** The bowler's totals on earlier nights, including prior games and pins. */
  readonly earlier: GameTotals;
  /** Per game; 0 in a scratch league. */
  readonly handicap: number;
  /** The games for which the entry was in the line-up, except stand-in scores in forfeited games. */
  readonly games: readonly LineUpGame[];
}

/** One team's side of a match. Pins and points are totals for the night, including match points. */
export interface MatchSide extends Pins, Points {
  readonly team: string;
  readonly date: string | null;
  /** True if the team forfeited every game. */
  readonly forfeit: boolean;
  /** If not `null`, this value replaced `won`. `games`, `series` and `matchPoints` keep the computed results. */
  readonly pointsOverride: number | null;
  /** In position order. */
  readonly lineUp: readonly LineUpEntry[];
  readonly games: readonly (TeamScore & { readonly number: number })[];
  readonly series: TeamScore;
  /** By game and position, with the series last. The opposing side has the opponent's result at the same index. */
  readonly matchPoints: readonly MatchPoint[];
}

export interface LeagueMatch {
  readonly week: number;
  /** Two sides sorted by team name, or one side for a bye. */
  readonly sides: readonly MatchSide[];
}

/** A team's points from before the first week of the records. */
export type PriorPoints = Pick<Points, "won" | "lost">;

export interface TeamStanding extends Points, Pins {
  /** Teams with equal points and pins share a place. */
  readonly place: number;
  readonly team: string;
  /** Includes byes and forfeits. */
  readonly matchCount: number;
  /** Excludes forfeited games. */
  readonly gameCount: number;
  /** `scratch` divided by `gameCount`, or `null` without games. */
  readonly average: number | null;
  /** The prior points that `won` and `lost` include, if any. */
  readonly prior: PriorPoints | null;
}

/** The standings of one part of a split season. `from` and `to` are its first and last week with scores. */
export interface SeasonPart extends Weeks {
  /** From 1. */
  readonly number: number;
  readonly teams: readonly TeamStanding[];
}

/** `games` and `pinfall` include prior games and pins. */
export interface BowlerStanding extends GameTotals {
  readonly bowler: string;
  /** The team in whose line-up the bowler stood on most nights (the latest in a tie). */
  readonly team: string;
  readonly group: string | null;
  /** Substitutes are excluded from the season's highs. */
  readonly substitute: boolean;
  /** `null` without games. */
  readonly average: number | null;
  readonly high: number | null;
  /** The best sum of all games of a night; `null` if the bowler has bowled no whole night. */
  readonly highSeries: number | null;
  /** The handicap for the next week; `null` in a scratch league, or without an average in force. */
  readonly handicap: number | null;
  readonly entering: number | null;
  /** The average in force for the next week. */
  readonly next: AverageInForce;
  /** Excludes the results of stand-in scores. `null` in a league without match points. */
  readonly matchPoints: Points | null;
}

/** A bowler's or a team's best score of one kind. */
export interface HighScore {
  readonly name: string;
  readonly score: number;
  readonly week: number;
}

/** The best three of each kind, plus ties. The lists with handicap are empty in a scratch league. */
export type HighScores = Readonly<
  Record<"game" | "series" | "gameWithHandicap" | "seriesWithHandicap", readonly HighScore[]>
>;

export interface LeagueHighs {
  /** Excludes substitutes. */
  readonly bowlers: HighScores;
  /** Like `bowlers`, for each group, sorted by group name. */
  readonly groups: readonly (HighScores & { readonly group: string })[];
  readonly teams: HighScores;
  /** The bowlers' top scores in the last week that counts, including substitutes. */
  readonly latestWeek: HighScores;
}

/** A problem or a warning, with the location of the row that it refers to. */
export interface LeagueDiagnostic {
  readonly file: string | null;
  readonly sheet: string | null;
  readonly line: number | null;
  readonly message: string;
}

export interface Standings {
  /** The event that every game names, or `null`. */
  readonly event: string | null;
  readonly rules: LeagueRules;
  /** The weeks that count, each with its most frequent date. */
  readonly weeks: readonly { readonly week: number; readonly date: string | null }[];
  /** Each of `weeks` in which some teams have no scores, with those teams. */
  readonly missing: readonly { readonly week: number; readonly teams: readonly string[] }[];
  /** Over all of `weeks`, best first. */
  readonly teams: readonly TeamStanding[];
  /** The parts of the season that have scores in `weeks`. Empty without `splits`. */
  readonly parts: readonly SeasonPart[];
  /** Sorted by name. */
  readonly bowlers: readonly BowlerStanding[];
  /** The names that first occur in the last of `weeks`. A misspelt name shows up here. */
  readonly newBowlers: readonly string[];
  readonly highs: LeagueHighs;
  /** Sorted by week. */
  readonly matches: readonly LeagueMatch[];
  /** Warnings that do not prevent standings, such as two names that differ by one letter. */
  readonly notes: readonly LeagueDiagnostic[];
}
