import type { JSX } from "preact";
import type { Match, Side } from "../../../index.js";

function formatGameStanding({ needs, place, total, max }: Side, isComplete: boolean): string {
  if (needs === 0) return isComplete ? "won" : "ahead";
  if (isComplete) return place === 1 ? "tied" : `lost by ${needs - 1}`;
  return total + needs > max ? "cannot pass" : `needs ${needs}`;
}

function formatSeriesStanding({ needs, total, scratch }: Side, isComplete: boolean): string {
  const gap = !isComplete ? `needs ${needs}` : needs === 1 ? "level" : `${needs - 1} down`;
  return `Series ${total}${scratch === total ? "" : ` (${scratch})`}${needs > 0 ? `, ${gap}` : ""}`;
}

/** Shows each team's game total and, from game 2, its series total. Scratch totals are in parentheses. */
export function TeamTotals({ match, series }: { match: Match; series: readonly Side[] }): JSX.Element | null {
  if (match.teams.length < 2) return null;
  return (
    <div class="teams" role="group" aria-label="Teams">
      {match.teams.map((team, index) => {
        const teamSeries = series.find(({ name }) => name === team.name);
        return (
          <p key={team.name} class={`team side-${index + 1}`}>
            <span class="team-name" title={team.name}>
              {team.name}
            </span>{" "}
            <b>{team.total}</b>{" "}
            <small>
              {team.scratch !== team.total && `${team.scratch} scratch, `}
              {formatGameStanding(team, match.complete)}
            </small>{" "}
            {teamSeries && <small>{formatSeriesStanding(teamSeries, match.complete)}</small>}
          </p>
        );
      })}
    </div>
  );
}
