// Replays the unsaved actions of a format 2 window. Each is converted to format 3 against the state that precedes it.
import * as v from "valibot";
import { attempt, PinfallError } from "../../../index.js";
import { applyAction, type ActionPayload } from "../../model/actions.js";
import type { ChangeSet } from "../../model/change-set.js";
import { ChangeSetBuilder } from "../../model/change-set-builder.js";
import { createConflictError } from "../../model/errors.js";
import { isDeepEqual, pickScore } from "../../model/records.js";
import {
  ACTION_SCHEMA,
  CHANGE_SET_SCHEMA,
  createChangeSchema,
  LANE_PAYLOAD_SCHEMA,
  LINE_UP_ROW_SCHEMA,
  PREFER_PAYLOAD_SCHEMA,
  RESET_LANE_PAYLOAD_SCHEMA,
  SETUP_FORM_SCHEMA,
  SETUP_REQUEST_SCHEMA,
  type Infer,
} from "../../model/schemas.js";
import type { State } from "../../model/state.js";
import { parseValidItems } from "../validation.js";
import {
  migrateGame,
  migrateLane,
  migrateOuting,
  VERSION_2_GAME_SCHEMA,
  VERSION_2_LANE_SCHEMA,
  VERSION_2_OUTING_SCHEMA,
  VERSION_2_PERSON_SCHEMA,
} from "./records.js";

const FORM_SCHEMA = v.object({
  ...SETUP_FORM_SCHEMA.entries,
  rows: v.array(v.object({ ...LINE_UP_ROW_SCHEMA.entries, teamId: v.optional(v.null(), null) })),
});

const VERSION_2_CHANGE_SET_SCHEMA = v.object({
  people: v.array(createChangeSchema(VERSION_2_PERSON_SCHEMA)),
  outings: v.array(createChangeSchema(VERSION_2_OUTING_SCHEMA)),
  games: v.array(createChangeSchema(VERSION_2_GAME_SCHEMA)),
  lane: v.nullable(v.tuple([VERSION_2_LANE_SCHEMA, VERSION_2_LANE_SCHEMA])),
  preferences: CHANGE_SET_SCHEMA.entries.preferences,
});

const VERSION_2_ACTION_SCHEMA = v.object({
  ...ACTION_SCHEMA.entries,
  intent: v.variant("type", [
    LANE_PAYLOAD_SCHEMA,
    PREFER_PAYLOAD_SCHEMA,
    RESET_LANE_PAYLOAD_SCHEMA,
    v.object({ ...SETUP_REQUEST_SCHEMA.entries, from: FORM_SCHEMA, to: FORM_SCHEMA }),
    v.object({ type: v.literal("revise"), revision: VERSION_2_CHANGE_SET_SCHEMA }),
  ]),
});

/** @throws {PinfallError} if a game that `changeSet` replaces is missing or has another score. */
function migrateChangeSet(state: State, changeSet: Infer<typeof VERSION_2_CHANGE_SET_SCHEMA>, time: number): ChangeSet {
  const builder = new ChangeSetBuilder(state);
  for (const [before, after] of changeSet.people) {
    if (after) builder.putPerson({ ...after, changed: before && before.name !== after.name ? time : 0 });
    else builder.removePerson(before!);
  }
  for (const [before, after] of changeSet.outings) {
    if (after) builder.putOuting(migrateOuting(after, state.outings.get(after.id)?.teams ?? []));
    else builder.removeOuting(before!);
  }
  if (changeSet.lane?.[0].id === state.lane.id) builder.lane = migrateLane(builder, changeSet.lane[1]);
  for (const [before, after] of changeSet.games) {
    const current = before && state.games.get(before.outing)?.find(({ id }) => id === before.id);
    if (before && !(current && isDeepEqual(pickScore(current), pickScore(before)))) throw createConflictError();
    const preserved = current && { left: current.left, importKey: current.importKey };
    builder.putGame(current ?? null, after && { ...migrateGame(builder, after), ...preserved });
  }
  return { ...builder.build(), preferences: changeSet.preferences };
}

/** Returns `initialState` after the valid actions among `values`. Actions that fail are skipped. */
export function replayVersion2Journal(initialState: State, values: readonly unknown[]): State {
  const actions = parseValidItems(VERSION_2_ACTION_SCHEMA, values).sort((a, b) => a.time - b.time);
  return actions.reduce((state, { intent: payload, ...action }) => {
    const migratePayload = (): ActionPayload =>
      payload.type === "revise"
        ? { ...payload, revision: migrateChangeSet(state, payload.revision, action.time) }
        : payload;
    const next = attempt(() => applyAction(state, { ...action, intent: migratePayload() }));
    return next instanceof PinfallError ? state : next;
  }, initialState);
}
