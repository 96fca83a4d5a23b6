// The store's source of time and timers, which tests replace.
export interface Clock {
  /** Returns milliseconds since the Unix epoch. */
  getTime(): number;
  sleep(ms: number): Promise<void>;
  /** Resolves after the next frame is painted. */
  waitForPaint(): Promise<void>;
}

/** A hidden window paints no frames. */
const PAINT_TIMEOUT_MS = 100;

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

export const BROWSER_CLOCK: Clock = {
  getTime: () => Date.now(),
  sleep,
  waitForPaint: () => Promise.race([new Promise(requestAnimationFrame).then(() => sleep(0)), sleep(PAINT_TIMEOUT_MS)]),
};
