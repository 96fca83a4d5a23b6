// A write-ahead journal in local storage. A closing page cannot wait for IndexedDB, so each window keeps its unsaved
// actions under a key of its own, and the next window that opens replays them.
import type { Action } from "../model/actions.js";
import { generateId } from "../model/records.js";

const JOURNAL_VERSION = 3;

/** Unvalidated actions from windows of older formats. */
export interface LegacyActions {
  readonly version1: readonly unknown[];
  readonly version2: readonly unknown[];
  /** Removes their journals, except those that were written again since they were read. */
  discard(): void;
}

export interface Journal {
  /** Returns the valid actions of other windows, oldest first. The next `write` must include them. */
  adopt(): Promise<Action[]>;
  readLegacyActions(): LegacyActions;
  /** Replaces this window's journal, and removes the adopted ones. */
  write(actions: readonly Action[]): void;
}

function getKeyPrefix(version: number): string {
  return `pinfall-unsaved-${version}-`;
}

/** Local storage can be disabled or full. The journal is then skipped; a failure of IndexedDB is still reported. */
function ignoreErrors(callback: () => void): void {
  try {
    callback();
  } catch {
    // The caller continues without the journal.
  }
}

/** @param getStorage Returns the local storage. It may throw, as reading `window.localStorage` can. */
export function createJournal(getStorage: () => Storage): Journal {
  const ownKey = getKeyPrefix(JOURNAL_VERSION) + generateId();
  let adoptedTexts = new Map<string, string>();

  /** Returns the array elements of the other windows' journals of `version`, and adds their text to `texts`. */
  function readValues(version: number, texts: Map<string, string>): unknown[] {
    let values: unknown[] = [];
    ignoreErrors(() => {
      const storage = getStorage();
      for (const key of Object.keys(storage)) {
        if (key === ownKey || !key.startsWith(getKeyPrefix(version))) continue;
        texts.set(key, storage.getItem(key)!);
        ignoreErrors(() => (values = values.concat(JSON.parse(texts.get(key)!))));
      }
    });
    return values;
  }

  function removeUnchanged(texts: ReadonlyMap<string, string>): void {
    for (const [key, text] of texts) {
      ignoreErrors(() => getStorage().getItem(key) === text && getStorage().removeItem(key));
    }
  }

  return {
    async adopt() {
      const texts = new Map<string, string>();
      const values = readValues(JOURNAL_VERSION, texts);
      const actions = values.length > 0 ? (await import("../serialization/journal.js")).parseJournal(values) : [];
      adoptedTexts = texts;
      return actions;
    },

    readLegacyActions() {
      const texts = new Map<string, string>();
      return { version1: readValues(1, texts), version2: readValues(2, texts), discard: () => removeUnchanged(texts) };
    },

    write(actions) {
      ignoreErrors(() => {
        if (actions.length > 0) getStorage().setItem(ownKey, JSON.stringify(actions));
        else getStorage().removeItem(ownKey);
        removeUnchanged(adoptedTexts);
        adoptedTexts.clear();
      });
    },
  };
}
