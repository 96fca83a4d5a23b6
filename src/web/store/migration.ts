// Migrates the database and the journals of formats 1 and 2. This module loads only if there is such data.
import { buildImportChangeSet } from "../import/apply-diff.js";
import { createImportDiff } from "../import/diff.js";
import { applyChangeSet } from "../model/change-set.js";
import type { ActionContext } from "../model/records.js";
import type { ImportBatch, State } from "../model/state.js";
import {
  INITIAL_VERSION_1_LANE,
  parseVersion1Journal,
  replayVersion1Journal,
} from "../serialization/version-1/journal.js";
import { migrateVersion1, type Version1Lane } from "../serialization/version-1/records.js";
import { replayVersion2Journal } from "../serialization/version-2/journal.js";
import { migrateVersion2, type Version2Data } from "../serialization/version-2/records.js";
import { DATABASE_VERSION, ignoreRejection, type Head, type Transaction } from "./connection.js";
import type { LegacyActions } from "./journal.js";
import { readSnapshot, writeSnapshot, type Snapshot } from "./snapshot.js";

interface Migration {
  /** What the database holds in the current format. */
  readonly stored: Snapshot;
  readonly state: State;
  /** Set if format 1 data was read. */
  readonly version1Lane?: Version1Lane;
}

async function readVersion2State(transaction: Transaction, head: Head): Promise<State> {
  const people = await transaction.objectStore("people").get("people");
  const records = await transaction.objectStore("outings").getAll();
  const data = {
    ...head,
    people,
    outings: records.map(({ outing }) => outing),
    games: records.flatMap(({ games }) => games),
  };
  // The object stores are typed for the current format.
  return { ...migrateVersion2(data as unknown as Version2Data), applied: head.applied };
}

/** Adds `batch` as a restore does. An old window can keep bowling after the migration, so its games may be stored. */
function mergeBatch(state: State, batch: ImportBatch, context: ActionContext): State {
  const diff = createImportDiff(state, batch, { time: context.time, byIdOnly: true });
  const changeSet = buildImportChangeSet(state, diff, ({ defaultChoice }) => defaultChoice, context);
  return applyChangeSet(state, changeSet);
}

/** Returns the migrated state without writing it. */
export async function readMigration(
  transaction: Transaction,
  known: Snapshot,
  actions: LegacyActions,
  time: number,
): Promise<Migration> {
  const head = await transaction.objectStore("head").get("head");
  const stored =
    head && head.version !== DATABASE_VERSION
      ? { state: await readVersion2State(transaction, head), saveCount: 0 }
      : await readSnapshot(transaction, known);

  const storedLane = await transaction.objectStore("lane").get("lane");
  const version1Actions = parseVersion1Journal(actions.version1);
  if (version1Actions.length === 0 && (head || !storedLane)) {
    return { stored, state: replayVersion2Journal(stored.state, actions.version2) };
  }
  const storedSheets = await transaction.objectStore("sheets").getAll();
  const [sheets, lane] = replayVersion1Journal(storedLane ?? INITIAL_VERSION_1_LANE, storedSheets, version1Actions);
  // The id is deterministic, so that actions made on the result of a dry run still apply after the migration.
  const context = { id: `migration-${lane.applied.at(-1) ?? lane.sheet.id}`, time };
  const state = mergeBatch(stored.state, migrateVersion1(sheets, lane), context);
  return { stored, state: replayVersion2Journal(state, actions.version2), version1Lane: lane };
}

/** The format 1 lane stays in the database, as the base for actions that an open format 1 window may still leave. */
export function writeMigration(
  transaction: Transaction<"readwrite">,
  { stored, state, version1Lane }: Migration,
): Snapshot {
  if (version1Lane) {
    ignoreRejection(transaction.objectStore("lane").put(version1Lane, "lane"));
    ignoreRejection(transaction.objectStore("sheets").clear());
  }
  if (stored.saveCount === 0) ignoreRejection(transaction.objectStore("outings").clear());
  return writeSnapshot(transaction, stored, state);
}
