// The import dialog. It detects from the content whether a file is a backup or a score file.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PinfallError } from "../../../index.js";
import { Dialog } from "../../components/dialog.js";
import { Checkbox, ErrorMessage } from "../../components/fields.js";
import { toFileError } from "../../components/score-file/read-score-file.js";
import type { ImportBatch } from "../../model/state.js";
import { isBackup, readBackupFile } from "../../serialization/read-backup.js";
import { hasDefaultSettings, parseBackupSettings } from "../league/settings.js";
import { ImportPreview } from "./preview.js";
import { ScoreFileImport } from "./score-file-import.js";

/** Returns `null` if `file` is not a backup. */
async function readIfBackup(file: File): Promise<ImportBatch | PinfallError | null> {
  try {
    return (await isBackup(file)) ? await readBackupFile(file) : null;
  } catch (error) {
    return toFileError(error);
  }
}

function BackupImport({ batch, onDone }: { batch: ImportBatch; onDone: () => void }): JSX.Element {
  const [settingsUpdate] = useState(() => parseBackupSettings(batch.leagueSettings));
  // By default, a backup never overwrites settings that were entered on this device.
  const [restoresSettings, setRestoresSettings] = useState(hasDefaultSettings);
  return (
    <ImportPreview batch={batch} onDone={onDone} extraChange={(restoresSettings && settingsUpdate) || undefined}>
      {settingsUpdate && (
        <Checkbox
          label="Restore League settings and column mappings"
          checked={restoresSettings}
          onChange={setRestoresSettings}
        />
      )}
    </ImportPreview>
  );
}

export function FileDialog({ file, onClose }: { file: File; onClose: () => void }): JSX.Element {
  const [detected, setDetected] = useState<{ file: File; backup: ImportBatch | PinfallError | null }>();
  useEffect(() => void readIfBackup(file).then((backup) => setDetected({ file, backup })), [file]);

  return (
    <Dialog title={file.name} onClose={onClose}>
      {detected?.file !== file ? (
        <p class="hint">Reading…</p>
      ) : detected.backup instanceof PinfallError ? (
        <ErrorMessage text={`${detected.backup.message} Nothing was changed.`} />
      ) : detected.backup ? (
        <BackupImport batch={detected.backup} onDone={onClose} />
      ) : (
        <ScoreFileImport file={file} onDone={onClose} />
      )}
    </Dialog>
  );
}
