// Instructions for installing the page and keeping its games, for each kind of browser.
// On WebKit, games reach the installed app through the clipboard: it is all that Safari and the app share, except files.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../components/dialog.js";
import { downloadFile } from "../components/download.js";
import type { BackupHandlers } from "./backups.js";
import { installPrompt, isInstalled, isWebKit, showInstallPrompt } from "./platform.js";

const hasClipboard = "clipboard" in navigator;

function copyFileToClipboard(pendingFile: Promise<File>): Promise<void> {
  // Safari requires `write` to be called synchronously within the click, so the item holds a promise.
  const blob = pendingFile.then((file) => new Blob([file], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

interface ActionButtonProps {
  readonly label: string;
  readonly action: () => Promise<unknown>;
  readonly successMessage?: string;
  readonly errorMessage: string;
}

/** Shows the outcome of `action` below the button, because a modal dialog would cover a toast. */
function ActionButton({ label, action, successMessage = "", errorMessage }: ActionButtonProps): JSX.Element {
  const [message, setMessage] = useState("");
  const runAction = (): void =>
    void action().then(
      () => setMessage(successMessage),
      () => setMessage(errorMessage),
    );
  return (
    <span class="action-button">
      <button onClick={runAction}>{label}</button>
      <span role="status" class={message === errorMessage ? "error-message" : undefined}>
        {message}
      </span>
    </span>
  );
}

function WebKitBrowserGuide({ createBackup }: BackupHandlers): JSX.Element {
  return (
    <>
      <p>
        Installed as an app, Pinfall keeps your games however long you stay away, but it starts empty. To move them:
      </p>
      <ol class="install-steps">
        <li>
          {hasClipboard ? (
            <ActionButton
              label="Copy my games"
              action={() => copyFileToClipboard(createBackup())}
              successMessage="Copied."
              errorMessage="They could not be copied. Save a backup, and restore it in the app."
            />
          ) : (
            "Save a backup."
          )}
        </li>
        <li>
          In the browser's <b>Share</b> menu, choose <b>Add to Home Screen</b> (on a Mac, <b>Add to Dock</b>).
        </li>
        <li>
          Open Pinfall from its new icon, and {hasClipboard ? "paste your games" : "restore the backup"} under{" "}
          <b>Data</b>. From then on, keep score there.
        </li>
      </ol>
    </>
  );
}

function WebKitAppGuide({ openBackup }: BackupHandlers): JSX.Element {
  if (!hasClipboard) {
    return (
      <p>
        This app and your browser each keep their own games. Save a backup there, and restore it here under <b>Data</b>.
      </p>
    );
  }
  return (
    <>
      <p>
        This app and your browser each keep their own games. Open Pinfall in the browser, and under <b>Data</b> choose{" "}
        <b>Copy my games</b>. Then paste them here.
      </p>
      <ActionButton
        label="Paste my games"
        action={async () => openBackup(new File([await navigator.clipboard.readText()], "Pasted games"))}
        errorMessage="Nothing was pasted. Try again, or save a backup in the browser and restore it here."
      />
    </>
  );
}

function DefaultGuide(): JSX.Element {
  return (
    <>
      <p>Installed as an app, Pinfall opens from an icon of its own, and its games are safer.</p>
      {installPrompt.value ? (
        <button onClick={showInstallPrompt}>Install Pinfall</button>
      ) : (
        <p>
          Look in the browser's menu for <b>Install</b> or <b>Add to Home screen</b>. If the browser asks about storing
          data, allow it.
        </p>
      )}
    </>
  );
}

/** Returns `null` if the page is already installed and shares the browser's storage, or cannot be installed. */
export function renderInstallGuide(backupHandlers: BackupHandlers): JSX.Element | null {
  if (isWebKit) {
    return isInstalled ? <WebKitAppGuide {...backupHandlers} /> : <WebKitBrowserGuide {...backupHandlers} />;
  }
  return isInstalled || !isSecureContext ? null : <DefaultGuide />;
}

export function InstallGuideDialog({
  createBackup,
  openBackup,
  onClose,
}: BackupHandlers & { onClose: () => void }): JSX.Element {
  const closeAndOpenBackup = (file: File): void => {
    onClose();
    openBackup(file);
  };
  return (
    <Dialog title="Keep your games" onClose={onClose}>
      {renderInstallGuide({ createBackup, openBackup: closeAndOpenBackup })}
      <p>A backup brings your games back if they are deleted or this device is lost.</p>
      <ActionButton
        label="Save a backup"
        action={async () => downloadFile(await createBackup())}
        errorMessage="The backup could not be made."
      />
    </Dialog>
  );
}
