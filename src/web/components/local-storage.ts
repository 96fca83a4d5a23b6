// JSON values in localStorage, for settings that are not part of the store. They also work without the store.
import { signal, type ReadonlySignal } from "@preact/signals";
import { showToast } from "./toast.js";

export const LEAGUE_SETTINGS_KEY = "pinfall-league";
export const MAPPINGS_KEY = "pinfall-mappings";

export interface StoredSignal<Value> {
  readonly current: ReadonlySignal<Value>;
  /** Updates `current`, and writes the value to localStorage. */
  readonly setValue: (value: Value) => void;
}

/** Returns `null` if `key` is missing, its value is not JSON, or the browser denies access to storage. */
function readStoredJson(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Returns the value for a backup's `leagueSettings` field, or `undefined` if nothing is stored. */
export function readSettingsForBackup(): unknown {
  const [settings, mappings] = [LEAGUE_SETTINGS_KEY, MAPPINGS_KEY].map(readStoredJson);
  return settings || mappings ? { settings, mappings } : undefined;
}

/**
 * Creates a signal that is persisted under `key` and follows writes from other windows.
 *
 * @param parse - Converts any JSON value to a valid `Value`. It must not throw.
 */
export function createStoredSignal<Value>(key: string, parse: (json: unknown) => Value): StoredSignal<Value> {
  const current = signal(parse(readStoredJson(key)));
  let hasReportedFailure = false;
  addEventListener("storage", (event) => {
    if (event.key === key) current.value = parse(readStoredJson(key));
  });
  return {
    current,
    setValue(value) {
      current.value = value;
      try {
        localStorage.setItem(key, JSON.stringify(value));
      } catch {
        if (!hasReportedFailure) showToast("This browser cannot store settings. They last until the page is closed.");
        hasReportedFailure = true;
      }
    },
  };
}
