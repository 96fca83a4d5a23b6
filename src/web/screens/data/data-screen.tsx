import type { JSX } from "preact";
import { writeLog } from "../../../logs/index.js";
import { DevicePanel } from "../../pwa/device-panel.js";
import { toLocalDate } from "../../model/dates.js";
import { downloadFile } from "../../components/download.js";
import { Select } from "../../components/fields.js";
import { FileButton } from "../../components/file-button.js";
import { showToast } from "../../components/toast.js";
import { dispatchAction, isLoaded, preferences } from "../../store/store.js";
import { playedEntries } from "../../store/views.js";
import { BACKUP_HANDLERS, downloadBackup } from "./backup-file.js";
import { UndoLastImport } from "./last-import.js";
import { openImportDialog } from "./pending-import.js";

const THEME_OPTIONS = [
  ["auto", "As this device"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

function exportCsv(): void {
  if (!isLoaded.value) showToast("Earlier games could not be read, so this file holds only those in this window.");
  // Excel needs the byte-order mark to detect UTF-8.
  downloadFile(
    new File([`\ufeff${writeLog(playedEntries.value)}`], `pinfall-${toLocalDate(Date.now())}.csv`, {
      type: "text/csv",
    }),
  );
}

export function DataScreen(): JSX.Element {
  return (
    <main class="page">
      <h1>Your data</h1>
      <p class="hint">Games are kept in this browser and nowhere else. Make a backup now and then.</p>
      <UndoLastImport />
      <div class="panels">
        <section class="panel">
          <h2>Score files</h2>
          <p>Import a club's spreadsheet as it is. You see its games and problems first.</p>
          <div class="choices">
            <FileButton label="Import a file" onSelect={openImportDialog} />
            <button onClick={exportCsv}>Export CSV</button>
          </div>
        </section>
        <section class="panel">
          <h2>Backup</h2>
          <p>One file with all your games, the bin and the League settings. Restoring it adds to what is here.</p>
          <div class="choices">
            <button onClick={downloadBackup}>Save a backup</button>
            <FileButton label="Restore a backup" onSelect={openImportDialog} />
          </div>
        </section>
        <DevicePanel {...BACKUP_HANDLERS} />
        <section class="panel">
          <h2>Look</h2>
          <Select
            label="Colours"
            value={preferences.value.theme}
            options={THEME_OPTIONS}
            onChange={(theme) => void dispatchAction({ type: "prefer", preferences: { theme } })}
          />
        </section>
      </div>
    </main>
  );
}
