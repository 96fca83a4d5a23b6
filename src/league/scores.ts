// Computes the averages, handicaps and scores of every line-up, in chronological order.
// None depends on the opponent, who may have bowled on another day.
import type { Member, Slot } from "./line-ups.js";
import type { Entity } from "./names.js";
import { sortChronologically, type TeamNight } from "./nights.js";
import { getScore, isAbsence } from "./records.js";
import { computeBowlerHandicap, getAverageInForce, NO_GAMES, scoreStandIn } from "./rules.js";
import type { Season } from "./season.js";
import type { GameTotals, LeagueRules, LineUpEntry, LineUpGame } from "./types.js";

/** A member's games on one night, excluding stand-in scores, which enter no average. */
export interface BowledGames extends GameTotals {
  readonly high: number | null;
}

export interface MemberScore {
  readonly member: Member;
  readonly entry: LineUpEntry;
  /** One for each of the member's slots. Unlike `entry.games`, this includes stand-ins in forfeited games. */
  readonly games: readonly LineUpGame[];
  readonly bowled: BowledGames;
}

/** The scores of each night's members, in position order. */
export type NightScores = ReadonlyMap<TeamNight, readonly MemberScore[]>;

function sumBowledGames(slots: readonly Slot[]): BowledGames {
  const bowled = { games: 0, pinfall: 0, high: null as number | null };
  slots.forEach(({ record }) => {
    if (isAbsence(record)) return;
    const score = getScore(record);
    bowled.games++;
    bowled.pinfall += score;
    bowled.high = Math.max(bowled.high ?? 0, score);
  });
  return bowled;
}

function scoreSlots(slots: readonly Slot[], average: number | null, rules: LeagueRules): LineUpGame[] {
  const handicap = average === null ? 0 : computeBowlerHandicap(average, rules);
  return slots.map(({ number, record }) =>
    isAbsence(record)
      ? { number, ...scoreStandIn(average, record.stated ?? null, rules) }
      : { number, score: getScore(record), handicap, standIn: null },
  );
}

export function scoreNights(season: Season, rules: LeagueRules): NightScores {
  const runningTotals = new Map<Entity | null, GameTotals>(season.priorTotals);

  function scoreMember(member: Member, { playedGames }: TeamNight): MemberScore {
    const { bowler, slots } = member;
    const earlier = runningTotals.get(bowler) ?? NO_GAMES;
    const bowled = sumBowledGames(slots);
    runningTotals.set(bowler, { games: earlier.games + bowled.games, pinfall: earlier.pinfall + bowled.pinfall });
    const override = season.averageOverrides.get(member);
    const entering = bowler ? season.enteringAverages.get(bowler) : undefined;
    const { average, source } = getAverageInForce({ override, entering, earlier, tonight: bowled }, rules);
    const games = scoreSlots(slots, average, rules);
    const hasStandIn = bowled.games < games.length;
    const entry = {
      bowler: bowler?.name ?? null,
      position: slots[0]!.position,
      average,
      source,
      earlier,
      handicap: games[0]!.handicap,
      games: hasStandIn ? games.filter(({ number, standIn }) => !standIn || playedGames.has(number)) : games,
    };
    return { member, entry, games, bowled };
  }

  const scoreNight = (night: TeamNight): MemberScore[] =>
    night.lineUp.members.map((member) => scoreMember(member, night));
  return new Map(sortChronologically(season.weeks).map((night) => [night, scoreNight(night)]));
}
