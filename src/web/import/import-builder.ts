// The state that the phases of applying a diff share: the user's choices, and the changes so far.
import { ChangeSetBuilder } from "../model/change-set-builder.js";
import { findTeamName, updateRecord, type ActionContext, type GameRecord, type Outing } from "../model/records.js";
import type { State } from "../model/state.js";
import { listRejectedMatches, type ChoiceGetter, type ImportDiff } from "./diff-items.js";
import type { GameMatch } from "./match-games.js";

export class ImportBuilder extends ChangeSetBuilder {
  /** The matches that the user chose to treat as different games. */
  readonly rejectedMatches: ReadonlySet<GameMatch>;
  #idCount = 0;

  constructor(
    state: State,
    readonly diff: ImportDiff,
    readonly getChoice: ChoiceGetter,
    readonly context: ActionContext,
  ) {
    super(state);
    this.rejectedMatches = listRejectedMatches(diff, getChoice);
  }

  generateId(): string {
    return `${this.context.id}-${this.#idCount++}`;
  }

  filterAccepted(matches: readonly GameMatch[]): GameMatch[] {
    return matches.filter((match) => !this.rejectedMatches.has(match));
  }

  /** Adds `changes` to the pending changes of a stored game, with the current time. */
  updateGame(stored: GameRecord, changes: Partial<GameRecord>): void {
    const { changed } = updateRecord(stored, {}, this.context.time);
    this.putGame(stored, { ...this.getGame(stored), ...changes, changed });
  }

  /** Like `updateGame`, but a backup's edit keeps its own time, so that restoring in reverse finds nothing newer. */
  updateMatchedGame({ incoming, stored }: GameMatch, changes: Partial<GameRecord>): void {
    const { changed } = incoming.game;
    if (this.diff.batch.kind !== "backup" || changed < stored.game.changed) this.updateGame(stored.game, changes);
    else this.putGame(stored.game, { ...this.getGame(stored.game), ...changes, changed });
  }

  /** Returns the id, in the outing `targetOutingId`, of the team that has the id `teamId` in `sourceOuting`. */
  resolveTeam(sourceOuting: Outing, teamId: string | null, targetOutingId: string): string | null {
    const storedOuting = sourceOuting.id === targetOutingId ? this.state.outings.get(targetOutingId) : undefined;
    const isSameTeam = storedOuting && findTeamName(storedOuting, teamId) !== "";
    return isSameTeam ? teamId : this.getOrCreateTeam(targetOutingId, findTeamName(sourceOuting, teamId));
  }
}
