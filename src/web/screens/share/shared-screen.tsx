// Displays the games of a share link. Nothing is stored until the user imports them.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { attempt, PinfallError } from "../../../index.js";
import { ImportPreview } from "../data/preview.js";
import { OutingReport } from "../history/outing-report.js";
import { readLink } from "../../serialization/link.js";
import type { ImportBatch } from "../../model/state.js";
import { listEntries, createActionContext } from "../../model/records.js";
import { Dialog } from "../../components/dialog.js";
import { ErrorMessage } from "../../components/fields.js";
import { buildHref, route } from "../../route.js";

function SharedGames({ batch }: { batch: ImportBatch }): JSX.Element {
  const [isImportOpen, setImportOpen] = useState(false);
  return (
    <>
      <OutingReport entries={listEntries(batch)} />
      <button class="primary" onClick={() => setImportOpen(true)}>
        Add to my history
      </button>
      {isImportOpen && (
        <Dialog title="Add to my history" onClose={() => setImportOpen(false)}>
          <ImportPreview batch={batch} onDone={() => setImportOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

export function SharedScreen(): JSX.Element {
  const { params } = route.value;
  const batch = useMemo(() => attempt(() => readLink(params, createActionContext())), [params]);
  return (
    <main class="page medium report">
      <h1>Shared scores</h1>
      {batch instanceof PinfallError ? <ErrorMessage text={batch.message} /> : <SharedGames batch={batch} />}
      <p class="secondary-text">
        <a href={buildHref("")}>Back to your own game</a>
      </p>
    </main>
  );
}
