import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import exampleSeason from "../../../../examples/season.csv?raw";
import { nameKey, OverlappingEventsError, PinfallError, SeasonError } from "../../../index.js";
import { downloadFile } from "../../components/download.js";
import { ErrorMessage, Select } from "../../components/fields.js";
import { FileButton } from "../../components/file-button.js";
import { revealElement } from "../../components/form.js";
import type { ScoreFile } from "../../components/score-file/read-score-file.js";
import { showToast } from "../../components/toast.js";
import { DiagnosticList } from "./diagnostic-list.js";
import { FileList } from "./file-list.js";
import "./league.css";
import { openFiles, reloadFiles, seasonFiles } from "./season.js";
import { SettingsError } from "./settings-form.js";
import { SettingsPanel } from "./settings-panel.js";
import { readConfigFile, settings, updateSettings } from "./settings.js";
import { StandingsView } from "./standings-view.js";
import { eventNames, seasonStandings, selectedStandings } from "./standings.js";

const STANDALONE_FILE_NAME = "pinfall-league.html";
const IS_STANDALONE = import.meta.env.MODE === "standalone";

function downloadExampleSeason(): void {
  // Excel needs the byte-order mark to detect UTF-8.
  downloadFile(new File(["\ufeff", exampleSeason], "season.csv", { type: "text/csv" }));
}

/** Uses `fetch` because a download link bypasses the service worker in some browsers, and then fails offline. */
async function downloadStandaloneFile(): Promise<void> {
  const response = await fetch(STANDALONE_FILE_NAME).catch(() => null);
  if (response?.ok) downloadFile(new File([await response.blob()], STANDALONE_FILE_NAME, { type: "text/html" }));
  else showToast(`${STANDALONE_FILE_NAME} could not be downloaded. Go online and try again.`);
}

function Introduction(): JSX.Element {
  return (
    <div class="panel">
      <p>
        Choose the spreadsheet with your league's scores, or all the weekly files at once, and get the sheet for the
        notice board. Each game needs its bowler, team, week or date, and opponent or lane.
      </p>
      <p class="hint">
        {IS_STANDALONE
          ? "This page works offline. It sends nothing anywhere, and stores no games."
          : "The file stays on this device, and its games stay out of your own history."}
      </p>
      <p>
        <button onClick={downloadExampleSeason}>Save an example to start from</button>
      </p>
    </div>
  );
}

function StandaloneOffer(): JSX.Element {
  return (
    <div class="panel">
      <p class="hint">This screen is also available as one file, which opens from disk and can be sent by e-mail.</p>
      <p>
        <button onClick={() => void downloadStandaloneFile()}>Download {STANDALONE_FILE_NAME}</button>
      </p>
    </div>
  );
}

/** Rendered if the games name several events, or if the settings name one that the games do not. */
function EventSelect(): JSX.Element | null {
  const { event } = settings.value;
  const value = eventNames.value.find((name) => nameKey(name) === nameKey(event)) ?? event;
  const names = [...new Set([...eventNames.value, value])].filter(Boolean);
  if (!seasonStandings.value || (names.length < 2 && eventNames.value.length === names.length)) return null;
  return (
    <div class="league-fields">
      <div class="wide">
        <Select
          label="Event"
          value={value}
          options={[["", "All"], ...names.map((name) => [name, name] as const)]}
          onChange={(name) => updateSettings({ event: name })}
        />
      </div>
    </div>
  );
}

function SeasonErrorView({ error }: { error: PinfallError }): JSX.Element {
  const [message = "", ...exampleLines] = error.message.split("\n");
  return (
    <div class="panel">
      <ErrorMessage text={error instanceof OverlappingEventsError ? `${message} Choose one of them.` : message} />
      {exampleLines.length > 0 && <pre tabIndex={0}>{exampleLines.map((line) => line.trim()).join("\n")}</pre>}
      {error instanceof SeasonError && <DiagnosticList label="Problems" diagnostics={error.problems} />}
      {error.code === "bad-file" && (
        <p class="hint">Correct the file, save it, and choose it again. If a column was misread, use Change columns.</p>
      )}
    </div>
  );
}

function ConfigErrorMessage({ error }: { error: PinfallError }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => revealElement(element.current!), [error]);
  return (
    <p ref={element} class="error-message" role="alert" tabIndex={-1}>
      {error.message}
    </p>
  );
}

export function LeagueScreen(): JSX.Element {
  const [configError, setConfigError] = useState<PinfallError | null>(null);
  const result = seasonStandings.value;
  const standings = selectedStandings.value;

  /** Returns whether `file` was loaded. */
  const loadConfig = async (file: File): Promise<boolean> => {
    const update = await readConfigFile(file);
    setConfigError(update instanceof PinfallError ? update : null);
    if (update instanceof PinfallError) return false;
    update.apply();
    reloadFiles();
    showToast(`Loaded the settings from ${file.name}.`, () => {
      update.revert();
      reloadFiles();
    });
    return true;
  };
  /** A JSON file among `files` is loaded as settings, so that the user can select a whole directory's files. */
  const handleFiles = async (files: readonly File[], keptFiles: readonly ScoreFile[] = []): Promise<void> => {
    const scoreFiles = files.filter(({ name }) => !/\.json$/i.test(name));
    setConfigError(null);
    for (const file of files) {
      // Standings under the previous rules would look valid, so invalid settings leave the score files unopened.
      if (!scoreFiles.includes(file) && !(await loadConfig(file))) return;
    }
    if (scoreFiles.length > 0) openFiles(scoreFiles, keptFiles);
  };
  const handleDrop = (event: DragEvent): void => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    // By default, the browser would navigate to the file.
    event.preventDefault();
    void handleFiles(files);
  };

  return (
    <main
      class={standings ? "page league has-report" : "page league"}
      onDragOver={(event) => event.preventDefault()}
      onDrop={handleDrop}
    >
      <div class="page-header">
        <h1>{IS_STANDALONE ? "Pinfall League" : "League"}</h1>
        <FileButton label="Choose the season's file" multiple onSelect={(...files) => void handleFiles(files)} />
      </div>
      {configError && <ConfigErrorMessage error={configError} />}
      {seasonFiles.value.length === 0 ? (
        <Introduction />
      ) : (
        <FileList onAdd={(...files) => void handleFiles(files, seasonFiles.value)} />
      )}
      <EventSelect />
      {result instanceof PinfallError && !(result instanceof SettingsError) && <SeasonErrorView error={result} />}
      <SettingsPanel onLoadConfig={(file) => void loadConfig(file)} />
      {standings && result && !(result instanceof PinfallError) && (
        <StandingsView seasonStandings={result} standings={standings} />
      )}
      {!IS_STANDALONE && <StandaloneOffer />}
    </main>
  );
}
