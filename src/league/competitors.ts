// Sums one side's scores into the competitors that points are awarded to: the team and each of its positions.
import { findMostFrequent } from "../util/collections.js";
import { isNightForfeited, type TeamNight } from "./nights.js";
import { computeTarget, computeTeamHandicap, getEffectiveAverage, type Competitor } from "./rules.js";
import type { MemberScore } from "./scores.js";
import type { LeagueRules } from "./types.js";

export interface PositionCompetitor extends Competitor {
  readonly position: number;
  readonly bowler: string | null;
}

/** One team's positions in one game or in the series. */
export interface Round {
  readonly forfeit: boolean;
  readonly competitors: PositionCompetitor[];
}

interface GameRound extends Round {
  averageSum: number;
}

/** One team's side of a match. */
export interface Side {
  readonly forfeit: boolean;
  /** One for each game of the match. */
  readonly games: readonly GameRound[];
}

/** A forfeited game yields no pins, but its targets still count toward the series target. */
export function buildSide(
  night: TeamNight,
  gameNumbers: readonly number[],
  scores: readonly MemberScore[],
  rules: LeagueRules,
): Side {
  const roundByNumber = new Map<number, GameRound>();
  gameNumbers.forEach((number) => {
    roundByNumber.set(number, { forfeit: !night.playedGames.has(number), competitors: [], averageSum: 0 });
  });
  scores.forEach(({ member, entry, games }) => {
    const target = computeTarget(entry.average, rules);
    const average = getEffectiveAverage(entry.average, rules);
    games.forEach(({ number, score, handicap, standIn }, index) => {
      const round = roundByNumber.get(number);
      // A team that forfeits the night may have rows for games that are not part of the match.
      if (!round) return;
      round.averageSum += average;
      round.competitors.push({
        scratch: round.forfeit ? 0 : score,
        withHandicap: round.forfeit ? 0 : score + handicap,
        target,
        forfeit: round.forfeit,
        absent: standIn !== null,
        position: member.slots[index]!.position,
        bowler: entry.bowler,
      });
    });
  });
  return { forfeit: isNightForfeited(night), games: [...roundByNumber.values()] };
}

/** Sums the positions of one game, or the games of one series. */
function sumCompetitors(parts: readonly Competitor[], forfeit: boolean): Competitor {
  const sum = { scratch: 0, withHandicap: 0, target: 0, forfeit, absent: true };
  parts.forEach((part) => {
    sum.scratch += part.scratch;
    sum.withHandicap += part.withHandicap;
    sum.target += part.target;
    sum.absent &&= part.absent;
  });
  return sum;
}

/** Returns the team's competitor for each game, followed by the one for the series. */
export function buildTeamCompetitors(side: Side, opponent: Side | undefined, rules: LeagueRules): Competitor[] {
  const games = side.games.map(({ forfeit, averageSum, competitors }, index) => {
    const team = sumCompetitors(competitors, forfeit);
    if (forfeit || !rules.teamHandicap) return team;
    const handicap = computeTeamHandicap(averageSum, opponent?.games[index]!.averageSum ?? 0, rules.teamHandicap);
    return { ...team, withHandicap: team.scratch + handicap };
  });
  return [...games, sumCompetitors(games, side.forfeit)];
}

/** Sums one position's games. The result is named after the bowler who bowled most of them. */
export function sumPositionGames(games: readonly PositionCompetitor[], forfeit: boolean): PositionCompetitor {
  const { scratch, withHandicap, target, absent } = sumCompetitors(games, forfeit);
  const bowler = findMostFrequent(games, (game) => (game.absent === absent ? game.bowler : null));
  return { scratch, withHandicap, target, forfeit, absent, position: games[0]!.position, bowler };
}
