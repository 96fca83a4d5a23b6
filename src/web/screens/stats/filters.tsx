import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlayedEntry } from "../../model/played.js";
import { DateField } from "../../components/fields.js";
import { QuerySelect } from "../../components/query-select.js";
import { updateRouteParams, route } from "../../route.js";
import { LABEL_TITLES, listLabelOptions, type Label } from "./labels.js";

/** The route parameter changes that remove every filter. */
const CLEARED_FILTERS = Object.fromEntries([...Object.keys(LABEL_TITLES), "from", "to"].map((name) => [name, null]));

function FilterFields({ games }: { games: readonly PlayedEntry[] }): JSX.Element {
  const { params } = route.value;
  return (
    <div class="fields filter-row">
      {Object.entries(LABEL_TITLES).map(([name, label]) => {
        const options = listLabelOptions(games, name as Label);
        return (
          (options.length > 0 || params.has(name)) && (
            <QuerySelect key={name} label={label} name={name} anyLabel="Any" options={options} />
          )
        );
      })}
      <DateField label="From" value={params.get("from")} onChange={(from) => updateRouteParams({ from })} />
      <DateField label="To" value={params.get("to")} onChange={(to) => updateRouteParams({ to })} />
    </div>
  );
}

/** A collapsible section with a date range, and a filter for each label that occurs in `games`. */
export function Filters({ games }: { games: readonly PlayedEntry[] }): JSX.Element {
  const activeCount = Object.keys(CLEARED_FILTERS).filter((name) => route.value.params.has(name)).length;
  const [isOpen, setOpen] = useState(activeCount > 0);
  return (
    <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Filter by event, dates or label{activeCount > 0 && ` (${activeCount} active)`}</summary>
      {isOpen && <FilterFields games={games} />}
      {activeCount > 0 && (
        <button class="link" onClick={() => updateRouteParams(CLEARED_FILTERS)}>
          Clear filters
        </button>
      )}
    </details>
  );
}
