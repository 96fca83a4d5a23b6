import { useEffect } from "preact/hooks";

/** Longer than a bowler waits for a turn, so that the lock is released only if the game was abandoned. */
const IDLE_TIMEOUT_MS = 20 * 60_000;

/** Browsers release the lock when the page is hidden, and Safari grants it only after a user gesture. */
const REACQUIRE_EVENTS = ["visibilitychange", "click", "keydown"];

export type WakeLockMode = "always" | "until-idle" | "never";

/** Keeps the screen on until the returned function is called. */
function holdWakeLock(mode: WakeLockMode): () => void {
  let lock = Promise.resolve<WakeLockSentinel | null>(null);
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  const releaseLock = (): void => {
    lock = lock.then((sentinel) => sentinel?.release()).then(() => null);
  };
  const acquireLock = (): void => {
    // A rejected request, for example on a low battery, is ignored: the screen then sleeps as usual.
    lock = lock
      .then((sentinel) => (sentinel?.released === false ? sentinel : navigator.wakeLock.request("screen")))
      .catch(() => null);
    clearTimeout(idleTimer);
    if (mode === "until-idle") idleTimer = setTimeout(releaseLock, IDLE_TIMEOUT_MS);
  };

  acquireLock();
  for (const type of REACQUIRE_EVENTS) document.addEventListener(type, acquireLock);
  return () => {
    for (const type of REACQUIRE_EVENTS) document.removeEventListener(type, acquireLock);
    clearTimeout(idleTimer);
    releaseLock();
  };
}

export function useWakeLock(mode: WakeLockMode): void {
  useEffect(() => (mode !== "never" && "wakeLock" in navigator ? holdWakeLock(mode) : undefined), [mode]);
}
