// Valibot schemas of stored format 3. The stored types are derived from them; docs/formats.md describes the fields.
// Modules that load before the first ball must use `import type`, so that Valibot stays in a lazily loaded chunk.
import * as v from "valibot";
import { RULES_NAMES, type BallInput } from "../../index.js";
import { isIsoDate } from "../../util/iso-date.js";
import { repairHandicapRule } from "./preferences.js";

type DeepReadonly<Value> = Value extends object ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> } : Value;

/** The immutable type of the values that `Schema` accepts. */
export type Infer<Schema extends v.GenericSchema> = DeepReadonly<v.InferOutput<Schema>>;

/** Far above any real count, and low enough that sums stay exact. */
export const MAX_COUNT = 100_000_000;

export const ID_SCHEMA = v.pipe(v.string(), v.nonEmpty());
export const COUNT_SCHEMA = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_COUNT));
export const POSITIVE_COUNT_SCHEMA = v.pipe(COUNT_SCHEMA, v.minValue(1));
/** Milliseconds since the Unix epoch. */
export const TIMESTAMP_SCHEMA = v.pipe(v.number(), v.minValue(0), v.maxValue(Date.UTC(9999, 0)));
export const RULES_SCHEMA = v.picklist(RULES_NAMES);
export const DATE_SCHEMA = v.pipe(v.string(), v.check(isIsoDate));

/** An out-of-range rule is repaired, not rejected: earlier versions stored such rules. */
const HANDICAP_RULE_SCHEMA = v.pipe(
  v.object({ percent: v.number(), base: v.pipe(v.number(), v.maxValue(MAX_COUNT)), max: v.nullish(v.number()) }),
  v.transform(repairHandicapRule),
);

export const PREFERENCES_SCHEMA = v.object({
  /** If true, balls are entered on the pin deck instead of the keypad. */
  deck: v.boolean(),
  totals: v.picklist(["frame", "ball"]),
  theme: v.picklist(["auto", "light", "dark"]),
  /** The rule for the handicap that the Stats screen shows. */
  handicap: HANDICAP_RULE_SCHEMA,
});

export const PERSON_SCHEMA = v.object({
  id: ID_SCHEMA,
  name: v.string(),
  /** Earlier names and other spellings, which still resolve to this person. */
  formerNames: v.array(v.string()),
  /** The time of the last rename, or 0. */
  changed: TIMESTAMP_SCHEMA,
});

/** The id is unique within the team's outing. */
export const TEAM_SCHEMA = v.object({ id: ID_SCHEMA, name: v.string() });

/** A label that was not given is `""`. */
export const LABELS_SCHEMA = v.object({
  event: v.string(),
  practice: v.boolean(),
  centre: v.string(),
  lane: v.string(),
  pattern: v.string(),
  notes: v.string(),
});

const OUTING_DETAILS_SCHEMA = v.object({
  ...LABELS_SCHEMA.entries,
  rules: RULES_SCHEMA,
  /** If set, handicaps that were not typed are computed from averages. */
  handicapRule: v.nullable(HANDICAP_RULE_SCHEMA),
});

export const OUTING_SCHEMA = v.object({
  id: ID_SCHEMA,
  date: v.nullable(DATE_SCHEMA),
  /** The league week; only an imported file sets it. */
  week: v.nullable(COUNT_SCHEMA),
  ...OUTING_DETAILS_SCHEMA.entries,
  frameCount: POSITIVE_COUNT_SCHEMA,
  teams: v.array(TEAM_SCHEMA),
  /** The creation time, which orders the outings of one date. */
  begun: TIMESTAMP_SCHEMA,
  changed: TIMESTAMP_SCHEMA,
});

/** Either a transcript (`marks` and `leaves`, as in the clean log) or a `total`. */
export const SCORE_SCHEMA = v.object({ marks: v.string(), leaves: v.string(), total: v.nullable(COUNT_SCHEMA) });

/** A game's values as its file gave them. Edits in the page never change them. */
export const IMPORT_KEY_SCHEMA = v.object({
  bowler: v.string(),
  date: v.nullable(DATE_SCHEMA),
  week: v.nullable(COUNT_SCHEMA),
  /** The index of the series among the bowler's series with that date and week in the file. */
  seriesIndex: COUNT_SCHEMA,
  number: POSITIVE_COUNT_SCHEMA,
  /** The remaining fields do not identify the game. They tell a corrected file from an edit in the page. */
  event: v.string(),
  team: v.string(),
  total: COUNT_SCHEMA,
});

export const GAME_SCHEMA = v.object({
  id: ID_SCHEMA,
  outing: ID_SCHEMA,
  person: ID_SCHEMA,
  teamId: v.nullable(ID_SCHEMA),
  /** The game number in the series, from 1. */
  number: POSITIVE_COUNT_SCHEMA,
  ...SCORE_SCHEMA.entries,
  handicap: COUNT_SCHEMA,
  ball: v.string(),
  /** If true, the bowler left during this game. */
  left: v.boolean(),
  /** The name of the file that the values came from; `null` if they were entered or edited in the page. */
  source: v.nullable(v.string()),
  importKey: v.nullable(IMPORT_KEY_SCHEMA),
  /** The time of the last edit, deletion or restoration. */
  changed: TIMESTAMP_SCHEMA,
  /** The time at which the game was moved to the bin. */
  deleted: v.nullable(TIMESTAMP_SCHEMA),
});

export const LINE_UP_SLOT_SCHEMA = v.object({
  /** Stays the same when another person takes the slot. */
  id: ID_SCHEMA,
  person: ID_SCHEMA,
  /** The id of the game in progress; `null` before its first ball. */
  game: v.nullable(ID_SCHEMA),
  handicap: COUNT_SCHEMA,
  /** If true, `handicap` was typed and is not computed from the average. */
  typed: v.boolean(),
  /** If true, `handicap` was typed while the bowler had no average, and expires once they have one. */
  provisional: v.boolean(),
  teamId: v.nullable(ID_SCHEMA),
  ball: v.string(),
  left: v.boolean(),
});

/** The scores, by slot id, and the selected slot that Undo or Redo restores. */
export const UNDO_STEP_SCHEMA = v.object({
  scores: v.array(v.tuple([ID_SCHEMA, SCORE_SCHEMA])),
  up: v.nullable(ID_SCHEMA),
});

export const LANE_SCHEMA = v.object({
  /** Changes with each game, so that a ball from a stale window is never added to the next game. */
  id: v.string(),
  /** An outing id; `""` before the first action. */
  outing: v.string(),
  /** The id of the outing that a change of rules ended. Changing the rules back resumes it. */
  previousOuting: v.nullable(ID_SCHEMA),
  lineUp: v.pipe(v.array(LINE_UP_SLOT_SCHEMA), v.minLength(1)),
  /** The id of the slot that was selected to bowl next, overriding the turn order. */
  up: v.nullable(ID_SCHEMA),
  /** The time of the last ball in the outing. */
  active: TIMESTAMP_SCHEMA,
  past: v.array(UNDO_STEP_SCHEMA),
  future: v.array(UNDO_STEP_SCHEMA),
});

/** Returns the schema of a `[before, after]` pair, in which `null` means that the record does not exist. */
export function createChangeSchema<Schema extends v.GenericSchema<unknown, { id: string }>>(
  recordSchema: Schema,
): v.GenericSchema<unknown, [v.InferOutput<Schema> | null, v.InferOutput<Schema> | null]> {
  return v.pipe(
    v.tuple([v.nullable(recordSchema), v.nullable(recordSchema)]),
    v.check(([before, after]) => (before && after ? before.id === after.id : before !== after)),
  );
}

export const CHANGE_SET_SCHEMA = v.object({
  people: v.array(createChangeSchema(PERSON_SCHEMA)),
  outings: v.array(createChangeSchema(OUTING_SCHEMA)),
  games: v.array(createChangeSchema(GAME_SCHEMA)),
  /** `lane` and `preferences` are skipped, without an error, if the current value differs from the first element. */
  lane: v.nullable(v.tuple([LANE_SCHEMA, LANE_SCHEMA])),
  preferences: v.nullable(v.tuple([PREFERENCES_SCHEMA, PREFERENCES_SCHEMA])),
});

export const LINE_UP_ROW_SCHEMA = v.object({
  /** The slot id. */
  id: ID_SCHEMA,
  /** `""` takes the next free default name, such as "Bowler 2". */
  name: v.string(),
  /** `null` is computed from the average if the outing has a handicap rule. */
  handicap: v.nullable(COUNT_SCHEMA),
  /** The team's name; `""` for no team. */
  team: v.string(),
  /** The outing's team that `team` names or renames; `null` finds or creates one by name. */
  teamId: v.nullable(ID_SCHEMA),
  ball: v.string(),
  left: v.boolean(),
  /** If true, a changed name renames the slot's person instead of replacing them. */
  renaming: v.boolean(),
});

export const SETUP_FORM_SCHEMA = v.object({ rows: v.array(LINE_UP_ROW_SCHEMA), details: OUTING_DETAILS_SCHEMA });

export const SETUP_REQUEST_SCHEMA = v.object({
  type: v.literal("setUp"),
  /** The form as it was opened. */
  from: SETUP_FORM_SCHEMA,
  /** The form as it was saved. */
  to: SETUP_FORM_SCHEMA,
  newOuting: v.boolean(),
  /** If true and a new outing starts, the outing that ends is marked as practice. */
  markEarlierAsPractice: v.optional(v.boolean()),
  /** If true, the game in progress is kept as it is and the form applies to the next game. */
  nextGame: v.boolean(),
});

/** The library validates the ball when the action is applied. */
export const BALL_SCHEMA = v.custom<BallInput>((value) => typeof value === "number" || typeof value === "object");

/** `line` and `other` are slot ids on the lane, and game ids on an earlier scoresheet. */
const FRAME_ENTRIES = { line: ID_SCHEMA, frame: POSITIVE_COUNT_SCHEMA };

export const EDIT_SCHEMA = v.variant("type", [
  v.object({ type: v.literal("bowl"), line: ID_SCHEMA, ball: v.union([v.string(), BALL_SCHEMA]) }),
  v.object({ type: v.picklist(["replace", "insert"]), ...FRAME_ENTRIES, balls: v.array(BALL_SCHEMA) }),
  v.object({ type: v.literal("remove"), ...FRAME_ENTRIES }),
  v.object({ type: v.picklist(["move", "swap"]), ...FRAME_ENTRIES, other: ID_SCHEMA }),
]);

/** The payloads that apply to the game in progress, and are rejected once the lane has moved to another game. */
export const LANE_PAYLOAD_SCHEMA = v.variant("type", [
  EDIT_SCHEMA,
  v.object({ type: v.literal("select"), line: ID_SCHEMA }),
  v.object({ type: v.literal("setLeft"), line: ID_SCHEMA, left: v.boolean() }),
  v.object({ type: v.picklist(["undo", "redo", "nextGame"]) }),
]);

export const PREFER_PAYLOAD_SCHEMA = v.object({
  type: v.literal("prefer"),
  preferences: v.object({
    deck: v.exactOptional(PREFERENCES_SCHEMA.entries.deck),
    totals: v.exactOptional(PREFERENCES_SCHEMA.entries.totals),
    theme: v.exactOptional(PREFERENCES_SCHEMA.entries.theme),
    handicap: v.exactOptional(HANDICAP_RULE_SCHEMA),
  }),
});

/** Resets the lane, for a window that could not read the stored lane and must not add balls to it. */
export const RESET_LANE_PAYLOAD_SCHEMA = v.object({ type: v.literal("startAfresh") });

export const ACTION_SCHEMA = v.object({
  id: ID_SCHEMA,
  time: TIMESTAMP_SCHEMA,
  /** The lane id that the dispatching window showed. */
  seen: v.string(),
  /** The payload. */
  intent: v.variant("type", [
    LANE_PAYLOAD_SCHEMA,
    SETUP_REQUEST_SCHEMA,
    PREFER_PAYLOAD_SCHEMA,
    RESET_LANE_PAYLOAD_SCHEMA,
    v.object({ type: v.literal("revise"), revision: CHANGE_SET_SCHEMA }),
  ]),
});
