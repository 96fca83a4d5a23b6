// Print preview of a stored game (`?game=ID`, with the other bowlers of its scoresheet) or outing (`?outing=ID`).
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Entry } from "../../model/records.js";
import { listScoresheetEntries } from "../../model/scoresheet.js";
import { navigateBack, route } from "../../route.js";
import { state } from "../../store/store.js";
import { activeEntries } from "../../store/views.js";
import { OutingReport } from "./outing-report.js";

function selectEntries(params: URLSearchParams): Entry[] {
  const entry = activeEntries.value.find(({ game }) => game.id === params.get("game"));
  return entry
    ? listScoresheetEntries(state.value, entry)
    : activeEntries.value.filter(({ outing }) => outing.id === params.get("outing"));
}

export function PrintScreen(): JSX.Element {
  const { params } = route.value;
  const entries = selectEntries(params);
  const hasEntries = entries.length > 0;
  useEffect(() => {
    if (hasEntries) void document.fonts.ready.then(() => print());
  }, [params, hasEntries]);

  return (
    <main class="page medium report">
      <div class="page-header screen-only">
        <h1>{hasEntries ? "Print" : "This game is no longer here"}</h1>
        <button onClick={() => navigateBack("history")}>Back</button>
        {hasEntries && <button onClick={() => print()}>Print</button>}
      </div>
      {hasEntries && <OutingReport entries={entries} />}
    </main>
  );
}
