// Scoring by frame, as on paper. A frame is worth its own pins and, after a strike or spare, those of the next
// two balls or the next one. Its score stays blank until they have been bowled.
import type { Delivery } from "../rules/state-graph.js";
import { getRootNode, internFrame, getChildNode } from "./frame-cache.js";
import { listDeliveries, type History } from "./history.js";
import type { Frame } from "./types.js";

export function scoreByFrame(history: History): readonly Frame[] {
  const deliveries = listDeliveries(history);
  const rootNode = getRootNode(history.lane.rules);
  const frames: Frame[] = [];
  let node = rootNode;
  let totalSoFar = 0;

  for (let index = 0; index < deliveries.length; index++) {
    const delivery = deliveries[index]!;
    const { endsFrame } = delivery.transition;
    node = getChildNode(node, delivery);
    if (!endsFrame && index + 1 < deliveries.length) continue;

    const score = endsFrame ? addBonus(node.value, deliveries, index) : null;
    const runningTotal = score === null ? null : (totalSoFar += score);
    frames.push(internFrame(node, score, runningTotal));
    node = rootNode;
  }
  return Object.freeze(frames);
}

/** Adds the bonus of the frame whose last ball has the index `end`. Returns `null` if a bonus ball is missing. */
function addBonus(value: number, deliveries: readonly Delivery[], end: number): number | null {
  const lastBonusIndex = end + deliveries[end]!.transition.bonusBalls;
  if (lastBonusIndex >= deliveries.length) return null;
  let score = value;
  for (let index = end + 1; index <= lastBonusIndex; index++) score += deliveries[index]!.transition.value;
  return score;
}
