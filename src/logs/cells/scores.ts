// Parses score cells, and recognizes absence markers in scores, names and notes.
import { DASHES } from "../../notation/symbols.js";
import { parseShortDigits, parseInteger } from "./numbers.js";
import { memoizeByText } from "./text.js";

/** `absent`: a rostered bowler did not bowl. `vacant`: the line-up position has no bowler. */
export type Absence = "absent" | "vacant";

export type ScoreCell =
  | { readonly kind: "none" | "other"; readonly value: null }
  | { readonly kind: "total"; readonly value: number }
  | { readonly kind: "absence"; readonly value: number | null; readonly absence: Absence };

const ABSENCE_WORDS =
  "absent(?:ee?)?|abs\\.?|blind(?:spieler)?|dummy|forfeit|no[ -]?show|abwesend|afwezig|ausente|assente|frånvarande|poissa|" +
  "nieobecn[ya]|gelmedi|欠席|缺席|결석|vacant|vacancy|vac\\.?|vakant|vacante";
const STAND_IN_PATTERN = new RegExp(
  `^[([]?(?:${ABSENCE_WORDS}|[abv])[)\\]]?[\\s:-]*\\(?(\\d+)?\\)?$|^(\\d+)[\\s-]*[([]?(?:${ABSENCE_WORDS}|[abv])[)\\]]?$`,
  "i",
);
const NOT_BOWLED_PATTERN = new RegExp(`^(?:|[${DASHES}]{1,3}|n/?a|nan|null|none|dn[bps]|bye)$`, "i");
const ABSENCE_NOTE_PATTERN = new RegExp(`^[([]?(?:${ABSENCE_WORDS})(?: score)?[)\\]]?[.!]?$`, "i");
const ABSENCE_NAME_PATTERN = new RegExp(
  `^\\(?(?:${ABSENCE_WORDS})(?: score| ?#?\\d+)?\\)?$|\\s?[([](?:${ABSENCE_WORDS})[)\\]]$|\\s-\\s(?:${ABSENCE_WORDS})$`,
  "i",
);
const SUBSTITUTE_SUFFIX_PATTERN = /(?<=\S) ?[([]sub(?:\.|stitute)?[)\]]$/i;
const MAX_SCORE_CELL_LENGTH = 30;

const EMPTY_CELL: ScoreCell = { kind: "none", value: null };
const OTHER_CELL: ScoreCell = { kind: "other", value: null };
const TOTAL_CELLS = Array.from({ length: 1000 }, (_, value): ScoreCell => ({ kind: "total", value }));

function classifyAbsence(marker: string): Absence {
  return /\bva[ck]|(?<!\p{L})v(?!\p{L})/iu.test(marker) ? "vacant" : "absent";
}

const parseScoreText = memoizeByText((text): ScoreCell => {
  const value = parseInteger(text.normalize("NFKC"));
  if (value !== null) return { kind: "total", value };
  if (NOT_BOWLED_PATTERN.test(text)) return EMPTY_CELL;
  const standIn = STAND_IN_PATTERN.exec(text);
  if (!standIn) return OTHER_CELL;
  return { kind: "absence", value: parseInteger(standIn[1] ?? standIn[2] ?? ""), absence: classifyAbsence(text) };
});

export function parseScoreCell(text: string): ScoreCell {
  const value = parseShortDigits(text);
  if (value >= 0) return TOTAL_CELLS[value]!;
  return text === "" ? EMPTY_CELL : text.length > MAX_SCORE_CELL_LENGTH ? OTHER_CELL : parseScoreText(text);
}

/** Matches only a note that consists of an absence word: "Absent next week" gives `null`. */
export function parseAbsenceNote(note: string): Absence | null {
  return note !== "" && ABSENCE_NOTE_PATTERN.test(note) ? classifyAbsence(note) : null;
}

/** Splits "Ana (absent)" into name and absence. "Vacant" is kept as the name, "Blind" is not, and "(sub)" is removed. */
export function parseNameCell(text: string): { name: string; absence: Absence | null } {
  const [marker] = ABSENCE_NAME_PATTERN.exec(text) ?? [];
  if (!marker) return { name: text.replace(SUBSTITUTE_SUFFIX_PATTERN, ""), absence: null };
  const absence = classifyAbsence(marker);
  return { name: text.slice(0, -marker.length) || (absence === "vacant" ? text : ""), absence };
}

/** Whether a cell looks like a whole row with a different delimiter, such as `Ana;150;160` in a comma-separated file. */
export function isUnsplitRow(text: string): boolean {
  return (
    text.length < 1000 &&
    /^\p{L}[^\d:]*[\s,;|](?:\d{2,3}[\s,;|]+)*[1-3]\d\d(?:[\s,;|]+\d{1,4})*$|[\s,;|][\dX/-][\dXSF/\s,;|-]{18}$/u.test(
      text,
    )
  );
}
