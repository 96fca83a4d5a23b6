// Lazily built transition table for the notation parser. It memoizes `readSymbol` by parser state (lane state, form and
// gap), so parsing and validating a game takes one lookup per character.
import type { Delivery, StateNode } from "../rules/state-graph.js";
import { getOrCompute } from "../util/collections.js";
import type { TextForm } from "./form.js";
import { readSymbol, type SymbolContext, type Gap } from "./grammar.js";
import { SYMBOLS } from "./symbols.js";

interface ParserState {
  readonly lane: StateNode;
  readonly gap: Gap;
  /** The cached transitions, indexed by symbol id. Errors are not cached. */
  readonly transitions: (ParserTransition | undefined)[];
  readonly lastFrameTransitions: (ParserTransition | undefined)[];
}

/** The target state of a transition, with what its symbol adds to the game. A separator adds nothing. */
interface ParserTransition extends ParserState {
  readonly delivery: Delivery | undefined;
  readonly frameIncrement: number;
  readonly points: number;
}

/** Parser states by lane state, form and gap. */
const parserStates = new Map<StateNode, Record<string, Record<string, ParserState>>>();

export function getParserState(lane: StateNode, form: TextForm, gap: Gap): ParserState {
  const byGap = (getOrCompute(parserStates, lane, () => ({}))[form] ??= {});
  return (byGap[gap] ??= {
    lane,
    gap,
    transitions: SYMBOLS.map(() => undefined),
    lastFrameTransitions: SYMBOLS.map(() => undefined),
  });
}

export function createParserTransition(symbol: string, context: SymbolContext): ParserTransition {
  const [gap, delivery] = readSymbol(symbol, context);
  const transition = delivery?.transition;
  const { lane, transitions, lastFrameTransitions } = getParserState(transition?.to ?? context.lane, context.form, gap);
  return {
    lane,
    gap,
    transitions,
    lastFrameTransitions,
    delivery,
    frameIncrement: transition?.endsFrame ? 1 : 0,
    points: transition?.points ?? 0,
  };
}
