// Finds the rows of totals and averages among a table's games, by their labels and by their arithmetic.
import { parseNumber } from "../../cells/numbers.js";
import { parseScoreCell } from "../../cells/scores.js";
import { countNonEmptyCellsUpToTwo, getCell, getNameKey } from "../../cells/text.js";
import type { Cells, Row } from "../../input/grid.js";
import { countDistinct } from "../lists.js";
import { hasAggregateWord, includesHandicap, isAggregateLabel, parseHeading } from "../text/headings.js";
import { isAlsoName } from "../text/vocabulary.js";
import { MAX_FOOTER_ROW_COUNT, MAX_POINTS_PER_GAME, MIN_SIGNIFICANT_COLUMN_COUNT } from "../thresholds.js";

/** A `suspect` row may be an aggregate or a bowler's games. A `skipped` row has a label that the user excluded. */
export type RowClass = "aggregate" | "suspect" | "skipped";

export interface RowColumns {
  readonly scores: readonly number[];
  /** The bowler column. */
  readonly label: number | undefined;
  /** Dates, weeks and game numbers, which have digits in a row of games. */
  readonly keys: readonly number[];
  /** Other columns in which a row without a name may have its label. */
  readonly texts: readonly number[];
  readonly team?: number | undefined;
  /** These may say that a bowler's second row includes handicap. */
  readonly remarks?: readonly number[] | undefined;
  /** A row that fills this column has balls, so arithmetic does not make it an aggregate. */
  readonly balls?: number | undefined;
}

class ColumnTotals {
  count = 0;
  sum = 0;
  max = 0;
  min = Infinity;

  add(value: number): void {
    this.count++;
    this.sum += value;
    this.max = Math.max(this.max, value);
    this.min = Math.min(this.min, value);
  }
}

const AGGREGATES = {
  sum: (value: number, { sum }: ColumnTotals) => value === sum,
  mean: (value: number, { sum, count }: ColumnTotals) => Math.abs(value - sum / count) < 1,
  max: (value: number, { max }: ColumnTotals) => value === max,
  min: (value: number, { min }: ColumnTotals) => value === min,
};

const hasNoDigit = (text: string): boolean => /^\D+$/.test(text);

function hasAggregateCell(cells: Cells, columns: readonly number[]): boolean {
  for (const column of columns) {
    const text = getCell(cells, column);
    // Dates and numbers are skipped, because this runs for every row of a large file.
    if (text >= "A" && isAggregateLabel(text)) return true;
  }
  return false;
}

/** What is known about a row whose label is neither a known bowler nor certainly an aggregate. */
interface RowFacts {
  readonly label: string;
  /** Its positive values in the score columns. */
  readonly filled: readonly number[];
  /** The function of the rows above that gives those values. */
  readonly aggregate: keyof typeof AGGREGATES | undefined;
  /** Whether it has neither a label nor a date, week or game number. */
  readonly isBare: boolean;
  readonly isFirstBareRow: boolean;
  /** Whether it has a date, week or game number, and a team, as a row of games does. */
  readonly hasKeys: boolean;
  readonly hasTeam: boolean;
  /** Text that is in place of a date, week or game number. */
  readonly keyText: string | undefined;
  /** Whether its label has a word for an aggregate. */
  readonly hasWord: boolean;
  readonly isTeamName: boolean;
  /** Whether all values are too large for games, or are league points. */
  readonly isTooLarge: boolean;
  readonly isPoints: boolean;
  /** Whether it is the last row before a gap or an aggregate. */
  readonly isLast: boolean;
  readonly doNamesRecur: boolean;
  /** Whether it is the previous row plus a constant, as a row with handicap is. */
  readonly addsConstant: boolean;
  /** The class of the aggregate row directly above, and whether this row is a handicap or a sum of such rows. */
  readonly footerClass: RowClass | undefined;
  readonly continuesFooter: boolean;
}

/** A name alone never makes a row an aggregate, and neither does one coincidence under a name. */
function classifyRowFacts(row: RowFacts): RowClass | undefined {
  const { label, filled, aggregate, isBare, hasWord, isTooLarge, footerClass } = row;
  const isNotBowler = hasWord || row.isTeamName || row.keyText !== undefined;
  const isSignificant = filled.length >= MIN_SIGNIFICANT_COLUMN_COUNT && countDistinct(filled) > 1;

  // The values cannot be games.
  if (isTooLarge && (aggregate || isNotBowler || isBare || footerClass)) return "aggregate";
  if (aggregate && !filled.every(Number.isInteger)) return "aggregate";
  if (row.isPoints && (footerClass || (hasWord && !isAlsoName(label)))) return footerClass ?? "aggregate";
  if (filled.length === 0) return undefined;

  // The label and the arithmetic agree.
  if (hasWord && aggregate) return isAlsoName(label) && filled.length === 1 ? "suspect" : "aggregate";
  if (aggregate === "sum" && (isNotBowler || (label === "" && filled.length > 1))) return "aggregate";
  if (aggregate && isBare && (isSignificant || (row.isFirstBareRow && (aggregate === "sum" || row.isLast)))) {
    return "aggregate";
  }
  if (label === "" && row.keyText && parseHeading(row.keyText).isKnown) return "aggregate";
  if (isBare && row.continuesFooter && footerClass) return footerClass;

  // Only one of the two suggests an aggregate.
  if ((hasWord && !isAlsoName(label)) || (label && footerClass && row.continuesFooter)) return "suspect";
  if (label === "") {
    return aggregate === "sum" || (aggregate && row.isFirstBareRow) || (row.isFirstBareRow && row.addsConstant)
      ? "suspect"
      : undefined;
  }
  if (row.hasKeys && (aggregate !== "sum" || row.hasTeam)) return undefined;
  const isAtEnd =
    (row.isLast || footerClass) && (countDistinct(filled) > 1 || (aggregate === "mean" && row.doNamesRecur));
  return aggregate === "sum" || (aggregate && (isSignificant || isAtEnd)) ? "suspect" : undefined;
}

/** Classifies the rows of one table in order. It keeps running totals, so it can follow a stream. */
export class AggregateRowDetector {
  /** Per score column: the totals since the last gap or aggregate row, since the last aggregate row, and of all rows. */
  readonly #scopes: ColumnTotals[][];
  /** The aggregate rows directly above. */
  #footer: { readonly values: readonly number[]; readonly rowClass: RowClass }[] = [];
  #isAfterGap = false;
  #hasBareGames = false;
  #previousCells: Cells = [];
  readonly #bowlerKeys = new Set<string>();
  readonly #captionKeys = new Set<string>();

  constructor(
    readonly columns: RowColumns,
    private readonly maxScore: number,
    /** The user's choices: `true` skips the rows with that label key, and `false` counts them. */
    private readonly rowLabels: ReadonlyMap<string, boolean>,
  ) {
    this.#scopes = [0, 1, 2].map(() => this.#createTotals());
  }

  /** Records a title, a caption or an empty row. A team's name in a caption may label its total row. */
  addGap({ cells }: Row): void {
    this.#isAfterGap = true;
    this.#captionKeys.add(getNameKey(cells.find(Boolean) ?? ""));
  }

  /** Returns `undefined` for a row of games. */
  classifyRow({ cells }: Row, nextRow: Row | undefined): RowClass | undefined {
    const label = getCell(cells, this.columns.label);
    const isSkipped = this.rowLabels.get(getNameKey(label));
    let rowClass: RowClass | undefined;
    if (label && isSkipped !== undefined) rowClass = isSkipped ? "skipped" : undefined;
    else rowClass = this.hasAggregateLabel(cells) ? "aggregate" : this.#classifyByArithmetic(cells, label, nextRow);
    // The empty label stands only for the unlabelled rows that are in doubt.
    if (rowClass === "suspect" && isSkipped !== undefined) rowClass = isSkipped ? "skipped" : undefined;

    if (rowClass) {
      this.#footer = [...this.#footer.slice(-MAX_FOOTER_ROW_COUNT), { values: this.#getValues(cells), rowClass }];
    } else this.#addGames(cells, label);
    return rowClass;
  }

  /** Whether a label that cannot be a name marks the row as an aggregate. */
  hasAggregateLabel(cells: Cells): boolean {
    const { label: labelColumn, keys, texts, remarks = [] } = this.columns;
    const label = getCell(cells, labelColumn);
    if (isAggregateLabel(label) || hasAggregateCell(cells, keys) || (label === "" && hasAggregateCell(cells, texts))) {
      return true;
    }
    if (
      labelColumn === undefined ||
      remarks.length === 0 ||
      (label !== "" && label !== this.#previousCells[labelColumn])
    ) {
      return false;
    }
    return remarks.some(
      (column) => hasAggregateCell(cells, [column]) && includesHandicap(parseHeading(cells[column]!)),
    );
  }

  #createTotals(): ColumnTotals[] {
    return this.columns.scores.map(() => new ColumnTotals());
  }

  #getValues(cells: Cells): number[] {
    return this.columns.scores.map((column) => parseNumber(getCell(cells, column)) ?? 0);
  }

  #isBare(cells: Cells): boolean {
    return [this.columns.label, ...this.columns.keys].every((column) => !getCell(cells, column));
  }

  #addGames(cells: Cells, label: string): void {
    if (this.#footer.length > 0) this.#scopes[1] = this.#createTotals();
    if (this.#footer.length > 0 || this.#isAfterGap) {
      [this.#scopes[0], this.#footer, this.#isAfterGap] = [this.#createTotals(), [], false];
    }
    this.columns.scores.forEach((column, index) => {
      const { value } = parseScoreCell(getCell(cells, column));
      if (value) for (const scope of this.#scopes) scope[index]!.add(value);
    });
    this.#hasBareGames ||= label === "" && this.#isBare(cells);
    this.#bowlerKeys.add(getNameKey(label));
    this.#previousCells = cells;
  }

  /** Returns the aggregate function that gives `values` from the rows above. Without `isLabelled`, those must differ. */
  #findAggregate(values: readonly number[], isLabelled: boolean): keyof typeof AGGREGATES | undefined {
    const filledCount = values.filter(Boolean).length;
    return (["sum", "mean", "max", "min"] as const).find((name) => {
      const isMatch = (totals: ColumnTotals, index: number): boolean =>
        (isLabelled || (name === "sum" ? totals.count > 1 : totals.max > totals.min)) &&
        values[index]! > 0 &&
        AGGREGATES[name](values[index]!, totals);
      // A row of sums may have a typing error, or include a stand-in score.
      const minMatchCount = name === "sum" ? (filledCount + 1) / 2 : filledCount;
      return this.#scopes.some((scope) => scope.filter(isMatch).length >= minMatchCount);
    });
  }

  #getRowFacts(cells: Cells, label: string, nextRow: Row | undefined): RowFacts {
    const { keys, texts, team, scores } = this.columns;
    const labelKey = getNameKey(label);
    const values = this.#getValues(cells);
    const filled = values.filter((value) => value > 0);
    const isBare = this.#isBare(cells);
    const otherLabels = (isBare ? texts : keys).map((column) => getCell(cells, column));
    const hasWord = label
      ? hasAggregateWord(label)
      : otherLabels.some((text) => hasAggregateWord(text) && !isAlsoName(text));
    const previousValues = this.#getValues(this.#previousCells);
    const lastFooter = this.#footer.at(-1);
    const isSumOfFooters = this.#footer.some((row) =>
      values.every((value, index) => value === row.values[index]! + lastFooter!.values[index]!),
    );
    return {
      label,
      filled,
      isBare,
      hasWord,
      aggregate: filled.length > 0 ? this.#findAggregate(values, hasWord && !isAlsoName(label)) : undefined,
      keyText: keys.map((column) => getCell(cells, column)).find(hasNoDigit),
      hasKeys: keys.some((column) => getCell(cells, column)),
      hasTeam: getCell(cells, team) !== "",
      isTeamName: label !== "" && (this.#captionKeys.has(labelKey) || labelKey === getNameKey(getCell(cells, team))),
      isTooLarge: filled.length > 0 && filled.every((value) => value > this.maxScore),
      isPoints:
        filled.length > 0
          ? Math.max(...filled) <= MAX_POINTS_PER_GAME
          : scores.some((column) => /^[WLT]$/i.test(getCell(cells, column))),
      isLast: !nextRow || countNonEmptyCellsUpToTwo(nextRow.cells) === 0 || this.hasAggregateLabel(nextRow.cells),
      isFirstBareRow: isBare && !this.#hasBareGames && (this.columns.label !== undefined || keys.length > 0),
      doNamesRecur: this.#bowlerKeys.size < this.#scopes[2]![0]!.count / 2,
      addsConstant:
        filled.length > 1 &&
        countDistinct(values.map((value, index) => value - previousValues[index]!)) === 1 &&
        values[0]! > previousValues[0]!,
      footerClass: lastFooter?.rowClass,
      continuesFooter: isSumOfFooters || (filled.length > 1 && countDistinct(filled) === 1),
    };
  }

  #classifyByArithmetic(cells: Cells, label: string, nextRow: Row | undefined): RowClass | undefined {
    const { keys, balls, scores } = this.columns;
    const isKnownBowler =
      label !== "" &&
      this.#bowlerKeys.has(getNameKey(label)) &&
      !keys.some((column) => hasNoDigit(getCell(cells, column)));
    if (isKnownBowler || scores.length === 0 || getCell(cells, balls)) return undefined;
    return classifyRowFacts(this.#getRowFacts(cells, label, nextRow));
  }
}
