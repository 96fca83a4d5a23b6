import { tidyName } from "../game/names.js";
import type { PlayedGame } from "../game/played-game.js";
import { rankSides, type Contribution } from "../match/sides.js";
import type { Side } from "../match/types.js";
import { assertCount, assertIterable, assertOptionalString } from "../rules/options.js";
import { DEFAULT_GAME_CONFIG } from "../rules/game-config.js";
import { toCountedRecord, toPlayedGame, getValidatedScore, resolveRecordConfig } from "./counted.js";

/** The totals of an outing. Each list is in order of first appearance. */
export interface SeriesTotals {
  readonly bowlers: readonly Side[];
  readonly teams: readonly Side[];
}

/**
 * Sums the games of one outing for each bowler and team, scratch and with handicap.
 *
 * @param games - Records. A game in progress adds its current score; absences and other problems are skipped.
 * @returns The ranked bowlers and teams.
 * @throws {PinfallError} for an invalid record, total or handicap.
 * @example
 * seriesTotals([{ bowler: "Ana", total: 150, handicap: 20 }, { bowler: "Ana", game: Game.from("X") }]).bowlers[0].total; // 180
 */
export function seriesTotals(games: Iterable<PlayedGame>): SeriesTotals {
  assertIterable(games, "games");
  const bowlers: Contribution[] = [];
  const teams: Contribution[] = [];
  for (const input of games) {
    const record = toPlayedGame(input);
    const { bowler, team, game, handicap, status = "unfinished" } = record;
    if (!toCountedRecord(record) && !(game && !game.complete && (status === "unfinished" || status === "ok"))) continue;
    assertOptionalString(team, "team");
    assertCount(handicap ?? 0, "handicap");
    const scratch = getValidatedScore(record, resolveRecordConfig(record, DEFAULT_GAME_CONFIG));
    const contribution = { scratch, handicap: handicap ?? 0, max: game?.max ?? scratch };
    bowlers.push({ ...contribution, name: bowler ?? "" });
    if (team && tidyName(team)) teams.push({ ...contribution, name: team });
  }
  return { bowlers: rankSides(bowlers), teams: rankSides(teams) };
}
