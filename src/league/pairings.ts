// Pairs the team nights of each week into matches, by opponent name or by lane.
import type { PlayedGame } from "../game/played-game.js";
import { findMostFrequent, groupBy, sumBy } from "../util/collections.js";
import type { DiagnosticCollector } from "./diagnostics.js";
import { PROBLEMS } from "./messages.js";
import { compareEntities, isBye, type Entity } from "./names.js";
import type { SeasonContext, TeamNight, Week } from "./nights.js";

/** Two nights, or one for a bye. */
export type Pairing = readonly TeamNight[];

/** A night's opponent or lane, with the first record that gives it. */
interface PairingKey<Value> {
  readonly night: TeamNight;
  readonly value: Value;
  readonly record: PlayedGame;
}

/** Returns the lower lane of the pair: 7 for "7", "8", "7-8" and "Lane 7". */
function parseLanePair(text: string): number | null {
  const [, first, second] = /^\D*(\d{1,4})(?:\D+(\d{1,4}))?\D*$/.exec(text) ?? [];
  if (!first) return null;
  const [lane, otherLane] = [Number(first), Number(second)];
  if (!second) return lane % 2 === 1 ? lane : lane - 1;
  return Math.abs(lane - otherLane) === 1 ? Math.min(lane, otherLane) : null;
}

/** Parses the most frequent value of `column` in the night, and reports each record that conflicts with it. */
function readPairingKey<Value>(
  night: TeamNight,
  column: "opponent" | "lane",
  parse: (text: string) => Value | null,
  problems: DiagnosticCollector,
): PairingKey<Value> | null {
  const text = findMostFrequent(night.records, (record) => record[column]);
  const value = text === null ? null : parse(text);
  if (value === null) return null;
  const record = night.records.find((candidate) => candidate[column] === text)!;
  night.records.forEach((other) => {
    const otherText = other[column];
    if (otherText && otherText !== text && parse(otherText) !== value) {
      problems.add(other, PROBLEMS.conflictingPairing(night, column, other, record));
    }
  });
  return { night, value, record };
}

function pairByOpponent(keys: readonly PairingKey<Entity>[], week: Week, problems: DiagnosticCollector): Pairing[] {
  const nightByTeam = new Map(week.nights.map((night) => [night.team, night]));
  const opponentByNight = new Map(keys.map(({ night, value }) => [night, value]));
  const pairings = new Map<TeamNight, Pairing>();
  for (const { night, value: opponent, record } of keys) {
    const other = nightByTeam.get(opponent);
    const othersOpponent = other && opponentByNight.get(other);
    if (isBye(opponent)) pairings.set(night, [night]);
    else if (!other) problems.add(record, PROBLEMS.opponentWithoutGames(night, opponent.name));
    else if (other === night) problems.add(record, PROBLEMS.selfOpponent(night));
    else if (othersOpponent !== night.team) {
      problems.add(record, PROBLEMS.asymmetricOpponents(night, record, other, othersOpponent?.name ?? "nobody"));
    } else if (!pairings.has(other)) pairings.set(night, [night, other]);
  }
  return [...pairings.values()];
}

/** A team alone on its lanes has a bye only if no other team could have been its opponent. */
function pairByLane(
  keys: readonly PairingKey<number>[],
  isTeamMissing: boolean,
  problems: DiagnosticCollector,
): Pairing[] {
  const lanePairs = [...groupBy(keys, ({ value }) => value)];
  const isByeAllowed = !isTeamMissing && lanePairs.filter(([, laneKeys]) => laneKeys.length === 1).length === 1;
  return lanePairs.flatMap(([lane, laneKeys]) => {
    const nights = laneKeys.map(({ night }) => night);
    if (nights.length === 2 || (nights.length === 1 && isByeAllowed)) return [nights];
    // The team with the fewest records is the most likely to be a misspelling.
    const { night, record } = laneKeys.reduce((a, b) => (a.night.records.length < b.night.records.length ? a : b));
    const isAlone = nights.length === 1;
    problems.add(record, isAlone ? PROBLEMS.aloneOnLanes(night, lane) : PROBLEMS.tooManyTeamsOnLanes(nights, lane));
    return [];
  });
}

function pairWeek(week: Week, isTeamMissing: boolean, { teams, problems }: SeasonContext): Pairing[] {
  const opponentKeys: PairingKey<Entity>[] = [];
  const laneKeys: PairingKey<number>[] = [];
  const parseTeam = (text: string): Entity | null => teams.intern(text);
  const parseLane = (text: string): Entity | number | null => parseLanePair(text) ?? teams.intern(text);
  for (const night of week.nights) {
    const opponent = readPairingKey(night, "opponent", parseTeam, problems);
    const lane = opponent ? null : readPairingKey(night, "lane", parseLane, problems);
    if (opponent) opponentKeys.push(opponent);
    else if (!lane) problems.add(night.firstRecord, PROBLEMS.missingOpponent(night));
    else if (typeof lane.value === "number") laneKeys.push({ ...lane, value: lane.value });
    else if (isBye(lane.value)) opponentKeys.push({ ...lane, value: lane.value });
    else problems.add(lane.record, PROBLEMS.invalidLane(lane.record));
  }
  return [...pairByOpponent(opponentKeys, week, problems), ...pairByLane(laneKeys, isTeamMissing, problems)];
}

/** Returns the pairings sorted by week, then by the name of the first team. */
export function buildPairings(weeks: readonly Week[], context: SeasonContext): Pairing[] {
  let maxTeamCount = 0;
  return weeks.flatMap((week) => {
    const pairings = pairWeek(week, week.nights.length < maxTeamCount, context);
    const teamCount = sumBy(pairings, ({ length }) => length);
    maxTeamCount = Math.max(maxTeamCount, teamCount);
    return pairings.sort((a, b) => compareEntities(a[0]!.team, b[0]!.team));
  });
}
