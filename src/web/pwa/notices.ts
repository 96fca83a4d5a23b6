// Which notices about this device are due. Dismissals are kept in local storage, and are not part of a backup.
import { signal } from "@preact/signals";

/** `eviction`: the browser may delete the games. `transfer`: an installed app lacks the browser's games. */
export type NoticeType = "update" | "eviction" | "transfer";

const STORAGE_KEY_PREFIX = "pinfall-device-";
const HOUR_MS = 3_600_000;

/** How long a dismissed notice stays hidden. */
const SNOOZE_MS: Record<NoticeType, number> = { update: 12 * HOUR_MS, eviction: Infinity, transfer: Infinity };

/** The dismissal times of this window. They also apply when local storage is disabled or full. */
const dismissalTimes = signal<Partial<Record<NoticeType, number>>>({});

function readDismissalTime(type: NoticeType): number {
  try {
    return Number(localStorage.getItem(STORAGE_KEY_PREFIX + type));
  } catch {
    return 0;
  }
}

export function isNoticeDismissed(type: NoticeType): boolean {
  const dismissalTime = dismissalTimes.value[type] ?? readDismissalTime(type);
  return dismissalTime > 0 && Date.now() - dismissalTime < SNOOZE_MS[type];
}

export function dismissNotice(type: NoticeType): void {
  dismissalTimes.value = { ...dismissalTimes.value, [type]: Date.now() };
  try {
    localStorage.setItem(STORAGE_KEY_PREFIX + type, String(Date.now()));
  } catch {
    // The dismissal then lasts until the page is reloaded.
  }
}
