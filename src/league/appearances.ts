// A bowler's appearances in line-ups, and what follows from them: their team, and whether they are a substitute or new.
import { findMaxOrNull, findMostFrequent, groupBy } from "../util/collections.js";
import type { Matchup } from "./matchups.js";
import { compareEntities, type Entity } from "./names.js";
import type { TeamNight, Week } from "./nights.js";
import { getSeries } from "./rules.js";
import type { NightScores } from "./scores.js";
import type { GameTotals } from "./types.js";

/** A bowler who joins during the season needs this many starts before only the matches since then are counted. */
const MIN_STARTS_AFTER_JOINING = 3;

const SUBSTITUTE_NOTE = /^\W*sub(?:stitute|bing|bed)?\b/i;
const REGULAR_NOTE = /^\W*regular\W*$/i;
const SUBSTITUTE_NAME = /\(sub(?:stitute)?\.?\)$/;

/** One bowler's night. `games` and `pinfall` exclude stand-in scores. */
export interface Appearance extends GameTotals {
  readonly bowler: Entity;
  readonly week: number;
  readonly night: TeamNight;
  readonly handicap: number;
  readonly high: number | null;
  readonly series: number | null;
  /** True if the bowler was in the line-up, present or absent, for the team's first game. */
  readonly isStart: boolean;
  readonly note: string | null;
}

/** A bowler's appearances in week order. */
export interface BowlerHistory {
  readonly bowler: Entity;
  readonly appearances: readonly Appearance[];
  /** The team of most of the appearances (the latest in a tie). */
  readonly team: string;
}

function listAppearances(matchups: readonly Matchup[], scores: NightScores): Appearance[] {
  const appearances: Appearance[] = [];
  for (const { nights, gameNumbers } of matchups) {
    for (const night of nights) {
      const firstGame = night.lineUp.games.keys().next().value;
      scores.get(night)!.forEach(({ member: { bowler, slots }, entry, bowled }) => {
        if (!bowler) return;
        appearances.push({
          bowler,
          week: night.week,
          night,
          games: bowled.games,
          pinfall: bowled.pinfall,
          handicap: entry.handicap,
          high: bowled.high,
          series: getSeries(bowled, gameNumbers.length),
          isStart: slots[0]!.number === firstGame,
          note: slots[0]!.record.notes ?? null,
        });
      });
    }
  }
  return appearances;
}

/** Returns the history of each bowler who appears in `matchups`, sorted by name. */
export function buildHistories(matchups: readonly Matchup[], scores: NightScores): BowlerHistory[] {
  const appearancesByBowler = groupBy(listAppearances(matchups, scores), ({ bowler }) => bowler);
  return Array.from(appearancesByBowler, ([bowler, appearances]) => ({
    bowler,
    appearances,
    team: findMostFrequent(appearances.toReversed(), ({ night }) => night.team.name)!,
  })).sort((a, b) => compareEntities(a.bowler, b.bowler));
}

/** Returns what the name, or the latest note on a row for the bowler's own team, declares; `null` without either. */
function getDeclaredRole({ bowler, appearances, team }: BowlerHistory): "regular" | "substitute" | null {
  for (const { night, note } of appearances.toReversed()) {
    if (!note || night.team.name !== team) continue;
    if (SUBSTITUTE_NOTE.test(note)) return "substitute";
    if (REGULAR_NOTE.test(note)) return "regular";
  }
  return SUBSTITUTE_NAME.test(bowler.key) ? "substitute" : null;
}

/** Returns true if `starts` are more than half of the team's nights, counted from a new member's first start. */
function hasStartedMostNights(starts: readonly Appearance[], teamNights: readonly TeamNight[]): boolean {
  const skippedCount = starts.length >= MIN_STARTS_AFTER_JOINING ? teamNights.indexOf(starts[0]!.night) : 0;
  return starts.length > (teamNights.length - skippedCount) / 2;
}

/**
 * Returns the substitutes among one team's bowlers. Unless a note says otherwise, a bowler is a regular if they start
 * most nights, or if they bowl for no other team and are among those with most starts, as many as the line-up holds.
 */
function findTeamSubstitutes(histories: readonly BowlerHistory[], teamNights: readonly TeamNight[]): Entity[] {
  const candidates = histories.map((history) => ({
    history,
    starts: history.appearances.filter(({ night, isStart }) => isStart && night.team.name === history.team),
  }));
  type Candidate = (typeof candidates)[number];
  const compareStarts = (a: Candidate, b: Candidate): number =>
    b.starts.length - a.starts.length || a.starts[0]!.week - b.starts[0]!.week;
  const lineUpSize = findMaxOrNull(teamNights.map(({ lineUp }) => lineUp.size))!;
  const lastInLineUp = candidates
    .filter(({ starts }) => starts.length > 0)
    .sort(compareStarts)
    .slice(0, lineUpSize)
    .at(-1);

  function isRegular(candidate: Candidate): boolean {
    const { history, starts } = candidate;
    const declaredRole = getDeclaredRole(history);
    if (declaredRole) return declaredRole === "regular";
    if (starts.length === 0) return false;
    const hasOneTeam = history.appearances.every(({ night }) => night.team.name === history.team);
    return hasStartedMostNights(starts, teamNights) || (hasOneTeam && compareStarts(candidate, lastInLineUp!) <= 0);
  }
  return candidates.filter((candidate) => !isRegular(candidate)).map(({ history }) => history.bowler);
}

export function findSubstitutes(histories: readonly BowlerHistory[], matchups: readonly Matchup[]): Set<Entity> {
  const nightsByTeam = groupBy(
    matchups.flatMap(({ nights }) => nights),
    ({ team }) => team.name,
  );
  const historiesByTeam = [...groupBy(histories, ({ team }) => team)];
  return new Set(historiesByTeam.flatMap(([team, members]) => findTeamSubstitutes(members, nightsByTeam.get(team)!)));
}

/** Returns true if the bowler appears only in `week`, or in postponed matches that were bowled since. */
export function isNewIn({ week, date }: Week, { appearances }: BowlerHistory): boolean {
  return appearances.every(({ night }) => night.week === week || (!!date && !!night.date && night.date > date));
}
