// The banners above a screen: a waiting update, the risk of eviction, and games to transfer to an installed app.
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../components/icon.js";
import { createLazyComponent } from "../components/lazy-component.js";
import type { BackupHandlers } from "./backups.js";
import { dismissNotice, isNoticeDismissed } from "./notices.js";
import { describeEvictionRisk, isInstalled, isWebKit, usePersistentStorage } from "./platform.js";
import { isReloadGuarded } from "./reload-guard.js";
import { acceptUpdate, hasUpdate } from "./updates.js";
import "./device.css";

const InstallGuideDialog = createLazyComponent(async () => (await import("./install-guide.js")).InstallGuideDialog);

interface NoticeProps {
  readonly text: string;
  readonly actionLabel: string;
  readonly onAction: () => void;
  readonly onDismiss: () => void;
}

function Notice({ text, actionLabel, onAction, onDismiss }: NoticeProps): JSX.Element {
  return (
    <div class="device-notice">
      <p>{text}</p>
      <button onClick={onAction}>{actionLabel}</button>
      <button class="plain" aria-label="Not now" onClick={onDismiss}>
        <Icon name="close" />
      </button>
    </div>
  );
}

/** Appears once on a device: it records its dismissal on mount, and stays visible until it is closed or unmounted. */
function EvictionNotice({ text, onAction }: Pick<NoticeProps, "text" | "onAction">): JSX.Element | null {
  const [isVisible, setVisible] = useState(() => !isNoticeDismissed("eviction"));
  useLayoutEffect(() => dismissNotice("eviction"), []);
  if (!isVisible) return null;
  return <Notice text={text} actionLabel="Keep them" onAction={onAction} onDismiss={() => setVisible(false)} />;
}

interface Props extends BackupHandlers {
  /** Whether there is a game besides the one in progress; `undefined` until the database is loaded. */
  readonly hasGames: boolean | undefined;
  /** The phase of the game on the Score screen; `null` on any other screen. */
  readonly gamePhase: "not-started" | "in-progress" | "finished" | null;
}

export function DeviceNotices({ hasGames, gamePhase, ...backupHandlers }: Props): JSX.Element {
  const [isGuideOpen, setGuideOpen] = useState(false);
  const openGuide = (): void => setGuideOpen(true);
  usePersistentStorage(hasGames === true);
  const evictionRisk = describeEvictionRisk();
  const isEmptyApp = isWebKit && isInstalled && hasGames === false;

  return (
    <aside class="device-notices" aria-label="This device" aria-live="polite">
      {gamePhase === "finished" && evictionRisk && <EvictionNotice text={evictionRisk} onAction={openGuide} />}
      {gamePhase === "not-started" && isEmptyApp && !isNoticeDismissed("transfer") && (
        <Notice
          text="Games from your browser are not in this app yet."
          actionLabel="Bring them"
          onAction={openGuide}
          onDismiss={() => dismissNotice("transfer")}
        />
      )}
      {gamePhase !== "in-progress" && hasUpdate() && !isNoticeDismissed("update") && (
        <Notice
          text={`A new version of Pinfall is ready.${isReloadGuarded() ? " Updating closes your open files." : ""}`}
          actionLabel="Update"
          onAction={acceptUpdate}
          onDismiss={() => dismissNotice("update")}
        />
      )}
      {isGuideOpen && <InstallGuideDialog {...backupHandlers} onClose={() => setGuideOpen(false)} />}
    </aside>
  );
}
