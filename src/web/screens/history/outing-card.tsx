import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatDate } from "../../model/dates.js";
import { toPlayedEntry } from "../../model/played.js";
import { isActiveEntry, listOutingEntries, type Entry } from "../../model/records.js";
import { listScoresheetEntries } from "../../model/scoresheet.js";
import { Icon } from "../../components/icon.js";
import { PagedList } from "../../components/paged-list.js";
import { joinLabels, formatOutingLabel, formatLocation } from "../../components/format.js";
import { buildEditHref, canShowSeriesTable, SeriesTable } from "../score/series-table.js";
import { ShareDialog } from "../share/lazy-share-dialog.js";
import { buildHref } from "../../route.js";
import { state } from "../../store/store.js";
import { moveToBin } from "./bin-actions.js";
import { GameCard } from "./game-card.js";
import { OutingDialog } from "./outing-dialog.js";
import type { OutingViewState } from "./view-state.js";

const PAGE_SIZE = 6;

function EditableGameCard({ entry }: { entry: Entry }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  return (
    <GameCard entry={entry}>
      <a href={buildEditHref(entry)}>Edit</a>
      <button class="link" onClick={() => setSharing(true)}>
        Share
      </button>
      <a href={buildHref("print", { game: entry.game.id })}>Print</a>
      <button class="link" onClick={() => moveToBin([entry])}>
        Delete
      </button>
      {isSharing && (
        <ShareDialog
          entries={[entry]}
          scoresheetEntries={listScoresheetEntries(state.value, entry)}
          onClose={() => setSharing(false)}
        />
      )}
    </GameCard>
  );
}

interface Props {
  /** The outing's games that match the current query. */
  readonly entries: readonly Entry[];
  readonly isInitiallyExpanded: boolean;
  readonly viewState: OutingViewState;
  /** True if `entries` were selected for a statistic. They then get no series table. */
  readonly isMetricSelection: boolean;
}

export function OutingCard({ entries, isInitiallyExpanded, viewState, isMetricSelection }: Props): JSX.Element {
  const { outing } = entries[0]!;
  const hasTable = !isMetricSelection && canShowSeriesTable(entries);
  const [isExpanded, setExpanded] = useState(viewState.isExpanded ?? (isInitiallyExpanded || !hasTable));
  const [isSharing, setSharing] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const outingEntries = listOutingEntries(state.value, outing).filter(isActiveEntry);
  // Team totals are omitted for a filtered outing, because they would be partial.
  const isFiltered = entries.length < outingEntries.length;
  const title = formatDate(outing.date);
  return (
    <article class="outing" aria-label={joinLabels([title, formatOutingLabel(outing)])}>
      <div class="outing-header">
        <h2>{title}</h2>
        <button class="plain" aria-label="Share outing" title="Share outing" onClick={() => setSharing(true)}>
          <Icon name="share" />
        </button>
        <a
          class="button plain"
          aria-label="Print outing"
          title="Print outing"
          href={buildHref("print", { outing: outing.id })}
        >
          <Icon name="print" />
        </a>
        <button class="plain" aria-label="Edit outing" title="Edit outing" onClick={() => setEditing(true)}>
          <Icon name="edit" />
        </button>
        <p class="hint">{joinLabels([formatOutingLabel(outing), formatLocation(outing)])}</p>
      </div>
      {outing.notes && <p class="outing-notes">{outing.notes}</p>}
      {hasTable && (
        <SeriesTable games={entries.map((entry) => ({ ...toPlayedEntry(entry), ...(isFiltered && { team: null }) }))} />
      )}
      <details
        open={isExpanded}
        onToggle={({ currentTarget }) => setExpanded((viewState.isExpanded = currentTarget.open))}
      >
        <summary>Scoresheets</summary>
        {isExpanded && (
          <PagedList
            items={entries}
            pageSize={PAGE_SIZE}
            moreLabel="Show more scoresheets"
            initialCount={viewState.visibleGameCount}
            onCountChange={(count) => (viewState.visibleGameCount = count)}
          >
            {(entry) => <EditableGameCard key={entry.game.id} entry={entry} />}
          </PagedList>
        )}
      </details>
      {isSharing && <ShareDialog entries={outingEntries} onClose={() => setSharing(false)} />}
      {isEditing && <OutingDialog outing={outing} onClose={() => setEditing(false)} />}
    </article>
  );
}
