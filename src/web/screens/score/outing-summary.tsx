// The current outing's games and per-bowler statistics.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { groupBy } from "../../../util/collections.js";
import { seriesTotals, statistics } from "../../../index.js";
import { listLaneSeriesGames } from "../../model/scoresheet.js";
import { getDisplayName } from "../../model/people.js";
import { TableCard } from "../../components/table-card.js";
import { effectiveState } from "../../store/store.js";
import { laneScoresheet } from "./lane-session.js";
import { SeriesTable, type SeriesGame } from "./series-table.js";

/** Matches the breakpoint in scoresheet.css. Narrower screens do not compute the outing statistics. */
const wideScreenQuery = matchMedia("screen and (min-width: 1100px)");
const isWideScreen = signal(wideScreenQuery.matches);
wideScreenQuery.addEventListener("change", () => (isWideScreen.value = wideScreenQuery.matches));

const laneSeriesGames = computed(() => listLaneSeriesGames(effectiveState.value));
export const hasEarlierSeriesGames = computed(() => laneSeriesGames.value.some(({ entry }) => entry));

/** Each team's series totals. Empty in the first game, where they would repeat the game totals. */
export const laneTeamSeries = computed(() =>
  laneScoresheet.value.match.teams.length > 1 && hasEarlierSeriesGames.value
    ? seriesTotals(laneSeriesGames.value).teams
    : [],
);

/** Counts include the game in progress; the average and the high game use finished games only. */
function OutingStatistics({ games }: { games: readonly SeriesGame[] }): JSX.Element {
  return (
    <div class="outing-statistics">
      <TableCard label="Statistics" headings={["Statistics", "Strikes", "Spares", "Opens", "Splits", "Avg", "High"]}>
        {[...groupBy(games, ({ bowler }) => bowler ?? "")].map(([name, bowlerGames]) => {
          const balls = bowlerGames.flatMap(({ game }) => game?.balls ?? []);
          const { average, high } = statistics(bowlerGames);
          const cells = [
            balls.filter(({ kind }) => kind === "strike").length,
            balls.filter(({ kind }) => kind === "spare").length,
            bowlerGames.flatMap(({ game }) => game?.frames ?? []).filter(({ kind }) => kind === "open").length,
            balls.filter(({ split }) => split).length,
            average,
            high,
          ];
          return (
            <tr key={name}>
              <th scope="row">{getDisplayName({ name })}</th>
              {cells.map((value, index) => (
                <td key={index}>{value ?? "–"}</td>
              ))}
            </tr>
          );
        })}
      </TableCard>
    </div>
  );
}

/** Returns `value` as of the last paint, so that rendering it does not delay the response to a tap. */
function useValueAfterPaint<Value>(value: Value): Value {
  const [deferredValue, setDeferredValue] = useState(value);
  useEffect(() => setDeferredValue(value), [value]);
  return deferredValue;
}

/** The series table from game 2. A wide screen shows it from the first ball, with statistics. */
export function OutingSummary(): JSX.Element | null {
  const games = useValueAfterPaint(laneSeriesGames.value);
  const isWide = isWideScreen.value;
  const isVisible = hasEarlierSeriesGames.value || (isWide && laneScoresheet.value.entries.length > 0);
  return useMemo(
    () =>
      isVisible ? (
        <div class="series-summary">
          <SeriesTable games={games} />
          {isWide && <OutingStatistics games={games} />}
        </div>
      ) : null,
    [games, isVisible, isWide],
  );
}
