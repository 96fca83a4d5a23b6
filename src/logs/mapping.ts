// A `Mapping` is plain JSON data that says where a file's tables are and what each column holds. `infer/` creates it,
// and `parse/` follows it: the same rows and the same mapping always give the same records. Columns count from 0.
import type { DateOrder } from "./cells/dates.js";
import type { Absence } from "./cells/scores.js";
import type { Cells } from "./input/grid.js";
import type { ColumnRole, Field, RowPreview, SavedMapping } from "./options.js";

/** Field values that a title, a heading or a sheet name gives for all games under it, as written there. */
export type Metadata = Readonly<Partial<Record<Field, string>>>;

/** The columns that describe one ball. */
export interface BallColumns {
  readonly ball?: number;
  readonly split?: number;
  readonly foul?: number;
  readonly leave?: number;
  readonly bowler?: number;
}

/** How a row holds the balls of one game. */
export type BallsFormat =
  | {
      readonly kind: "whole-game";
      readonly columns: readonly number[];
      /** If true, the game continues to the end of the row. */
      readonly isOpenEnded?: boolean;
      readonly leavesColumn?: number;
    }
  | {
      readonly kind: "frames";
      readonly columns: readonly number[];
      readonly notation: "marks" | "counts";
      /** For each frame and ball, the column with its leave. */
      readonly details?: readonly (readonly BallColumns[])[];
    }
  | { readonly kind: "boxes"; readonly frames: readonly (readonly BallColumns[])[] };

/** A running total or a score for each frame: in one column per frame, or as a list in a single column. */
export interface FrameValueColumns {
  readonly columns: readonly number[];
  readonly kind: "runningTotal" | "score";
}

/** A column that states the total of one game, or the sum of a row's games. */
export interface TotalColumn {
  readonly column: number;
  /** If true, the total cannot include handicap. */
  readonly isScratch: boolean;
  /** The game columns of other groups that the total also includes. */
  readonly otherGameColumns?: readonly number[];
}

export interface GameColumn {
  readonly column: number;
  readonly number: number | null;
  /** A column that may mark an absence for this game alone. */
  readonly remarkColumn?: number | undefined;
}

/** Games that are known only by their totals. */
export interface TotalsFormat {
  readonly kind: "totals";
  readonly games: readonly GameColumn[];
  /** If true, the only game column holds a list of totals. */
  readonly isList?: boolean;
  readonly total?: TotalColumn | undefined;
}

/** One game that is given by its balls, by a value for each frame, or by both. */
export interface SingleGameFormat {
  readonly kind: "single-game";
  readonly balls?: BallsFormat | undefined;
  readonly frameValues?: FrameValueColumns | undefined;
  readonly total?: TotalColumn | undefined;
}

export type GamesFormat = TotalsFormat | SingleGameFormat;

/** Splits a line of text into two cells: a name and a game. */
export interface LinesTransform {
  readonly kind: "lines";
  /** Rejoins the cells into which the line was split. */
  readonly delimiter: string;
  /** If true, a leading F or G is a name instead of a ball. */
  readonly hasNames: boolean;
}

/** Appends the running totals of the next row to a row of marks, after its first `columnCount` cells. */
export interface TotalsBelowTransform {
  readonly kind: "totals-below";
  readonly columnCount: number;
  /** For each frame, the columns in which its running total may be. */
  readonly frames: readonly (readonly number[])[];
}

/** Pivots one row per frame or ball into one row per game, which has the frames after its first `columnCount` cells. */
export interface PivotTransform {
  readonly kind: "pivot";
  readonly columnCount: number;
  readonly rowUnit: "frame" | "ball";
  readonly ballColumns: readonly number[];
  readonly frameColumn?: number | undefined;
  readonly frameValueColumn?: number | undefined;
  /** The rows of one game have the same bowler, unless the game is shared, and equal cells in these columns. */
  readonly keyColumns: readonly number[];
  readonly bowlerColumns: readonly number[];
  readonly teamColumn?: number | undefined;
}

export type RowTransform = LinesTransform | TotalsBelowTransform | PivotTransform;

/** Several columns for a bowler are the parts of a name; three for a date are the year, month and day. */
export type FieldColumns = Readonly<Partial<Record<Field | "rules" | "frameCount" | "substitute", readonly number[]>>>;

/** The columns of one bowler's games on one occasion. Weeks or teams side by side give several groups. */
export interface ColumnGroup {
  readonly format: GamesFormat;
  readonly fields: FieldColumns;
  readonly metadata: Metadata;
  /** Yes/no columns, which mark an absence if they equal `absentValue`. */
  readonly absenceFlags?: readonly {
    readonly column: number;
    readonly absence: Absence;
    readonly absentValue: boolean;
  }[];
  /** Columns that may hold an absence word. */
  readonly remarkColumns?: readonly number[];
  /** If true, a row with an empty bowler cell gets the status `invalid`. */
  readonly isNameRequired?: boolean;
  /** The number of games that the handicap column covers; 1 by default. */
  readonly handicapGameCount?: number | undefined;
  /** Pairs of team number and team name, for opponents that are given by number. */
  readonly teamNames?: readonly (readonly [string, string])[] | undefined;
}

/** A column whose empty cells take the value above them. */
export interface ForwardFillColumn {
  readonly column: number;
  /** The value is dropped when this column changes, as an opponent is when the team changes. */
  readonly scopeColumn?: number | undefined;
}

/** How to read the rows under one header. */
export interface Layout {
  /** Such as "a series a row". */
  readonly name: string;
  readonly transform?: RowTransform | undefined;
  readonly groups: readonly ColumnGroup[];
  readonly forwardFillColumns: readonly ForwardFillColumn[];
  /** If set, each row must have this many cells: the text is delimited, so a stray delimiter shifts its columns. */
  readonly expectedCellCount?: number | undefined;
  /** For a table without a header: the rows before this line are titles. */
  readonly firstGameLine?: number | undefined;
  /** If true, names are taken literally, and are not checked for absence words. */
  readonly isCleanLog?: boolean;
}

/** What identifies a table to the user and to saved mappings. */
export interface TableIdentity {
  readonly sheet: string | undefined;
  readonly title: string | undefined;
  /** For a table without a header, `""` for each column. */
  readonly header: Cells;
  /** The range includes the titles and the header. */
  readonly firstLine: number;
  readonly lastLine: number;
}

export interface ExcludedRow {
  readonly line: number;
  /** Follows "rows", as in "rows of sums or averages". `null` for a header or title that the mapping uses. */
  readonly reason: string | null;
  /** If set, only the groups whose bowler is in this column are excluded. */
  readonly bowlerColumn?: number | undefined;
}

/** The rows from `line` to the next section share `metadata`. */
export interface Section {
  readonly line: number;
  readonly metadata: Metadata;
}

export interface TableMapping extends TableIdentity {
  /** `undefined` if the table is skipped. */
  readonly layout: Layout | undefined;
  /** Follows "rows" or "a sheet", as in "a sheet without games". */
  readonly skipReason: string | undefined;
  /** If true, the rows continue the last table of the previous mapping. */
  readonly isContinuation: boolean;
  /** Both are sorted by line. */
  readonly sections: readonly Section[];
  readonly excludedRows: readonly ExcludedRow[];
  /** Not needed for parsing: these describe the table to the user. */
  readonly selector: string;
  readonly previewRows: readonly RowPreview[];
  readonly nonEmptyColumns: readonly number[];
  /** The part of the `columns` option that applies to this table. */
  readonly explicitColumns: SavedMapping["columns"];
}

/** The mapping of a whole workbook, or of a range of lines of a text file. */
export interface Mapping {
  readonly tables: readonly TableMapping[];
  readonly dateOrder: DateOrder | undefined;
  /** Pairs of name key and entering average, for the games whose own row has none. */
  readonly enteringAverages: readonly (readonly [string, number])[];
}

export function listBallColumns(format: GamesFormat): readonly BallColumns[] {
  const balls = format.kind === "single-game" ? format.balls : undefined;
  return (balls?.kind === "boxes" ? balls.frames : balls?.kind === "frames" ? (balls.details ?? []) : []).flat();
}

/** The columns that hold the totals, balls or frame values of the games, after any transform. */
export function listGameColumns(format: GamesFormat): readonly number[] {
  if (format.kind === "totals") return format.games.map(({ column }) => column);
  if (format.balls?.kind === "boxes") return listBallColumns(format).flatMap(({ ball }) => ball ?? []);
  return (format.balls ?? format.frameValues)!.columns;
}

/** What a column is used for, as a label for notes, and as the role that would select it. */
export interface ColumnUse {
  readonly label: string;
  readonly role: ColumnRole | null;
}

const FIELD_USES: Readonly<Partial<Record<keyof FieldColumns, ColumnUse>>> = {
  entering: { label: "entering average", role: "entering" },
  number: { label: "game number", role: "number" },
  rules: { label: "rules", role: null },
  frameCount: { label: "frame count", role: null },
  substitute: { label: "substitute", role: null },
};

type UsedGroup = Pick<ColumnGroup, "format"> & Partial<ColumnGroup>;

/** Returns the use of each column that `groups` and `transform` read, without the columns that `transform` appends. */
export function getColumnUses(
  groups: readonly UsedGroup[],
  transform: RowTransform | undefined,
): Map<number, ColumnUse> {
  const uses = new Map<number, ColumnUse>();
  const columnCount = transform?.kind === "lines" ? 0 : (transform?.columnCount ?? Infinity);
  function addUse(label: string, role: ColumnRole | null, columns: readonly (number | undefined)[] = []): void {
    for (const column of columns) {
      if (column !== undefined && column < columnCount && !uses.has(column)) uses.set(column, { label, role });
    }
  }

  for (const { fields = {} } of groups) {
    for (const [field, columns] of Object.entries(fields) as [Field, number[]][]) {
      const { label, role } = FIELD_USES[field] ?? { label: field.replace("-", " "), role: field };
      addUse(label, role, columns);
    }
  }
  if (transform?.kind === "pivot") {
    const hasBalls = groups.some(({ format }) => format.kind === "single-game" && format.balls);
    addUse("frame", null, [transform.frameColumn]);
    addUse(hasBalls ? "balls" : "running totals", hasBalls ? "marks" : null, transform.ballColumns);
    addUse("running totals", null, [transform.frameValueColumn]);
  }
  for (const { format, metadata, absenceFlags = [], remarkColumns } of groups) {
    if (format.kind === "totals") {
      const isSingleGame = groups.length === 1 && format.games.length === 1 && !format.isList;
      const role = metadata?.bowler ? "bowlers" : isSingleGame ? "total" : "game";
      addUse(isSingleGame ? "total" : "games", role, listGameColumns(format));
      addUse(isSingleGame ? "total with handicap" : "series total", "series", [format.total?.column]);
      addUse(
        "absence",
        null,
        format.games.map(({ remarkColumn }) => remarkColumn),
      );
    } else {
      if (format.balls) addUse("balls", "marks", listGameColumns(format));
      if (format.balls?.kind === "whole-game") addUse("leaves", null, [format.balls.leavesColumn]);
      for (const detail of ["leave", "split", "foul", "bowler"] as const) {
        addUse(
          `${detail}s`,
          null,
          listBallColumns(format).map((columns) => columns[detail]),
        );
      }
      addUse(
        format.frameValues?.kind === "score" ? "frame scores" : "running totals",
        null,
        format.frameValues?.columns,
      );
      addUse("total", "total", [format.total?.column]);
    }
    addUse(
      "absence",
      "absent",
      absenceFlags.flatMap(({ column, absentValue }) => (absentValue ? column : [])),
    );
    addUse(
      "attendance",
      null,
      absenceFlags.map(({ column }) => column),
    );
    addUse("absence", null, remarkColumns);
  }
  return uses;
}
