import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** The dynamic import of a lazy component failed. */
export class ChunkLoadError extends Error {}

export type LazyComponent<Props> = FunctionComponent<Props> & {
  /** Loads the component ahead of its first use. A failure is ignored, because mounting loads it again. */
  readonly preload: () => void;
};

/**
 * Creates a component that calls `load` when it is first mounted, and renders nothing until that resolves.
 * If `load` rejects, the component throws a `ChunkLoadError` to the nearest error boundary.
 */
export function createLazyComponent<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): LazyComponent<Props> {
  const loadedComponent = signal<FunctionComponent<Props>>();
  const loadComponent = async (): Promise<void> => {
    loadedComponent.value = await load();
  };

  function Loader(props: Props): JSX.Element | null {
    const [error, setError] = useState<ChunkLoadError>();
    useLayoutEffect(() => {
      loadComponent().catch((cause) => setError(new ChunkLoadError(String(cause), { cause })));
    }, []);
    if (error) throw error;
    const Component = loadedComponent.value;
    return Component ? <Component {...props} /> : null;
  }
  return Object.assign(Loader, { preload: () => void loadComponent().catch(() => undefined) });
}
