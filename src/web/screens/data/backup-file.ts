import type { BackupHandlers } from "../../pwa/backups.js";
import { toLocalDate } from "../../model/dates.js";
import { writeBackup } from "../../serialization/write-backup.js";
import { downloadFile } from "../../components/download.js";
import { readSettingsForBackup } from "../../components/local-storage.js";
import { showToast } from "../../components/toast.js";
import { isLoaded, state } from "../../store/store.js";
import { openImportDialog } from "./pending-import.js";

function createBackupFile(): File {
  if (!isLoaded.value) showToast("Earlier games could not be read, so this backup holds only those in this window.");
  return new File(
    [writeBackup(state.value, readSettingsForBackup())],
    `pinfall-backup-${toLocalDate(Date.now())}.json`,
    {
      type: "application/json",
    },
  );
}

export function downloadBackup(): void {
  downloadFile(createBackupFile());
}

export const BACKUP_HANDLERS: BackupHandlers = {
  createBackup: () => Promise.resolve(createBackupFile()),
  openBackup: openImportDialog,
};
