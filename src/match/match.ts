import { Game } from "../game/game.js";
import { parseSavedObject } from "../game/json.js";
import type { Ball, BallInput, BallsInput } from "../game/types.js";
import { PinfallError } from "../rules/errors.js";
import { assertCount, createOptionError } from "../rules/options.js";
import type { RulesName } from "../rules/rule-sets.js";
import { resolveGameConfig, type GameOptions } from "../rules/game-config.js";
import {
  assertLineUpSize,
  toBowlerDetails,
  createLineUpEntry,
  resolveGame,
  hasLeftEarly,
  findNextBowler,
  type LineUpEntry,
} from "./line-up.js";
import { computePinsToPass, computePlace, findRivalIndex, rankSides } from "./sides.js";
import type { Bowler, BowlerDetails, BowlerInput, MatchJSON, Side } from "./types.js";

/** `private` is not enforced in JavaScript, so the constructor requires this token. */
const CONSTRUCTOR_TOKEN = Symbol();

/**
 * One game for all the bowlers on a lane. It is immutable: each operation returns a new match.
 * Create one with `Match.from`. Bowlers are identified by their index, from 0.
 *
 * @example
 * const match = Match.from([{ name: "Ana", handicap: 20 }, "Bo"]).roll("X").roll(7);
 * match.up; // 1: Bo is in mid-frame
 * match.bowlers[0].total; // 30
 */
export class Match {
  /** The name of its rule set. */
  readonly rules: RulesName;
  /** The number of frames in each finished game. */
  readonly frameCount: number;
  /** The index of the next bowler: one in mid-frame, else the one with the fewest frames. `null` when the match is over. */
  readonly up: number | null;
  /** Whether everyone has finished or left. */
  readonly complete: boolean;

  readonly #lineUp: readonly LineUpEntry[];
  readonly #previous: Match | undefined;
  #bowlers: readonly Bowler[] | undefined;
  #teams: readonly Side[] | undefined;

  private constructor(token: symbol, lineUp: readonly LineUpEntry[], previous?: Match) {
    if (token !== CONSTRUCTOR_TOKEN) {
      throw new PinfallError("bad-option", "Use Match.from(bowlers) instead of new Match().");
    }
    this.rules = lineUp[0]!.game.rules;
    this.frameCount = lineUp[0]!.game.frameCount;
    this.up = findNextBowler(lineUp);
    this.complete = this.up === null;
    this.#lineUp = lineUp;
    this.#previous = previous;
    Object.freeze(this);
  }

  /**
   * Creates a match.
   *
   * @param bowlers - Names or details, in turn order.
   * @param options - The rule set and the number of frames. By default, those of the first `Game` in `bowlers`.
   * @returns The match.
   * @throws {PinfallError} for an invalid bowler or ball, or games of different rule sets or lengths.
   */
  static from(bowlers: readonly BowlerInput[], options?: GameOptions): Match {
    assertLineUpSize(bowlers);
    const details = Array.from(bowlers, toBowlerDetails);
    const firstGame = details.map(({ game }) => game).find((game) => game instanceof Game);
    const { rules, frameCount } = resolveGameConfig(options === undefined ? firstGame : options);
    return new Match(
      CONSTRUCTOR_TOKEN,
      details.map((bowler) => createLineUpEntry(bowler, { rules, frameCount })),
    );
  }

  /**
   * Restores a match from `JSON.stringify(match)`, and validates every ball.
   *
   * @param value - The JSON text or the parsed object.
   * @returns The match, with an empty undo history.
   * @throws {PinfallError} if `value` is not a saved match, or a ball is impossible.
   */
  static fromJSON(value: unknown): Match {
    const { rules, frameCount, bowlers } = parseSavedObject<MatchJSON>(value, "Match", "bowlers");
    assertLineUpSize(bowlers);
    return Match.from(
      Array.from(bowlers, (bowler) => ({ ...bowler, game: Game.fromJSON(bowler?.game) })),
      { rules, frameCount },
    );
  }

  /** The bowlers in turn order, each with their game, their total with handicap, and their place. */
  get bowlers(): readonly Bowler[] {
    if (this.#bowlers) return this.#bowlers;
    const totals = this.#totals;
    const bowlers = this.#lineUp.map(({ name, handicap, team, game, left }, index) => {
      const total = totals[index]!;
      return Object.freeze({ name, handicap, team, game, left, total, place: computePlace(totals, total) });
    });
    return (this.#bowlers = Object.freeze(bowlers));
  }

  /** The teams in order of first appearance. */
  get teams(): readonly Side[] {
    return (this.#teams ??= rankSides(
      this.#lineUp.flatMap(({ team, handicap, game, left }) =>
        team === null ? [] : { name: team, scratch: game.total, handicap, max: left ? game.total : game.max },
      ),
    ));
  }

  /** The indexes of the bowlers who lead or have won. Bowlers who left before finishing are excluded. */
  get leaders(): number[] {
    const totals = this.bowlers.map((bowler) => (hasLeftEarly(bowler) ? -1 : bowler.total));
    const bestTotal = Math.max(0, ...totals);
    return [...totals.keys()].filter((index) => totals[index] === bestTotal);
  }

  get #totals(): number[] {
    return this.#lineUp.map(({ game, handicap }) => game.total + handicap);
  }

  /** Returns the totals that bowler `index` competes with. Other bowlers who left before finishing have `null`. */
  #getCompetingTotals(index: number): (number | null)[] {
    return this.#totals.map((total, secondIndex) =>
      secondIndex !== index && hasLeftEarly(this.#lineUp[secondIndex]!) ? null : total,
    );
  }

  /**
   * Adds one ball.
   *
   * @param ball - As for `Game.roll`.
   * @param index - The bowler; by default `up`.
   * @returns A new match.
   * @throws {PinfallError} if the ball is impossible or the match is over.
   */
  roll(ball: BallInput | string, index: number | null = this.up): Match {
    if (index === null) throw new PinfallError("game-over", "The match is over, so there is a ball too many.");
    return this.withGame(index, this.#getEntry(index).game.roll(ball));
  }

  /**
   * Replaces one bowler's game.
   *
   * @param index - The bowler.
   * @param game - A `Game` with the match's rule set and length, or its balls.
   * @returns A new match.
   * @throws {PinfallError} if `index` or `game` is invalid.
   */
  withGame(index: number, game: Game | BallsInput): Match {
    if (game === undefined) throw createOptionError("game must be a Game or its balls", game);
    const { name, handicap, team, left } = this.#getEntry(index);
    return new Match(
      CONSTRUCTOR_TOKEN,
      this.#lineUp.with(index, { name, handicap, team, game: resolveGame(game, this), left }),
      this,
    );
  }

  /**
   * Changes some details of one bowler, or adds a bowler.
   *
   * @param index - The bowler, or `bowlers.length` to add one.
   * @param changes - A new name, or the details to change.
   * @returns A new match.
   * @throws {PinfallError} if `index` or a detail is invalid.
   * @example
   * match.withBowler(0, { left: true }).withBowler(match.bowlers.length, "Cy");
   */
  withBowler(index: number, changes: string | Partial<BowlerDetails>): Match {
    const currentEntry = index === this.#lineUp.length ? undefined : this.#getEntry(index);
    const given = Object.entries(toBowlerDetails(changes as BowlerInput)).filter(([, value]) => value !== undefined);
    const entry = createLineUpEntry({ ...currentEntry, ...Object.fromEntries(given) } as BowlerDetails, this);
    const lineUp = this.#lineUp.toSpliced(index, 1, entry);
    assertLineUpSize(lineUp);
    return new Match(CONSTRUCTOR_TOKEN, lineUp, this);
  }

  /**
   * Exchanges a frame between two bowlers, as one undo step.
   *
   * @param frame - The frame number, from 1.
   * @param firstIndex - One bowler.
   * @param secondIndex - The other bowler.
   * @returns A new match.
   * @throws {PinfallError} if neither has reached `frame`, or either game would become impossible.
   */
  swapFrame(frame: number, firstIndex: number, secondIndex: number): Match {
    const [first, second] = this.#getTwoGames(firstIndex, secondIndex);
    assertCount(frame, "frame");
    if (frame > Math.max(first.frames.length, second.frames.length)) {
      throw new PinfallError("bad-option", `Frame ${frame} has not been reached.`);
    }
    const copyFrame = (from: Game, to: Game): Game =>
      frame > to.frames.length
        ? to.insertFrame(frame, getFrameBalls(from, frame))
        : to.withFrame(frame, getFrameBalls(from, frame));
    return this.withGame(firstIndex, copyFrame(second, first))
      .withGame(secondIndex, copyFrame(first, second))
      .#withPrevious(this);
  }

  /**
   * Moves a frame from one bowler to another, as one undo step.
   *
   * @param frame - The frame number in the source game, from 1.
   * @param from - The index of the bowler who loses the frame.
   * @param to - The index of the bowler who gets it.
   * @param targetFrame - Its number in the target game. By default `frame`, or that game's next frame if it is earlier.
   * @returns A new match.
   * @throws {PinfallError} if a frame has not been reached, or either game would become impossible.
   */
  moveFrame(frame: number, from: number, to: number, targetFrame?: number): Match {
    const [sourceGame, targetGame] = this.#getTwoGames(from, to);
    const matchWithoutFrame = this.withGame(from, sourceGame.withoutFrame(frame));
    const given = targetGame.insertFrame(
      targetFrame ?? Math.min(frame, targetGame.next?.frame ?? frame),
      getFrameBalls(sourceGame, frame),
    );
    return matchWithoutFrame.withGame(to, given).#withPrevious(this);
  }

  /** @returns The match before the last operation, or this match if there was none. */
  undo(): Match {
    return this.#previous ?? this;
  }

  /**
   * Finds the opponent with the highest total, ignoring bowlers who left before finishing.
   *
   * @param index - The bowler for whom to find the opponent.
   * @returns The opponent's index (the first in a tie), or `null` if there is no opponent.
   * @throws {PinfallError} `bad-option` if `index` is out of range.
   */
  rival(index: number): number | null {
    this.#getEntry(index);
    return findRivalIndex(this.#getCompetingTotals(index), index);
  }

  /**
   * Finds the easiest way for a bowler to pass the current total of their `rival`, including handicaps.
   *
   * @param index - The bowler.
   * @returns Pin counts as from `Game.needs`; `[]` if the bowler is ahead; `null` if the total is unreachable.
   * @throws {PinfallError} `bad-option` if `index` is out of range.
   */
  needs(index: number): number[] | null {
    const { game } = this.#getEntry(index);
    return game.needs(game.total + computePinsToPass(this.#getCompetingTotals(index), index));
  }

  /** @returns One line per bowler, such as `Ana: X 7/`. */
  toString(): string {
    return this.#lineUp.map(({ name, game }) => `${name}: ${String(game)}`.trimEnd()).join("\n");
  }

  /** @returns The data that `JSON.stringify` writes, and that `Match.fromJSON` restores. */
  toJSON(): MatchJSON {
    const { rules, frameCount, complete, up, teams } = this;
    const bowlers = this.bowlers.map((bowler) => ({ ...bowler, game: bowler.game.toJSON() }));
    return { rules, frameCount, complete, up, bowlers, teams };
  }

  #getEntry(index: number): LineUpEntry {
    const entry = typeof index === "number" ? this.#lineUp[index] : undefined;
    if (entry) return entry;
    throw createOptionError(`A bowler's index must be 0 to ${this.#lineUp.length - 1}`, index);
  }

  #getTwoGames(firstIndex: number, secondIndex: number): [Game, Game] {
    if (firstIndex === secondIndex) {
      throw new PinfallError("bad-option", `The two bowlers must be different, received index ${firstIndex} twice.`);
    }
    return [this.#getEntry(firstIndex).game, this.#getEntry(secondIndex).game];
  }

  /** Returns a copy of this match whose `undo` gives `previous`. */
  #withPrevious(previous: Match): Match {
    return new Match(CONSTRUCTOR_TOKEN, this.#lineUp, previous);
  }
}

function getFrameBalls(game: Game, frame: number): Ball[] {
  return game.balls.filter((ball) => ball.frame === frame);
}
