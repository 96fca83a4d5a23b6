// Scroll position, paging and expanded outings of History. They are kept for each entry of the browser's
// session history, so that Back restores them and a new link to History starts at the top.
import { generateId } from "../../model/records.js";

export interface OutingViewState {
  isExpanded?: boolean;
  visibleGameCount?: number;
}

export interface HistoryViewState {
  readonly id: string;
  scrollTop: number;
  visibleOutingCount?: number;
  /** By outing id. */
  readonly outings: Map<string, OutingViewState>;
}

const viewStates = new Map<string, HistoryViewState>();

/** Returns the mutable view state of the current session history entry, and creates it on first use. */
export function getHistoryViewState(): HistoryViewState {
  const { viewId = "" } = (history.state ?? {}) as { viewId?: string };
  let viewState = viewStates.get(viewId);
  if (!viewState) {
    viewState = { id: generateId(), scrollTop: 0, outings: new Map() };
    viewStates.set(viewState.id, viewState);
    history.replaceState({ viewId: viewState.id }, "");
  }
  return viewState;
}

export function getOutingViewState({ outings }: HistoryViewState, outingId: string): OutingViewState {
  if (!outings.has(outingId)) outings.set(outingId, {});
  return outings.get(outingId)!;
}
