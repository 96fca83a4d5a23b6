// Sums each bowler's appearances and match points into their line of the standings.
import { computeAverage } from "../stats/average.js";
import { findMaxOrNull, groupBy, sumBy } from "../util/collections.js";
import type { BowlerHistory } from "./appearances.js";
import type { Entity } from "./names.js";
import { computeBowlerHandicap, getAverageInForce, NO_GAMES, sumPoints } from "./rules.js";
import type { Season } from "./season.js";
import type { BowlerStanding, LeagueMatch, LeagueRules, MatchPoint } from "./types.js";

/** Omits the results of stand-in scores, which count for the team only. */
function groupMatchPointsByBowler(matches: readonly LeagueMatch[]): Map<string | null, MatchPoint[]> {
  const matchPoints = matches.flatMap(({ sides }) => sides).flatMap((side) => side.matchPoints);
  return groupBy(matchPoints, ({ bowler, absent }) => (absent ? undefined : bowler));
}

/**
 * @param histories - Cover every week up to the last one that counts.
 * @param matches - The matches whose points count.
 */
export function listBowlers(
  season: Season,
  histories: readonly BowlerHistory[],
  substitutes: ReadonlySet<Entity>,
  matches: readonly LeagueMatch[],
  rules: LeagueRules,
): BowlerStanding[] {
  const matchPointsByBowler = groupMatchPointsByBowler(matches);
  return histories.map(({ bowler, appearances, team }) => {
    const prior = season.priorTotals.get(bowler) ?? NO_GAMES;
    const games = prior.games + sumBy(appearances, (appearance) => appearance.games);
    const pinfall = prior.pinfall + sumBy(appearances, (appearance) => appearance.pinfall);
    const entering = season.enteringAverages.get(bowler);
    const next = getAverageInForce(
      { override: undefined, entering, earlier: { games, pinfall }, tonight: NO_GAMES },
      rules,
    );
    return {
      bowler: bowler.name,
      team,
      group: season.groups.get(bowler)?.name ?? null,
      substitute: substitutes.has(bowler),
      games,
      pinfall,
      average: games > 0 ? computeAverage(pinfall, games) : null,
      high: findMaxOrNull(appearances.map(({ high }) => high)),
      highSeries: findMaxOrNull(appearances.map(({ series }) => series)),
      handicap: rules.handicap && next.average !== null ? computeBowlerHandicap(next.average, rules) : null,
      entering: entering ?? null,
      next,
      matchPoints: rules.matchPoints && sumPoints(matchPointsByBowler.get(bowler.name) ?? []),
    };
  });
}
