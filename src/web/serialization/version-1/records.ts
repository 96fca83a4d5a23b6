// Migrates format 1, which stored one sheet for each game of a lane, with names as text. Game ids are derived from its
// ids, so a game has the same id whether it comes from the database, the journal or a backup.
import * as v from "valibot";
import { getOrCompute } from "../../../util/collections.js";
import { nameKey } from "../../../index.js";
import { MAX_IDLE_MS } from "../../model/lane.js";
import { createPerson } from "../../model/people.js";
import { repairHandicapRule } from "../../model/preferences.js";
import {
  createRecords,
  EMPTY_GAME,
  EMPTY_OUTING,
  pickScore,
  type GameRecord,
  type Outing,
  type Person,
} from "../../model/records.js";
import {
  COUNT_SCHEMA,
  DATE_SCHEMA,
  ID_SCHEMA,
  PREFERENCES_SCHEMA,
  RULES_SCHEMA,
  SCORE_SCHEMA,
  TIMESTAMP_SCHEMA,
  type Infer,
} from "../../model/schemas.js";
import { createSlot, type ImportBatch, type Lane, type Preferences, type UndoStep } from "../../model/state.js";
import { disambiguateNames, getLegacyNameKey } from "../legacy-names.js";
import { hasUniqueIds, parseWithSchema } from "../validation.js";

const MAX_LINES = 16;

export const LINE_SCHEMA = v.object({
  id: ID_SCHEMA,
  bowler: v.string(),
  handicap: COUNT_SCHEMA,
  ...SCORE_SCHEMA.entries,
  left: v.boolean(),
});

export const SHEET_SCHEMA = v.object({
  id: v.string(),
  date: v.nullable(DATE_SCHEMA),
  begun: TIMESTAMP_SCHEMA,
  changed: TIMESTAMP_SCHEMA,
  event: v.string(),
  rules: RULES_SCHEMA,
  frameCount: COUNT_SCHEMA,
  lines: v.pipe(
    v.array(LINE_SCHEMA),
    v.minLength(1),
    v.maxLength(MAX_LINES),
    v.check((lines) => hasUniqueIds(lines)),
  ),
  up: ID_SCHEMA,
  source: v.nullable(v.string()),
});

const BACKUP_SCHEMA = v.pipe(
  v.object({ preferences: PREFERENCES_SCHEMA, sheet: SHEET_SCHEMA, sheets: v.array(SHEET_SCHEMA) }),
  v.check(({ sheet, sheets }) => hasUniqueIds([sheet, ...sheets])),
);

export type Line = Infer<typeof LINE_SCHEMA>;
export type Sheet = Infer<typeof SHEET_SCHEMA>;

/** The value of the `lane` object store. The undo and redo stacks hold whole sheets. */
export interface Version1Lane {
  readonly sheet: Sheet;
  readonly past: readonly Sheet[];
  readonly future: readonly Sheet[];
  readonly preferences: Preferences;
  readonly applied: readonly string[];
}

export function hasScore({ marks, total }: Line): boolean {
  return marks !== "" || total !== null;
}

function getGameId(sheet: Sheet, line: Line): string {
  return `${sheet.id}/${line.id}`;
}

/** Converts a stack of sheets, nearest first, to undo steps. It stops at a sheet of another game or line-up. */
function migrateUndoStack(currentSheet: Sheet, sheets: readonly Sheet[]): UndoStep[] {
  const getLayoutKey = ({ id, rules, lines }: Sheet): string => [id, rules, ...lines.map((line) => line.id)].join();
  const endIndex = sheets.findIndex((sheet) => getLayoutKey(sheet) !== getLayoutKey(currentSheet));
  return sheets.slice(0, endIndex < 0 ? undefined : endIndex).flatMap((sheet, index) => {
    const nearerLines = (sheets[index - 1] ?? currentSheet).lines;
    const changedLines = sheet.lines.filter(
      ({ marks, leaves }, lineIndex) =>
        marks !== nearerLines[lineIndex]!.marks || leaves !== nearerLines[lineIndex]!.leaves,
    );
    const scores = changedLines.map(({ id, marks, leaves }) => [id, { marks, leaves, total: null }] as const);
    return scores.length > 0 ? { scores, up: sheet.up } : [];
  });
}

function migrateLane({ sheet, past, future }: Version1Lane, outing: string, getPersonId: (line: Line) => string): Lane {
  const lineUp = sheet.lines.map((line) => ({
    ...createSlot(line.id, getPersonId(line)),
    game: hasScore(line) ? getGameId(sheet, line) : null,
    handicap: line.handicap,
    typed: line.handicap > 0,
    left: line.left,
  }));
  return {
    id: sheet.id,
    outing,
    previousOuting: null,
    lineUp,
    up: sheet.up,
    active: sheet.changed,
    past: migrateUndoStack(sheet, past.toReversed()).reverse(),
    future: migrateUndoStack(sheet, future),
  };
}

/** Sheets with the same date, event, kind of game and file become one outing, until a gap of `MAX_IDLE_MS`. */
export function migrateVersion1(sheets: readonly Sheet[], lane: Version1Lane): ImportBatch {
  const people = new Map<string, Person>();
  const getPersonId = ({ bowler }: Line): string =>
    getOrCompute(people, getLegacyNameKey(bowler), () => createPerson(`p${people.size}`, bowler)).id;
  const outings: Outing[] = [];
  const games: GameRecord[] = [];
  const openOutings = new Map<string, { id: string; lastBegun: number; lastNumbers: Map<string, number> }>();
  let laneOutingId = "";

  for (const sheet of [...sheets, lane.sheet].sort((a, b) => a.begun - b.begun)) {
    const { date, event, rules, frameCount, source, begun, changed } = sheet;
    const key = JSON.stringify([date, nameKey(event), rules, frameCount, source]);
    let outing = openOutings.get(key);
    if (!outing || begun - outing.lastBegun > MAX_IDLE_MS) {
      outing = { id: `${sheet.id}/`, lastBegun: begun, lastNumbers: new Map() };
      openOutings.set(key, outing);
      outings.push({ ...EMPTY_OUTING, id: outing.id, date, event, rules, frameCount, begun, changed: begun });
    }
    outing.lastBegun = begun;
    const { id: outingId, lastNumbers } = outing;
    if (sheet === lane.sheet) laneOutingId = outingId;

    const lines = sheet.lines.filter(hasScore);
    const number = 1 + Math.max(0, ...lines.map((line) => lastNumbers.get(getPersonId(line)) ?? 0));
    for (const line of lines) {
      const { handicap, left } = line;
      const person = getPersonId(line);
      lastNumbers.set(person, number);
      const identity = { id: getGameId(sheet, line), outing: outingId, person, number };
      games.push({ ...EMPTY_GAME, ...identity, ...pickScore(line), handicap, left, source, changed });
    }
  }
  const migratedLane = migrateLane(lane, laneOutingId, getPersonId);
  return {
    kind: "backup",
    ...createRecords(disambiguateNames([...people.values()]), outings, games),
    lane: migratedLane,
    preferences: { ...lane.preferences, handicap: repairHandicapRule(lane.preferences.handicap) },
  };
}

export function readVersion1Backup(value: unknown): ImportBatch {
  const { sheets, sheet, preferences } = parseWithSchema(BACKUP_SCHEMA, value, "backup");
  return migrateVersion1(sheets, { sheet, past: [], future: [], preferences, applied: [] });
}
