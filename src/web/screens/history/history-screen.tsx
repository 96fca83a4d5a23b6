import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { groupBy } from "../../../util/collections.js";
import { attempt, PinfallError } from "../../../index.js";
import { formatCount } from "../../../render/index.js";
import { listBowlers, getDisplayName } from "../../model/people.js";
import { type Entry } from "../../model/records.js";
import { selectGamesForMetric, filterByQuery } from "../../model/selection.js";
import { EmptyState } from "../../components/empty-state.js";
import { DateField } from "../../components/fields.js";
import { PagedList } from "../../components/paged-list.js";
import { QuerySelect } from "../../components/query-select.js";
import { buildHref, updateRouteParams, route } from "../../route.js";
import { state } from "../../store/store.js";
import { deletedEntries, activeEntries, playedEntries } from "../../store/views.js";
import { AddTotalDialog } from "./add-total-dialog.js";
import { OutingCard } from "./outing-card.js";
import { getHistoryViewState, getOutingViewState, type HistoryViewState } from "./view-state.js";

const PAGE_SIZE = 5;

function selectEntries(params: URLSearchParams): { entries: readonly Entry[]; reason?: string | undefined } {
  if (String(params) === "") return { entries: activeEntries.value };
  const query = Object.fromEntries(params);
  const result = attempt(() => selectGamesForMetric(filterByQuery(playedEntries.value, query), query));
  if (result instanceof PinfallError) return { entries: [], reason: result.message };
  return { entries: result.games.map(({ entry }) => entry), reason: result.reason };
}

function OutingList({ viewState }: { viewState: HistoryViewState }): JSX.Element {
  const { params } = route.value;
  const { entries, reason } = useMemo(() => selectEntries(params), [activeEntries.value, params]);
  const outings = useMemo(() => [...groupBy(entries, ({ outing }) => outing).values()].reverse(), [entries]);
  const people = useMemo(() => listBowlers(state.value), [activeEntries.value]);
  const day = params.get("from") === params.get("to") ? params.get("from") : null;
  return (
    <>
      <div class="fields">
        <QuerySelect
          label="Bowler"
          name="bowler"
          anyLabel="Everyone"
          options={people.map((person) => [person.name, getDisplayName(person)])}
        />
        <DateField label="Date" value={day} onChange={(date) => updateRouteParams({ from: date, to: date })} />
      </div>
      <p class="secondary-text" role="status">
        <span class="hint">
          {reason && `${reason}: `}
          {formatCount(entries.length, "game")} in {formatCount(outings.length, "outing")}.
        </span>
        {String(params) && <a href={buildHref("history")}>Show all</a>}
      </p>
      <PagedList
        key={viewState.id}
        initialCount={viewState.visibleOutingCount}
        onCountChange={(count) => (viewState.visibleOutingCount = count)}
        items={outings}
        pageSize={PAGE_SIZE}
        moreLabel="Show earlier outings"
      >
        {(outingEntries, index) => (
          <OutingCard
            key={outingEntries[0]!.outing.id}
            entries={outingEntries}
            isInitiallyExpanded={index === 0}
            viewState={getOutingViewState(viewState, outingEntries[0]!.outing.id)}
            isMetricSelection={reason !== undefined}
          />
        )}
      </PagedList>
    </>
  );
}

export function HistoryScreen(): JSX.Element {
  const [isAddTotalOpen, setAddTotalOpen] = useState(false);
  const deletedCount = deletedEntries.value.length;
  const viewState = useMemo(getHistoryViewState, [route.value]);
  const mainRef = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const main = mainRef.current!;
    main.scrollTop = viewState.scrollTop;
    return () => void (viewState.scrollTop = main.scrollTop);
  }, [viewState]);

  return (
    <main ref={mainRef} class="page medium">
      <div class="page-header">
        <h1>History</h1>
        <div class="page-tools">
          <button onClick={() => setAddTotalOpen(true)}>Add a total</button>
          {activeEntries.value.length > 0 && (
            <a class="button" href={buildHref("people")}>
              People
            </a>
          )}
          {deletedCount > 0 && (
            <a class="button" href={buildHref("bin")}>
              Bin ({deletedCount})
            </a>
          )}
        </div>
      </div>
      {activeEntries.value.length === 0 ? (
        <EmptyState title="No games yet">Every game that you bowl is kept here.</EmptyState>
      ) : (
        <OutingList viewState={viewState} />
      )}
      {isAddTotalOpen && <AddTotalDialog onClose={() => setAddTotalOpen(false)} />}
    </main>
  );
}
