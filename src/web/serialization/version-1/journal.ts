// Replays the unsaved actions of a format 1 window with the semantics that they had there.
import * as v from "valibot";
import { attempt, Match, PinfallError } from "../../../index.js";
import { toLocalDate } from "../../model/dates.js";
import { applyEdit, convertToRules, type Edit } from "../../model/edits.js";
import { MAX_IDLE_MS } from "../../model/lane.js";
import { getDefaultName } from "../../model/people.js";
import { assertValidScore, createEmptyGame, EMPTY_OUTING, parseStoredGame, toScore } from "../../model/records.js";
import {
  BALL_SCHEMA,
  ID_SCHEMA,
  POSITIVE_COUNT_SCHEMA,
  PREFER_PAYLOAD_SCHEMA,
  RULES_SCHEMA,
  TIMESTAMP_SCHEMA,
  type Infer,
} from "../../model/schemas.js";
import { INITIAL_STATE } from "../../model/state.js";
import { parseValidItems } from "../validation.js";
import { hasScore, LINE_SCHEMA, SHEET_SCHEMA, type Line, type Sheet, type Version1Lane } from "./records.js";

const FRAME_ENTRIES = { line: ID_SCHEMA, frame: POSITIVE_COUNT_SCHEMA };

const SHEET_EDIT_SCHEMA = v.variant("type", [
  v.object({ type: v.literal("bowl"), line: ID_SCHEMA, ball: v.union([v.string(), BALL_SCHEMA]) }),
  v.object({ type: v.picklist(["replace", "insert"]), ...FRAME_ENTRIES, balls: v.array(BALL_SCHEMA) }),
  v.object({ type: v.literal("move"), ...FRAME_ENTRIES, to: v.nullable(ID_SCHEMA) }),
  v.object({ type: v.literal("clear"), line: ID_SCHEMA }),
  v.object({
    type: v.literal("setUp"),
    bowlers: v.pipe(v.array(v.pick(LINE_SCHEMA, ["id", "bowler", "handicap", "left"])), v.minLength(1)),
    rules: RULES_SCHEMA,
    event: v.string(),
  }),
]);

const ACTION_SCHEMA = v.object({
  id: ID_SCHEMA,
  time: TIMESTAMP_SCHEMA,
  /** The id of the sheet that the window showed. */
  sheet: v.string(),
  intent: v.variant("type", [
    SHEET_EDIT_SCHEMA,
    PREFER_PAYLOAD_SCHEMA,
    v.object({ type: v.literal("select"), line: ID_SCHEMA }),
    v.object({ type: v.picklist(["undo", "redo", "nextGame"]) }),
    v.object({ type: v.literal("open"), sheet: SHEET_SCHEMA }),
    v.object({ type: v.literal("file"), put: v.array(SHEET_SCHEMA), remove: v.array(v.string()) }),
  ]),
});

type SheetEdit = Infer<typeof SHEET_EDIT_SCHEMA>;
type Version1Action = Infer<typeof ACTION_SCHEMA>;

const EMPTY_SCORE = { marks: "", leaves: "", total: null };

export const INITIAL_VERSION_1_LANE: Version1Lane = {
  sheet: {
    id: "",
    date: null,
    begun: 0,
    changed: 0,
    event: "",
    rules: EMPTY_OUTING.rules,
    frameCount: EMPTY_OUTING.frameCount,
    lines: [{ id: "1", bowler: getDefaultName(1), handicap: 0, ...EMPTY_SCORE, left: false }],
    up: "1",
    source: null,
  },
  past: [],
  future: [],
  preferences: INITIAL_STATE.preferences,
  applied: [],
};

function createSheetMatch(sheet: Sheet): Match {
  return Match.from(
    sheet.lines.map((line) => ({ name: line.id, game: parseStoredGame(line, sheet), left: line.left })),
  );
}

/** @throws {PinfallError} if a line of `sheet` cannot be scored. */
function assertValidSheet(sheet: Sheet): void {
  createEmptyGame(sheet);
  for (const line of sheet.lines.filter(hasScore)) assertValidScore(line, sheet);
}

function editLines(sheet: Sheet, edit: SheetEdit): Line[] {
  const { lines } = sheet;
  if (edit.type === "clear") return lines.map((line) => (line.id === edit.line ? { ...line, ...EMPTY_SCORE } : line));
  if (edit.type === "setUp") {
    const listedLines = edit.bowlers.map((bowler) => ({
      ...EMPTY_SCORE,
      ...lines.find(({ id }) => id === bowler.id),
      ...bowler,
    }));
    const unlistedLines = lines.filter((line) => hasScore(line) && !listedLines.some(({ id }) => id === line.id));
    return [...listedLines, ...unlistedLines].map((line) => ({
      ...line,
      ...toScore(convertToRules(parseStoredGame(line, sheet), edit.rules)),
    }));
  }
  const currentEdit: Edit =
    edit.type !== "move" ? edit : edit.to === null ? { ...edit, type: "remove" } : { ...edit, other: edit.to };
  const lineIds = lines.map(({ id }) => id);
  const games = new Map(applyEdit(createSheetMatch(sheet), lineIds, currentEdit));
  return lines.map((line) => (games.has(line.id) ? { ...line, ...toScore(games.get(line.id)!) } : line));
}

function editSheet(sheet: Sheet, edit: SheetEdit, time: number): Sheet {
  const isStarted = sheet.lines.some(hasScore);
  const isSameNight = time - sheet.begun < MAX_IDLE_MS && (sheet.date ?? "") >= toLocalDate(time - 3 * MAX_IDLE_MS);
  const edited = {
    ...sheet,
    ...(edit.type === "setUp" && { rules: edit.rules, event: edit.event }),
    date: isStarted || isSameNight ? sheet.date : toLocalDate(time),
    begun: isStarted ? sheet.begun : time,
    changed: time,
    lines: editLines(sheet, edit),
  };
  return { ...edited, up: edited.lines[createSheetMatch(edited).up ?? 0]!.id };
}

function createNextSheet(sheet: Sheet, id: string): Sheet {
  const remainingLines = sheet.lines.filter(({ left }) => !left);
  const lines = (remainingLines.length > 0 ? remainingLines : sheet.lines).map((line) => ({
    ...line,
    ...EMPTY_SCORE,
    left: false,
  }));
  return { ...sheet, id, lines, up: lines[0]!.id, source: null, frameCount: EMPTY_OUTING.frameCount };
}

/** Returns the lane after the action. A `file` action modifies `history` in place. */
function reduceAction(lane: Version1Lane, history: Map<string, Sheet>, action: Version1Action): Version1Lane {
  const { sheet, past, future } = lane;
  const payload = action.intent;
  const pushSheet = (next: Sheet): Version1Lane => ({ ...lane, sheet: next, past: [...past, sheet], future: [] });
  switch (payload.type) {
    case "prefer":
      return { ...lane, preferences: { ...lane.preferences, ...payload.preferences } };
    case "file":
      payload.put.forEach(assertValidSheet);
      for (const id of payload.remove) history.delete(id);
      for (const putSheet of payload.put) history.set(putSheet.id, putSheet);
      return lane;
    case "select":
      return { ...lane, sheet: { ...sheet, up: payload.line } };
    case "undo":
      return past.length > 0
        ? { ...lane, sheet: past.at(-1)!, past: past.slice(0, -1), future: [sheet, ...future] }
        : lane;
    case "redo":
      return future.length > 0 ? { ...pushSheet(future[0]!), future: future.slice(1) } : lane;
    case "nextGame":
      return pushSheet(createNextSheet(sheet, action.id));
    case "open":
      assertValidSheet(payload.sheet);
      return pushSheet(payload.sheet);
    default:
      return pushSheet(editSheet(sheet, payload, action.time));
  }
}

/** Returns the valid actions among `values`, oldest first. */
export function parseVersion1Journal(values: readonly unknown[]): Version1Action[] {
  return parseValidItems(ACTION_SCHEMA, values).sort((a, b) => a.time - b.time);
}

/** Returns the history and the lane after `actions`. Actions that fail are skipped. */
export function replayVersion1Journal(
  initialLane: Version1Lane,
  sheets: readonly Sheet[],
  actions: readonly Version1Action[],
): [Sheet[], Version1Lane] {
  const history = new Map(sheets.map((sheet) => [sheet.id, sheet]));
  let lane = initialLane;
  for (const action of actions) {
    const appliesToAnySheet = action.sheet === "" || action.intent.type === "file" || action.intent.type === "prefer";
    if (lane.applied.includes(action.id) || !(appliesToAnySheet || action.sheet === lane.sheet.id)) continue;
    const sheet = { ...lane.sheet, id: lane.sheet.id || `${action.id}-first` };
    const next = attempt(() =>
      reduceAction({ ...lane, sheet, applied: [...lane.applied, action.id] }, history, action),
    );
    if (next instanceof PinfallError) continue;
    if (sheet.lines.some(hasScore)) history.set(sheet.id, sheet);
    history.delete(next.sheet.id);
    lane = next;
  }
  return [[...history.values()], lane];
}
