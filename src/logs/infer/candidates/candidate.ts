// The output of phase 3: a hypothesis about where a table's games are.
import type { GamesFormat, Metadata, RowTransform } from "../../mapping.js";
import type { HandicapUse } from "../profile/arithmetic.js";

/**
 * What supports the game columns, from weakest to strongest:
 * - `total-heading`: "Total" or "Week 1", which summaries have too.
 * - `score-heading`: "Score".
 * - `heading`: numbered games, dates, frames or balls.
 * - `arithmetic`: a column is their sum or mean, or they are running totals.
 * - `marks`: they parse as legal games.
 * - `option`: the user selected them.
 */
export const EVIDENCE_LEVELS = ["total-heading", "score-heading", "heading", "arithmetic", "marks", "option"] as const;
export type Evidence = (typeof EVIDENCE_LEVELS)[number];

export interface CandidateGroup {
  readonly format: GamesFormat;
  readonly metadata?: Metadata;
  /** The handicap column that the arithmetic shows. */
  readonly handicap?: HandicapUse | undefined;
}

export interface Candidate {
  /** Such as "a column a frame". */
  readonly name: string;
  readonly groups: readonly CandidateGroup[];
  readonly transform?: RowTransform | undefined;
  /** Known before evaluation. A candidate with balls gains `marks` if they parse. */
  readonly evidence?: Evidence | undefined;
  /** For a table without a header: the rows before this line are titles. */
  readonly firstGameLine?: number;
}
