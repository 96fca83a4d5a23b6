// Builds a change set record by record, keeping game numbers unique within each series.
import { getOrCompute, groupBy } from "../../util/collections.js";
import { nameKey } from "../../index.js";
import { applyChangeSet, type Change, type ChangeSet } from "./change-set.js";
import { createPerson, indexPeopleByName } from "./people.js";
import { isDeepEqual, listOutingGames, type GameRecord, type Outing, type Person, type Team } from "./records.js";
import type { Lane, Preferences, State } from "./state.js";

/** An outing's teams, to which teams are added by name. */
export class TeamList {
  readonly teams: Team[];
  readonly #idsByName: Map<string, string>;
  readonly #ids: Set<string>;

  constructor(teams: readonly Team[] = []) {
    this.teams = [...teams];
    this.#idsByName = new Map(teams.map(({ id, name }) => [nameKey(name), id]));
    this.#ids = new Set(teams.map(({ id }) => id));
  }

  /**
   * Returns the id of the team `name`, adding it if necessary; `null` if `name` is empty. A new id is derived from the
   * name, so that two devices that create or migrate the same team agree on it. It does not follow renames.
   */
  getOrCreate(name: string): string | null {
    if (!name) return null;
    const key = nameKey(name);
    return getOrCompute(this.#idsByName, key, () => {
      let id = `team:${key}`;
      while (this.#ids.has(id)) id += "+";
      this.#ids.add(id);
      this.teams.push({ id, name });
      return id;
    });
  }
}

function isNumberUnchanged([before, after]: Change<GameRecord>): boolean {
  if (before?.deleted !== null || after?.deleted !== null) return false;
  return before.outing === after.outing && before.person === after.person && before.number === after.number;
}

/** Moves each game whose number is taken to the end of its series. Games that keep their number take precedence. */
function resolveNumberConflicts(state: State, changes: readonly Change<GameRecord>[]): Change<GameRecord>[] {
  const numbersByOuting = new Map<string, Map<string, Set<number>>>();
  const getUsedNumbers = ({ outing, person }: GameRecord): Set<number> => {
    const numbersByPerson = getOrCompute(numbersByOuting, outing, () => {
      const series = groupBy(listOutingGames(state, outing), (game) => game.person);
      return new Map([...series].map(([id, games]) => [id, new Set(games.map(({ number }) => number))]));
    });
    return getOrCompute(numbersByPerson, person, () => new Set());
  };

  const moves = changes.filter((change) => !isNumberUnchanged(change));
  for (const [before] of moves) if (before?.deleted === null) getUsedNumbers(before).delete(before.number);
  const conflicts = new Set<GameRecord>();
  for (const [, after] of moves) {
    if (after?.deleted !== null) continue;
    if (getUsedNumbers(after).has(after.number)) conflicts.add(after);
    else getUsedNumbers(after).add(after.number);
  }

  const maxNumbers = new Map<Set<number>, number>();
  return changes.map(([before, after]) => {
    if (!after || !conflicts.has(after)) return [before, after];
    const numbers = getUsedNumbers(after);
    const number = 1 + (maxNumbers.get(numbers) ?? [...numbers].reduce((a, b) => Math.max(a, b)));
    maxNumbers.set(numbers, number);
    return [before, { ...after, number }];
  });
}

export class ChangeSetBuilder {
  lane: Lane;
  preferences: Preferences;
  readonly #people = new Map<string, Change<Person>>();
  readonly #outings = new Map<string, Change<Outing>>();
  readonly #games = new Map<string, Change<GameRecord>>();
  #peopleByName: Map<string, Person> | undefined;
  /** By outing id. */
  readonly #teamLists = new Map<string, TeamList>();

  constructor(readonly state: State) {
    this.lane = state.lane;
    this.preferences = state.preferences;
  }

  build(): ChangeSet {
    const { lane, preferences } = this.state;
    const isChange = ([before, after]: Change<unknown>): boolean => !isDeepEqual(before, after);
    return {
      people: [...this.#people.values()].filter(isChange),
      outings: [...this.#outings.values()].filter(isChange),
      games: resolveNumberConflicts(this.state, [...this.#games.values()].filter(isChange)),
      lane: lane === this.lane ? null : [lane, this.lane],
      preferences: preferences === this.preferences ? null : [preferences, this.preferences],
    };
  }

  /** Returns the state with the changes applied. */
  apply(): State {
    return applyChangeSet(this.state, this.build());
  }

  /** Returns the person with any pending change. */
  getPerson(id: string): Person | undefined {
    return this.#people.get(id)?.[1] ?? this.state.people.get(id);
  }

  putPerson(person: Person): void {
    this.#people.set(person.id, [this.state.people.get(person.id) ?? null, person]);
  }

  /** Returns the id of the person whose current or former name is `name`, or of a new one with `newId`. */
  getOrCreatePerson(name: string, newId: string): string {
    return getOrCompute((this.#peopleByName ??= indexPeopleByName(this.state)), nameKey(name), () => {
      const person = createPerson(newId, name);
      this.putPerson(person);
      return person;
    }).id;
  }

  /** Has no effect if a game or the lane still refers to the person. */
  removePerson({ id }: Pick<Person, "id">): void {
    this.#people.set(id, [this.state.people.get(id) ?? null, null]);
  }

  /** Returns the outing with any pending change. */
  getOuting(id: string): Outing | undefined {
    return this.#outings.get(id)?.[1] ?? this.state.outings.get(id);
  }

  putOuting(outing: Outing): void {
    this.#outings.set(outing.id, [this.state.outings.get(outing.id) ?? null, outing]);
    this.#teamLists.delete(outing.id);
  }

  /** Has no effect if a game or the lane still refers to the outing. */
  removeOuting({ id }: Pick<Outing, "id">): void {
    this.#outings.set(id, [this.state.outings.get(id) ?? null, null]);
  }

  /** Returns the id of the outing's team named `name`, adding the team if necessary; `null` if `name` is empty. */
  getOrCreateTeam(outingId: string, name: string): string | null {
    if (!name) return null;
    const outing = this.getOuting(outingId)!;
    const teamList = getOrCompute(this.#teamLists, outingId, () => new TeamList(outing.teams));
    const teamId = teamList.getOrCreate(name);
    if (teamList.teams.length > outing.teams.length) {
      this.#outings.set(outingId, [this.state.outings.get(outingId) ?? null, { ...outing, teams: teamList.teams }]);
    }
    return teamId;
  }

  /** Returns the stored game `game` with any pending change. */
  getGame(game: GameRecord): GameRecord {
    return this.#games.get(game.id)?.[1] ?? game;
  }

  /** Adds (`before` is `null`), replaces or removes (`after` is `null`) a game. */
  putGame(before: GameRecord | null, after: GameRecord | null): void {
    this.#games.set((before ?? after)!.id, [before, after]);
  }
}
