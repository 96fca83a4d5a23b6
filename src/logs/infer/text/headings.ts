// Tokenizes headings and row labels, and classifies them by their words.
import { memoizeByText } from "../../cells/text.js";
import { MAX_LABEL_LENGTH } from "../thresholds.js";
import { getWordTopics, isAlsoName, type Topic } from "./vocabulary.js";

const NUMBER_WORDS = [
  "one|first|i",
  "two|second|ii",
  "three|third|iii",
  "four|fourth|iv",
  "five|fifth|v",
  "six|sixth|vi",
];
const NUMBER_WORD_PATTERNS = NUMBER_WORDS.map((words) => new RegExp(`^(?:${words})$`));
const COUNTED_TOPICS: readonly Topic[] = ["game", "ball", "frame", "score", "week"];
const AGGREGATE_TOPICS: readonly Topic[] = ["total", "average", "handicap", "scratch", "points", "series", "pins"];
const AGGREGATE_LABEL_PATTERN =
  /^(?:(?:.+ |sub-?)?totals?|averages?|avg\.?|handicap|hd?cp|h\/c|scratch|series|points|pts|pinfall|summary|all events|won\W+lost):?$/i;

const isNumber = (word: string): boolean => /^\d/.test(word);

function splitWords(text: string): string[] {
  const normalized = text
    .slice(0, MAX_LABEL_LENGTH)
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|(?<=\d)\.0$/g, "")
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ")
    .toLowerCase()
    // A remark in brackets, as in "Date (d/m/y)", is dropped unless it mentions handicap or scratch.
    .replace(/(?<=\S\s*)\((?![^)]*(?:h\w*c\w*p|scr))\D*\)/g, "")
    .replace(/\b(?:no|w\/o)[ _](?=h\w*c)/, "without ")
    .replace(/\bw\//, "with ")
    .replace(/\bh\/c/, "hc")
    .replace(/[$£€¥]/, " price ")
    .replace(/(?<=第)[一二三四五六]/, (numeral) => String("一二三四五六".indexOf(numeral) + 1))
    .replace(/(?<=\d)(?:st|nd|rd|th|er|re|e)\b/g, "");
  const words = normalized.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
  // "Second game" and "Game II" have the number 2, but "First name" and "Henry II" have none.
  const isCounted = words.some((word) => COUNTED_TOPICS.includes(getWordTopics(word, false)[0]!));
  return words.map((word) =>
    String((isCounted && NUMBER_WORD_PATTERNS.findIndex((pattern) => pattern.test(word)) + 1) || word),
  );
}

export class Heading {
  /** `Frame1Ball2` has the words frame, 1, ball, 2. */
  readonly words: readonly string[];
  readonly numbers: readonly number[];
  readonly key: string;
  /** Equal for headings that differ only in their numbers. */
  readonly pattern: string;
  /** Whether it has words, and all of them are in the vocabulary. */
  readonly isKnown: boolean;
  readonly #topics: ReadonlySet<Topic>;

  constructor(readonly text: string) {
    this.words = splitWords(text);
    this.numbers = this.words.filter(isNumber).map(Number);
    this.key = this.words.join("");
    this.pattern = this.words.map((word) => (isNumber(word) ? "#" : word)).join(" ");
    const words = this.words.filter((word) => !isNumber(word));
    // "B-day" and "Rule set" are one word.
    const joinedTopics = words.length > 1 ? getWordTopics(words.join(""), false) : [];
    const topics =
      joinedTopics.length === 1 ? [joinedTopics] : words.map((word) => getWordTopics(word, this.numbers.length > 0));
    this.isKnown = topics.length > 0 && topics.every(({ length }) => length > 0);
    this.#topics = new Set(topics.flat().filter((topic) => topic !== "filler"));
  }

  /** Whether any word has one of `topics`. */
  has(...topics: readonly Topic[]): boolean {
    return topics.some((topic) => this.#topics.has(topic));
  }

  /** Whether a word has `topic`, and no word has a topic other than that or `allowedTopics`. */
  is(topic: Topic, ...allowedTopics: readonly Topic[]): boolean {
    return this.#topics.has(topic) && [...this.#topics].every((own) => own === topic || allowedTopics.includes(own));
  }

  /** Like `is`, but all words must be known, and none may be a number. */
  isExactly(topic: Topic, ...allowedTopics: readonly Topic[]): boolean {
    return this.isKnown && this.numbers.length === 0 && this.is(topic, ...allowedTopics);
  }

  /** Returns the number beside the word with `topic`: 2 for "game" in "Week 1 Game 2" and in "2G". */
  getNumber(topic: Topic): number | undefined {
    const index = this.words.findIndex((word) => getWordTopics(word, true).includes(topic));
    const number =
      index < 0 ? undefined : [this.words[index + 1], this.words[index - 1]].find((word) => word && isNumber(word));
    return number === undefined ? undefined : Number(number);
  }
}

export const parseHeading = memoizeByText((text) => new Heading(text));

export function includesHandicap(heading: Heading): boolean {
  return heading.has("handicap") && !heading.has("scratch");
}

/** Whether a heading says that its numbers are not games, but averages, handicaps, lanes, fees and so on. */
export function isNonScoreHeading(heading: Heading): boolean {
  const isOccasion = heading.has("week", "date") && heading.numbers.length === 0 && !heading.has("score", "game");
  const isLane = heading.has("lane") && (heading.numbers.length === 0 || heading.has("game"));
  return (
    isOccasion ||
    isLane ||
    includesHandicap(heading) ||
    (heading.has("opponent") && heading.isKnown) ||
    (heading.has("id") && heading.getNumber("id") === undefined) ||
    heading.has(
      "average",
      "extreme",
      "other",
      "entering",
      "absent",
      "vacant",
      "frame",
      "count",
      "split",
      "foul",
      "running",
    )
  );
}

/** Whether a row label cannot be a person's name, as "Total", "Team average" and "High game" cannot. */
export const isAggregateLabel = memoizeByText((text): boolean => {
  if (AGGREGATE_LABEL_PATTERN.test(text)) return true;
  if (!/\S[ /+&_.-]+\S/.test(text) || text.split(" ").every(isAlsoName)) return false;
  const heading = parseHeading(text);
  return (
    heading.isKnown &&
    (heading.has(...AGGREGATE_TOPICS) || (heading.has("extreme") && heading.has("game", "games", "score")))
  );
});

/** Whether a row label has a word for an aggregate, although it may also be a name: "Suma", "Ana avg", "Won". */
export function hasAggregateWord(text: string): boolean {
  const heading = parseHeading(text);
  const isWholeLabel =
    heading.isKnown &&
    heading.numbers.length === 0 &&
    heading.has("extreme", "team", "other", "score", "games", ...AGGREGATE_TOPICS);
  const isPeriod = heading.isKnown && heading.words.length > 1 && heading.has("week", "event");
  return (
    isWholeLabel ||
    isPeriod ||
    heading.words.some((word) => !isAlsoName(word) && parseHeading(word).has("total", "average", "handicap"))
  );
}
