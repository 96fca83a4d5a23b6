// Presentation helpers that the command and the page share. They import everything else from the public entries.
export { PIN_POSITIONS } from "../rules/deck.js";
export { quoteValue } from "../rules/errors.js";
export { DEFAULT_FRAME_COUNT } from "../rules/game-config.js";
export { BACKGROUND_COLOR } from "./svg-elements.js";
export { ALL_METRICS, SUMMARY_METRICS, DETAIL_METRICS, formatPercentage, type Metric } from "./metrics.js";
export { renderGameSummary, renderScoresheet, type TextRole, type TextStyler } from "./text.js";
export { createBallBox, computeFrameLayouts, type BallBox, type LeaveDiagram, type FrameLayout } from "./layout.js";
export {
  describeNeeds,
  formatGameKind,
  formatMultiplier,
  formatOrdinal,
  formatCount,
  formatInteger,
} from "./format.js";
