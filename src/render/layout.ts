// Assigns balls to the boxes of a paper scoresheet. The text, SVG and page renderers all use this layout.
import { Game } from "../game/game.js";
import type { Ball } from "../game/types.js";
import { Match } from "../match/match.js";
import { PinfallError } from "../rules/errors.js";
import { createOptionError } from "../rules/options.js";
import { formatInteger } from "./format.js";
import { getOrCompute, sumBy } from "../util/collections.js";
import { RULE_SETS, type RulesName } from "../rules/rule-sets.js";
import { DEFAULT_FRAME_COUNT } from "../rules/game-config.js";
import { PINS } from "../rules/transition.js";

export interface BallBox {
  /** The ball's mark, without the sign for a split. */
  readonly mark: string;
  readonly style: "strike" | "spare" | "split" | "foul" | "plain";
}

export interface FrameLayout {
  readonly frame: number;
  /** `null` is an empty box. */
  readonly boxes: readonly (BallBox | null)[];
  /** The total by frame; `null` until the frame's bonus is known. */
  readonly runningTotal: number | null;
  /** The total by ball, after the frame's last ball so far. */
  readonly currentTotal: number | null;
  /** One for each rack whose leave is known. Only the last frame can have two. */
  readonly leaves: readonly LeaveDiagram[];
}

export interface LeaveDiagram {
  /** The pins left standing by the rack's first ball that was not a foul. */
  readonly standing: readonly number[];
  /** The subset of `standing` that is not known to have fallen later. */
  readonly missed: readonly number[];
}

/** Games up to this length are laid out in full, even before their frames are reached. */
const MIN_LAYOUT_FRAME_COUNT = 100;
const MAX_RENDERED_FRAME_COUNT = 100_000;
const lastFrameBoxCounts = new Map<RulesName, number>();

function countBoxes(game: Game, frame: number): number {
  const { rules } = game;
  if (frame < game.frameCount) return RULE_SETS[rules].ballsPerFrame;
  return getOrCompute(lastFrameBoxCounts, rules, () => {
    let perfectFrame = Game.from([], { rules, frameCount: 1 });
    while (!perfectFrame.complete) perfectFrame = perfectFrame.roll(PINS);
    return Math.max(RULE_SETS[rules].ballsPerFrame, perfectFrame.balls.length);
  });
}

export function createBallBox({ mark, pins, kind, foul, split }: Ball): BallBox {
  if (foul) return { mark, style: "foul" };
  // Shows the pin count, because the X for ten pins with a third ball would look like a strike.
  return kind === "plain" && pins > 0
    ? { mark: String(pins), style: split ? "split" : "plain" }
    : { mark, style: kind };
}

function listLeaveDiagrams(balls: readonly Ball[]): LeaveDiagram[] {
  const racks: Ball[][] = [[]];
  for (const ball of balls) {
    racks.at(-1)!.push(ball);
    if (ball.kind !== "plain") racks.push([]);
  }
  return racks.flatMap((rack) => {
    const standing = rack.find((ball) => ball.kind === "plain" && !ball.foul && ball.standing)?.standing;
    if (!standing?.length) return [];
    const cleared = sumBy(rack, ({ pins }) => pins) === PINS;
    return { standing, missed: cleared ? [] : rack.findLast((ball) => ball.standing)!.standing! };
  });
}

/** Validates the argument of `toSVG` or `toText`. */
export function assertRenderable(subject: unknown, functionName: string): void {
  if (!(subject instanceof Game || subject instanceof Match)) {
    throw createOptionError(`${functionName}: subject must be a Game or a Match`, subject);
  }
  const games = subject instanceof Game ? [subject] : subject.bowlers.map(({ game }) => game);
  const frameCount = sumBy(games, (game) => game.history.frame - 1);
  if (frameCount <= MAX_RENDERED_FRAME_COUNT) return;
  const limit = formatInteger(MAX_RENDERED_FRAME_COUNT);
  throw new PinfallError(
    "too-large",
    `${functionName}: subject must have at most ${limit} frames, received ${formatInteger(frameCount)}.`,
  );
}

/** Lays out every frame of `game`. For a very long game, only the rows of frames that have been reached. */
export function computeFrameLayouts(game: Game): FrameLayout[] {
  const currentFrame = game.next?.frame ?? game.frameCount;
  const layoutFrameCount = Math.min(
    game.frameCount,
    Math.max(MIN_LAYOUT_FRAME_COUNT, Math.ceil(currentFrame / DEFAULT_FRAME_COUNT) * DEFAULT_FRAME_COUNT),
  );
  let ballsBefore = 0;

  return Array.from({ length: layoutFrameCount }, (_, index) => {
    const frame = game.frames[index];
    const balls = game.balls.slice(ballsBefore, (ballsBefore += frame?.counts.length ?? 0));
    const count = countBoxes(game, index + 1);
    // By custom a strike goes in the corner box of a two-box frame.
    const boxOffset = count === 2 && frame?.kind === "strike" ? 1 : 0;
    const boxes = Array.from({ length: count }, (_, box) => balls[box - boxOffset]);
    return {
      frame: index + 1,
      boxes: boxes.map((ball) => (ball ? createBallBox(ball) : null)),
      runningTotal: frame?.runningTotal ?? null,
      currentTotal: balls.at(-1)?.runningTotal ?? null,
      leaves: listLeaveDiagrams(balls),
    };
  });
}
