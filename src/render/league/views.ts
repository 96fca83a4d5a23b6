import { nameKey } from "../../game/names.js";
import type { Standings } from "../../league/index.js";
import { getTeamKey } from "../../league/names.js";
import type { Report } from "./report.js";
import { buildStandingsReport } from "./standings-report.js";
import { buildBowlerReport, buildTeamReport } from "./trace-reports.js";

/** A selection from a league's standings, as data and as a report. */
export interface ReportView {
  readonly standings: Standings;
  readonly report: Report;
}

/** Builds the weekly sheet. `title` defaults to the event's name. */
export function buildLeagueView(standings: Standings, title?: string): ReportView {
  return { standings, report: buildStandingsReport(standings, title || (standings.event ?? "League standings")) };
}

/** Builds the trace of one team. Returns `null` if no team matches `name`. */
export function buildTeamView(league: Standings, name: string): ReportView | null {
  const selected = league.teams.find(({ team }) => getTeamKey(team) === getTeamKey(name));
  if (!selected) return null;
  const isSelected = ({ team }: { team: string }): boolean => team === selected.team;
  const standings = {
    ...league,
    teams: [selected],
    parts: league.parts.map((part) => ({ ...part, teams: part.teams.filter(isSelected) })),
    bowlers: league.bowlers.filter(isSelected),
    matches: league.matches.filter(({ sides }) => sides.some(isSelected)),
  };
  return { standings, report: buildTeamReport(standings, selected.team) };
}

/** Builds the trace of one bowler. Returns `null` if no bowler matches `name`. */
export function buildBowlerView(league: Standings, name: string): ReportView | null {
  const selected = league.bowlers.find(({ bowler }) => nameKey(bowler) === nameKey(name));
  if (!selected) return null;
  const matches = league.matches.filter(({ sides }) =>
    sides.some(({ lineUp }) => lineUp.some(({ bowler }) => bowler === selected.bowler)),
  );
  const standings = { ...league, bowlers: [selected], matches };
  return { standings, report: buildBowlerReport(standings, selected) };
}
