// Month names in English and, through `Intl`, in other European languages.
const ENGLISH_MONTHS = "january february march april may june july august september october november december".split(
  " ",
);
const LANGUAGES = "de de-AT fr es it pt nl sv da nb fi pl cs hu tr ru".split(" ");

let localizedMonths: readonly (readonly string[])[] | undefined;

/** Built lazily, because `Intl` is slow to initialize. */
function getLocalizedMonths(): readonly (readonly string[])[] {
  return (localizedMonths ??= LANGUAGES.flatMap((language) =>
    (["long", "short"] as const).map((month) => {
      const format = new Intl.DateTimeFormat(language, { day: "numeric", month, timeZone: "UTC" });
      const formatMonthParts = (index: number): Intl.DateTimeFormatPart[] =>
        format.formatToParts(Date.UTC(2000, index));
      return ENGLISH_MONTHS.map((_, index) =>
        formatMonthParts(index)
          .find(({ type }) => type === "month")!
          .value.toLowerCase(),
      );
    }),
  ));
}

function findMonthByPrefix(monthNameLists: readonly (readonly string[])[], word: string): number | undefined {
  const prefix = word.toLowerCase();
  const months = monthNameLists.flatMap((names) =>
    names.flatMap((name, index) => (name.startsWith(prefix) ? index + 1 : [])),
  );
  return new Set(months).size === 1 ? months[0] : undefined;
}

/** Returns the month (1 to 12) that the last matching word names, so a leading weekday such as "mar." is ignored. */
export function findMonthNumber(words: readonly string[]): number | undefined {
  const lastWord = words.at(-1);
  if (lastWord === undefined) return undefined;
  const parseMonthName = (word: string): number | undefined =>
    findMonthByPrefix([ENGLISH_MONTHS], word) ?? findMonthByPrefix(getLocalizedMonths(), word);
  return parseMonthName(lastWord) ?? findMonthNumber(words.slice(0, -1));
}

export function isEnglishMonth(word: string): boolean {
  return word.length >= 3 && findMonthByPrefix([ENGLISH_MONTHS], word) !== undefined;
}
