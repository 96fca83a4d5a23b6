// Converts the page's records to the library's types.
import { Match, type PlayedGame } from "../../index.js";
import { getDisplayName } from "./people.js";
import { getFinalScore, getTeamName, parseStoredGame, type Entry } from "./records.js";

export interface PlayedEntry extends PlayedGame {
  readonly entry: Entry;
}

export function toPlayedEntry(entry: Entry): PlayedEntry {
  const { game, outing, person } = entry;
  return {
    entry,
    outing: outing.id,
    bowler: person.name || null,
    date: outing.date,
    week: outing.week,
    event: outing.event || null,
    practice: outing.practice || null,
    centre: outing.centre || null,
    lane: outing.lane || null,
    pattern: outing.pattern || null,
    notes: outing.notes || null,
    rules: outing.rules,
    frameCount: outing.frameCount,
    number: game.number,
    handicap: game.handicap || null,
    team: getTeamName(entry) || null,
    ball: game.ball || null,
    game: game.total === null ? parseStoredGame(game, outing) : null,
    total: getFinalScore(entry),
  };
}

/** Returns the match of one scoresheet. Every entry must have balls. */
export function createMatch(entries: readonly Entry[]): Match {
  return Match.from(
    entries.map((entry) => ({
      name: getDisplayName(entry.person),
      handicap: entry.game.handicap,
      team: getTeamName(entry) || null,
      game: parseStoredGame(entry.game, entry.outing),
      left: entry.game.left,
    })),
  );
}
