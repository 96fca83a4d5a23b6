// Awards the match points of a match: in each game and in the series, position n meets position n.
import { compareValues } from "../util/collections.js";
import { sumPositionGames, type PositionCompetitor, type Round, type Side } from "./competitors.js";
import type { Matchup } from "./matchups.js";
import { awardMatchPoints } from "./rules.js";
import type { LeagueRules, MatchPoint, PointValues } from "./types.js";

/** Returns the positions of the games that were played, in ascending order. Without any, returns 1 to `lineUpSize`. */
function listPositions(sides: readonly Side[], lineUpSize: number): number[] {
  const positions = new Set<number>();
  sides.forEach(({ games }) =>
    games.forEach(({ forfeit, competitors }) => {
      if (!forfeit) competitors.forEach(({ position }) => positions.add(position));
    }),
  );
  return positions.size > 0
    ? [...positions].sort(compareValues)
    : Array.from({ length: lineUpSize }, (_, index) => index + 1);
}

/** Returns a competitor for each of `positions`, with an empty one where the round has none. */
function alignCompetitors(
  { forfeit, competitors }: Round,
  positions: readonly number[],
): readonly PositionCompetitor[] {
  const isAligned =
    competitors.length === positions.length &&
    competitors.every(({ position }, index) => position === positions[index]);
  if (isAligned) return competitors;
  const competitorByPosition = new Map(competitors.map((competitor) => [competitor.position, competitor]));
  return positions.map(
    (position) =>
      competitorByPosition.get(position) ?? {
        scratch: 0,
        withHandicap: 0,
        target: 0,
        forfeit,
        absent: true,
        position,
        bowler: null,
      },
  );
}

/** Returns the match points of each of `sides`. Games or a series worth 0 points are omitted. */
export function scoreMatchPoints(
  sides: readonly Side[],
  { gameNumbers, lineUpSize }: Matchup,
  values: PointValues,
  rules: LeagueRules,
): MatchPoint[][] {
  const positions = listPositions(sides, lineUpSize);
  const results = sides.map((): MatchPoint[] => []);

  function scoreRound(game: number | null, value: number, lineUps: readonly (readonly PositionCompetitor[])[]): void {
    lineUps.forEach((competitors, sideIndex) => {
      const opponents = lineUps[1 - sideIndex];
      competitors.forEach((own, index) => {
        const { position, bowler, absent, scratch, withHandicap } = own;
        const { target, won, lost, unearned } = awardMatchPoints(value, own, opponents?.[index], rules);
        results[sideIndex]!.push({
          game,
          position,
          bowler,
          absent,
          scratch,
          withHandicap,
          target,
          won,
          lost,
          unearned,
        });
      });
    });
  }

  if (values.game > 0) {
    gameNumbers.forEach((number, gameIndex) => {
      const rounds = sides.map(({ games }) => games[gameIndex]!);
      // Both line-ups may be smaller in one game than in the others.
      const played = rounds.find(({ forfeit }) => !forfeit)?.competitors;
      const gamePositions =
        played && played.length < positions.length
          ? played.map(({ position }) => position).sort(compareValues)
          : positions;
      scoreRound(
        number,
        values.game,
        rounds.map((round) => alignCompetitors(round, gamePositions)),
      );
    });
  }
  if (values.series > 0) {
    const lineUps = sides.map(({ forfeit, games }) => {
      const alignedGames = games.map((round) => alignCompetitors(round, positions));
      return positions.map((_, index) =>
        sumPositionGames(
          alignedGames.map((competitors) => competitors[index]!),
          forfeit,
        ),
      );
    });
    scoreRound(null, values.series, lineUps);
  }
  return results;
}
