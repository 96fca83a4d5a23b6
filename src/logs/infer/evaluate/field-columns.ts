// Matches columns to the fields that describe games: the date, the week, the team and so on.
import { isDate, isDateSerial } from "../../cells/dates.js";
import { parseAbsenceNote } from "../../cells/scores.js";
import { parseFlag } from "../../cells/text.js";
import { parseWeek } from "../../cells/weeks.js";
import type { FieldColumns } from "../../mapping.js";
import { countDistinct, filterMaxBy, isTrueForMost, listGroups } from "../lists.js";
import { fillForward, type Column } from "../profile/profile.js";
import { isAggregateLabel, includesHandicap, parseHeading } from "../text/headings.js";
import type { Topic } from "../text/vocabulary.js";
import { MAX_GAMES_PER_DAY } from "../thresholds.js";

/** Returns how well a column fits a field; 0 or `false` if it does not. */
type Matcher = (column: Column) => number | boolean;

const EVENT_WORDS_BY_PRIORITY = ["tournament", "season", "league", "event"];
/** A form or a database adds such a date, which is used only if there is no better one. */
const ENTRY_TIME_PATTERN = /timestamp|created|entered|submitted/;
const CONTENT_RANKS = { word: 3, number: 2, marks: 2, neutral: 1, empty: 1, date: 0 };

/** Matches headings such as "Team" and "Team name". A column of words is preferred to one of numbers. */
function matchTopic(topic: Topic, ...allowedTopics: Topic[]): Matcher {
  return ({ heading, contentType }) =>
    heading.isExactly(topic, "name", "id", ...allowedTopics) && CONTENT_RANKS[contentType];
}

function matchKey(pattern: RegExp): Matcher {
  return ({ heading }) => pattern.test(heading.key);
}

/** Whether the cells are like "Week 3" or "Game 2". */
function hasNumberedCells({ nonEmptyTexts, contentType }: Column, topic: Topic): boolean {
  return (
    contentType === "word" &&
    isTrueForMost(nonEmptyTexts.map(parseHeading), (cell) => cell.isKnown && cell.is(topic) && cell.getNumber(topic))
  );
}

export const FIELD_MATCHERS: Readonly<Record<Exclude<keyof FieldColumns, "bowler" | "date">, Matcher>> = {
  rules: matchTopic("rules"),
  frameCount: ({ heading }) => heading.isExactly("frame", "count") && heading.has("count"),
  week: (column) =>
    hasNumberedCells(column, "week") ||
    (isTrueForMost(column.nonEmptyTexts, (text) => parseWeek(text) !== null && !isDateSerial(text)) &&
      matchTopic("week")(column)),
  event: (column) => {
    const rank = Number(matchTopic("event")(column));
    return (
      rank && (rank > 1 ? 10 : 2) + EVENT_WORDS_BY_PRIORITY.findIndex((word) => column.heading.words.includes(word))
    );
  },
  team: matchTopic("team"),
  opponent: matchTopic("opponent", "team"),
  lane: matchTopic("lane", "entering"),
  entering: ({ heading, contentType }) =>
    contentType !== "date" &&
    heading.isKnown &&
    heading.numbers.length === 0 &&
    (heading.has("average")
      ? heading.has("entering") || /^(?:last|prev)/.test(heading.key)
      : /^(?:entering|book|ea|lastyear|lastseason)$/.test(heading.key)),
  handicap: ({ heading, contentType }) =>
    includesHandicap(heading) &&
    heading.is("handicap", "game", "bowler", "pins") &&
    heading.numbers.length === 0 &&
    contentType !== "word" &&
    !/gross|adjusted|brutto/.test(heading.key) &&
    (heading.has("game") ? 1 : 2),
  number: (column) => {
    const { heading, contentType, nonEmptyTexts, median } = column;
    // A column that never restarts numbers the rows, not the games of a series.
    const restarts =
      countDistinct(nonEmptyTexts) < nonEmptyTexts.length || nonEmptyTexts.length <= MAX_GAMES_PER_DAY / 2;
    return (
      hasNumberedCells(column, "game") ||
      (heading.isExactly("game", "id") && contentType === "number" && median <= MAX_GAMES_PER_DAY && restarts)
    );
  },
  practice: ({ heading, nonEmptyTexts }) =>
    heading.is("practice")
      ? isTrueForMost(nonEmptyTexts, (text) => parseFlag(text) !== null)
      : heading.has("status") && nonEmptyTexts.some((text) => /^practi[cs]e$/i.test(text)),
  centre: matchTopic("centre", "lane"),
  pattern: matchTopic("pattern", "lane"),
  ball: ({ heading, contentType }) =>
    contentType === "word" && (heading.isExactly("ball", "name") || heading.key === "balls"),
  notes: matchTopic("notes"),
  substitute: ({ heading, isNameLike }) => isNameLike && /^sub(?:stitute)?(?:name|bowler)?$/.test(heading.key),
  position: ({ heading, contentType }) => /^(?:lineup)?pos(?:ition)?$/.test(heading.key) && contentType === "number",
  group: matchKey(/^(?:group|gender)$/),
  "average-override": matchKey(/^(?:average|avg)override$/),
  "points-override": matchKey(/^(?:points|pts)override$/),
  "prior-games": matchKey(/^priorgames$/),
  "prior-pins": matchKey(/^priorpin(?:s|fall)$/),
  "prior-won": matchKey(/^priorwon$/),
  "prior-lost": matchKey(/^priorlost$/),
};

/** Returns a positive rank for a column that holds dates, or that its heading says should. */
function rankDateColumn({ heading, contentType, nonEmptyTexts }: Column): number {
  if (heading.has("other", "entering") || /updated|modified/.test(heading.key)) return 0;
  const isNumericDate = (text: string): boolean => isDateSerial(text) || (/^\d{8}$/.test(text) && isDate(text));
  const hasWholeDates = isTrueForMost(
    nonEmptyTexts,
    contentType === "number" ? (text) => heading.has("date", "when", "week") && isNumericDate(text) : isDate,
  );
  if (!hasWholeDates) {
    return heading.has("date") &&
      heading.isKnown &&
      !isTrueForMost(nonEmptyTexts, (text) => /\p{L}/u.test(text) && parseWeek(text))
      ? 2
      : Number(contentType === "date");
  }
  return isNamedDate(heading) && !ENTRY_TIME_PATTERN.test(heading.key) ? (heading.has("date") ? 5 : 4) : 3;
}

function isNamedDate(heading: Column["heading"]): boolean {
  return heading.isKnown && heading.has("date", "when", "week");
}

export function findDateColumns(columns: readonly Column[]): Column[] {
  return filterMaxBy(columns, rankDateColumn);
}

/**
 * Whether `date` gives the dates of games: `true`, `false` for a property of the bowler such as a birthday, or
 * `undefined` if it could be either.
 */
export function isGameDate(date: Column, bowler: Column | undefined): boolean | undefined {
  if (date.role || isNamedDate(date.heading) || !bowler) return true;
  const [dates, names] = [fillForward(date), fillForward(bowler)];
  const rowsByBowler = listGroups([...dates.keys()], (row) => names[row]);
  if (countDistinct(dates) === 1 || rowsByBowler.some((rows) => countDistinct(rows.map((row) => dates[row])) > 1)) {
    return true;
  }
  return countDistinct(dates) < rowsByBowler.length ? undefined : false;
}

/** Returns the columns of a date that is split into year, month and day. */
export function findDateParts(columns: readonly Column[]): Column[] {
  const parts = ["year", "month", "day"].map((key) => columns.find(({ heading }) => heading.key === key));
  return parts.every((part) => part !== undefined) ? parts : [];
}

/** Whether a column may hold words such as "absent", or "Scratch" and "Handicap" for the two rows of one bowler. */
export function isRemarkColumn({ heading, nonEmptyTexts }: Column): boolean {
  if (heading.has("absent", "vacant", "present")) return false;
  return (
    heading.has("notes", "status") ||
    (!heading.isKnown && nonEmptyTexts.some(parseAbsenceNote)) ||
    isTrueForMost(nonEmptyTexts, isAggregateLabel)
  );
}

/** A column "Blind" may instead hold the score that an absent bowler would get. */
export function isAbsenceFlagColumn({ heading, median, role }: Column): boolean {
  return (
    role === "absent" ||
    (heading.has("absent", "vacant", "present") && heading.isKnown && !heading.has("score", "average") && median <= 1)
  );
}
