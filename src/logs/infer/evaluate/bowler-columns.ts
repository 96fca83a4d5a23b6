// Lists the plausible choices of columns that name the bowler. More than one choice leads to a question.
import { DELIMITERS } from "../../input/delimiters.js";
import { countDistinct, filterMaxBy, isTrueForMost, listGroups } from "../lists.js";
import { fillForward, type Column, type TableProfile } from "../profile/profile.js";
import { NEARLY_ALL_RATIO } from "../thresholds.js";

/** The parts of a name; empty if the table has no names. */
export type NameColumns = readonly Column[];

const NAME_TOPICS = ["name", "id", "firstName", "lastName"] as const;

export function isBowlerHeading({ heading }: Column): boolean {
  return heading.is("bowler", ...NAME_TOPICS) || (heading.is("name", ...NAME_TOPICS) && heading.isKnown);
}

/** Names may also be under a heading such as "Home", "Alley Cats" or "Lane 7". */
export function canHoldNames(column: Column): boolean {
  const { heading, isNameLike, role } = column;
  const isOtherField =
    (heading.isKnown && heading.numbers.length === 0) ||
    heading.has("other", "companion", "notes", "status", "pattern", "event", "opponent") ||
    (heading.has("centre") && heading.isKnown);
  return role ? role === "bowler" : isNameLike && (isBowlerHeading(column) || !isOtherField);
}

const isSingleWords = ({ nonEmptyTexts }: Column): boolean =>
  isTrueForMost(nonEmptyTexts, (text) => !text.includes(" "));
const isCapitalized = ({ nonEmptyTexts }: Column): boolean =>
  isTrueForMost(nonEmptyTexts, (text) => !/^\p{Ll}/u.test(text));

function countDistinctRows(columns: readonly Column[]): number {
  const filled = columns.map(fillForward);
  return countDistinct(filled[0]!.map((_, row) => filled.map((texts) => texts[row]).join("\n")));
}

export function listNamedChoices(columns: readonly Column[]): NameColumns[] {
  // "Initial" is also a word for an entering average.
  const findPart = (topic: "firstName" | "lastName"): Column | undefined =>
    columns.find(
      ({ heading, contentType }) =>
        heading.is(topic, "name", "bowler", "entering") && heading.isKnown && contentType === "word",
    );
  const [first, last] = [findPart("firstName"), findPart("lastName")];
  if (first && last) return [[first, last]];
  const wholeNames = filterMaxBy(
    columns.filter(
      (column) =>
        isBowlerHeading(column) &&
        column !== first &&
        column !== last &&
        column.contentType !== "empty" &&
        column.contentType !== "date",
    ),
    ({ isNameLike, contentType, heading }) =>
      8 * Number(isNameLike) +
      4 * Number(contentType === "word" && !heading.has("id")) +
      2 * Number(heading.isKnown) +
      Number(!/nick|member|user/.test(heading.key)),
  );
  const part = first ?? last;
  if (part && !wholeNames[0]?.isNameLike) return [[part]];
  // "Name" beside "Surname" is the first name, and "Nom" beside "Prénom" the last, unless it includes that part.
  return wholeNames.map((whole) => {
    if (!part || isTrueForMost(part.texts, (text, row) => whole.texts[row]!.includes(text))) return [whole];
    return part === last ? [whole, part] : [part, whole];
  });
}

/** Returns an adjacent column that distinguishes two rows with the same `name`, as a last name would. */
function findSecondNamePart(name: Column, columns: readonly Column[], occasion: readonly Column[]): Column | undefined {
  return columns.find((column) => {
    if (
      Math.abs(column.index - name.index) !== 1 ||
      !canHoldNames(column) ||
      !isCapitalized(column) ||
      ![name, column].every(isSingleWords)
    ) {
      return false;
    }
    // There are about as many last names as first names, but far fewer squads or places.
    const isVaried = 2 * countDistinctRows([column]) > countDistinctRows([name]);
    return (
      isVaried &&
      countDistinctRows([name, ...occasion]) < name.texts.length &&
      countDistinctRows([name, column, ...occasion]) === name.texts.length
    );
  });
}

function listUnnamedChoices(
  columns: readonly Column[],
  occasion: readonly Column[],
  firstGameColumn: number,
  profile: TableProfile,
): NameColumns[] {
  const date = occasion.find(({ contentType }) => contentType === "date");
  const rowsByDate = date ? listGroups([...fillForward(date).entries()], ([, text]) => text) : [];
  const hasSeveralValuesPerDate = ({ texts }: Column): boolean =>
    rowsByDate.some((rows) => countDistinct(rows.map(([row]) => texts[row]).filter(Boolean)) > 1);
  // On one date, a bowler has one row for each game number, whereas a team or a place has several.
  const isUniquePerOccasion = (column: Column): boolean =>
    countDistinctRows([column, ...occasion]) > NEARLY_ALL_RATIO * column.texts.length;
  const isRemark = (column: Column): boolean =>
    column.index > firstGameColumn &&
    column.heading.text !== "" &&
    profile.columns[firstGameColumn]?.heading.isKnown === true &&
    !hasSeveralValuesPerDate(column) &&
    (date !== undefined || !isUniquePerOccasion(column) || !isCapitalized(column));

  const possible = columns.filter(
    (column) =>
      canHoldNames(column) && !isRemark(column) && (column.texts[0] !== "" || isTrueForMost(column.texts, Boolean)),
  );
  const varied = possible.filter(({ nonEmptyTexts }) => countDistinct(nonEmptyTexts) > 1);
  const choices = varied.length > 0 ? varied : possible;
  const [first, second] = choices;
  if (!first) return [];

  const isPair = second?.index === first.index + 1 && [first, second].every(isSingleWords);
  // A single space also separates a first name from a last name.
  if (isPair && profile.delimiter === DELIMITERS.space) return [[first, second]];
  const isCertain =
    varied.length === 0 ||
    first.heading.text === "" ||
    hasSeveralValuesPerDate(first) ||
    (!date && isCapitalized(first) && isUniquePerOccasion(first));
  const certain = second ? varied.filter(isUniquePerOccasion) : choices.filter(() => isCertain);
  return certain.length === 1
    ? [certain]
    : [...choices.map((column) => [column]), ...(isPair ? [[first, second]] : []), []];
}

/**
 * @param columns - The columns that have no other use.
 * @param occasion - The date, week and game number columns, which distinguish the rows of one bowler.
 * @returns At least one choice.
 */
export function listBowlerChoices(
  columns: readonly Column[],
  occasion: readonly Column[],
  firstGameColumn: number,
  profile: TableProfile,
): NameColumns[] {
  const userColumns = columns.filter(({ role }) => role === "bowler");
  if (userColumns.length > 0) return [userColumns];
  const named = listNamedChoices(columns);
  const name = named[0]?.[0];
  const secondPart = named.flat().length === 1 && findSecondNamePart(name!, columns, occasion);
  if (secondPart) return [[name!, secondPart], [name!]];
  // Under "Member" or "Player" may be a yes or a number instead of a name.
  const unnamed = name?.isNameLike ? [] : listUnnamedChoices(columns, occasion, firstGameColumn, profile);
  const isFlag =
    name?.contentType === "word" &&
    isTrueForMost(name.nonEmptyTexts, (text) => /^(?:y|n|yes|no|true|false)$/i.test(text));
  return unnamed.length > 0 ? unnamed : name && !isFlag ? named : [[]];
}
