// A league report as plain text in tables. The terminal and the HTML renderer each lay it out.

export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** Summary rows, shown below `rows` and set apart from them. */
  readonly sums?: readonly (readonly string[])[];
}

export interface Section {
  readonly title: string;
  /** The index of the only column that may wrap. Columns before it are left-aligned, and those after it right-aligned. */
  readonly nameColumn: number;
  /** All have the same columns. */
  readonly tables: readonly Table[];
  /** The legend, which explains marks and abbreviated headings. */
  readonly key?: string;
}

export interface Report {
  readonly title: string;
  readonly subtitle: string;
  /** The rules in one line, including defaults, so that a wrong setting is visible. */
  readonly rules: string;
  /** Sentences to show above the first section: new bowlers, and weeks or matches without scores. */
  readonly notices: readonly string[];
  readonly sections: readonly Section[];
}

/** Returns the length of the longest cell in each column, over all tables of the section. */
export function computeColumnWidths({ tables }: Section): number[] {
  const widths: number[] = [];
  for (const cells of tables.flatMap(({ head, rows, sums = [] }) => [head, ...rows, ...sums])) {
    cells.forEach(({ length }, column) => (widths[column] = Math.max(widths[column] ?? 0, length)));
  }
  return widths;
}

/** Returns `items` if `condition` is truthy, and otherwise an empty array. Spread it to add optional cells or rows. */
export function includeIf<Item>(condition: unknown, ...items: Item[]): Item[] {
  return condition ? items : [];
}

interface NumberedGame {
  readonly number: number;
}

/** Returns the distinct game numbers of `owners` in ascending order. */
export function listGameNumbers(owners: readonly { readonly games: readonly NumberedGame[] }[]): number[] {
  return [...new Set(owners.flatMap(({ games }) => games.map(({ number }) => number)))].sort((a, b) => a - b);
}

export function buildGameHeadings(gameNumbers: readonly number[]): string[] {
  return [...gameNumbers.map((number) => `G${number}`), "Series"];
}

/** Returns one cell for each of `gameNumbers`, which is empty if `games` lacks that game. */
export function buildGameCells<Game extends NumberedGame>(
  gameNumbers: readonly number[],
  games: readonly Game[],
  formatGame: (game: Game) => string,
): string[] {
  const cellByNumber = new Map(games.map((game) => [game.number, formatGame(game)]));
  return gameNumbers.map((number) => cellByNumber.get(number) ?? "");
}
