// The page's store instance, connected to the browser's storage and lifecycle events.
import { BROWSER_CLOCK } from "./clock.js";
import { createStore } from "./create-store.js";
import { createDatabase } from "./database.js";
import { createJournal } from "./journal.js";

const CLOCK_INTERVAL_MS = 60_000;

const channel = new BroadcastChannel("pinfall");
const store = createStore({
  database: createDatabase("pinfall"),
  journal: createJournal(() => localStorage),
  clock: BROWSER_CLOCK,
  onSave: () => channel.postMessage("saved"),
});

export const {
  state,
  effectiveState,
  isOutingExpired,
  preferences,
  isLoaded,
  saveFailure,
  lastConflict,
  dispatchAction,
  retrySave,
} = store;

/** A background window can be frozen, and miss both timers and messages. */
function handleResume(): void {
  store.updateTime();
  void store.syncWithDatabase();
}

/** Resolves when there is a state to render. */
export function initializeStore(): Promise<void> {
  channel.onmessage = () => void store.syncWithDatabase();
  setInterval(store.updateTime, CLOCK_INTERVAL_MS);
  document.addEventListener("visibilitychange", () => document.hidden || handleResume());
  addEventListener("pagehide", () => store.setSuspended(true));
  addEventListener("pageshow", ({ persisted }) => {
    store.setSuspended(false);
    if (persisted) handleResume();
  });
  addEventListener("beforeunload", (event) => {
    if (saveFailure.value && store.hasPendingActions()) event.preventDefault();
  });
  return store.load();
}
