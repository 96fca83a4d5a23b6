// Applies the outing changes of a diff, and resolves the outing of each incoming game.
import { getOrCompute, groupBy } from "../../util/collections.js";
import { isSameOccasion } from "../model/corrections.js";
import { isSameKind, updateRecord, type Entry, type GameRecord, type Outing } from "../model/records.js";
import type { PersonResolver } from "./apply-people.js";
import { haveSameId, type OutingChanges } from "./compare.js";
import type { ImportBuilder } from "./import-builder.js";
import type { GameMatch } from "./match-games.js";

/** Limits the stored outings of one date that a new outing may join, which keeps the work linear. */
const MAX_JOIN_CANDIDATES = 16;

function getSeriesKey({ game }: Entry): string {
  return `${game.outing} ${game.person}`;
}

export class OutingResolver {
  /** The id of the outing that new games go to, by incoming outing. */
  readonly #targetIds = new Map<Outing, string>();
  /** The same for each incoming series that has a match, by `getSeriesKey`. It takes precedence. */
  readonly #targetIdsBySeries = new Map<string, string>();
  /** The ids of the outings that were created, by incoming outing. */
  readonly #copyIds = new Map<Outing, string>();
  /** The stored outings, by date, that no incoming outing has joined yet. */
  readonly #joinCandidates: Map<string | null, Outing[]>;
  readonly #matchedGames: ReadonlySet<GameRecord>;

  constructor(
    private readonly builder: ImportBuilder,
    private readonly people: PersonResolver,
  ) {
    this.#joinCandidates = groupBy(builder.state.outings.values(), ({ date }) => date ?? undefined);
    this.#matchedGames = new Set(builder.filterAccepted(builder.diff.matches).map(({ stored }) => stored.game));
  }

  applyItems(): void {
    const { builder } = this;
    const items = builder.diff.items.filter((item) => "includesGameChanges" in item);
    const itemMatches = new Set(items.flatMap(({ matches }) => matches));
    for (const match of builder.filterAccepted(builder.diff.matches)) {
      if (!itemMatches.has(match)) this.#setTarget(match.incoming, match.stored.outing.id);
    }
    for (const item of items) {
      const matches = builder.filterAccepted(item.matches);
      if (matches.length === 0) continue;
      const isTaken = builder.getChoice(item) === "take";
      const outingId = isTaken ? this.#applyChanges(item.changes, matches) : matches[0]!.stored.outing.id;
      // A game that was moved here must not draw the rest of its former outing after it.
      for (const match of matches) if (isTaken || !haveSameId(match)) this.#setTarget(match.incoming, outingId);
    }
  }

  /** Returns the id of the outing for an incoming game without a match, creating the outing if necessary. */
  getOrCreateTarget(outing: Outing, entry?: Entry): string {
    return (
      this.#findById(outing) ??
      (entry && this.#targetIdsBySeries.get(getSeriesKey(entry))) ??
      getOrCompute(this.#targetIds, outing, () => this.#findOutingToJoin(outing) ?? this.#copyOuting(outing))
    );
  }

  /** Returns the id of the outing for a rejected match: a separate one, unless a backup's id names the outing. */
  getOrCreateSeparateTarget(match: GameMatch): string {
    const { outing } = match.incoming;
    const outingId = (haveSameId(match) ? undefined : this.#findById(outing)) ?? this.#copyOuting(outing);
    this.#setTarget(match.incoming, outingId);
    return outingId;
  }

  /** The first target of an outing or series stays. */
  #setTarget(incoming: Entry, outingId: string): void {
    if (!isSameKind(this.builder.getOuting(outingId)!, incoming.outing)) return;
    getOrCompute(this.#targetIds, incoming.outing, () => outingId);
    getOrCompute(this.#targetIdsBySeries, getSeriesKey(incoming), () => outingId);
  }

  /** Returns the id of a backup's outing if it is stored, with the same kind of game. */
  #findById(outing: Outing): string | undefined {
    const { builder } = this;
    return builder.state.outings.has(outing.id) && isSameKind(builder.getOuting(outing.id)!, outing)
      ? outing.id
      : undefined;
  }

  #copyOuting(outing: Outing): string {
    const { builder } = this;
    return getOrCompute(this.#copyIds, outing, () => {
      const id = builder.state.outings.has(outing.id) ? builder.generateId() : outing.id;
      builder.putOuting({ ...outing, id });
      return id;
    });
  }

  /** For a file or a link, returns the latest outing of the same date and event in which the game numbers are free. */
  #findOutingToJoin(outing: Outing): string | undefined {
    const { builder } = this;
    const candidates = this.#joinCandidates.get(outing.date);
    if (!candidates || builder.diff.batch.kind === "backup") return undefined;
    const incomingGames = builder.diff.batch.games.get(outing.id)!;
    const usedKeys = new Set(incomingGames.map(({ person, number }) => `${this.people.getTargetId(person)} ${number}`));
    // The date alone does not show that someone else's link is from the same visit.
    const needsCommonPerson = builder.diff.batch.kind === "link" && outing.event === "";
    const personIds = new Set(incomingGames.map(({ person }) => this.people.getTargetId(person)));
    const canJoin = ({ id }: Outing): boolean =>
      (!needsCommonPerson || builder.state.games.get(id)?.some(({ person }) => personIds.has(person)) === true) &&
      isSameOccasion(builder.getOuting(id)!, outing) &&
      builder.state.games.get(id)?.every(({ person, number }) => !usedKeys.has(`${person} ${number}`)) === true;
    const target = candidates.slice(-MAX_JOIN_CANDIDATES).findLast(canJoin);
    if (target) candidates.splice(candidates.lastIndexOf(target), 1);
    return target?.id;
  }

  /**
   * Changes the stored outing of `matches` in place if that affects no other series, and otherwise moves their series.
   * Returns the id of the outing that has them afterwards.
   */
  #applyChanges(changes: OutingChanges, matches: readonly GameMatch[]): string {
    const { builder } = this;
    const [incomingOuting, storedOuting] = [matches[0]!.incoming.outing, matches[0]!.stored.outing];
    const keepsKind = isSameKind(incomingOuting, storedOuting);
    if (incomingOuting.id === storedOuting.id && keepsKind) {
      return this.#updateOuting(storedOuting, changes, incomingOuting.changed);
    }
    if (incomingOuting.id !== storedOuting.id && haveSameId(matches[0]!)) {
      // The other device moved exactly these games.
      const outingId = this.#findById(incomingOuting) ?? this.#copyOuting(incomingOuting);
      for (const match of matches) {
        this.#moveGame(match.stored.game, storedOuting, outingId);
        builder.updateMatchedGame(match, { number: match.incoming.game.number });
      }
      return outingId;
    }
    if (Object.keys(changes).length === 0) return storedOuting.id;

    // A series stays whole: its unmatched games move with it, provided that their balls stay valid.
    const matchedGames = new Set(matches.map(({ stored }) => stored.game));
    const personIds = new Set(matches.map(({ stored }) => stored.person.id));
    const storedGames = builder.state.games.get(storedOuting.id)!;
    const games = storedGames.filter(
      (game) => matchedGames.has(game) || (keepsKind && personIds.has(game.person) && !this.#matchedGames.has(game)),
    );
    const existingId = this.#targetIds.get(incomingOuting);
    if (!existingId && games.length === storedGames.length) return this.#updateOuting(storedOuting, changes);
    const outingId = existingId && existingId !== storedOuting.id ? existingId : this.#copyOuting(incomingOuting);
    for (const game of games) this.#moveGame(game, storedOuting, outingId);
    return outingId;
  }

  /** @param backupTime The modification time in a backup, which is kept if it is the later one. */
  #updateOuting(stored: Outing, changes: OutingChanges, backupTime = 0): string {
    const { builder } = this;
    const updated = updateRecord(builder.getOuting(stored.id)!, changes, builder.context.time);
    builder.putOuting(backupTime > stored.changed ? { ...updated, changed: backupTime } : updated);
    return stored.id;
  }

  #moveGame(game: GameRecord, storedOuting: Outing, outingId: string): void {
    const { builder } = this;
    builder.updateGame(game, { outing: outingId, teamId: builder.resolveTeam(storedOuting, game.teamId, outingId) });
    // An outing with a pending change is in use.
    if (builder.getOuting(storedOuting.id) === storedOuting) builder.removeOuting(storedOuting);
  }
}
