// Reads a backup of any format version.
import * as v from "valibot";
import { PinfallError } from "../../index.js";
import { createRecords } from "../model/records.js";
import { GAME_SCHEMA, LANE_SCHEMA, OUTING_SCHEMA, PERSON_SCHEMA, PREFERENCES_SCHEMA } from "../model/schemas.js";
import { INITIAL_STATE, MAX_BOWLERS, type ImportBatch } from "../model/state.js";
import {
  assertSupportedVersion,
  assertValidRecords,
  createDamageError,
  hasUniqueIds,
  parseWithSchema,
} from "./validation.js";
import { readVersion1Backup } from "./version-1/records.js";
import { readVersion2Backup } from "./version-2/records.js";
import { BACKUP_FORMAT, BACKUP_VERSION } from "./write-backup.js";

const MAX_BACKUP_MEGABYTES = 200;
/** In format 1, two windows could add bowlers beyond `MAX_BOWLERS`. */
const MAX_LINE_UP_LENGTH = 2 * MAX_BOWLERS;

const BACKUP_SCHEMA = v.object({
  preferences: PREFERENCES_SCHEMA,
  leagueSettings: v.optional(v.unknown()),
  lane: v.pick(LANE_SCHEMA, ["outing", "lineUp", "up", "active"]),
  people: v.array(PERSON_SCHEMA),
  outings: v.array(OUTING_SCHEMA),
  games: v.array(GAME_SCHEMA),
});

function readCurrentBackup(value: unknown): ImportBatch {
  const { people, outings, games, lane, ...settings } = parseWithSchema(BACKUP_SCHEMA, value, "backup");
  if (![people, outings, games].every(hasUniqueIds)) throw createDamageError("backup", "two records have the same id.");
  return {
    kind: "backup",
    ...createRecords(people, outings, games),
    ...settings,
    lane: { ...INITIAL_STATE.lane, ...lane },
  };
}

const READERS_BY_VERSION = [readVersion1Backup, readVersion2Backup, readCurrentBackup];

function parseJson(text: string): { format?: unknown; version?: unknown } | null {
  try {
    return JSON.parse(text) as object | null;
  } catch {
    throw createDamageError("backup", "it is cut short, or is another kind of file.");
  }
}

/** @throws {PinfallError} if `text` is not a backup, is damaged, or has a newer format version. */
export function readBackup(text: string): ImportBatch {
  const value = parseJson(text);
  if (value?.format !== BACKUP_FORMAT) throw new PinfallError("bad-file", "This file is not a Pinfall backup.");
  assertSupportedVersion(value.version, BACKUP_VERSION, "backup");
  const batch = READERS_BY_VERSION[(value.version as number) - 1]!(value);
  assertValidRecords(batch, "backup");
  const { lineUp } = batch.lane!;
  if (
    lineUp.length > MAX_LINE_UP_LENGTH ||
    !hasUniqueIds(lineUp) ||
    lineUp.some(({ person }) => !batch.people.has(person))
  ) {
    throw createDamageError("backup", "its line-up is invalid.");
  }
  return batch;
}

/** Returns whether `file` starts like a JSON object, which no score file does. */
export async function isBackup(file: Blob): Promise<boolean> {
  return /^\s*\{\s*"/.test(await file.slice(0, 100).text());
}

/** @throws {PinfallError} as `readBackup` does, and without reading `file` if it is over 200 MB. */
export async function readBackupFile(file: Blob): Promise<ImportBatch> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) {
    throw new PinfallError("too-large", `A backup may have at most ${MAX_BACKUP_MEGABYTES} MB.`);
  }
  return readBackup(await file.text());
}
