// The store, with optimistic updates: the page shows the stored state plus this window's pending actions.
// A sync replays those actions on the latest stored state, so windows never overwrite each other.
import { batch, computed, signal, type ReadonlySignal } from "@preact/signals";
import { attempt, PinfallError } from "../../index.js";
import { applyAction, type Action, type ActionPayload } from "../model/actions.js";
import { hasOutingExpired, rollOverIdleOuting } from "../model/lane.js";
import { createActionContext } from "../model/records.js";
import { INITIAL_STATE, type Preferences, type State } from "../model/state.js";
import type { Clock } from "./clock.js";
import type { Database } from "./database.js";
import type { Journal } from "./journal.js";
import { EMPTY_SNAPSHOT } from "./snapshot.js";

/** How long the first render waits for the database. */
const INITIAL_LOAD_TIMEOUT_MS = 2500;
/** The delay before each attempt to sync. Browsers drop connections, especially in the background. */
const SYNC_DELAYS_MS = [0, 50, 400];

export interface StoreDependencies {
  readonly database: Database;
  readonly journal: Journal;
  readonly clock: Clock;
  /** Called after each write, so that other windows can sync. */
  readonly onSave?: () => void;
}

export interface Conflict {
  readonly action: Action;
  readonly reason: string;
}

export interface Store {
  readonly state: ReadonlySignal<State>;
  /** The state as the next ball will find it: in a new outing if the current one has expired. */
  readonly effectiveState: ReadonlySignal<State>;
  readonly isOutingExpired: ReadonlySignal<boolean>;
  readonly preferences: ReadonlySignal<Preferences>;
  /** False until the database has been read. Until then, `state` has only this window's games. */
  readonly isLoaded: ReadonlySignal<boolean>;
  /** A message for the user while saving fails. */
  readonly saveFailure: ReadonlySignal<string | null>;
  /** The latest action that another window's changes invalidated. */
  readonly lastConflict: ReadonlySignal<Conflict | null>;
  /** Resolves once the stored state is loaded or, after a timeout, with an empty lane. */
  readonly load: () => Promise<void>;
  /**
   * Applies `payload` at once. The promise resolves to whether it was saved.
   *
   * @throws {PinfallError} if the action is invalid; the state is then unchanged.
   */
  readonly dispatchAction: (payload: ActionPayload) => Promise<boolean>;
  /** Saves the pending actions and reads other windows' changes. It never rejects; see `saveFailure`. */
  readonly syncWithDatabase: () => Promise<void>;
  /** Syncs on a new connection, even if the previous one never opened. */
  readonly retrySave: () => void;
  /** Reads the clock again, which can expire the outing. */
  readonly updateTime: () => void;
  /** While suspended, the store holds no connection and starts no transaction. */
  readonly setSuspended: (isSuspended: boolean) => void;
  readonly hasPendingActions: () => boolean;
}

/** Skips the actions that fail, and appends them to `conflicts`. */
function replayActions(initialState: State, actions: readonly Action[], conflicts: Conflict[] = []): State {
  return actions.reduce((state, action) => {
    const next = attempt(() => applyAction(state, action));
    if (!(next instanceof PinfallError)) return next;
    conflicts.push({ action, reason: next.message });
    return state;
  }, initialState);
}

function formatSaveFailure(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "The browser's storage is full.";
  if (name === "VersionError") return "A newer Pinfall has opened your games; reload to use it.";
  return "The browser refused to store it.";
}

export function createStore({ database, journal, clock, onSave }: StoreDependencies): Store {
  const state = signal(INITIAL_STATE);
  const currentTime = signal(clock.getTime());
  const isLoaded = signal(false);
  const saveFailure = signal<string | null>(null);
  const lastConflict = signal<Conflict | null>(null);

  let snapshot = EMPTY_SNAPSHOT;
  let pendingActions: Action[] = [];
  let hasAdoptedJournals = false;
  let syncQueue = Promise.resolve();
  let isSyncQueued = false;
  let isSuspended = false;

  async function adoptJournals(): Promise<void> {
    const adoptedActions = await journal.adopt();
    hasAdoptedJournals = true;
    pendingActions = [...adoptedActions, ...pendingActions];
    state.value = replayActions(snapshot.state, pendingActions);
  }

  async function syncOnce(): Promise<void> {
    if (!hasAdoptedJournals) await adoptJournals();
    const known = snapshot;
    const actions = [...pendingActions];
    const optimisticState = isLoaded.value ? state.value : undefined;
    const conflicts: Conflict[] = [];

    const legacyActions = journal.readLegacyActions();
    const migrated = await database.migrate(known, legacyActions, clock.getTime());
    legacyActions.discard();
    // If no other window has saved, the optimistic state is already the result of the replay.
    const applyActions = (stored: State): State =>
      optimisticState && stored === known.state ? optimisticState : replayActions(stored, actions, conflicts);
    snapshot = actions.length > 0 ? await database.update(migrated, applyActions) : await database.read(migrated);

    pendingActions = pendingActions.slice(actions.length);
    journal.write(pendingActions);
    if (actions.length > 0 || migrated !== known) onSave?.();
    batch(() => {
      if (snapshot.state !== optimisticState) state.value = replayActions(snapshot.state, pendingActions, conflicts);
      if (conflicts.length > 0) lastConflict.value = conflicts.at(-1)!;
      saveFailure.value = null;
      isLoaded.value = true;
    });
  }

  /** Shows the stored games although nothing can be written, as when storage is full. */
  async function loadReadOnly(): Promise<void> {
    const migrated = await database.migrate(snapshot, journal.readLegacyActions(), clock.getTime(), true);
    snapshot = migrated === snapshot ? await database.read(snapshot) : migrated;
    batch(() => {
      state.value = replayActions(snapshot.state, pendingActions);
      isLoaded.value = true;
    });
  }

  async function syncWithRetry(): Promise<void> {
    let lastError: unknown;
    for (const delay of SYNC_DELAYS_MS) {
      if (delay > 0) await clock.sleep(delay);
      if (isSuspended) return;
      try {
        return await syncOnce();
      } catch (error) {
        lastError = error;
        database.disconnect();
      }
    }
    if (!isLoaded.value) await loadReadOnly().catch(() => undefined);
    saveFailure.value = formatSaveFailure(lastError);
  }

  /** Coalesces calls: if a sync is queued but has not started, returns its promise. */
  function syncWithDatabase(): Promise<void> {
    if (isSyncQueued) return syncQueue;
    isSyncQueued = true;
    return (syncQueue = syncQueue.then(() => {
      isSyncQueued = false;
      return syncWithRetry();
    }));
  }

  function applyOptimistically(payload: ActionPayload): Action {
    const action = { ...createActionContext(clock.getTime()), seen: state.value.lane.id, intent: payload };
    const next = applyAction(state.value, action);
    pendingActions.push(action);
    batch(() => {
      currentTime.value = action.time;
      state.value = next;
    });
    return action;
  }

  function dispatchAction(payload: ActionPayload): Promise<boolean> {
    // Until the stored lane is known, balls go to a new lane, so that they are never added to the stored game.
    const needsOwnLane = !isLoaded.value && payload.type !== "prefer" && payload.type !== "revise";
    if (needsOwnLane && !pendingActions.some(({ intent }) => intent.type === "startAfresh")) {
      applyOptimistically({ type: "startAfresh" });
    }
    const action = applyOptimistically(payload);
    journal.write(pendingActions);
    // The journal has made the action durable, so the database write can wait for the paint.
    return clock
      .waitForPaint()
      .then(syncWithDatabase)
      .then(() => snapshot.state.applied.includes(action.id));
  }

  return {
    state,
    effectiveState: computed(() => rollOverIdleOuting(state.value, { id: "next", time: currentTime.value })),
    isOutingExpired: computed(() => hasOutingExpired(state.value, currentTime.value)),
    preferences: computed(() => state.value.preferences),
    isLoaded,
    saveFailure,
    lastConflict,
    dispatchAction,
    syncWithDatabase,
    async load() {
      await Promise.race([syncWithDatabase(), clock.sleep(INITIAL_LOAD_TIMEOUT_MS)]);
      if (isLoaded.value) return;
      saveFailure.value ??= "Your games are still being opened. If Pinfall is open in another window, close that.";
    },
    retrySave() {
      database.disconnect();
      void syncWithDatabase();
    },
    updateTime: () => void (currentTime.value = clock.getTime()),
    setSuspended(value) {
      isSuspended = value;
      if (value) database.disconnect();
    },
    hasPendingActions: () => pendingActions.length > 0,
  };
}
