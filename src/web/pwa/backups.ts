/** The operations on stored games that the PWA components need. They are passed in, so `pwa/` imports no store. */
export interface BackupHandlers {
  readonly createBackup: () => Promise<File>;
  /** Opens the import preview for `file`. */
  readonly openBackup: (file: File) => void;
}
