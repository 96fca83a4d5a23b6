// The geometry of the pin deck: leaves, and the rule for splits.
import { PinfallError, quoteValue, type ErrorLocation } from "./errors.js";
import { getOrCompute } from "../util/collections.js";
import { PINS } from "./transition.js";

/** The pins from the back row to the head pin, as the bowler sees them. */
const PIN_ROWS: readonly (readonly number[])[] = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]];

/** Each pin's row from the back, and its horizontal offset from the head pin in half pin spacings. */
export const PIN_POSITIONS = PIN_ROWS.flatMap((pins, row) =>
  pins.map((pin, index) => ({ pin, row, across: 2 * index - pins.length + 1 })),
);

export const ALL_PINS: readonly number[] = Object.freeze(Array.from({ length: PINS }, (_, index) => index + 1));

type PinPosition = (typeof PIN_POSITIONS)[number];

/** Whether two pins are diagonal neighbours, or one is directly behind the other. Pins side by side are not connected. */
function areConnected(a: PinPosition, b: PinPosition): boolean {
  return a.row !== b.row && Math.abs(a.row - b.row) + Math.abs(a.across - b.across) === 2;
}

/** Whether a pin is down between standing pins, as in 7-9 or 3-10. */
function hasSeveralGroups(positions: readonly PinPosition[]): boolean {
  const group = new Set(positions.slice(0, 1));
  for (const member of group) {
    for (const position of positions) if (areConnected(member, position)) group.add(position);
  }
  return group.size < positions.length;
}

/** Whether the pin just ahead of two that stand side by side is down, as in 5-6 or 2-3-5. */
function hasOpenPair(positions: readonly PinPosition[]): boolean {
  const isStanding = (row: number, across: number): boolean =>
    positions.some((position) => position.row === row && position.across === across);
  return positions.some(({ row, across }) => isStanding(row, across + 2) && !isStanding(row + 1, across + 1));
}

export interface Leave {
  /** In ascending order. Equal leaves share one array. */
  readonly pins: readonly number[];
  /** A bit mask in which bit n is set if pin n is standing. */
  readonly mask: number;
  readonly split: boolean;
  /** Whether its pins stand in more than one group. Version 1 of game JSON marks only those splits. */
  readonly isDisconnected: boolean;
}

/** Interned leaves, keyed both by bit mask and by the leave's own `pins` array, which needs no validation. */
const leaveCache = new Map<unknown, Leave>();

/** Validates a list of standing pins, and returns the interned leave. */
export function resolveLeave(standing: unknown, location?: ErrorLocation): Leave {
  if (Array.isArray(standing)) {
    return leaveCache.get(standing) ?? getLeaveByMask(toBitMask(standing as number[], location));
  }
  throw new PinfallError(
    "bad-pins",
    `standing must be an array such as [7, 10], received ${quoteValue(standing)}.`,
    location,
  );
}

function toBitMask(standing: readonly number[], location: ErrorLocation | undefined): number {
  let mask = 0;
  for (const pin of standing) {
    if (!Number.isInteger(pin) || pin < 1 || pin > PINS) {
      throw new PinfallError("bad-pins", `a standing pin must be 1 to 10, received ${quoteValue(pin)}.`, location);
    }
    if (mask & (1 << pin)) throw new PinfallError("bad-pins", `pin ${pin} is listed twice.`, location);
    mask |= 1 << pin;
  }
  return mask;
}

function getLeaveByMask(mask: number): Leave {
  return getOrCompute(leaveCache, mask, () => {
    const pins = Object.freeze(ALL_PINS.filter((pin) => mask & (1 << pin)));
    const positions = PIN_POSITIONS.filter(({ pin }) => pins.includes(pin));
    const isDisconnected = hasSeveralGroups(positions);
    const leave = {
      pins,
      mask,
      split: !pins.includes(1) && (isDisconnected || hasOpenPair(positions)),
      isDisconnected,
    };
    leaveCache.set(pins, leave);
    return leave;
  });
}

/**
 * Tests whether a first-ball leave is a split, by USBC rule 2h.
 *
 * @param standing - The pins left standing, numbered 1 to 10.
 * @returns `true` if pin 1 is down, and so is a pin between standing pins or directly ahead of two adjacent ones.
 * @throws {PinfallError} `bad-pins` if `standing` is not an array of distinct pin numbers.
 * @example
 * isSplit([7, 10]); // true
 * isSplit([2, 3, 5]); // true
 * isSplit([2, 8]); // false
 */
export function isSplit(standing: readonly number[]): boolean {
  return resolveLeave(standing).split;
}
