// Builds the change set for a diff and the user's choices, in phases: people, outings, games, and the lane.
import type { ChangeSet } from "../model/change-set.js";
import { getLaneOuting } from "../model/lane.js";
import { EMPTY_LABELS, isDeepEqual, pickLabels, type ActionContext, type Entry } from "../model/records.js";
import { INITIAL_STATE, type ImportBatch, type State } from "../model/state.js";
import { OutingResolver } from "./apply-outings.js";
import { PersonResolver } from "./apply-people.js";
import { getGameChanges, haveSameId, type GameChanges } from "./compare.js";
import type { ChoiceGetter, ImportDiff, MatchedGameItem } from "./diff-items.js";
import { ImportBuilder } from "./import-builder.js";
import type { GameMatch } from "./match-games.js";

/** Returns whether a backup's line-up and preferences are restored too: only if nothing was set up or bowled. */
export function shouldRestoreLane(state: State, batch: ImportBatch): boolean {
  const { lineUp, outing } = state.lane;
  const personId = lineUp[0]!.person;
  return (
    batch.lane !== undefined &&
    isDeepEqual(lineUp, INITIAL_STATE.lane.lineUp) &&
    isDeepEqual(state.people.get(personId), INITIAL_STATE.people.get(personId)) &&
    isDeepEqual(pickLabels(getLaneOuting(state)), EMPTY_LABELS) &&
    !state.games.has(outing)
  );
}

function applyGameChanges(builder: ImportBuilder, match: GameMatch, { team, ...changes }: GameChanges): void {
  const { game, outing } = match.incoming;
  const outingId = builder.getGame(match.stored.game).outing;
  builder.updateMatchedGame(match, {
    ...changes,
    ...(team !== undefined && { teamId: builder.resolveTeam(outing, game.teamId, outingId) }),
    source: game.source,
  });
}

function applyMatchedGameItem(builder: ImportBuilder, { type, match, changes }: MatchedGameItem): void {
  // A game that a file or a link brings back from the bin keeps its own values.
  const isSameRecord = builder.diff.batch.kind === "backup" && haveSameId(match);
  if (type === "changed" || isSameRecord) applyGameChanges(builder, match, changes);
  if (type !== "changed") builder.updateMatchedGame(match, { deleted: match.incoming.game.deleted });
}

function updateStoredGames(builder: ImportBuilder): void {
  const { items, batch } = builder.diff;
  for (const item of items.filter((candidate) => builder.getChoice(candidate) === "take")) {
    if (item.type === "missing") {
      builder.updateGame(item.stored.game, { deleted: builder.context.time });
    } else if ("match" in item && !builder.rejectedMatches.has(item.match)) {
      applyMatchedGameItem(builder, item);
    } else if ("includesGameChanges" in item && item.includesGameChanges) {
      for (const match of builder.filterAccepted(item.matches)) {
        applyGameChanges(builder, match, getGameChanges(match, batch.kind));
      }
    }
  }
}

/** Stores the import key of every accepted match, so that step 1 finds it next time. This is not an edit. */
function updateImportKeys(builder: ImportBuilder): void {
  for (const { incoming, stored } of builder.filterAccepted(builder.diff.matches)) {
    const [incomingKey, storedKey] = [incoming.game.importKey, stored.game.importKey];
    const importKey = builder.diff.batch.kind === "file" ? incomingKey : (storedKey ?? incomingKey);
    if (!isDeepEqual(importKey, storedKey)) {
      builder.putGame(stored.game, { ...builder.getGame(stored.game), importKey });
    }
  }
}

function addNewGames(builder: ImportBuilder, people: PersonResolver, outings: OutingResolver): void {
  const addGame = ({ game, outing }: Entry, id: string, outingId: string): void => {
    const [person, teamId] = [
      people.getOrCreateTarget(game.person),
      builder.resolveTeam(outing, game.teamId, outingId),
    ];
    builder.putGame(null, { ...game, id, outing: outingId, person, teamId });
  };
  for (const match of builder.rejectedMatches) {
    const id = haveSameId(match) ? builder.generateId() : match.incoming.game.id;
    addGame(match.incoming, id, outings.getOrCreateSeparateTarget(match));
  }
  for (const item of builder.diff.items) {
    if (!("incoming" in item) || builder.getChoice(item) !== "take") continue;
    addGame(item.incoming, item.incoming.game.id, outings.getOrCreateTarget(item.incoming.outing, item.incoming));
  }
}

function restoreLane(builder: ImportBuilder, people: PersonResolver, outings: OutingResolver): void {
  const { batch } = builder.diff;
  const lane = batch.lane!;
  const personIds = new Set(lane.lineUp.map(({ person }) => people.getTargetId(person)));
  if (personIds.size < lane.lineUp.length) return;
  const outing = batch.outings.get(lane.outing);
  const outingId = outing ? outings.getOrCreateTarget(outing) : "";
  const lineUp = lane.lineUp.map((slot) => ({
    ...slot,
    person: people.getOrCreateTarget(slot.person),
    teamId: outing ? builder.resolveTeam(outing, slot.teamId, outingId) : null,
  }));
  builder.lane = { ...lane, id: builder.context.id, outing: outingId, lineUp };
  if (isDeepEqual(builder.preferences, INITIAL_STATE.preferences)) {
    builder.preferences = batch.preferences ?? builder.preferences;
  }
}

/** Returns the change set that applies `diff` to `state` with the choices of `getChoice`. */
export function buildImportChangeSet(
  state: State,
  diff: ImportDiff,
  getChoice: ChoiceGetter,
  context: ActionContext,
): ChangeSet {
  const builder = new ImportBuilder(state, diff, getChoice, context);
  const people = new PersonResolver(builder);
  const outings = new OutingResolver(builder, people);
  people.applyItems();
  outings.applyItems();
  updateStoredGames(builder);
  updateImportKeys(builder);
  addNewGames(builder, people, outings);
  if (shouldRestoreLane(state, diff.batch)) restoreLane(builder, people, outings);
  return builder.build();
}
