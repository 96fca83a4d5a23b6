// What the browser does with stored games: whether the page is installed, and whether its storage is persistent.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";

interface BeforeInstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Firefox prompts the user for persistent storage, and the promise stays pending until they answer. */
const PERSIST_TIMEOUT_MS = 2000;

/**
 * True in Safari and in every browser on iOS. WebKit evicts a site's data after seven days without a visit. An
 * installed app is exempt, but starts with separate, empty storage. Neither behaviour is feature-detectable.
 */
export const isWebKit = navigator.vendor.startsWith("Apple");

const hasDisplayMode = (mode: string): boolean => matchMedia(`(display-mode: ${mode})`).matches;

/** An installed app on iOS sets `navigator.standalone`, and reports the display mode `fullscreen`. */
export const isInstalled =
  hasDisplayMode("standalone") ||
  ("standalone" in navigator && navigator.standalone === true) ||
  (isWebKit && hasDisplayMode("fullscreen"));

/** The deferred install prompt, which can be shown once. Only Chromium provides it. */
export const installPrompt = signal<BeforeInstallPromptEvent | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  // Suppresses the browser's own install banner, which would cover the keypad.
  event.preventDefault();
  installPrompt.value = event as BeforeInstallPromptEvent;
});

export function showInstallPrompt(): void {
  void installPrompt.value?.prompt();
  installPrompt.value = null;
}

/** Whether the browser granted persistent storage; `undefined` until it has been requested and answered. */
export const isStoragePersistent = signal<boolean>();

async function requestPersistentStorage(): Promise<void> {
  setTimeout(() => (isStoragePersistent.value ??= false), PERSIST_TIMEOUT_MS);
  // `navigator.storage` is undefined without HTTPS, and in some WebKit builds.
  isStoragePersistent.value = "storage" in navigator && (await navigator.storage.persist().catch(() => false));
}

/** Requests persistent storage once `hasGames` is true, so that Firefox does not prompt on a first visit. */
export function usePersistentStorage(hasGames: boolean): void {
  useEffect(() => {
    if (!hasGames) return;
    const requestAgain = (): void => void requestPersistentStorage();
    if (isStoragePersistent.peek() === undefined) void requestPersistentStorage();
    // Chromium grants it to an installed app.
    addEventListener("appinstalled", requestAgain);
    return () => removeEventListener("appinstalled", requestAgain);
  }, [hasGames]);
}

/** Returns a sentence on when this browser evicts stored games, or `undefined` if no such risk is known. */
export function describeEvictionRisk(): string | undefined {
  if (isStoragePersistent.value !== false) return undefined;
  return isWebKit && !isInstalled
    ? "This browser deletes your games after a week away."
    : "This browser may delete your games to free space.";
}
