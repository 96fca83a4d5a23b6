// The report, with the controls that select its weeks and subject, save it and print it.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Standings } from "../../../index.js";
import { buildBowlerView, buildLeagueView, buildTeamView, renderReportDocument } from "../../../render/league/index.js";
import { downloadFile } from "../../components/download.js";
import { Select } from "../../components/fields.js";
import { DiagnosticList } from "./diagnostic-list.js";
import { ReportView } from "./report-view.js";
import { isTyping, settings } from "./settings.js";
import { reportSubject, reportTitle, selectWeeks } from "./standings.js";

type SelectOptions = (readonly [value: string, text: string])[];

function createNameOptions(names: readonly string[]): SelectOptions {
  return [["", "All"], ...names.map((name) => [name, name] as const)];
}

/** Joins `parts` into a name such as `team-pin-pals-week-4.html`, without characters that file systems reserve. */
function createFileName(...parts: string[]): string {
  const words = parts
    .join(" ")
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)!;
  return `${words.join("-")}.html`;
}

/** The buttons are disabled while the report lags behind the settings. */
function ReportActions({ onSave }: { onSave: () => void }): JSX.Element {
  return (
    <>
      <button disabled={isTyping.value} onClick={onSave}>
        Save as a file
      </button>
      <button disabled={isTyping.value} class="primary" onClick={() => print()}>
        Print
      </button>
    </>
  );
}

interface Props {
  readonly seasonStandings: Standings;
  /** The standings over the selected weeks. */
  readonly standings: Standings;
}

export function StandingsView({ seasonStandings, standings }: Props): JSX.Element {
  const title = reportTitle.value;
  const [from, to] = [standings.weeks[0]!.week, standings.weeks.at(-1)!.week];
  const firstWeek = seasonStandings.weeks[0]!.week;
  const teamNames = standings.teams.map(({ team }) => team);
  const bowlerNames = standings.bowlers.map(({ bowler }) => bowler);
  // The selected team or bowler may have no games in the selected weeks.
  const team = teamNames.find((name) => name === reportSubject.value.team) ?? "";
  const bowler = bowlerNames.find((name) => name === reportSubject.value.bowler) ?? "";
  const { report } = useMemo(() => {
    if (team) return buildTeamView(standings, team)!;
    return bowler ? buildBowlerView(standings, bowler)! : buildLeagueView(standings, title);
  }, [standings, team, bowler, title]);

  // Prior points count as won before the first week, so a range from that week starts at 0 to include them.
  const selectRange = (first: number, last: number): void =>
    selectWeeks({ from: first === firstWeek ? 0 : first, to: last });
  const saveReport = (): void => {
    const subject = team ? `team ${team}` : bowler ? `bowler ${bowler}` : "standings";
    const weeks = from === firstWeek ? `week ${to}` : `weeks ${from} ${to}`;
    const fileName = createFileName(settings.peek().event, subject, weeks);
    downloadFile(new File([renderReportDocument(report)], fileName, { type: "text/html" }));
  };
  const weekOptions: SelectOptions = seasonStandings.weeks.map(({ week }) => [String(week), String(week)]);

  return (
    <>
      {standings.notes.length > 0 && (
        <div class="panel">
          <h2>Worth a second look</h2>
          <DiagnosticList label="Notes" diagnostics={standings.notes} />
        </div>
      )}
      <div class="league-fields">
        <Select
          label="From week"
          value={String(from)}
          options={weekOptions}
          onChange={(week) => selectRange(Number(week), Math.max(to, Number(week)))}
        />
        <Select
          label="To week"
          value={String(to)}
          options={weekOptions}
          onChange={(week) => selectRange(Math.min(from, Number(week)), Number(week))}
        />
        <Select
          label="Team"
          value={team}
          options={createNameOptions(teamNames)}
          onChange={(name) => (reportSubject.value = { team: name, bowler: "" })}
        />
        <Select
          label="Bowler"
          value={bowler}
          options={createNameOptions(bowlerNames)}
          onChange={(name) => (reportSubject.value = { team: "", bowler: name })}
        />
        <ReportActions onSave={saveReport} />
      </div>
      <ReportView report={report} />
    </>
  );
}
