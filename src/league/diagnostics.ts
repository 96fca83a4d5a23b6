import type { PlayedGame } from "../game/played-game.js";
import { PinfallError, quoteValue } from "../rules/errors.js";
import { getOrCompute } from "../util/collections.js";
import type { LeagueDiagnostic, LeagueRules } from "./types.js";

/** The season has invalid rows. Its code is `bad-file`. */
export class SeasonError extends PinfallError {
  constructor(
    /** In the order of the records. */
    readonly problems: readonly LeagueDiagnostic[],
  ) {
    const count = problems.length === 1 ? "1 problem" : `${problems.length} problems`;
    super("bad-file", `There are no standings while the season has ${count}.`);
  }
}

/** A league rule is invalid, or is required by the season and was not given. Its code is `bad-option`. */
export class LeagueRuleError extends PinfallError {
  constructor(
    readonly rule: keyof LeagueRules,
    message: string,
  ) {
    super("bad-option", message);
  }
}

/** The records name several events that overlap in weeks. Select one with `gameFilter({ event })`. */
export class OverlappingEventsError extends PinfallError {
  constructor(
    /** The name of every event in the records, in order of first occurrence. */
    readonly events: readonly string[],
  ) {
    const names = events.map(quoteValue).join(", ");
    super("bad-option", `The games belong to several events that overlap in weeks: ${names}.`);
  }
}

/** Collects problems or warnings about a list of records. */
export class DiagnosticCollector {
  readonly #records: readonly PlayedGame[];
  readonly #messagesByRecord = new Map<PlayedGame, string[]>();

  constructor(records: readonly PlayedGame[]) {
    this.#records = records;
  }

  add(record: PlayedGame, message: string): void {
    getOrCompute(this.#messagesByRecord, record, () => []).push(message);
  }

  /** Returns the diagnostics in record order. A message shared by several games of one row is returned once. */
  toArray(): LeagueDiagnostic[] {
    if (this.#messagesByRecord.size === 0) return [];
    const diagnostics = this.#records
      .filter((record) => this.#messagesByRecord.has(record))
      .flatMap((record) => {
        const { file = null, sheet = null, line = null } = record;
        return this.#messagesByRecord.get(record)!.map((message) => ({ file, sheet, line, message }));
      });
    return [...new Map(diagnostics.map((diagnostic) => [JSON.stringify(diagnostic), diagnostic])).values()];
  }

  /** Throws a `SeasonError` if anything was collected. */
  assertEmpty(): void {
    if (this.#messagesByRecord.size > 0) throw new SeasonError(this.toArray());
  }
}
