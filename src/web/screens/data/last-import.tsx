import { signal } from "@preact/signals";
import type { JSX } from "preact";

/** The last import or restore since the page loaded, which can be undone after its toast has closed. */
export const lastImport = signal<{ readonly message: string; readonly undo: () => void } | null>(null);

export function UndoLastImport(): JSX.Element | null {
  if (!lastImport.value) return null;
  const { message, undo } = lastImport.value;
  return (
    <p class="secondary-text">
      <span class="hint">{message}</span>
      <button class="link" onClick={undo}>
        Take that back
      </button>
    </p>
  );
}
