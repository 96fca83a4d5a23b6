// Interns frames. A rule set has only a few hundred distinct frames, which form a trie keyed by ball; all games share it.
import { formatBall } from "../notation/format.js";
import type { Delivery } from "../rules/state-graph.js";
import { getOrCompute } from "../util/collections.js";
import type { RuleSet } from "../rules/rule-sets.js";
import { PINS } from "../rules/transition.js";
import type { Frame } from "./types.js";

export interface FrameNode extends Pick<Frame, "marks" | "counts" | "kind"> {
  /** The frame's score without bonus balls. */
  readonly value: number;
  /** The child nodes created so far, indexed as in `getChildNode`. */
  readonly children: (FrameNode | undefined)[];
  /** The interned `Frame` objects with these balls, indexed by score and then by running total. */
  readonly internedFrames: (Frame | undefined)[][];
}

const rootNodes = new Map<RuleSet, FrameNode>();

export function getRootNode(rules: RuleSet): FrameNode {
  return getOrCompute(rootNodes, rules, (): FrameNode => ({
    marks: "",
    counts: [],
    kind: "unfinished",
    value: 0,
    children: [],
    internedFrames: [],
  }));
}

export function getChildNode(node: FrameNode, delivery: Delivery): FrameNode {
  const { pins } = delivery.transition;
  // A foul always has 0 pins and a split never has, so one extra index per pin count covers both.
  return (node.children[delivery.foul || delivery.split ? PINS + 1 + pins : pins] ??= createChildNode(node, delivery));
}

function createChildNode({ marks, counts, kind, value }: FrameNode, delivery: Delivery): FrameNode {
  const { transition } = delivery;
  const rackKind = transition.kind !== "plain" ? transition.kind : transition.endsFrame ? "open" : "unfinished";
  return {
    marks: marks + formatBall(delivery),
    counts: Object.freeze([...counts, transition.pins]),
    kind: kind === "unfinished" ? rackKind : kind,
    value: value + transition.value,
    children: [],
    internedFrames: [],
  };
}

/** Frames are interned for running totals below this value, which covers a ten-frame game. */
const INTERNED_TOTAL_LIMIT = 301;

/** Returns an interned frame where possible, because `Object.freeze` costs more than the lookup. */
export function internFrame(node: FrameNode, score: number | null, runningTotal: number | null): Frame {
  if (score === null || runningTotal === null || runningTotal >= INTERNED_TOTAL_LIMIT) {
    return createFrame(node, score, runningTotal);
  }
  const byTotal = (node.internedFrames[score] ??= new Array<Frame>(INTERNED_TOTAL_LIMIT));
  return (byTotal[runningTotal] ??= createFrame(node, score, runningTotal));
}

function createFrame({ marks, counts, kind }: FrameNode, score: number | null, runningTotal: number | null): Frame {
  return Object.freeze({ marks, counts, kind, score, runningTotal });
}
