// Service worker updates. A new version installs in the background, and is activated when the user accepts it
// or when every window is closed.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isReloadGuarded } from "./reload-guard.js";

const UPDATE_CHECK_INTERVAL_MS = 60 * 60_000;

const waitingWorker = signal<ServiceWorker | null>(null);
/** True if a new service worker has been activated while this window still runs the previous build. */
const isWindowOutdated = signal(false);
let isAcceptedInThisWindow = false;

export function hasUpdate(): boolean {
  return waitingWorker.value !== null || isWindowOutdated.value;
}

export function acceptUpdate(): void {
  isAcceptedInThisWindow = true;
  if (isWindowOutdated.value) location.reload();
  else waitingWorker.value?.postMessage("take-over");
}

async function watchForUpdates(container: ServiceWorkerContainer): Promise<void> {
  let { controller } = container;
  container.addEventListener("controllerchange", () => {
    // Without a previous controller, this is the first installation and not an update.
    if (controller) isWindowOutdated.value = true;
    controller = container.controller;
  });

  const registration = await container.ready;
  const trackWaitingWorker = (): void => {
    waitingWorker.value = registration.waiting;
    registration.installing?.addEventListener("statechange", trackWaitingWorker);
  };
  registration.addEventListener("updatefound", trackWaitingWorker);
  trackWaitingWorker();

  // Browsers check on navigation only, and a phone may keep the page loaded for weeks. Offline, the check rejects.
  const checkForUpdate = (): void => void (document.hidden || registration.update().catch(() => undefined));
  document.addEventListener("visibilitychange", checkForUpdate);
  setInterval(checkForUpdate, UPDATE_CHECK_INTERVAL_MS);
}

function reloadUnlessGuarded(): void {
  if (isAcceptedInThisWindow || !isReloadGuarded()) location.reload();
}

/** Watches for updates. After any window accepts one, reloads this window as soon as that loses no data. */
export function useUpdates(isEverythingSaved: boolean): void {
  useEffect(() => void ("serviceWorker" in navigator && watchForUpdates(navigator.serviceWorker)), []);

  const needsReload = isWindowOutdated.value && isEverythingSaved;
  useEffect(() => {
    if (!needsReload) return;
    // An open dialog may contain unsaved input, so the reload is then deferred to the next navigation.
    if (!document.querySelector("dialog[open]")) reloadUnlessGuarded();
    addEventListener("hashchange", reloadUnlessGuarded);
    return () => removeEventListener("hashchange", reloadUnlessGuarded);
  }, [needsReload]);
}
