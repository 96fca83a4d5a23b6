import type { JSX } from "preact";
import type { BackupHandlers } from "./backups.js";
import { renderInstallGuide } from "./install-guide.js";
import { describeEvictionRisk } from "./platform.js";

/** The Data screen's permanent copy of the storage advice. Renders nothing if there is none. */
export function DevicePanel(backupHandlers: BackupHandlers): JSX.Element | null {
  const evictionRisk = describeEvictionRisk();
  const installGuide = renderInstallGuide(backupHandlers);
  if (!evictionRisk && !installGuide) return null;
  return (
    <section class="panel device-panel">
      <h2>This device</h2>
      {evictionRisk && (
        <p>
          <strong>{evictionRisk}</strong> A backup brings them back.
        </p>
      )}
      {installGuide}
    </section>
  );
}
