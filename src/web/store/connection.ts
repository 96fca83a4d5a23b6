// The IndexedDB connection and its object stores. Transactions can be aborted, so that none outlives the page.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { GameRecord, Outing, Person } from "../model/records.js";
import type { State } from "../model/state.js";
import type { Sheet, Version1Lane } from "../serialization/version-1/records.js";

/** The record that every save writes. */
export interface Head extends Pick<State, "lane" | "preferences" | "applied"> {
  /** The format version of all records. Format 2 has none. */
  readonly version?: number;
  /** The number of saves. */
  readonly save: number;
  /** What else the last save wrote, so that another window reads only that. */
  readonly wrote: { readonly outings: readonly string[]; readonly people: boolean };
}

interface Schema extends DBSchema {
  head: { key: "head"; value: Head };
  people: { key: "people"; value: Person[] };
  outings: { key: string; value: { readonly outing: Outing; readonly games: readonly GameRecord[] } };
  /** Format 1 only. */
  lane: { key: "lane"; value: Version1Lane };
  /** Format 1 only. */
  sheets: { key: string; value: Sheet };
}

const STORE_NAMES = ["head", "people", "outings", "lane", "sheets"] as const;

export const DATABASE_VERSION = 3;

export type TransactionMode = "readonly" | "readwrite";
export type Transaction<Mode extends TransactionMode = TransactionMode> = IDBPTransaction<
  Schema,
  typeof STORE_NAMES,
  Mode
>;

/**
 * Only creates object stores. Records are migrated later, in a transaction that can be retried. Version 3 adds no
 * store; its number keeps older pages from writing.
 */
function upgradeSchema(database: IDBPDatabase<Schema>, oldVersion: number): void {
  if (oldVersion < 1) {
    database.createObjectStore("lane");
    database.createObjectStore("sheets", { keyPath: "id" });
  }
  if (oldVersion < 2) {
    database.createObjectStore("head");
    database.createObjectStore("people");
    database.createObjectStore("outings", { keyPath: "outing.id" });
  }
}

/** For a request that is not awaited. Its failure also rejects the transaction, which is awaited. */
export function ignoreRejection(promise: Promise<unknown> | undefined): void {
  promise?.catch(() => undefined);
}

export class Connection {
  #database: Promise<IDBPDatabase<Schema>> | undefined;
  /** One abort function for each pending transaction. */
  readonly #abortFunctions = new Set<(reason: Error) => void>();

  constructor(private readonly name: string) {}

  async #open(): Promise<IDBPDatabase<Schema>> {
    return (this.#database ??= openDB<Schema>(this.name, DATABASE_VERSION, {
      upgrade: upgradeSchema,
      // A newer page in another window can upgrade only after this connection closes.
      blocking: () => this.close(),
      terminated: () => this.close(),
    }));
  }

  /** The next transaction reconnects, which recovers from a connection that the browser dropped. */
  close(): void {
    ignoreRejection(this.#database?.then((database) => database.close()));
    this.#database = undefined;
  }

  /**
   * Rejects all pending transactions and closes the connection. WebKit keeps the locks of a page that is unloaded
   * during a transaction, which blocks the next page load; and a restored page may never get the completion event.
   */
  abortTransactions(): void {
    for (const abortTransaction of this.#abortFunctions) {
      abortTransaction(new DOMException("The connection was closed.", "AbortError"));
    }
    this.close();
  }

  /** Runs `callback` in one transaction over all object stores, and resolves once that has committed. */
  runTransaction<Mode extends TransactionMode, Result>(
    mode: Mode,
    callback: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      let transaction: Transaction<Mode> | undefined;
      const abortTransaction = (reason: Error): void => {
        this.#abortFunctions.delete(abortTransaction);
        reject(reason);
        try {
          transaction?.abort();
        } catch {
          // The transaction has already finished.
        }
      };
      const runTransaction = async (database: IDBPDatabase<Schema>): Promise<void> => {
        if (!this.#abortFunctions.has(abortTransaction)) return;
        transaction = database.transaction(STORE_NAMES, mode, { durability: "strict" });
        const [result] = await Promise.all([callback(transaction), transaction.done]);
        this.#abortFunctions.delete(abortTransaction);
        resolve(result);
      };
      this.#abortFunctions.add(abortTransaction);
      this.#open().then(runTransaction).catch(abortTransaction);
    });
  }
}
