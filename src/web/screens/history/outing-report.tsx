// A read-only view of one game or one outing, used for printing and for share links.
import type { JSX } from "preact";
import { groupBy } from "../../../util/collections.js";
import { formatDate } from "../../model/dates.js";
import { createMatch, toPlayedEntry } from "../../model/played.js";
import type { Entry } from "../../model/records.js";
import { MAX_BOWLERS } from "../../model/state.js";
import { formatLocation, formatMatchResult, formatOutingLabel, joinLabels } from "../../components/format.js";
import { canShowSeriesTable, SeriesTable } from "../score/series-table.js";
import { TeamTotals } from "../score/team-totals.js";
import { GameCard } from "./game-card.js";

interface Props {
  /** Games of one outing, ordered by game number. Must not be empty. */
  readonly entries: readonly Entry[];
}

function hasBalls({ game }: Entry): boolean {
  return game.total === null;
}

/** The games that share one game number, with their result if they were scored as a match. */
function GameReport({ entries }: Props): JSX.Element {
  const isMatch = entries.length > 1 && entries.length <= MAX_BOWLERS && entries.every(hasBalls);
  const match = isMatch ? createMatch(entries) : undefined;
  return (
    <section class="game-report">
      <h3>
        Game {entries[0]!.game.number}
        {match?.complete && (
          <>
            {" "}
            · <span class="result-summary">{formatMatchResult(match)}</span>
          </>
        )}
      </h3>
      {match && <TeamTotals match={match} series={[]} />}
      {entries.map((entry) => (
        <GameCard key={entry.game.id} entry={entry} />
      ))}
    </section>
  );
}

export function OutingReport({ entries }: Props): JSX.Element {
  const { outing } = entries[0]!;
  const hasTable = entries.at(-1)!.game.number > entries[0]!.game.number && canShowSeriesTable(entries);
  // A game without balls adds nothing to its cell in the series table.
  const cardEntries = hasTable ? entries.filter(hasBalls) : entries;
  return (
    <>
      <h2 class="report-title">
        {formatDate(outing.date)} <small>{joinLabels([formatOutingLabel(outing), formatLocation(outing)])}</small>
      </h2>
      {outing.notes && <p class="outing-notes">{outing.notes}</p>}
      {hasTable && <SeriesTable games={entries.map(toPlayedEntry)} isReadOnly />}
      {[...groupBy(cardEntries, ({ game }) => game.number)].map(([number, gameEntries]) => (
        <GameReport key={number} entries={gameEntries} />
      ))}
    </>
  );
}
