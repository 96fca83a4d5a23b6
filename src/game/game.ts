import { formatBalls } from "../notation/format.js";
import { PinfallError, quoteValue } from "../rules/errors.js";
import { countStartedFrames, createBallError } from "../rules/position.js";
import type { RulesName } from "../rules/rule-sets.js";
import { createOptionError } from "../rules/options.js";
import { resolveGameConfig, type GameOptions, type GameConfig } from "../rules/game-config.js";
import { createExtraBallError } from "../rules/ball-list.js";
import { scoreByBall } from "./by-ball.js";
import { scoreByFrame } from "./by-frame.js";
import { createHistory, listDeliveries, truncateToFrames, removeLastBall, type History } from "./history.js";
import { appendBalls, appendBall } from "./input.js";
import { computeMaxRemainingPoints, findEasiestFinish, describeNextBall } from "./projection.js";
import { parseSavedObject } from "./json.js";
import type { Ball, BallInput, BallsInput, Frame, GameJSON, NextBall } from "./types.js";

/**
 * A legal game of bowling, finished or not. It is immutable: `roll`, `undo` and `withFrame` return a new game.
 * Create one with `Game.from`. An impossible ball throws a `PinfallError`.
 *
 * @example
 * const game = Game.from("X X").roll(4);
 * game.total; // 42
 * game.max; // 274
 */
export class Game {
  /** The name of its rule set. */
  readonly rules: RulesName;
  /** The number of frames in the finished game. */
  readonly frameCount: number;
  /** The current score: every ball so far, including the bonuses that it has added to earlier frames. */
  readonly total: number;
  /** Whether the last ball has been bowled. */
  readonly complete: boolean;

  readonly #history: History;
  #frames: readonly Frame[] | undefined;
  #balls: readonly Ball[] | undefined;

  private constructor(rules: RulesName, frameCount: number, history: History) {
    if (history === undefined) throw new PinfallError("bad-option", "Use Game.from(balls) instead of new Game().");
    this.rules = rules;
    this.frameCount = frameCount;
    this.total = history.total;
    this.complete = history.lane.isGameOver;
    this.#history = history;
    Object.freeze(this);
  }

  /**
   * Creates a game.
   *
   * @param balls - Text in any notation, or an array of balls or of frames. By default, no balls.
   * @param options - The rule set and the number of frames.
   * @returns The game, finished or not.
   * @throws {PinfallError} if a ball is impossible or unreadable, or an option is invalid.
   * @example
   * Game.from("X 7/ 9-");
   * Game.from(["X", "7/", "9-"]);
   * Game.from([[8, 1], [10], [5, 5]]);
   * Game.from([10, { standing: [7, 10] }, 1], { rules: "tenpin", frameCount: 10 });
   */
  static from(balls: BallsInput = [], options?: GameOptions): Game {
    const { rules, frameCount, start } = resolveGameConfig(options);
    return new Game(rules, frameCount, appendBalls(createHistory(start), frameCount, balls));
  }

  /**
   * Restores a game from `JSON.stringify(game)`. The balls are validated, and the scores are recomputed.
   *
   * @param value - The JSON text or the parsed object.
   * @returns The game.
   * @throws {PinfallError} if `value` is not a saved game, or a ball is impossible.
   */
  static fromJSON(value: unknown): Game {
    const { rules, frameCount, balls } = parseSavedObject<GameJSON>(value, "Game", "balls");
    return Game.from(balls, { rules, frameCount });
  }

  /** @internal Creates a game from balls that are already validated. */
  static fromHistory(history: History, { rules, frameCount }: GameConfig): Game {
    return new Game(rules, frameCount, history);
  }

  /** The frames started so far. A frame's `score` is `null` until its bonus balls are bowled. */
  get frames(): readonly Frame[] {
    return (this.#frames ??= scoreByFrame(this.#history));
  }

  /** The balls so far, each with its multiplier and the total after it. */
  get balls(): readonly Ball[] {
    return (this.#balls ??= scoreByBall(this.#history));
  }

  /** The next ball and its legal pin counts; `null` when the game is over. */
  get next(): NextBall | null {
    return describeNextBall(this.#history, this.frameCount);
  }

  /** The maximum final score that is still possible. */
  get max(): number {
    return this.total + computeMaxRemainingPoints(this.#history.lane, this.#framesLeft);
  }

  /** @internal */
  get history(): History {
    return this.#history;
  }

  get #framesLeft(): number {
    return this.frameCount - this.#history.frame + 1;
  }

  /**
   * Adds one ball.
   *
   * @param ball - A pin count, details such as `{ standing: [7] }`, or one mark such as `"/"`.
   * @returns A new game.
   * @throws {PinfallError} if the ball is impossible or the game is over.
   */
  roll(ball: BallInput | string): Game {
    return this.#withHistory(appendBall(this.#history, this.frameCount, ball));
  }

  /**
   * Removes the last ball.
   *
   * @returns A new game. An empty game stays empty.
   */
  undo(): Game {
    return this.#withHistory(removeLastBall(this.#history));
  }

  /**
   * Replaces one frame, and leaves the others unchanged.
   *
   * @param frame - The frame number, from 1.
   * @param balls - A whole frame. It may be unfinished if `frame` is the last one started.
   * @returns A new game.
   * @throws {PinfallError} if `frame` has not been started, or `balls` is not one legal frame.
   * @example
   * String(Game.from("X 7/ 9-").withFrame(1, "81")); // "81 7/ 9-"
   */
  withFrame(frame: number, balls: BallsInput): Game {
    this.#assertFrameReached(frame, countStartedFrames(this.#history));
    return this.#splice(frame, balls, frame + 1);
  }

  /**
   * Inserts a frame. The numbers of later frames increase by one.
   *
   * @param frame - The number of the new frame, from 1.
   * @param balls - A whole frame.
   * @returns A new game.
   * @throws {PinfallError} `game-over` if the last frame has been started; also if `frame` or `balls` is invalid.
   * @example
   * String(Game.from("X 9-").insertFrame(2, "7/")); // "X 7/ 9-"
   */
  insertFrame(frame: number, balls: BallsInput): Game {
    this.#assertFrameReached(frame, Math.min(this.#history.frame, this.frameCount));
    if (countStartedFrames(this.#history) === this.frameCount) {
      throw new PinfallError("game-over", "the last frame is begun, so there is no room for another.", { frame });
    }
    return this.#splice(frame, balls, frame);
  }

  /**
   * Removes a frame. The numbers of later frames decrease by one, and any fill balls are removed.
   *
   * @param frame - The frame number, from 1.
   * @returns A new game.
   * @throws {PinfallError} `bad-option` if `frame` has not been started.
   */
  withoutFrame(frame: number): Game {
    this.#assertFrameReached(frame, countStartedFrames(this.#history));
    const deliveries = listDeliveries(this.#history);
    return Game.from(
      this.balls.filter(
        (ball, index) => ball.frame !== frame && !deliveries[index]!.transition.from.state.hasFillBalls,
      ),
      this,
    );
  }

  #assertFrameReached(frame: number, maxFrame: number): void {
    if (Number.isInteger(frame) && frame >= 1 && frame <= maxFrame) return;
    throw new PinfallError("bad-option", `Frame ${quoteValue(frame)} has not been reached.`);
  }

  /** Concatenates the frames before `frame`, `balls` as that frame, and the frames from `resumeAt` on. */
  #splice(frame: number, balls: BallsInput, resumeAt: number): Game {
    const laterBalls = this.balls.filter((ball) => ball.frame >= resumeAt);
    const history = appendBalls(truncateToFrames(this.#history, frame - 1), this.frameCount, balls);
    if (countStartedFrames(history) > frame) throw createExtraBallError(frame);
    if (laterBalls.length > 0 && history.frame === frame) {
      throw createBallError(
        history,
        "unfinished",
        "this ball is missing, and later frames need a whole frame before them.",
      );
    }
    return this.#withHistory(appendBalls(history, this.frameCount, laterBalls));
  }

  /**
   * Finds the easiest way to reach a score: fewest strikes, then fewest spares, then fewest pins, then the higher
   * counts first.
   *
   * @param target - The score to reach or exceed.
   * @returns The pin counts of the next balls; `[]` if `target` is already reached; `null` if it is unreachable.
   * @throws {PinfallError} `bad-option` if `target` is not an integer; `too-large` if more than 100 frames remain.
   * @example
   * Game.from("X X X X X X X X 9/").needs(270); // [10, 10, 1]
   */
  needs(target: number): number[] | null {
    if (!Number.isInteger(target)) throw createOptionError("target must be a whole number", target);
    if (target <= this.total) return [];
    if (target > this.max) return null;
    return findEasiestFinish(this.#history.lane, this.#framesLeft, target - this.total);
  }

  /**
   * Formats balls as the marks that they would have if they were bowled next.
   *
   * @param balls - The balls that follow this game's, in any form that `Game.from` takes.
   * @returns The marks.
   * @throws {PinfallError} if a ball is impossible.
   * @example
   * Game.from("X 7").marksFor([3, 10]); // "/ X"
   */
  marksFor(balls: BallsInput): string {
    const history = appendBalls(this.#history, this.frameCount, balls);
    return history === this.#history ? "" : formatBalls(history.segment);
  }

  /** @returns The marks, such as `X 7/ S81`. */
  toString(): string {
    return formatBalls(listDeliveries(this.#history));
  }

  /** @returns The data that `JSON.stringify` writes, and that `Game.fromJSON` restores. */
  toJSON(): GameJSON {
    const { rules, frameCount, complete, total, max, frames, balls, next } = this;
    return { rules, frameCount, marks: this.toString(), complete, total, max, frames, balls, next };
  }

  #withHistory(history: History): Game {
    return new Game(this.rules, this.frameCount, history);
  }
}
