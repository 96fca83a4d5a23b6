// View model of a scoresheet: one game number of an outing, for all its bowlers.
import type { Match, PlayedGame } from "../../index.js";
import { createLaneMatch, getLaneGameNumber, getLaneGames, getLaneOuting, getSlotIds } from "./lane.js";
import { createMatch, toPlayedEntry } from "./played.js";
import { isActiveEntry, listOutingEntries, type Entry, type Outing, type Records } from "./records.js";
import { MAX_BOWLERS, type State } from "./state.js";

export interface Scoresheet {
  readonly outing: Outing;
  readonly number: number;
  readonly match: Match;
  /** One id for each bowler of `match`, by which an edit refers to them. */
  readonly lines: readonly string[];
  /** The index of the bowler who takes the next ball. */
  readonly up: number | null;
  /** The games that have at least one ball. */
  readonly entries: readonly Entry[];
}

export function getLaneScoresheet(state: State): Scoresheet {
  const [outing, match, lines] = [getLaneOuting(state), createLaneMatch(state), getSlotIds(state)];
  const entries = getLaneGames(state).flatMap((game) =>
    game ? { game, outing, person: state.people.get(game.person)! } : [],
  );
  const selectedIndex = lines.indexOf(state.lane.up ?? "");
  const selected = match.bowlers[selectedIndex];
  const up = selected && !selected.left && !selected.game.complete ? selectedIndex : match.up;
  return { outing, number: getLaneGameNumber(state), match, lines, up, entries };
}

/**
 * Returns the games of the lane's outing for `seriesTotals`: first one for each slot, then the earlier games, which
 * have an `entry`. The handicaps of the game in progress count from its first ball.
 */
export function listLaneSeriesGames(state: State): (PlayedGame & { readonly entry?: Entry })[] {
  const { outing, number, match, entries } = getLaneScoresheet(state);
  const laneGames = getLaneGames(state);
  const currentGames = match.bowlers.map(({ game, team, handicap, left }, index) => ({
    outing: outing.id,
    bowler: state.people.get(state.lane.lineUp[index]!.person)!.name || null,
    handicap: laneGames[index] || (entries.length > 0 && !left) ? handicap : 0,
    ...{ number, game, team },
  }));
  const earlierEntries = listOutingEntries(state, outing).filter(
    (entry) => isActiveEntry(entry) && !laneGames.includes(entry.game),
  );
  return [...currentGames, ...earlierEntries.map(toPlayedEntry)];
}

/** Returns the entries on the scoresheet of `entry`. A total, or a game among more than `MAX_BOWLERS`, is alone. */
export function listScoresheetEntries(records: Records, entry: Entry): Entry[] {
  const entries = listOutingEntries(records, entry.outing).filter(
    (other) => isActiveEntry(other) && other.game.number === entry.game.number && other.game.total === null,
  );
  return entry.game.total === null && entries.length <= MAX_BOWLERS ? entries : [entry];
}

/** Returns an earlier scoresheet. Only the game `selectedGameId` takes balls, and only if it is unfinished. */
export function createScoresheet(entries: readonly Entry[], selectedGameId: string): Scoresheet {
  const { outing, game } = entries[0]!;
  const [match, lines] = [createMatch(entries), entries.map((entry) => entry.game.id)];
  const index = lines.indexOf(selectedGameId);
  const up = match.bowlers[index]?.game.complete === false ? index : null;
  return { outing, number: game.number, match, lines, up, entries };
}
