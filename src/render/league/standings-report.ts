// The weekly sheet.
import type { HighScores, Standings } from "../../league/index.js";
import { buildBowlerSections } from "./bowler-sections.js";
import { listNotices } from "./notices.js";
import { includeIf, type Report, type Section } from "./report.js";
import { buildLatestWeekSection, buildStandingsSection } from "./team-sections.js";
import { formatRules, formatSubtitle } from "./text.js";

const HIGH_SCORE_HEADINGS: readonly [keyof HighScores, string][] = [
  ["game", "Scratch game"],
  ["series", "Scratch series"],
  ["gameWithHandicap", "Handicap game"],
  ["seriesWithHandicap", "Handicap series"],
];

function buildHighsSection(title: string, highs: HighScores, { showsWeek } = { showsWeek: true }): Section {
  const tables = HIGH_SCORE_HEADINGS.filter(([kind]) => highs[kind].length > 0).map(([kind, heading]) => ({
    head: [heading, ...includeIf(showsWeek, "Week"), "Pins"],
    rows: highs[kind].map(({ name, week, score }) => [name, ...includeIf(showsWeek, String(week)), String(score)]),
  }));
  return { title, nameColumn: 0, tables };
}

export function buildStandingsReport(standings: Standings, title: string): Report {
  const { highs, bowlers, weeks } = standings;
  const hasUngroupedRegulars = bowlers.some(({ group, substitute }) => group === null && !substitute);
  const sections = [
    buildStandingsSection(standings),
    buildLatestWeekSection(standings),
    buildHighsSection(`Top scores of week ${weeks.at(-1)!.week}`, highs.latestWeek, { showsWeek: false }),
    ...includeIf(hasUngroupedRegulars, buildHighsSection("Season highs: bowlers", highs.bowlers)),
    ...highs.groups.map((groupHighs) => buildHighsSection(`Season highs: ${groupHighs.group}`, groupHighs)),
    buildHighsSection("Season highs: teams", highs.teams),
    ...buildBowlerSections(standings),
  ];
  return {
    title,
    subtitle: formatSubtitle(standings),
    rules: formatRules(standings),
    notices: listNotices(standings),
    sections: sections.filter(({ tables }) => tables.length > 0),
  };
}
