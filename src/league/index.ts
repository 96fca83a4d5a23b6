export { leagueRules } from "./options.js";
export { LeagueRuleError, OverlappingEventsError, SeasonError } from "./diagnostics.js";
export { selectEventRecords } from "./events.js";
export { standings } from "./standings.js";
export type * from "./types.js";
