// In-memory undo and redo for change sets. The lane's balls have their own stored stacks, in model/undo-stack.ts.
import { computed, signal, type ReadonlySignal } from "@preact/signals";
import { invertChangeSet, type ChangeSet } from "../model/change-set.js";
import type { Store } from "./create-store.js";

/** Each function throws a `PinfallError`, and changes nothing, if a record has changed in the meantime. */
export interface UndoHistory {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  /** Applies `changeSet` and clears the redo stack. The promise resolves to whether it was saved. */
  readonly commit: (changeSet: ChangeSet) => Promise<boolean>;
  readonly undo: () => void;
  readonly redo: () => void;
}

export function createUndoHistory(dispatchAction: Store["dispatchAction"]): UndoHistory {
  const changeSets = signal<readonly ChangeSet[]>([]);
  const appliedCount = signal(0);
  const canUndo = computed(() => appliedCount.value > 0);
  const canRedo = computed(() => appliedCount.value < changeSets.value.length);
  const dispatch = (changeSet: ChangeSet): Promise<boolean> => dispatchAction({ type: "revise", revision: changeSet });
  return {
    canUndo,
    canRedo,
    commit(changeSet) {
      const result = dispatch(changeSet);
      changeSets.value = [...changeSets.value.slice(0, appliedCount.value), changeSet];
      appliedCount.value++;
      return result;
    },
    undo() {
      if (!canUndo.value) return;
      void dispatch(invertChangeSet(changeSets.value[appliedCount.value - 1]!));
      appliedCount.value--;
    },
    redo() {
      if (!canRedo.value) return;
      void dispatch(changeSets.value[appliedCount.value]!);
      appliedCount.value++;
    },
  };
}
