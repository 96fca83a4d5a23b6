// The state of a table while its mapping is inferred.
import type { Grid, Row } from "../../input/grid.js";
import type { ExcludedRow, Layout, Section, TableIdentity } from "../../mapping.js";
import type { CheckedGame } from "../../validate/records.js";
import type { AggregateRowDetector } from "../profile/aggregate-rows.js";
import type { TableProfile } from "../profile/profile.js";
import type { RawTable } from "../split/split-tables.js";
import type { Decision } from "./accept.js";

/** The result for all tables that have the same header. */
export interface Analysis {
  readonly profile: TableProfile;
  readonly decision: Decision;
  /** The accepted layout. */
  readonly layout: Layout | undefined;
  /** Whether the table holds games, or has score-like columns that may be games. */
  readonly mayHoldGames: boolean;
}

export interface Table extends TableIdentity {
  readonly grid: Grid;
  readonly raw: RawTable;
  /** Equal for tables that are analyzed together. */
  readonly familyKey: string;
  readonly selector: string;
  /** The state that this table had in the previous range of the file. */
  readonly previous: Table | undefined;
  /** The data rows that the `lines` option selects. */
  readonly selectedRows: Row[];
  /** Whether the user confirmed that it holds games. */
  readonly isConfirmed: boolean;
  skipReason: string | undefined;
  analysis?: Analysis | undefined;
  sections: readonly Section[];
  excludedRows: ExcludedRow[];
  /** One for each bowler column. */
  detectors: readonly AggregateRowDetector[];
  /** Set only if tables have to be compared. */
  records?: readonly CheckedGame[];
}

export function getLayout({ analysis, skipReason }: Table): Layout | undefined {
  return skipReason === undefined ? analysis?.layout : undefined;
}
