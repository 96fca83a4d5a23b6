import type { ComponentChildren, JSX } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { ChunkLoadError } from "./lazy-component.js";

interface ErrorBoundaryProps {
  /** When this value changes after an error, `children` are rendered again. */
  readonly resetKey?: unknown;
  /** Renders the replacement of `children` after an error. By default nothing is rendered. */
  readonly renderFallback?: (error: unknown, retry: () => void) => ComponentChildren;
  readonly onError?: () => void;
  readonly children: ComponentChildren;
}

/** Catches an error thrown while `children` render, so that the rest of the page keeps working. */
export function ErrorBoundary({ resetKey, renderFallback, onError, children }: ErrorBoundaryProps): JSX.Element {
  const [error, retry] = useErrorBoundary((cause) => {
    // A failed chunk load is expected offline or after an update; anything else is a bug.
    if (!(cause instanceof ChunkLoadError)) reportError(cause);
    onError?.();
  }) as [unknown, () => void];
  useLayoutEffect(() => {
    if (error) retry();
  }, [resetKey]);
  return <>{error ? renderFallback?.(error, retry) : children}</>;
}

interface ErrorScreenProps {
  readonly error: unknown;
  readonly onRetry: () => void;
  /** Omitted on a page that stores no games. */
  readonly onSaveBackup?: () => void;
}

/** The fallback of a screen's error boundary. */
export function ErrorScreen({ error, onRetry, onSaveBackup }: ErrorScreenProps): JSX.Element {
  const isLoadError = error instanceof ChunkLoadError;
  return (
    <main class="page narrow error-screen">
      <h1>This screen could not be {isLoadError ? "loaded" : "shown"}</h1>
      <p role="alert">
        {isLoadError
          ? "You are offline, or Pinfall has been updated. Reload the page."
          : "Pinfall ran into an error. Nothing has been deleted."}
      </p>
      <div class="choices">
        {onSaveBackup && <button onClick={onSaveBackup}>Save a backup</button>}
        <button onClick={onRetry}>Try again</button>
        <button onClick={() => location.reload()}>Reload</button>
      </div>
      <details>
        <summary>Details for a bug report</summary>
        <p class="hint">{String(error)}</p>
      </details>
    </main>
  );
}
