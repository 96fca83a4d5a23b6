// Parses a game that is spread over many columns, with memoization by frame. The same cells in the same scoring state
// always give the same balls, so each result is stored in a trie that has one level per cell.
import { Game } from "../../game/game.js";
import { createHistory, listDeliveries, extendHistory } from "../../game/history.js";
import { PinfallError } from "../../rules/errors.js";
import type { GameConfig } from "../../rules/game-config.js";
import type { Delivery, StateNode } from "../../rules/state-graph.js";
import { getOrCompute } from "../../util/collections.js";
import { copyString, getCell } from "../cells/text.js";
import type { Cells } from "../input/grid.js";

const MAX_TRIE_NODE_COUNT = 200_000;
const MAX_CACHED_CELL_LENGTH = "1,2,3,4,5,6,7,8,9,10".length;

/** Returns `null` if the row has no balls, and throws a `PinfallError` if they are illegal. */
export type BallsParser = (cells: Cells) => Game | null;

export interface FrameParser {
  readonly ballColumns: readonly (number | undefined)[];
  /** The other columns that `appendFrame` reads. */
  readonly detailColumns: readonly (number | undefined)[];
  /** Appends the frame, or as much of it as is filled in, to `game`. */
  readonly appendFrame: (game: Game, cells: Cells) => Game;
}

interface ParsedFrame {
  readonly deliveries: readonly Delivery[];
  readonly nextState: StateNode;
  readonly points: number;
  readonly isComplete: boolean;
}

class TrieNode {
  emptyChild: TrieNode | undefined;
  children: Map<string, TrieNode> | undefined;
  frame: ParsedFrame | undefined;
}

const createTrieNode = (): TrieNode => new TrieNode();

export function createMissingBallError({ next }: Game): PinfallError {
  const reason = "this ball is missing, but later ones are filled in. Write - or 0 for a miss.";
  return new PinfallError("bad-mark", reason, next!);
}

export function createCachedFramesParser(frames: readonly FrameParser[], gameConfig: GameConfig): BallsParser {
  // Frames with the same arrangement of columns share their tries. The last frame has other rules, so it does not.
  const rootsByArrangement = new Map<string, Map<StateNode, TrieNode>>();
  const steps = frames.map(({ ballColumns, detailColumns }, index) => {
    const columns = [...ballColumns, ...detailColumns];
    const isLastFrame = index + 1 === gameConfig.frameCount;
    const arrangement = JSON.stringify([
      isLastFrame,
      ballColumns.length,
      columns.map((column) => column === undefined),
    ]);
    return {
      columns: columns.filter((column) => column !== undefined),
      roots: getOrCompute(rootsByArrangement, arrangement, () => new Map<StateNode, TrieNode>()),
    };
  });
  const emptyHistory = createHistory(gameConfig.start);
  let nodeCount = 0;

  function getChild(node: TrieNode, cell: string | undefined): TrieNode {
    if (!cell) return (node.emptyChild ??= new TrieNode());
    const cachedChild = node.children?.get(cell);
    if (cachedChild) return cachedChild;
    const child = new TrieNode();
    if (cell.length <= MAX_CACHED_CELL_LENGTH && nodeCount++ < MAX_TRIE_NODE_COUNT) {
      (node.children ??= new Map()).set(copyString(cell), child);
    }
    return child;
  }

  function parseFrame(game: Game, cells: Cells): ParsedFrame {
    const before = game.history;
    const after = frames[before.frame - 1]!.appendFrame(game, cells).history;
    return {
      deliveries: listDeliveries(after).slice(listDeliveries(before).length),
      nextState: after.lane,
      points: after.total - before.total,
      isComplete: after.frame > before.frame,
    };
  }

  function createGame(deliveries: readonly Delivery[], state: StateNode, frame: number, total: number): Game {
    return Game.fromHistory(extendHistory(emptyHistory, deliveries, { lane: state, frame, total }), gameConfig);
  }

  function hasBallsAfter(frame: number, cells: Cells): boolean {
    return frames.slice(frame).some(({ ballColumns }) => ballColumns.some((column) => getCell(cells, column)));
  }

  return (cells) => {
    const deliveries: Delivery[] = [];
    let { lane: state, frame, total } = gameConfig.start;
    for (const { columns, roots } of steps) {
      let node = roots.get(state) ?? getOrCompute(roots, state, createTrieNode);
      for (const column of columns) node = getChild(node, cells[column]);
      const parsed = (node.frame ??= parseFrame(createGame([...deliveries], state, frame, total), cells));
      for (const delivery of parsed.deliveries) deliveries.push(delivery);
      state = parsed.nextState;
      total += parsed.points;
      if (!parsed.isComplete) {
        if (hasBallsAfter(frame, cells)) throw createMissingBallError(createGame(deliveries, state, frame, total));
        break;
      }
      frame++;
    }
    return deliveries.length === 0 ? null : createGame(deliveries, state, frame, total);
  };
}
