// The open files: what each contains, and how they were read.
import type { JSX } from "preact";
import { formatCount } from "../../../render/index.js";
import { FileButton } from "../../components/file-button.js";
import { Icon } from "../../components/icon.js";
import { PagedList } from "../../components/paged-list.js";
import { ReadFailureView } from "../../components/score-file/question.js";
import type { ReadSuccess } from "../../components/score-file/read-score-file.js";
import { ReadingReport } from "../../components/score-file/reading-report.js";
import { compareValues } from "../../../util/collections.js";
import { closeFile, season, seasonFiles, updateFile } from "./season.js";

const FILES_PAGE_SIZE = 4;

function formatRange<Value extends string | number>(values: readonly (Value | null)[]): string {
  const sorted = [...new Set(values)].filter((value) => value !== null).sort(compareValues);
  return sorted.length > 1 ? `${sorted[0]} to ${sorted.at(-1)}` : sorted.join();
}

/** Returns the weeks of the file's games, such as "week 3", or else their dates. */
export function describeCoverage({ records }: ReadSuccess): string {
  const weeks = formatRange(records.map(({ week }) => week));
  return weeks ? `${weeks.includes(" ") ? "weeks" : "week"} ${weeks}` : formatRange(records.map(({ date }) => date));
}

function describeContents(result: ReadSuccess): string {
  return [formatCount(result.records.length, "game"), describeCoverage(result)].filter(Boolean).join(", ");
}

export function FileList({ onAdd }: { onAdd: (...files: File[]) => void }): JSX.Element {
  const outcome = season.value;
  const results = outcome && "results" in outcome ? outcome.results : undefined;
  return (
    <section class="panel league-files" aria-label="Open files">
      <div class="file-list">
        <PagedList items={seasonFiles.value} pageSize={FILES_PAGE_SIZE} moreLabel="Show more files">
          {(source, index) => (
            <p key={source.label}>
              <span>
                <b>{source.label}</b> {results && <span class="hint">{describeContents(results[index]!)}</span>}
              </span>
              <button class="plain" aria-label={`Close ${source.label}`} onClick={() => closeFile(source)}>
                <Icon name="close" />
              </button>
            </p>
          )}
        </PagedList>
      </div>
      {!outcome && <p class="hint">Reading…</p>}
      {outcome && "error" in outcome && (
        <>
          {seasonFiles.value.length > 1 && <h2>{outcome.source.label}</h2>}
          <ReadFailureView failure={outcome} onChange={updateFile} />
        </>
      )}
      {results && <ReadingReport results={results} onChange={updateFile} />}
      <p>
        <FileButton label="Add a week's file" multiple onSelect={onAdd} />
      </p>
    </section>
  );
}
