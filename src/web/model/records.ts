// The stored records (people, outings and games) and queries over them. Totals are always computed from the balls.
import { dequal } from "dequal/lite";
import { compareValues, getOrCompute, groupBy } from "../../util/collections.js";
import { fromTranscript, Game, nameKey, transcribe } from "../../index.js";
import { createActionError } from "./errors.js";
import type {
  GAME_SCHEMA,
  IMPORT_KEY_SCHEMA,
  Infer,
  LABELS_SCHEMA,
  OUTING_SCHEMA,
  PERSON_SCHEMA,
  SCORE_SCHEMA,
  TEAM_SCHEMA,
} from "./schemas.js";

/** Compares plain data by value, whatever the order of its keys. */
export const isDeepEqual = dequal;

export type Person = Infer<typeof PERSON_SCHEMA>;
export type Team = Infer<typeof TEAM_SCHEMA>;
export type Labels = Infer<typeof LABELS_SCHEMA>;
/** One visit to the lanes. A series is one person's games in one outing, ordered by game number. */
export type Outing = Infer<typeof OUTING_SCHEMA>;
export type Score = Infer<typeof SCORE_SCHEMA>;
export type ImportKey = Infer<typeof IMPORT_KEY_SCHEMA>;
export type GameRecord = Infer<typeof GAME_SCHEMA>;
export type GameKind = Pick<Outing, "rules" | "frameCount">;

export interface Records {
  readonly people: ReadonlyMap<string, Person>;
  readonly outings: ReadonlyMap<string, Outing>;
  /** Keyed by outing id. An outing without games has no key. */
  readonly games: ReadonlyMap<string, readonly GameRecord[]>;
}

/** A game joined with its outing and person. */
export interface Entry {
  readonly game: GameRecord;
  readonly outing: Outing;
  readonly person: Person;
}

/** An action's id and timestamp. New records derive their ids from `id`, so replaying an action is deterministic. */
export interface ActionContext {
  readonly id: string;
  readonly time: number;
}

export const EMPTY_LABELS: Labels = { event: "", practice: false, centre: "", lane: "", pattern: "", notes: "" };

export const EMPTY_OUTING: Outing = {
  id: "",
  date: null,
  week: null,
  ...EMPTY_LABELS,
  rules: "tenpin",
  handicapRule: null,
  frameCount: 10,
  teams: [],
  begun: 0,
  changed: 0,
};

export const EMPTY_GAME: GameRecord = {
  id: "",
  outing: "",
  person: "",
  teamId: null,
  number: 1,
  marks: "",
  leaves: "",
  total: null,
  handicap: 0,
  ball: "",
  left: false,
  source: null,
  importKey: null,
  changed: 0,
  deleted: null,
};

export function generateId(): string {
  // `crypto.randomUUID` is unavailable over plain HTTP.
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}

export function createActionContext(time = Date.now()): ActionContext {
  return { id: generateId(), time };
}

export function indexById<Item extends { readonly id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

export function createRecords(
  people: readonly Person[],
  outings: readonly Outing[],
  games: Iterable<GameRecord>,
): Records {
  return { people: indexById(people), outings: indexById(outings), games: groupBy(games, ({ outing }) => outing) };
}

/** Returns `record` with `changes` and a new modification time, which increases even if the clock went back. */
export function updateRecord<Item extends { readonly changed: number }>(
  record: Item,
  changes: NoInfer<Partial<Item>>,
  time: number,
): Item {
  return { ...record, ...changes, changed: Math.max(time, record.changed + 1) };
}

/** Returns the fields of `candidates` that differ from `current`. */
export function pickChangedFields<Fields extends object>(
  current: Fields,
  candidates: Partial<Fields>,
): Partial<Fields> {
  const changes = Object.entries(candidates).filter(
    ([key, value]) => !isDeepEqual(value, current[key as keyof Fields]),
  );
  return Object.fromEntries(changes) as Partial<Fields>;
}

export function pickLabels({ event, practice, centre, lane, pattern, notes }: Labels): Labels {
  return { event, practice, centre, lane, pattern, notes };
}

export function pickScore({ marks, leaves, total }: Score): Score {
  return { marks, leaves, total };
}

export function isSameKind(a: GameKind, b: GameKind): boolean {
  return a.rules === b.rules && a.frameCount === b.frameCount;
}

export function isSameName(a: string, b: string): boolean {
  return a === b || nameKey(a) === nameKey(b);
}

/** Returns whether the labels allow both outings to be one event. An empty event name matches any. */
export function haveCompatibleEvents(a: Pick<Labels, "event" | "practice">, b: Labels): boolean {
  return a.practice === b.practice && (!a.event || !b.event || isSameName(a.event, b.event));
}

const teamIndexes = new WeakMap<readonly Team[], Map<string, Team>>();

/** Returns the current name of `teamId` in `outing`, or `""` for no team. */
export function findTeamName({ teams }: Outing, teamId: string | null): string {
  return teamId === null ? "" : (getOrCompute(teamIndexes, teams, () => indexById(teams)).get(teamId)?.name ?? "");
}

export function getTeamName({ game, outing }: Entry): string {
  return findTeamName(outing, game.teamId);
}

/** Chronological comparator. Undated outings sort first. */
export function compareOutings(a: Outing, b: Outing): number {
  return compareValues(a.date ?? "", b.date ?? "") || a.begun - b.begun;
}

/** Returns the outing's games, excluding those in the bin. */
export function listOutingGames({ games }: Records, outingId: string): GameRecord[] {
  return games.get(outingId)?.filter(({ deleted }) => deleted === null) ?? [];
}

/** Returns the outing's entries by game number, including those in the bin. */
export function listOutingEntries({ people, games }: Records, outing: Outing): Entry[] {
  return (games.get(outing.id) ?? [])
    .map((game) => ({ game, outing, person: people.get(game.person)! }))
    .sort((a, b) => a.game.number - b.game.number);
}

/** Returns all entries in chronological order, including those in the bin. */
export function listEntries(records: Records): Entry[] {
  return [...records.outings.values()].sort(compareOutings).flatMap((outing) => listOutingEntries(records, outing));
}

/** Returns false for a game in the bin. */
export function isActiveEntry({ game }: Entry): boolean {
  return game.deleted === null;
}

const parsedGames = new WeakMap<Score, Game>();

/** Parses the balls of `score`. The result is cached for the lifetime of the record. */
export function parseStoredGame(score: Score, kind: GameKind): Game {
  let game = parsedGames.get(score);
  if (!game || !isSameKind(game, kind)) {
    const { rules, frameCount } = kind;
    game = fromTranscript({ marks: score.marks, leaves: score.leaves }, { rules, frameCount });
    parsedGames.set(score, game);
  }
  return game;
}

export function createEmptyGame({ rules, frameCount }: GameKind): Game {
  return Game.from([], { rules, frameCount });
}

export function toScore(game: Game): Score {
  return { ...transcribe(game), total: null };
}

/** Returns the scratch total, or `null` if the game is unfinished. */
export function getFinalScore({ game, outing }: Pick<Entry, "game" | "outing">): number | null {
  if (game.total !== null) return game.total;
  const { complete, total } = parseStoredGame(game, outing);
  return complete ? total : null;
}

/** @throws {PinfallError} unless `score` has either legal balls or a reachable total. */
export function assertValidScore(score: Score, kind: GameKind): void {
  const isValid =
    score.total === null
      ? parseStoredGame(score, kind).frames.length > 0
      : score.marks === "" && score.leaves === "" && score.total <= createEmptyGame(kind).max;
  if (!isValid) throw createActionError("It has neither balls nor a possible total.");
}
