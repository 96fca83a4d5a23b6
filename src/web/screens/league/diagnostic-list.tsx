import type { JSX } from "preact";
import type { LeagueDiagnostic } from "../../../index.js";
import { formatCount } from "../../../render/index.js";
import { formatLocation } from "../../components/score-file/read-score-file.js";
import { describeCoverage } from "./file-list.js";
import { season } from "./season.js";

const MAX_LISTED_COUNT = 500;

/** Maps each file's label to its name in the list. Files that share a name are told apart by their weeks or dates. */
function getFileNames(): Map<string | null, string> {
  const results = season.value && "results" in season.value ? season.value.results : [];
  if (results.length === 1) return new Map();
  return new Map(
    results.map((result) => {
      const { label, file } = result.source;
      const coverage = label === file.name ? "" : describeCoverage(result);
      return [label, coverage ? `${label}, ${coverage}` : label];
    }),
  );
}

interface Props {
  readonly label: string;
  readonly diagnostics: readonly LeagueDiagnostic[];
}

/** A list of problems or notes, each with its location. */
export function DiagnosticList({ label, diagnostics }: Props): JSX.Element {
  const fileNames = getFileNames();
  const omittedCount = diagnostics.length - MAX_LISTED_COUNT;
  return (
    <ul class="league-diagnostics" aria-label={label}>
      {diagnostics.slice(0, MAX_LISTED_COUNT).map(({ file, sheet, line, message }, index) => (
        <li key={index}>
          <b>{formatLocation(fileNames.get(file), sheet, line)}:</b> {message}
        </li>
      ))}
      {omittedCount > 0 && <li>And {formatCount(omittedCount, "other")}.</li>}
    </ul>
  );
}
