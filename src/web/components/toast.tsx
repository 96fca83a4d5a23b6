import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { attempt, PinfallError } from "../../index.js";
import { Icon } from "./icon.js";

const TOAST_DURATION_MS = 5000;
const UNDO_TOAST_DURATION_MS = 20_000;

const currentToast = signal<{ text: string; undo?: (() => void) | undefined } | null>(null);
let closeTimer: ReturnType<typeof setTimeout> | undefined;

/** Replaces the current toast. With `undo`, the toast has an Undo button and stays longer. */
export function showToast(text: string, undo?: () => void): void {
  clearTimeout(closeTimer);
  currentToast.value = { text, undo };
  closeTimer = setTimeout(closeToast, undo ? UNDO_TOAST_DURATION_MS : TOAST_DURATION_MS);
}

function closeToast(): void {
  currentToast.value = null;
}

addEventListener("hashchange", () => currentToast.value?.undo && closeToast());

/** Runs `action`. If it throws a `PinfallError`, passes the message to `reportError` and returns false. */
export function runAndReportError(action: () => unknown, reportError: (message: string) => void = showToast): boolean {
  const outcome = attempt(action);
  if (outcome instanceof PinfallError) reportError(outcome.message);
  return !(outcome instanceof PinfallError);
}

export function Toast(): JSX.Element {
  const { text, undo } = currentToast.value ?? {};
  const undoAndClose = (): void => {
    closeToast();
    undo?.();
  };
  return (
    <div class="toasts" role="status">
      {text && (
        <p class="toast">
          <span>{text}</span>
          {undo && <button onClick={undoAndClose}>Undo</button>}
          <button onClick={closeToast} aria-label="Close notice">
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
