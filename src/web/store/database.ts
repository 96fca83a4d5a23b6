// The state in IndexedDB, as the store uses it. Each method is one atomic transaction.
import type { State } from "../model/state.js";
import { Connection, DATABASE_VERSION, type Transaction } from "./connection.js";
import type { LegacyActions } from "./journal.js";
import { readSnapshot, writeSnapshot, type Snapshot } from "./snapshot.js";

export interface Database {
  /** Returns the stored state. `known` is the last snapshot that this window read. */
  read(known: Snapshot): Promise<Snapshot>;
  /** Stores the result of `reduce`, which receives the latest stored state. */
  update(known: Snapshot, reduce: (state: State) => State): Promise<Snapshot>;
  /**
   * Converts records of an older format, and applies `actions`. Returns `known` if there is nothing to migrate.
   *
   * @param isDryRun If true, the result is not stored.
   */
  migrate(known: Snapshot, actions: LegacyActions, time: number, isDryRun?: boolean): Promise<Snapshot>;
  /** Aborts pending transactions and closes the connection. The next call reconnects. */
  disconnect(): void;
}

async function hasLegacyRecords(transaction: Transaction): Promise<boolean> {
  const head = await transaction.objectStore("head").get("head");
  return head ? head.version !== DATABASE_VERSION : (await transaction.objectStore("lane").count()) > 0;
}

export function createDatabase(name: string): Database {
  const connection = new Connection(name);
  return {
    read: (known) => connection.runTransaction("readonly", (transaction) => readSnapshot(transaction, known)),

    update: (known, reduce) =>
      connection.runTransaction("readwrite", async (transaction) => {
        const stored = await readSnapshot(transaction, known);
        return writeSnapshot(transaction, stored, reduce(stored.state));
      }),

    async migrate(known, actions, time, isDryRun = false) {
      const hasActions = actions.version1.length + actions.version2.length > 0;
      if (!hasActions && (known.saveCount > 0 || !(await connection.runTransaction("readonly", hasLegacyRecords)))) {
        return known;
      }
      const { readMigration, writeMigration } = await import("./migration.js");
      return connection.runTransaction("readwrite", async (transaction) => {
        const migration = await readMigration(transaction, known, actions, time);
        return isDryRun ? { state: migration.state, saveCount: 0 } : writeMigration(transaction, migration);
      });
    },

    disconnect: () => connection.abortTransactions(),
  };
}
