// Fills the cache of parsed games while the page is idle, so that History and Stats open without delay.
import { parseStoredGame } from "../model/records.js";
import { BROWSER_CLOCK } from "./clock.js";
import { state } from "./store.js";

/** The longest time for which this work blocks input. */
const TIME_SLICE_MS = 5;
const IDLE_DELAY_MS = 1000;

/** Yields to the event loop. If the state changes meanwhile, waits until it has not changed for `IDLE_DELAY_MS`. */
async function waitUntilIdle(): Promise<void> {
  for (let delay = 0; ; delay = IDLE_DELAY_MS) {
    const previousState = state.value;
    await BROWSER_CLOCK.sleep(delay);
    if (state.value === previousState) return;
  }
}

export async function precomputeScores(): Promise<void> {
  await BROWSER_CLOCK.waitForPaint();
  const { outings, games } = state.value;
  let sliceStart = performance.now();
  for (const [outingId, outingGames] of games) {
    for (const game of outingGames) {
      if (game.total === null) parseStoredGame(game, outings.get(outingId)!);
      if (performance.now() - sliceStart < TIME_SLICE_MS) continue;
      await waitUntilIdle();
      sliceStart = performance.now();
    }
  }
}
