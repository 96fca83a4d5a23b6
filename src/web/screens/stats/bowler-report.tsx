// One bowler's statistics. Every metric, histogram bar and leave links to its games in History.
import type { ComponentChildren, JSX } from "preact";
import { computeScoreHistogram, isSplit, trend, type BowlerStatistics } from "../../../index.js";
import { ALL_METRICS, formatPercentage } from "../../../render/index.js";
import { PagedList } from "../../components/paged-list.js";
import { PinDiagram } from "../../components/pin-diagram.js";
import type { PlayedEntry } from "../../model/played.js";
import { buildHref } from "../../route.js";
import { Histogram } from "./histogram.js";
import { TrendChart } from "./trend-chart.js";

const LEAVES_PAGE_SIZE = 18;

/** Returns the link to History for the bowler's games, filtered further by `params`. */
type HistoryHrefBuilder = (params: Record<string, string>) => string;

function Leaves({
  leaves,
  buildHistoryHref,
}: {
  leaves: BowlerStatistics["leaves"];
  buildHistoryHref: HistoryHrefBuilder;
}): JSX.Element {
  if (leaves.length === 0) return <p class="hint">Turn on “Pins” while you bowl, and your leaves appear here.</p>;
  return (
    <div class="leaves">
      <PagedList items={leaves} pageSize={LEAVES_PAGE_SIZE} moreLabel="Show more leaves">
        {({ standing, chances, spares }) => (
          <a
            key={standing.join()}
            class="leave"
            style={{ "--rate": spares / chances }}
            href={buildHistoryHref({ leave: standing.join("-") })}
          >
            <PinDiagram standing={standing} missed={standing} />
            <span>
              {standing.join("-")}
              {isSplit(standing) && " split"}
            </span>{" "}
            <b>{formatPercentage(spares, chances)}</b>{" "}
            <small>
              {spares} of {chances}
            </small>
          </a>
        )}
      </PagedList>
    </div>
  );
}

interface Props {
  readonly stats: BowlerStatistics;
  /** The games that `stats` was computed from. */
  readonly games: readonly PlayedEntry[];
  /** The route parameters that select `games`. */
  readonly query: Readonly<Record<string, string>>;
  /** Rendered below the metrics. */
  readonly children: ComponentChildren;
}

export function BowlerReport({ stats, games, query, children }: Props): JSX.Element {
  const buildHistoryHref: HistoryHrefBuilder = (params) => buildHref("history", { ...query, ...params });
  return (
    <>
      <div class="metrics">
        {Object.entries(ALL_METRICS).map(([name, metric]) => (
          <a key={name} class={`metric ${name}`} href={buildHistoryHref({ figure: name })}>
            <span>{metric.label}</span> <b>{metric.format(stats)}</b>
          </a>
        ))}
      </div>
      {children}

      <div class="charts">
        <section>
          <h2>
            Trend <small>each game, and the running average</small>
          </h2>
          <TrendChart points={trend(games).byGame} />
        </section>
        <section>
          <h2>
            Scores <small>games in each range; tap to open</small>
          </h2>
          <Histogram
            bins={computeScoreHistogram(games)}
            buildBinHref={({ min, max }) => buildHistoryHref({ minScore: String(min), maxScore: String(max) })}
          />
        </section>
      </div>

      <h2>
        Leaves <small>and how often they were picked up</small>
      </h2>
      <Leaves leaves={stats.leaves} buildHistoryHref={buildHistoryHref} />
    </>
  );
}
