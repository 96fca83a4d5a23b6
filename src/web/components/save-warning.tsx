import type { JSX } from "preact";
import { downloadBackup } from "../screens/data/backup-file.js";
import { saveFailure, retrySave } from "../store/store.js";

export function SaveWarning(): JSX.Element | null {
  if (!saveFailure.value) return null;
  return (
    <div class="warning" role="alert">
      <p>
        <strong>Not saved.</strong> {saveFailure.value} Export before you close this page.
      </p>
      <button onClick={downloadBackup}>Export backup</button>
      <button onClick={retrySave}>Try again</button>
    </div>
  );
}
