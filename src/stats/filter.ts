import { nameKey } from "../game/names.js";
import type { PlayedGame } from "../game/played-game.js";
import { PinfallError } from "../rules/errors.js";
import {
  assertCount,
  assertIsoDate,
  assertOptionalBoolean,
  assertKnownKeys,
  assertOptionalString,
  createOptionError,
} from "../rules/options.js";
import { getOrCompute } from "../util/collections.js";

const LABELS = ["bowler", "event", "team", "centre", "lane", "pattern", "ball"] as const;
const FILTER_KEYS = [...LABELS, "practice", "number", "from", "to"];

/**
 * Criteria for `gameFilter`; a game must match all that are given. Names and labels are compared by `nameKey`, and
 * `null` matches games without that label.
 */
export interface GameFilter extends Partial<Readonly<Record<(typeof LABELS)[number], string | null | undefined>>> {
  /** `true` matches only practice games, and `false` only the others. */
  readonly practice?: boolean | undefined;
  /** The game number within its outing, from 1. */
  readonly number?: number | undefined;
  /** The inclusive range of ISO dates. If either end is given, games without a date do not match. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
}

type Predicate = (game: PlayedGame) => boolean;

function createLabelPredicate(label: (typeof LABELS)[number], expected: string | null): Predicate {
  assertOptionalString(expected, label);
  const key = nameKey(expected ?? "");
  const bySpelling = new Map<string, boolean>();
  return (game) => getOrCompute(bySpelling, game[label] ?? "", () => nameKey(game[label] ?? "") === key);
}

function createDateRangePredicate(from = "0000-01-01", to = "9999-12-31"): Predicate {
  assertIsoDate(from, "from");
  assertIsoDate(to, "to");
  if (from > to) throw new PinfallError("bad-option", `The first day is after the last: from ${from} to ${to}.`);
  return ({ date }) => {
    if (!date) return false;
    assertIsoDate(date, "date");
    return date >= from && date <= to;
  };
}

/**
 * Creates a predicate for `Array.prototype.filter`.
 *
 * @param filter - The criteria.
 * @returns A function that tests one record.
 * @throws {PinfallError} `bad-option` for an unknown key, an invalid value, or `from` after `to`.
 * @example
 * statistics(records.filter(gameFilter({ bowler: "Ana", event: "Tuesday Trios", practice: false })));
 */
export function gameFilter(filter: GameFilter): (game: PlayedGame) => boolean {
  assertKnownKeys(filter, FILTER_KEYS, "filter");
  const { practice, number, from, to } = filter;
  assertOptionalBoolean(practice, "practice");
  assertCount(number ?? 0, "number");

  const predicates = LABELS.flatMap((label) =>
    filter[label] === undefined ? [] : createLabelPredicate(label, filter[label]),
  );
  if (practice !== undefined) predicates.push((game) => !!game.practice === !!practice);
  if (number !== undefined) predicates.push((game) => (game.number ?? null) === number);
  if (from !== undefined || to !== undefined) predicates.push(createDateRangePredicate(from, to));
  return (game) => {
    if (typeof game !== "object" || game === null) throw createOptionError("gameFilter: game must be a record", game);
    return predicates.every((predicate) => predicate(game));
  };
}
