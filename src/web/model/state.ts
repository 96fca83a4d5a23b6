// The whole stored state: the records, the lane that refers to them, and the preferences.
import { createPerson, getDefaultName } from "./people.js";
import { DEFAULT_PREFERENCES } from "./preferences.js";
import { createRecords, type Records } from "./records.js";
import type { Infer, LANE_SCHEMA, LINE_UP_SLOT_SCHEMA, PREFERENCES_SCHEMA, UNDO_STEP_SCHEMA } from "./schemas.js";

export const MAX_BOWLERS = 10;

export type LineUpSlot = Infer<typeof LINE_UP_SLOT_SCHEMA>;
export type UndoStep = Infer<typeof UNDO_STEP_SCHEMA>;
/** The game in progress: its line-up, whose turn it is, and its undo stack. */
export type Lane = Infer<typeof LANE_SCHEMA>;
export type Preferences = Infer<typeof PREFERENCES_SCHEMA>;

export interface State extends Records {
  readonly lane: Lane;
  readonly preferences: Preferences;
  /** The ids of the latest actions, which makes replaying them idempotent. */
  readonly applied: readonly string[];
}

/** Records that come from outside the page, before they are matched with the stored ones. */
export interface ImportBatch extends Records {
  readonly kind: "backup" | "file" | "link";
  /** Only in a backup. */
  readonly lane?: Lane;
  /** Only in a backup. */
  readonly preferences?: Preferences;
  /** Only in a backup. The League screen validates this value. */
  readonly leagueSettings?: unknown;
}

export function createSlot(id: string, person: string): LineUpSlot {
  return { id, person, game: null, handicap: 0, typed: false, provisional: false, teamId: null, ball: "", left: false };
}

export const INITIAL_STATE: State = {
  ...createRecords([createPerson("1", getDefaultName(1))], [], []),
  lane: {
    id: "",
    outing: "",
    previousOuting: null,
    lineUp: [createSlot("1", "1")],
    up: null,
    active: 0,
    past: [],
    future: [],
  },
  preferences: DEFAULT_PREFERENCES,
  applied: [],
};

export function updateLane(state: State, changes: Partial<Lane>): State {
  return { ...state, lane: { ...state.lane, ...changes } };
}
