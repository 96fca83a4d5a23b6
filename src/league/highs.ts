// The lists of high games and series.
import { compareValues, findMaxOrNull, groupBy } from "../util/collections.js";
import type { Appearance, BowlerHistory } from "./appearances.js";
import { compareEntities, type Entity } from "./names.js";
import type { HighScore, HighScores, LeagueHighs, LeagueMatch, LeagueRules, MatchSide } from "./types.js";

const PLACE_COUNT = 3;

/** A bowler's or a team's results, in week order. */
type NamedResults<Result> = readonly [name: string, results: readonly Result[]];

/** Returns the best `PLACE_COUNT` names and any tied with them, each with the first week of its best score. */
function findLeaders<Result extends { readonly week: number }>(
  entrants: readonly NamedResults<Result>[],
  getScore: (result: Result) => number | null,
): HighScore[] {
  const bestScores: HighScore[] = [];
  for (const [name, results] of entrants) {
    let best: HighScore | undefined;
    results.forEach((result) => {
      const score = getScore(result);
      if (score !== null && score > (best?.score ?? -1)) best = { name, score, week: result.week };
    });
    if (best) bestScores.push(best);
  }
  bestScores.sort((a, b) => b.score - a.score || a.week - b.week || compareValues(a.name, b.name));
  const minScore = bestScores[PLACE_COUNT - 1]?.score ?? 0;
  return bestScores.filter(({ score }) => score >= minScore);
}

function findBowlerHighs(histories: readonly BowlerHistory[], rules: LeagueRules): HighScores {
  const entrants = histories.map(({ bowler, appearances }): NamedResults<Appearance> => [bowler.name, appearances]);
  const handicapEntrants = rules.handicap ? entrants : [];
  return {
    game: findLeaders(entrants, ({ high }) => high),
    series: findLeaders(entrants, ({ series }) => series),
    gameWithHandicap: findLeaders(handicapEntrants, ({ high, handicap }) => (high === null ? null : high + handicap)),
    seriesWithHandicap: findLeaders(handicapEntrants, ({ series, games, handicap }) =>
      series === null ? null : series + games * handicap,
    ),
  };
}

function findTeamHighs(matches: readonly LeagueMatch[], rules: LeagueRules): HighScores {
  const results = matches.flatMap(({ week, sides }) =>
    sides.filter(({ forfeit }) => !forfeit).map((side) => ({ week, side })),
  );
  const entrants = [...groupBy(results, ({ side }) => side.team)];
  const handicapEntrants = rules.handicap || rules.teamHandicap ? entrants : [];
  const findBestGame = ({ games }: MatchSide, field: "scratch" | "withHandicap"): number | null =>
    findMaxOrNull(games.map((game) => game[field]));
  return {
    game: findLeaders(entrants, ({ side }) => findBestGame(side, "scratch")),
    series: findLeaders(entrants, ({ side }) => side.scratch),
    gameWithHandicap: findLeaders(handicapEntrants, ({ side }) => findBestGame(side, "withHandicap")),
    seriesWithHandicap: findLeaders(handicapEntrants, ({ side }) => side.withHandicap),
  };
}

/** `histories` and `matches` cover every week up to the last one that counts. */
export function findHighs(
  histories: readonly BowlerHistory[],
  substitutes: ReadonlySet<Entity>,
  groups: ReadonlyMap<Entity, Entity>,
  matches: readonly LeagueMatch[],
  rules: LeagueRules,
): LeagueHighs {
  const regulars = histories.filter(({ bowler }) => !substitutes.has(bowler));
  const regularsByGroup = [...groupBy(regulars, ({ bowler }) => groups.get(bowler))];
  const latestWeek = matches.at(-1)!.week;
  const latestHistories = histories.map((history) => ({
    ...history,
    appearances: history.appearances.filter(({ week }) => week === latestWeek),
  }));
  return {
    bowlers: findBowlerHighs(regulars, rules),
    groups: regularsByGroup
      .sort(([a], [b]) => compareEntities(a, b))
      .map(([group, members]) => ({ group: group.name, ...findBowlerHighs(members, rules) })),
    teams: findTeamHighs(matches, rules),
    latestWeek: findBowlerHighs(latestHistories, rules),
  };
}
