// Extracts metadata, such as a date or a week, from titles, banners and sheet names.
import { isDate, isDateSerial } from "../../cells/dates.js";
import { isEnglishMonth } from "../../cells/months.js";
import { getNonEmptyCells, memoizeByText } from "../../cells/text.js";
import { WEEK_WORDS } from "../../cells/weeks.js";
import type { Cells, Row } from "../../input/grid.js";
import type { Metadata } from "../../mapping.js";
import type { Field } from "../../options.js";
import { MAX_TITLE_LENGTH } from "../thresholds.js";
import { getContentType, isNumberOrMarks } from "./content.js";
import { parseHeading } from "./headings.js";
import { isAlsoName } from "./vocabulary.js";

const WEEK_PATTERN = new RegExp(
  `(?<!\\p{L})(?:${WEEK_WORDS.replaceAll(" ", "|")}|w)\\.? ?#?(\\d{1,3})(?![\\d/]|[-.]\\d)`,
  "iu",
);
const DATE_PATTERN =
  /\d{1,4}([-/._])\d\d?\1\d{1,4}|\d{4}年\d+月\d+|\d\d?\w{0,2}\.?[- ](?:de )?\p{L}{3,}\.?,?[- ](?:de )?\d{4}|\p{L}{3,}\.? \d\d?\w{0,2},? \d{4}|\d\d?-\p{L}{3}-\d\d|^\d{8}$/gu;
/** A date beside one of these words is not the date of the games. */
const OTHER_DATE_PATTERN =
  /\b(?:print|updat|export|creat|generat|as of|as at|from|since|until|thr(?:ough|u)|start|begin|end|next|due|stand\b)/i;
const SUMMARY_TITLE_PATTERN =
  /\b(?:standings?|roster|dues|fees|money|payments?|prizes?|averages|avgs|summary|stat(?:istic)?s|leaders?|leaderboard|rankings?|records|honou?r|(?:high|top|best)\s+(?:\w+\s+)?(?:games?|scores?|series)|tabelle|classement|rangliste)\b/i;
const NAME_DECORATION_PATTERN =
  /^(?:scores|games|results) (?:for|of) |['’]s (?:scores|games|results)$| ?\(\p{L}+[.:]? ?\d{2,3}\)$|:$/giu;
const DEFAULT_SHEET_NAME_PATTERN = /^(?:sheet|tab|feuil|hoja|fogli|blad|plan|ark|list|シート)\p{L}* ?\d+$/iu;
const LABEL_TOPICS = ["bowler", "name", "date", "week", "team", "opponent", "event", "lane", "centre"] as const;

function getLabelField(label: string): Field | undefined {
  const topic = LABEL_TOPICS.find((candidate) => parseHeading(label).isExactly(candidate, "name", "id", "when"));
  return topic === "name" ? "bowler" : topic;
}

/** A label such as "Date:" and its value may share a cell, or have one each. */
function listLabelledValues(cells: Cells): [label: string, value: string][] {
  const texts = getNonEmptyCells(cells).flatMap((text) => /^([^:\d]+:)\s*(.+)$/.exec(text)?.slice(1) ?? [text]);
  return texts.slice(1).flatMap((value, index): [string, string][] => {
    const label = texts[index]!;
    return label.endsWith(":") || (getLabelField(label) && !parseHeading(value).isKnown) ? [[label, value]] : [];
  });
}

/** Excludes scores, as in "Ana:, 150" and "Team, 705", and a header in which "Name" is followed by dates. */
function isMetadataPair([label, value]: [string, string]): boolean {
  const [field, contentType] = [getLabelField(label), getContentType(value)];
  if (contentType === "date") return field !== "bowler" && field !== "team";
  if (contentType !== "number") return contentType !== "marks";
  return /^\d{4}/.test(value) || (field ? ["date", "week", "lane"].includes(field) : parseHeading(label).isKnown);
}

/** Whether a row consists of labels and their values, as "Date:, 46105" and "Week, 3" do. */
export function isMetadataRow(cells: Cells): boolean {
  const texts = getNonEmptyCells(cells);
  const values = listLabelledValues(cells)
    .filter(isMetadataPair)
    .map(([, value]) => value);
  if (texts.length < 2 || values.length === 0 || 2 * values.length < texts.length - 1) return false;
  return !hasSeveralNights(texts) && texts.every((text) => !isNumberOrMarks(text) || values.includes(text));
}

export function hasSeveralNights(texts: readonly string[]): boolean {
  const metadata = texts.map(parseTitle);
  return metadata.filter(({ date }) => date).length > 1 || metadata.filter(({ week }) => week).length > 1;
}

export const parseTitle = memoizeByText((title): Metadata => {
  if (!/\d/.test(title) || /^g(?:ame|m)? ?\d+$/i.test(title)) return {};
  const text = title.slice(0, MAX_TITLE_LENGTH);
  const week = WEEK_PATTERN.exec(text.normalize("NFD").replace(/\p{M}/gu, ""))?.[1];
  const dates = (text.replace(WEEK_PATTERN, "").match(DATE_PATTERN) ?? []).filter(isDate);
  const lane = /\blanes? ?#?(\d+(?: ?[-&/] ?\d+)?)/i.exec(text)?.[1];
  return {
    ...(week && { week: /play-?off|roll-?off|final/i.test(text) ? text : week }),
    ...(lane && { lane }),
    ...(dates.length === 1 && !OTHER_DATE_PATTERN.test(text) && { date: dates[0] }),
    ...(/^team #?\d+(?:$| ?[-:–] )/i.test(text) && { team: text.replace(/^.*?\d ?[-:–] +/, "") }),
  };
});

export function parseTitleRows(rows: readonly Row[]): Metadata {
  const metadata: Partial<Record<Field, string>> = {};
  for (const { cells } of rows) {
    const texts = getNonEmptyCells(cells);
    if (hasSeveralNights(texts)) continue;
    if (!OTHER_DATE_PATTERN.test(texts.join(" "))) Object.assign(metadata, ...texts.map(parseTitle));
    for (const [label, value] of listLabelledValues(cells)) {
      const field = getLabelField(label);
      if (field && (field !== "date" || isDate(value) || isDateSerial(value))) metadata[field] = value;
    }
  }
  return metadata;
}

function isPlainText(text: string): boolean {
  return getContentType(text) === "word" && !text.includes(": ") && Object.keys(parseTitle(text)).length === 0;
}

/** Whether `text` could be a bowler's or a team's name, unlike "Sheet1", "Week 3", "March 2026" and "Scores". */
export function isPossibleName(text: string): boolean {
  const { isKnown, words, numbers } = parseHeading(text);
  const isMonth = isEnglishMonth(words[0] ?? "") && numbers.length > 0;
  return (
    isPlainText(text) &&
    /\p{L}/u.test(text) &&
    (!isKnown || isAlsoName(text)) &&
    !isMonth &&
    !DEFAULT_SHEET_NAME_PATTERN.test(text)
  );
}

/** Returns the last title that is no date, week or label; or else the value of a label in an unknown language. */
export function findTitleName(rows: readonly Row[]): string | undefined {
  const titles = rows
    .map(({ cells }) => getNonEmptyCells(cells))
    .filter(({ length }) => length === 1)
    .flat();
  const values = rows
    .flatMap(({ cells }) => listLabelledValues(cells))
    .flatMap(([label, value]) => (parseHeading(label).isKnown ? [] : value));
  return (titles.findLast(isPlainText) ?? values.find(isPlainText))?.replace(NAME_DECORATION_PATTERN, "");
}

/** Whether a title names a table without games, such as standings, dues or a list of high games. */
export function isSummaryTitle(title: string): boolean {
  return SUMMARY_TITLE_PATTERN.test(title.slice(0, MAX_TITLE_LENGTH));
}
