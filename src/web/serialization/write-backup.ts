// Separate from read-backup.ts because it loads with the first screen: a backup must be possible when saving fails.
import type { State } from "../model/state.js";

export const BACKUP_FORMAT = "pinfall-backup";
export const BACKUP_VERSION = 3;

/**
 * Returns the state as JSON, without the undo stacks and without people and outings that nothing refers to.
 *
 * @param leagueSettings Any JSON value; `readBackup` returns it unchanged.
 */
export function writeBackup({ people, outings, games, lane, preferences }: State, leagueSettings?: unknown): string {
  const allGames = [...games.values()].flat();
  const personIds = new Set([...allGames, ...lane.lineUp].map(({ person }) => person));
  return JSON.stringify({
    format: BACKUP_FORMAT,
    version: BACKUP_VERSION,
    preferences,
    leagueSettings,
    lane: { outing: lane.outing, lineUp: lane.lineUp, up: lane.up, active: lane.active },
    people: [...people.values()].filter(({ id }) => personIds.has(id)),
    outings: [...outings.values()].filter(({ id }) => games.has(id) || id === lane.outing),
    games: allGames,
  });
}
