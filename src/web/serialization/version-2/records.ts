// Migrates format 2. It stored a team as a name on each game and slot, and had no import keys, no `left` flag on games,
// and no modification time for renames and deletions.
import * as v from "valibot";
import { ChangeSetBuilder } from "../../model/change-set-builder.js";
import { computeEventAverage } from "../../model/handicaps.js";
import { getLaneOuting } from "../../model/lane.js";
import { repairHandicapRule } from "../../model/preferences.js";
import { createRecords, type GameRecord, type Outing, type Team } from "../../model/records.js";
import {
  GAME_SCHEMA,
  LANE_SCHEMA,
  LINE_UP_SLOT_SCHEMA,
  OUTING_SCHEMA,
  PERSON_SCHEMA,
  PREFERENCES_SCHEMA,
  type Infer,
} from "../../model/schemas.js";
import { INITIAL_STATE, updateLane, type ImportBatch, type Lane, type State } from "../../model/state.js";
import { disambiguateNames } from "../legacy-names.js";
import { assertValidRecords, createDamageError, hasUniqueIds, parseWithSchema } from "../validation.js";

export const VERSION_2_PERSON_SCHEMA = v.omit(PERSON_SCHEMA, ["changed"]);
export const VERSION_2_OUTING_SCHEMA = v.omit(OUTING_SCHEMA, ["teams"]);
export const VERSION_2_GAME_SCHEMA = v.object({
  ...v.omit(GAME_SCHEMA, ["teamId", "left", "importKey"]).entries,
  team: v.string(),
});
const SLOT_SCHEMA = v.object({ ...v.omit(LINE_UP_SLOT_SCHEMA, ["teamId", "provisional"]).entries, team: v.string() });
export const VERSION_2_LANE_SCHEMA = v.object({
  ...v.omit(LANE_SCHEMA, ["previousOuting"]).entries,
  lineUp: v.pipe(v.array(SLOT_SCHEMA), v.minLength(1)),
});

const BACKUP_SCHEMA = v.object({
  preferences: PREFERENCES_SCHEMA,
  lane: v.pick(VERSION_2_LANE_SCHEMA, ["outing", "lineUp", "up", "active"]),
  people: v.array(VERSION_2_PERSON_SCHEMA),
  outings: v.array(VERSION_2_OUTING_SCHEMA),
  games: v.array(VERSION_2_GAME_SCHEMA),
});

export type Version2Lane = Infer<typeof VERSION_2_LANE_SCHEMA>;

export interface Version2Data extends Infer<typeof BACKUP_SCHEMA> {
  readonly lane: Version2Lane;
}

export function migrateOuting(outing: Infer<typeof VERSION_2_OUTING_SCHEMA>, teams: readonly Team[]): Outing {
  return { ...outing, teams, handicapRule: outing.handicapRule && repairHandicapRule(outing.handicapRule) };
}

/** Returns the id of the team `name` in the outing `outingId`; `null` if there is no such outing. */
function resolveTeam(builder: ChangeSetBuilder, outingId: string, name: string): string | null {
  return builder.getOuting(outingId) ? builder.getOrCreateTeam(outingId, name) : null;
}

/** Adds the game's team to its outing in `builder` if necessary. */
export function migrateGame(builder: ChangeSetBuilder, oldGame: Infer<typeof VERSION_2_GAME_SCHEMA>): GameRecord {
  const { team, ...game } = oldGame;
  return {
    ...game,
    teamId: resolveTeam(builder, game.outing, team),
    left: builder.lane.lineUp.some((slot) => slot.game === game.id && slot.left),
    importKey: null,
    changed: Math.max(game.changed, game.deleted ?? 0),
  };
}

/** Adds the slots' teams to the lane's outing in `builder` if necessary. */
export function migrateLane(builder: ChangeSetBuilder, lane: Version2Lane): Lane {
  const lineUp = lane.lineUp.map(({ team, ...slot }) => ({
    ...slot,
    provisional: false,
    teamId: resolveTeam(builder, lane.outing, team),
  }));
  return { ...lane, previousOuting: null, lineUp };
}

function markProvisionalHandicaps(state: State): State {
  const lineUp = state.lane.lineUp.map((slot) => ({
    ...slot,
    provisional: slot.typed && computeEventAverage(state, getLaneOuting(state), slot.person) === null,
  }));
  return updateLane(state, { lineUp });
}

/** @param validate Called with the migrated records before any game is scored. */
export function migrateVersion2(data: Version2Data, validate?: (state: State) => void): State {
  const people = disambiguateNames(data.people.map((person) => ({ ...person, changed: 0 })));
  const outings = data.outings.map((outing) => migrateOuting(outing, []));
  const builder = new ChangeSetBuilder({ ...INITIAL_STATE, ...createRecords(people, outings, []) });
  builder.lane = migrateLane(builder, data.lane);
  const games = data.games.map((game) => migrateGame(builder, game));

  const state = {
    ...createRecords(
      people,
      outings.map(({ id }) => builder.getOuting(id)!),
      games,
    ),
    lane: builder.lane,
    preferences: { ...data.preferences, handicap: repairHandicapRule(data.preferences.handicap) },
    applied: [],
  };
  validate?.(state);
  return markProvisionalHandicaps(state);
}

export function readVersion2Backup(value: unknown): ImportBatch {
  const backup = parseWithSchema(BACKUP_SCHEMA, value, "backup");
  if (![backup.people, backup.outings, backup.games].every(hasUniqueIds)) {
    throw createDamageError("backup", "two records have the same id.");
  }
  const data = { ...backup, lane: { ...backup.lane, id: "", past: [], future: [] } };
  return { kind: "backup", ...migrateVersion2(data, (state) => assertValidRecords(state, "backup")) };
}
