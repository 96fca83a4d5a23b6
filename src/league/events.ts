// Distinguishes several leagues in one file from consecutive events of one league, such as a season and its playoffs.
import type { PlayedGame } from "../game/played-game.js";
import { assertIterable, createOptionError } from "../rules/options.js";
import { gameFilter } from "../stats/filter.js";
import { groupBy } from "../util/collections.js";
import { OverlappingEventsError } from "./diagnostics.js";
import { NameRegistry, type Entity } from "./names.js";
import { toDayNumber, type WeekResolver } from "./weeks.js";

/**
 * Selects one league's records from a file that has several, as input for `standings`. Unlike `gameFilter`, it keeps
 * records that have a problem and no event, because they may belong to this league and must still be reported.
 *
 * @param records - The records of the whole file.
 * @param event - The event's name, compared by `nameKey`; `""` for records without an event.
 * @returns The selected records in their original order, or `[]` if no record has this event.
 * @throws {PinfallError} `bad-option` for an invalid argument.
 */
export function selectEventRecords<Item extends PlayedGame>(records: Iterable<Item>, event: string): Item[] {
  assertIterable(records, "records");
  if (typeof event !== "string") throw createOptionError("event must be a string", event);
  const allRecords = [...records];
  const isInEvent = gameFilter({ event });
  if (!allRecords.some(isInEvent)) return [];
  return allRecords.filter((record) => isInEvent(record) || (record.problem && !record.event));
}

/** Numbers the calendar weeks that start on a Monday. Day 0 was a Thursday. */
function toCalendarWeek(date: string): number {
  return Math.floor((toDayNumber(date) + 3) / 7);
}

function hasCommonBowler(a: readonly PlayedGame[], b: readonly PlayedGame[]): boolean {
  const bowlers = new Set(a.map(({ bowler }) => bowler));
  return b.some(({ bowler, vacant }) => !vacant && bowlers.has(bowler));
}

/**
 * Throws an `OverlappingEventsError` if two events share a week, or alternate with different bowlers.
 * An event such as "Position round", which interrupts another and has the same bowlers, is part of the same league.
 */
export function assertSingleLeague(records: readonly PlayedGame[], { source, getWeek }: WeekResolver): void {
  if (records.every(({ event }) => event === records[0]!.event)) return;
  const events = new NameRegistry();
  const recordsByEvent = groupBy(records, ({ event }) => events.intern(event) ?? undefined);
  const recordsByWeek = groupBy(records, (record) => {
    const week = getWeek(record);
    if (typeof week === "string" || !events.intern(record.event)) return undefined;
    // Leagues that bowl on different weekdays share no date, but do share calendar weeks.
    return source === "date" ? toCalendarWeek(record.date!) : week;
  });

  const seenEvents = new Set<Entity | null>();
  let previous: readonly PlayedGame[] = [];
  for (const [, current] of [...recordsByWeek].sort(([a], [b]) => a - b)) {
    const event = events.intern(current[0]!.event);
    const isWeekShared = current.some((record) => events.intern(record.event) !== event);
    const isResumed = seenEvents.has(event) && events.intern(previous[0]!.event) !== event;
    if (isWeekShared || (isResumed && !hasCommonBowler(previous, current))) {
      throw new OverlappingEventsError(Array.from(recordsByEvent.keys(), ({ name }) => name));
    }
    seenEvents.add(event);
    previous = current;
  }
}
