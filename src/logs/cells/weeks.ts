// Parses week numbers.
import { parseScoreCell } from "./scores.js";

/** In lower case, without accents. */
export const WEEK_WORDS =
  "week wk round matchday woche spieltag runde semaine journee semana jornada settimana giornata vecka uge uke viikko " +
  "ronde omgang kolo tyden tydzien kolejka rodada hafta неделя тур";

const FILLER_PATTERN = new RegExp(
  `(?<!\\p{L})(?:${WEEK_WORDS.replaceAll(" ", "|")}|w|r|rd|night|day|match|session|no|nr|st|nd|th|e)(?!\\p{L})|[第週周주차#.:°º-]`,
  "giu",
);

/** Parses `3`, `Week 3` or `3. Spieltag`. Returns `null` for any other word: `Playoff 1` is not week 1. */
export function parseWeek(text: string): number | null {
  const { kind, value } = parseScoreCell(text);
  if (kind === "total") return value;
  const number = text.normalize("NFD").replace(/\p{M}/gu, "").normalize().replace(FILLER_PATTERN, " ").trim();
  return /^\d{1,4}$/.test(number) ? Number(number) : null;
}
