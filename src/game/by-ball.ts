// Scoring by ball, as on a tournament scoreboard. A ball counts once, and once more for each strike or spare that
// is still owed a bonus, so the total is always current. On a finished game it agrees with scoring by frame.
import { formatBall } from "../notation/format.js";
import { getMultiplier } from "../rules/transition.js";
import { listDeliveries, type History } from "./history.js";
import type { Ball } from "./types.js";

export function scoreByBall(history: History): readonly Ball[] {
  let frame = 1;
  let runningTotal = 0;
  const balls = listDeliveries(history).map((delivery) => {
    const { transition, foul, split, standing } = delivery;
    runningTotal += transition.points;
    const ball: Ball = {
      frame,
      pins: transition.pins,
      mark: formatBall(delivery),
      kind: transition.kind,
      multiplier: getMultiplier(transition.from.rules, transition.from.state),
      points: transition.points,
      runningTotal,
      foul,
      split,
      standing,
    };
    if (transition.endsFrame) frame++;
    return Object.freeze(ball);
  });
  return Object.freeze(balls);
}
