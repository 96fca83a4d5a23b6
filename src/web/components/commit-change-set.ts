import type { ChangeSet } from "../model/change-set.js";
import { dispatchAction } from "../store/store.js";
import { createUndoHistory } from "../store/undo-history.js";
import { showToast, runAndReportError } from "./toast.js";

interface CommitCallbacks {
  /** Receives the function that the Undo button calls. */
  readonly onSave?: (undoChanges: () => void) => void;
  readonly onUndo?: () => void;
}

/**
 * Applies `changeSet`. Once it is saved, shows `successMessage` in a toast with an Undo button.
 *
 * @throws {PinfallError} if `changeSet` conflicts with the current state.
 */
export function commitChangeSet(changeSet: ChangeSet, successMessage: string, callbacks: CommitCallbacks = {}): void {
  const history = createUndoHistory(dispatchAction);
  const undoChanges = (): void => {
    if (!history.canUndo.value || !runAndReportError(history.undo)) return;
    showToast("Undone.");
    callbacks.onUndo?.();
  };
  void history.commit(changeSet).then((isSaved) => {
    if (!isSaved) return;
    showToast(successMessage, undoChanges);
    callbacks.onSave?.(undoChanges);
  });
}
