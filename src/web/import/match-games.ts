// Matches incoming games with stored games, one to one, in three steps:
//
// 1. by id or by import key;
// 2. by person, date and game number;
// 3. by an identical series of the same person on another date, or of another name on the same date.
//
// Only an id is proof. Two files without dates have the same import keys, and two sessions of one day have the same
// game numbers. So each step proposes pairs of games, and the pairs of two outings are accepted or rejected together,
// by how many of their scores agree.
import { getOrCompute, groupBy } from "../../util/collections.js";
import { nameKey } from "../../index.js";
import { isActiveEntry, isSameKind, type Entry, type Outing, type Person } from "../model/records.js";
import {
  alignSeries,
  createProposal,
  createProposals,
  getScoreKey,
  groupIntoSeries,
  haveSameDate,
  haveSameSource,
  isSameEvent,
  isSameOuting,
  MIN_AGREEMENT,
  type GamePair,
  type Proposal,
  type Series,
} from "./proposals.js";

/** Limits the candidates for one game or series, which keeps the work linear in the number of games. */
const MAX_CANDIDATES = 16;
/** Fewer equal scores under another date or name can be a coincidence, and need other evidence. */
const MIN_IDENTIFYING_GAMES = 3;
/** Roughly the probability that two unrelated games have the same score. */
const EQUAL_SCORE_PROBABILITY = 1 / 80;
/** Step 3 rejects equal scores that have a higher probability of being a coincidence. */
const MAX_COINCIDENCE_PROBABILITY = 0.015;
/** The same limit for games that are missing from a new version of their file, and so have probably moved. */
const MAX_COINCIDENCE_PROBABILITY_IN_REIMPORT = 0.25;

export interface GameMatch extends GamePair {
  /** True if only the person, date and game number agree, so that the games may be from two sessions. */
  readonly isUncertain: boolean;
}

export interface MatchResult {
  readonly matches: readonly GameMatch[];
  /** Stored people who were identified by a series in step 3, by incoming person id. */
  readonly aliases: ReadonlyMap<string, Person>;
  /** The names of the stored files that share a game with the batch, which is therefore a newer version of them. */
  readonly reimportedSources: ReadonlySet<string | null>;
}

function getSeriesKey(series: Series): string {
  return series.map(getScoreKey).join();
}

function getDateKey({ date, week }: Outing): string {
  return date ?? `week ${week}`;
}

/** Returns the same key for 03-04 and 04-03, because a file's date order is an answer that the user can change. */
function normalizeDateOrder(date: string | null): string {
  const [year, ...monthAndDay] = date?.split("-") ?? [];
  return `${year} ${monthAndDay.sort().join()}`;
}

function splitIntoWords(name: string): string[] {
  return nameKey(name)
    .split(/[\s,.]+/)
    .filter(Boolean);
}

/** Returns whether one name has all the words of the other, as "Silva, Ana" has those of "Ana". */
function haveSimilarNames({ incoming, stored }: GamePair): boolean {
  const [shorter, longer] = [incoming, stored]
    .map(({ person }) => splitIntoWords(person.name))
    .sort((a, b) => a.length - b.length);
  return shorter!.length > 0 && shorter!.every((word) => longer!.includes(word));
}

/** Returns how many equal scores it is worth that the batch may be a corrected version of the stored game's file. */
function countSourceEvidence(pair: GamePair): number {
  const { incoming, stored } = pair;
  if (haveSameDate(pair)) return haveSameSource(pair) ? 2 : 0;
  const areBothFromFiles = incoming.game.source !== null && stored.game.source !== null;
  return haveSameSource(pair) || (areBothFromFiles && incoming.outing.date !== stored.outing.date) ? 1 : 0;
}

class GameMatcher implements MatchResult {
  readonly matches: GameMatch[] = [];
  readonly aliases = new Map<string, Person>();
  readonly reimportedSources = new Set<string | null>();
  readonly #matched = new Set<Entry>();
  /** Rejected proposals of steps 1 and 2, which `matchRemainingByNumber` reconsiders. */
  readonly #rejected: Proposal[] = [];

  constructor(
    private readonly incomingEntries: readonly Entry[],
    private readonly storedEntries: readonly Entry[],
    private readonly people: ReadonlyMap<string, Person>,
  ) {}

  /** Returns the id of the stored person of an incoming game, if there is one. */
  #findPersonId({ person }: Entry): string | undefined {
    return (this.people.get(person.id) ?? this.aliases.get(person.id))?.id;
  }

  #listUnmatched(entries: readonly Entry[]): Entry[] {
    return entries.filter((entry) => !this.#matched.has(entry));
  }

  #addMatch({ incoming, stored }: GamePair, isUncertain = false): void {
    if (this.#matched.has(incoming) || this.#matched.has(stored)) return;
    this.#matched.add(incoming).add(stored);
    this.matches.push({ incoming, stored, isUncertain });
    const { source } = stored.game;
    if (source !== null && incoming.game.source !== null && !isUncertain) this.reimportedSources.add(source);
  }

  /** Evaluates each proposal without the games that a better one has taken. Returns the rejected proposals. */
  #evaluate(
    proposals: readonly Proposal[],
    isAccepted: (proposal: Proposal) => boolean,
    isUncertain = false,
  ): Proposal[] {
    return proposals.filter(({ pairs }) => {
      const freePairs = pairs.filter(
        ({ incoming, stored }) => !this.#matched.has(incoming) && !this.#matched.has(stored),
      );
      if (freePairs.length === 0) return false;
      if (!isAccepted(createProposal(freePairs))) return true;
      for (const pair of freePairs) this.#addMatch(pair, isUncertain);
      return false;
    });
  }

  #evaluateSameDate(pairs: readonly GamePair[]): void {
    for (const proposal of this.#evaluate(createProposals(pairs), isSameOuting)) this.#rejected.push(proposal);
  }

  /** Returns each pair of an incoming and a stored series, both unmatched, that share a key. */
  #findSeriesPairs(listKeys: (series: Series, personId: string | undefined) => string[]): [Series, Series][] {
    const incomingSeries = groupIntoSeries(this.#listUnmatched(this.incomingEntries));
    if (incomingSeries.length === 0) return [];
    const index = new Map<string, Series[]>();
    for (const series of groupIntoSeries(this.#listUnmatched(this.storedEntries))) {
      // The other side may or may not have the games that are in the bin here.
      const variants = [series, series.filter(isActiveEntry)].slice(0, series.every(isActiveEntry) ? 1 : 2);
      const keys = variants.flatMap((variant) => (variant[0] ? listKeys(variant, variant[0].person.id) : []));
      for (const key of new Set(keys)) getOrCompute(index, key, () => []).push(series);
    }
    return incomingSeries.flatMap((series) => {
      const keys = listKeys(series, this.#findPersonId(series[0]!));
      const candidates = new Set(keys.flatMap((key) => index.get(key)?.slice(-MAX_CANDIDATES) ?? []));
      return [...candidates].map((candidate): [Series, Series] => [series, candidate]);
    });
  }

  /**
   * Returns a test of whether the equal scores of a proposal identify its games although the date or the name differs.
   * The more pairs were searched, the more equal scores it takes.
   *
   * @param identicalPairs The pairs of identical series. If most incoming series have one, that is no coincidence.
   * @param getUnit Returns the key of what is compared: an outing or a series.
   * @param getScope Returns a key that two units must share to be compared.
   */
  #createIdentityTest(
    identicalPairs: readonly (readonly [Series, Series])[],
    getUnit: (entry: Entry) => string,
    getScope: (entry: Entry) => string,
  ): (proposal: Proposal) => boolean {
    const countUnits = (entries: readonly Entry[]): ((entry: Entry) => number) => {
      const counts = new Map(
        [...groupBy(entries, getScope)].map(([scope, group]) => [scope, new Set(group.map(getUnit)).size]),
      );
      return (entry) => counts.get(getScope(entry)) ?? 1;
    };
    const reimportedSources = new Set(this.reimportedSources);
    const storedEntries = this.#listUnmatched(this.storedEntries);
    const countIncoming = countUnits(this.#listUnmatched(this.incomingEntries));
    const countIdentical = countUnits(identicalPairs.map(([series]) => series[0]!));
    const countStored = countUnits(storedEntries);
    const countReimported = countUnits(storedEntries.filter(({ game }) => reimportedSources.has(game.source)));

    return ({ pairs, equalCount }) => {
      const pair = pairs[0]!;
      const { incoming, stored } = pair;
      const probability = (EQUAL_SCORE_PROBABILITY ** equalCount * countIncoming(incoming)) / countIdentical(incoming);
      if (reimportedSources.has(stored.game.source)) {
        return probability * countReimported(stored) <= MAX_COINCIDENCE_PROBABILITY_IN_REIMPORT;
      }
      const evidenceCount = equalCount + countSourceEvidence(pair);
      return evidenceCount >= MIN_IDENTIFYING_GAMES && probability * countStored(stored) <= MAX_COINCIDENCE_PROBABILITY;
    };
  }

  /** Step 1, for backups and links. */
  matchById(): void {
    const storedById = new Map<string, Entry>();
    for (const entry of this.storedEntries) storedById.set(entry.game.id, entry);
    for (const incoming of this.incomingEntries) {
      const stored = storedById.get(incoming.game.id);
      if (stored) this.#addMatch({ incoming, stored });
    }
  }

  /** Step 1, for games that came from a file. A file without names takes the person that the user chose. */
  matchByImportKey(): void {
    const getKey = ({ game: { importKey: key } }: Entry, personId: string | undefined): string | undefined =>
      key
        ? [normalizeDateOrder(key.date), key.week, key.seriesIndex, key.number, nameKey(key.bowler) || personId].join()
        : undefined;
    const index = groupBy(this.#listUnmatched(this.storedEntries), (entry) => getKey(entry, entry.person.id));
    const pairs = this.#listUnmatched(this.incomingEntries).flatMap((incoming) => {
      const candidates = index.get(getKey(incoming, this.#findPersonId(incoming)) ?? "") ?? [];
      return candidates.slice(-MAX_CANDIDATES).map((stored) => ({ incoming, stored }));
    });
    this.#evaluateSameDate(pairs);
  }

  /** Step 2. */
  matchByPersonAndDate(): void {
    const seriesPairs = this.#findSeriesPairs(([first], personId) => [`${personId} ${getDateKey(first!.outing)}`]);
    this.#evaluateSameDate(seriesPairs.flatMap((pair) => alignSeries(...pair)));
  }

  /** Step 3, for another name on the same date. A similar name needs only half of its scores to agree. */
  matchByOtherName(): void {
    const seriesPairs = this.#findSeriesPairs((series) => {
      const { outing, person } = series[0]!;
      return [getSeriesKey(series), ...splitIntoWords(person.name)].map((part) => `${getDateKey(outing)} ${part}`);
    });
    if (seriesPairs.length === 0) return;
    const isIdentified = this.#createIdentityTest(
      seriesPairs.filter(([incoming, stored]) => getSeriesKey(incoming) === getSeriesKey(stored)),
      ({ game }) => `${game.outing} ${game.person}`,
      ({ outing }) => getDateKey(outing),
    );
    const namedPeople = new Set(this.people.values());
    const isAccepted = (proposal: Proposal): boolean => {
      const pair = proposal.pairs[0]!;
      const { incoming, stored } = pair;
      const personId = this.#findPersonId(incoming);
      if (personId === stored.person.id || !isSameKind(incoming.outing, stored.outing)) return false;
      const canBeAlias = personId === undefined && !namedPeople.has(stored.person);
      const isSimilar =
        canBeAlias && haveSameDate(pair) && haveSimilarNames(pair) && proposal.agreement >= MIN_AGREEMENT;
      if (!isSimilar && !(proposal.agreement === 1 && isIdentified(proposal))) return false;
      if (canBeAlias) {
        this.aliases.set(incoming.person.id, stored.person);
        namedPeople.add(stored.person);
      }
      return true;
    };
    const proposals = seriesPairs.map((pair) => createProposal(alignSeries(...pair)));
    this.#evaluate(
      proposals.sort((a, b) => b.equalCount - a.equalCount),
      isAccepted,
    );
  }

  /** Step 3, for the same person on another date. An identical series identifies the other series of its outing too. */
  matchByOtherDate(): void {
    const seriesPairs = this.#findSeriesPairs((series, personId) => [`${personId} ${getSeriesKey(series)}`]);
    if (seriesPairs.length === 0) return;
    const isIdentified = this.#createIdentityTest(
      seriesPairs,
      ({ outing }) => outing.id,
      () => "",
    );
    const incomingByOuting = groupBy(this.incomingEntries, ({ outing }) => outing);
    const storedByOuting = groupBy(this.storedEntries, ({ outing }) => outing);
    const pairs = createProposals(seriesPairs.flatMap((pair) => alignSeries(...pair))).flatMap((identical) => {
      const { incoming, stored } = identical.pairs[0]!;
      const [incomingGames, storedGames] = [incomingByOuting.get(incoming.outing)!, storedByOuting.get(stored.outing)!];
      // In large outings, a few single scores are equal by chance.
      const isEnough = identical.equalCount >= Math.min(incomingGames.length, storedGames.length) * MIN_AGREEMENT;
      const hasLongSeries = groupIntoSeries(identical.pairs.map((pair) => pair.incoming)).some(
        ({ length }) => length >= MIN_IDENTIFYING_GAMES,
      );
      if (!isEnough && !hasLongSeries) return [];
      const storedSeries = groupBy(this.#listUnmatched(storedGames), ({ person }) => person.id);
      return groupIntoSeries(this.#listUnmatched(incomingGames)).flatMap((series) => {
        const candidate = storedSeries.get(this.#findPersonId(series[0]!) ?? "");
        return candidate ? alignSeries(series, candidate) : [];
      });
    });
    this.#evaluate(createProposals(pairs), (proposal) => proposal.agreement >= MIN_AGREEMENT && isIdentified(proposal));
  }

  /** Accepts, as uncertain, the pairs of steps 1 and 2 that have the same date and event but other scores. */
  matchRemainingByNumber(): void {
    const isPossible = ({ pairs }: Proposal): boolean =>
      isSameEvent(pairs[0]!) && pairs.some(({ incoming }) => isActiveEntry(incoming));
    this.#evaluate(this.#rejected, isPossible, true);
  }
}

/**
 * @param people The stored person of each incoming person that has one, by incoming person id.
 * @param byIdOnly If true, only ids match. A migration uses this, because no user reviews its result.
 */
export function matchGames(
  incomingEntries: readonly Entry[],
  storedEntries: readonly Entry[],
  people: ReadonlyMap<string, Person>,
  byIdOnly = false,
): MatchResult {
  const matcher = new GameMatcher(incomingEntries, storedEntries, people);
  matcher.matchById();
  if (byIdOnly || storedEntries.length === 0) return matcher;
  matcher.matchByImportKey();
  matcher.matchByPersonAndDate();
  matcher.matchByOtherName();
  // The other games of a person who was just identified can now match by date.
  if (matcher.aliases.size > 0) matcher.matchByPersonAndDate();
  matcher.matchByOtherDate();
  matcher.matchRemainingByNumber();
  return matcher;
}
