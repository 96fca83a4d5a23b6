// Game generators for property tests, and helpers for asserting errors.
import * as fc from "fast-check";
import { attempt, Game, PinfallError, RULES_NAMES } from "../index.js";
import { listLegalCounts } from "./oracle.js";

export const gameOptionsArbitrary = fc.record({
  rules: fc.constantFrom(...RULES_NAMES),
  frameCount: fc.oneof(fc.constant(10), fc.integer({ min: 1, max: 13 })),
});

const createInfiniteStream = (values) => fc.iterator(values, { minLength: Infinity });

/** Offsets from the highest legal count. fast-check favours small numbers, which then give strikes and spares. */
const countOffsets = createInfiniteStream(fc.oneof(fc.constant(0), fc.nat(10), fc.nat(1000)));

/** Generates the pin counts of a finished game, using only the oracle. */
export function createFinishedCountsArbitrary(options = gameOptionsArbitrary) {
  return fc.tuple(options, countOffsets).map(([gameOptions, stream]) => {
    const counts = [];
    for (
      let next = listLegalCounts(counts, gameOptions);
      next.length > 0;
      next = listLegalCounts(counts, gameOptions)
    ) {
      counts.push(next.at(-1 - (stream.next().value % next.length)));
    }
    return { counts, options: gameOptions };
  });
}

/** Generates a finished game in which some balls have a foul, a split mark or a leave. */
export function createDetailedGameArbitrary(options = gameOptionsArbitrary) {
  return fc
    .tuple(createFinishedCountsArbitrary(options), createInfiniteStream(fc.nat(1000)))
    .map(([{ counts, options }, stream]) =>
      counts.reduce(
        (game, pins) => {
          const randomValue = stream.next().value;
          const { standing, choices } = game.next;
          if (pins === 0 && randomValue % 3 === 0) return game.roll({ foul: true });
          if (randomValue % 4 === 1) return game.roll(pins < 10 ? `S${pins}` : pins);
          if (!standing || randomValue % 4 === 2) return game.roll(pins);
          const shuffled = standing.toSorted((a, b) => ((a * randomValue) % 11) - ((b * randomValue) % 11));
          return game.roll({ standing: shuffled.slice(0, choices.length - 1 - pins) });
        },
        Game.from([], options),
      ),
    );
}

/** Returns the `PinfallError` that `action` throws, or `null` if it succeeds. Any other error fails the test. */
export function captureError(action) {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof PinfallError) return error;
    throw error;
  }
}

/** Returns the result of `action`, or "refused" if it throws a `PinfallError`. */
export function getResultOrRefused(action) {
  const result = attempt(action);
  return result instanceof PinfallError ? "refused" : result;
}
