// A table of one bowler's statistics with a column for each value of a label, such as each ball.
import type { JSX } from "preact";
import { statistics } from "../../../index.js";
import { ALL_METRICS } from "../../../render/index.js";
import { QuerySelect } from "../../components/query-select.js";
import { TableCard } from "../../components/table-card.js";
import type { PlayedEntry } from "../../model/played.js";
import { filterByQuery, type Query } from "../../model/selection.js";
import { LABEL_TITLES, listLabelOptions, type LabelOption } from "./labels.js";

const MAX_COLUMNS = 12;
const DIMENSION_TITLES = { ...LABEL_TITLES, practice: "Practice or not" };
const PRACTICE_OPTIONS: readonly LabelOption[] = [
  ["no", "Not practice"],
  ["yes", "Practice"],
];
const COMPARED_METRICS = Object.entries(ALL_METRICS).filter(([name]) => name !== "handicap" && name !== "pinfall");

type Dimension = keyof typeof DIMENSION_TITLES;

interface Props {
  /** The counted games of all bowlers. */
  readonly games: readonly PlayedEntry[];
  readonly query: Query;
}

function ComparisonTable({ games, query, dimension }: Props & { dimension: Dimension }): JSX.Element {
  const comparedGames = filterByQuery(games, { ...query, [dimension]: undefined });
  const options = dimension === "practice" ? PRACTICE_OPTIONS : listLabelOptions(comparedGames, dimension);
  const groups = options
    .map(([value, heading]) => ({
      value,
      heading,
      stats: statistics(filterByQuery(comparedGames, { [dimension]: value })),
    }))
    .filter(({ stats }) => stats.games > 0);
  const largestGroups = groups.toSorted((a, b) => b.stats.games - a.stats.games).slice(0, MAX_COLUMNS);
  const columns = groups.filter((group) => largestGroups.includes(group));
  if (columns.length < 2) {
    return <p class="hint">These games do not differ in that. Set labels under Bowlers, or in History.</p>;
  }
  return (
    <div class="comparison">
      <TableCard label="Comparison" headings={[DIMENSION_TITLES[dimension], ...columns.map(({ heading }) => heading)]}>
        {COMPARED_METRICS.map(([name, metric]) => (
          <tr key={name}>
            <th scope="row">{metric.label}</th>
            {columns.map(({ value, stats }) => (
              <td key={value} class={name === "average" ? "strong" : undefined}>
                {metric.format(stats)}
              </td>
            ))}
          </tr>
        ))}
      </TableCard>
      {groups.length > MAX_COLUMNS && <p class="hint">The {MAX_COLUMNS} with most games.</p>}
    </div>
  );
}

export function Comparison({ games, query }: Props): JSX.Element {
  const dimension = query.compare ?? "";
  return (
    <>
      <div class="fields">
        <QuerySelect label="Compare by" name="compare" anyLabel="Nothing" options={Object.entries(DIMENSION_TITLES)} />
      </div>
      {Object.hasOwn(DIMENSION_TITLES, dimension) && (
        <ComparisonTable games={games} query={query} dimension={dimension as Dimension} />
      )}
    </>
  );
}
