export { attempt, PinfallError, type ErrorCode } from "./rules/errors.js";
export { isSplit } from "./rules/deck.js";
export { RULES_NAMES, type RulesName } from "./rules/rule-sets.js";
export type { GameOptions } from "./rules/game-config.js";
export type { BallKind } from "./rules/transition.js";

export { calculateScore } from "./game/calculate-score.js";
export { scoreDistribution } from "./game/distribution.js";
export { Game } from "./game/game.js";
export { nameKey, tidyName } from "./game/names.js";
export { counts, type Occasion, type PlayedGame, type Status } from "./game/played-game.js";
export { fromTranscript, transcribe, type Transcript } from "./game/transcript.js";
export type { Ball, BallDetails, BallInput, BallsInput, Choice, Frame, GameJSON, NextBall } from "./game/types.js";

export { Match } from "./match/match.js";
export type { Bowler, BowlerDetails, BowlerInput, MatchJSON, Side } from "./match/types.js";

export { BowlerTally, statisticsByBowler, type ByBowlerOptions } from "./stats/by-bowler.js";
export type { GameInput } from "./stats/counted.js";
export { gameFilter, type GameFilter } from "./stats/filter.js";
export { handicap, type HandicapRule } from "./stats/handicap.js";
export { computeScoreHistogram, type HistogramBin } from "./stats/histogram.js";
export { highSeriesGames } from "./stats/high-series.js";
export { seriesTotals, type SeriesTotals } from "./stats/series.js";
export { statistics } from "./stats/statistics.js";
export { trend, TrendTally, type Trend, type TrendPoint } from "./stats/trend.js";
export type { BowlerStatistics, LeaveFigures, Statistics } from "./stats/types.js";

export * from "./league/index.js";

export { toText } from "./render/text.js";
export { toSVG, type PictureOptions } from "./render/svg.js";
