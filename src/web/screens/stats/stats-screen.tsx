import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { groupBy } from "../../../util/collections.js";
import { attempt, counts, nameKey, PinfallError, statisticsByBowler, type BowlerStatistics } from "../../../index.js";
import { SUMMARY_METRICS, formatGameKind } from "../../../render/index.js";
import { getDisplayName } from "../../model/people.js";
import type { PlayedEntry } from "../../model/played.js";
import { filterByQuery } from "../../model/selection.js";
import { EmptyState } from "../../components/empty-state.js";
import { ErrorMessage, Select } from "../../components/fields.js";
import { TableCard } from "../../components/table-card.js";
import { buildHref, updateRouteParams, route } from "../../route.js";
import { laneScoresheet } from "../score/lane-session.js";
import { HandicapRuleFields } from "../../components/handicap-rule-fields.js";
import { dispatchAction, preferences } from "../../store/store.js";
import { playedEntries } from "../../store/views.js";
import { BowlerReport } from "./bowler-report.js";
import { Comparison } from "./comparison.js";
import { Filters } from "./filters.js";
import "./stats.css";

const MAX_TABLE_ROWS = 50;

/** The route parameters that identify one set of statistics. Each kind of game, and practice, has its own. */
type Subject = Readonly<Record<"bowler" | "kind" | "practice", string>>;

function toSubject(source: Pick<BowlerStatistics, "bowler" | "rules" | "frameCount" | "practice">): Subject {
  return { bowler: source.bowler ?? "", kind: formatGameKind(source), practice: source.practice ? "yes" : "no" };
}

function formatSubject({ bowler, kind, practice }: Subject): string {
  const qualifiers = [kind !== "tenpin" && kind, practice === "yes" && "practice"].filter(Boolean);
  return getDisplayName({ name: bowler }) + (qualifiers.length > 0 ? ` (${qualifiers.join(", ")})` : "");
}

function listSubjects(games: readonly PlayedEntry[]): Subject[] {
  const groups = groupBy(
    games,
    ({ entry: { person, outing } }) => `${person.id} ${outing.rules} ${outing.frameCount} ${outing.practice}`,
  );
  return [...groups.values()]
    .map(([first]) => toSubject({ ...first!.entry.outing, bowler: first!.entry.person.name }))
    .sort((a, b) => formatSubject(a).localeCompare(formatSubject(b)));
}

/** Finds the closest match to the route parameters, which default to the first bowler on the lane. */
function findSelectedSubject(subjects: readonly Subject[]): Subject | undefined {
  const { outing, match } = laneScoresheet.value;
  const target = {
    ...toSubject({ ...outing, bowler: match.bowlers[0]!.name }),
    ...Object.fromEntries(route.value.params),
  };
  const sameBowler = subjects.filter(({ bowler }) => nameKey(bowler) === nameKey(target.bowler));
  const sameKind = sameBowler.filter(({ kind }) => kind === target.kind);
  return sameKind.find(({ practice }) => practice === target.practice) ?? sameKind[0] ?? sameBowler[0] ?? subjects[0];
}

function AllBowlersTable({ rows }: { rows: readonly BowlerStatistics[] }): JSX.Element {
  const metrics = Object.values(SUMMARY_METRICS);
  const shownRows = rows.toSorted((a, b) => b.games - a.games).slice(0, MAX_TABLE_ROWS);
  const params = Object.fromEntries(route.value.params);
  return (
    <>
      <h2>{rows.length > MAX_TABLE_ROWS ? `The ${MAX_TABLE_ROWS} with most games` : "Everyone"}</h2>
      <TableCard label="All bowlers" headings={["Bowler", ...metrics.map(({ shortLabel }) => shortLabel)]}>
        {shownRows
          .sort((a, b) => b.average! - a.average!)
          .map((row) => (
            <tr key={formatSubject(toSubject(row))}>
              <th scope="row">
                <a href={buildHref("stats", { ...params, ...toSubject(row) })}>{formatSubject(toSubject(row))}</a>
              </th>
              {metrics.map(({ shortLabel, format }) => (
                <td key={shortLabel}>{format(row)}</td>
              ))}
            </tr>
          ))}
      </TableCard>
    </>
  );
}

function FilteredStatistics({ games, subject }: { games: readonly PlayedEntry[]; subject: Subject }): JSX.Element {
  const query = { ...Object.fromEntries(route.value.params), ...subject };
  const filteredGames = attempt(() =>
    filterByQuery(games, { ...query, bowler: undefined, kind: undefined, practice: undefined }),
  );
  if (filteredGames instanceof PinfallError) return <ErrorMessage text={filteredGames.message} />;
  const rows = statisticsByBowler(filteredGames, { handicap: preferences.value.handicap });
  const subjectStats = rows.find((row) => formatSubject(toSubject(row)) === formatSubject(subject));
  return (
    <>
      {subjectStats ? (
        <BowlerReport stats={subjectStats} games={filterByQuery(filteredGames, subject)} query={query}>
          <Comparison games={games} query={query} />
        </BowlerReport>
      ) : (
        <p class="hint">No game of {formatSubject(subject)} matches these filters.</p>
      )}
      {rows.length > (subjectStats ? 1 : 0) && <AllBowlersTable rows={rows} />}
    </>
  );
}

export function StatsScreen(): JSX.Element {
  const games = useMemo(() => playedEntries.value.filter(counts), [playedEntries.value]);
  const subjects = useMemo(() => listSubjects(games), [games]);
  const subject = findSelectedSubject(subjects);
  if (!subject) {
    return (
      <main class="page">
        <h1>Statistics</h1>
        <EmptyState title="Nothing to count yet">
          Averages, spares and leaves appear after the first finished game.
        </EmptyState>
      </main>
    );
  }

  return (
    <main class="page" key={formatSubject(subject)}>
      <div class="page-header">
        <h1>Statistics</h1>
        <Select
          label="Bowler"
          value={String(subjects.indexOf(subject))}
          options={subjects.map((option, index) => [String(index), formatSubject(option)])}
          onChange={(index) => updateRouteParams(subjects[Number(index)]!)}
        />
      </div>
      <Filters games={filterByQuery(games, subject)} />
      <FilteredStatistics games={games} subject={subject} />
      <h2>
        Handicap <small>as computed on this screen</small>
      </h2>
      <HandicapRuleFields
        rule={preferences.value.handicap}
        onChange={(handicap) => void dispatchAction({ type: "prefer", preferences: { handicap } })}
      />
    </main>
  );
}
