import { signal } from "@preact/signals";

/** The file that the import dialog shows, or `null` while it is closed. The dialog can open over any screen. */
export const pendingImportFile = signal<File | null>(null);

/** `file` may be a score file or a backup. */
export function openImportDialog(file: File): void {
  pendingImportFile.value = file;
}
