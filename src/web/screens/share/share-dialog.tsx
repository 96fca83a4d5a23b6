import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { attempt, PinfallError } from "../../../index.js";
import { writeLink } from "../../serialization/link.js";
import type { Entry } from "../../model/records.js";
import { Dialog } from "../../components/dialog.js";
import { downloadFile } from "../../components/download.js";
import { Checkbox, ErrorMessage } from "../../components/fields.js";
import { canCreateImage, createScoresheetImage } from "./scoresheet-image.js";

interface Props {
  readonly entries: readonly Entry[];
  /** All games of the scoresheet, if `entries` is a subset of it. */
  readonly scoresheetEntries?: readonly Entry[];
  readonly onClose: () => void;
}

export function ShareDialog({ entries, scoresheetEntries = entries, onClose }: Props): JSX.Element {
  const [status, setStatus] = useState("");
  const [includeOthers, setIncludeOthers] = useState(false);
  const sharedEntries = includeOthers ? scoresheetEntries : entries;
  const query = attempt(() => writeLink(sharedEntries));
  const link = query instanceof PinfallError ? "" : new URL(`#/game?${query}`, location.href).href;

  const copyLink = async (): Promise<void> => {
    await navigator.clipboard.writeText(link);
    setStatus("Link copied.");
  };
  const shareImage = async (): Promise<void> => {
    const files = [await createScoresheetImage(sharedEntries)];
    if (navigator.canShare?.({ files })) await navigator.share({ files });
    else downloadFile(files[0]!);
  };
  const createErrorHandler = (message: string) => (error: Error) => error.name === "AbortError" || setStatus(message);

  return (
    <Dialog title="Share" onClose={onClose}>
      {scoresheetEntries.length > entries.length && (
        <Checkbox label="Include the other bowlers" checked={includeOthers} onChange={setIncludeOthers} />
      )}
      {query instanceof PinfallError && <ErrorMessage text={query.message} />}
      <label class="field">
        Link
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <p class="hint">The link contains the names and the balls. Nothing is uploaded.</p>
      <div class="choices">
        <button
          class="primary"
          disabled={!link}
          onClick={() => void copyLink().catch(createErrorHandler("Select the link above, and copy it from there."))}
        >
          Copy link
        </button>
        {"share" in navigator && (
          <button
            disabled={!link}
            onClick={() =>
              void navigator.share({ url: link }).catch(createErrorHandler("The link could not be shared."))
            }
          >
            Send link…
          </button>
        )}
        {canCreateImage(sharedEntries) && (
          <button onClick={() => void shareImage().catch(createErrorHandler("The image could not be shared."))}>
            Share an image
          </button>
        )}
      </div>
      <p class="hint" role="status">
        {status}
      </p>
    </Dialog>
  );
}
