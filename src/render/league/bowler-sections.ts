// The sheet's lists of bowlers: each team's regulars, and the substitutes.
import type { BowlerStanding, LeagueMatch, LeagueRules, Standings, TeamStanding } from "../../league/index.js";
import { groupBy } from "../../util/collections.js";
import { includeIf, type Section, type Table } from "./report.js";
import { formatValue, OVERRIDE_MARK } from "./text.js";

interface Column {
  readonly heading: string;
  readonly formatBowler: (bowler: BowlerStanding) => string;
  /** The cell of the team's summary row; empty by default. */
  readonly formatTeam?: (team: TeamStanding) => string;
}

function isEnteringInForce({ next }: BowlerStanding): boolean {
  return next.source === "entering";
}

function listColumns(bowlers: readonly BowlerStanding[], rules: LeagueRules): Column[] {
  return [
    { heading: "Games", formatBowler: ({ games }) => String(games), formatTeam: ({ gameCount }) => String(gameCount) },
    { heading: "Pins", formatBowler: ({ pinfall }) => String(pinfall), formatTeam: ({ scratch }) => String(scratch) },
    { heading: "High", formatBowler: ({ high }) => formatValue(high) },
    { heading: "Series", formatBowler: ({ highSeries }) => formatValue(highSeries) },
    {
      heading: "Avg",
      formatBowler: ({ average }) => formatValue(average),
      formatTeam: ({ average }) => formatValue(average),
    },
    ...includeIf<Column>(bowlers.some(isEnteringInForce), {
      heading: "Ent",
      formatBowler: (bowler) => (isEnteringInForce(bowler) ? formatValue(bowler.entering) : ""),
    }),
    ...includeIf<Column>(rules.handicap, { heading: "Hcp", formatBowler: ({ handicap }) => formatValue(handicap) }),
    ...includeIf<Column>(rules.matchPoints, {
      heading: "MP",
      formatBowler: ({ matchPoints }) => String(matchPoints!.won),
    }),
  ];
}

interface AverageOverride {
  readonly bowler: string;
  readonly week: number;
  readonly average: number;
}

function listAverageOverrides(matches: readonly LeagueMatch[]): AverageOverride[] {
  return matches.flatMap(({ week, sides }) =>
    sides
      .flatMap(({ lineUp }) => lineUp.filter(({ source }) => source === "override"))
      .map(({ bowler, average }) => ({ bowler: bowler!, week, average: average! })),
  );
}

function formatKey(
  bowlers: readonly BowlerStanding[],
  overrides: readonly AverageOverride[],
  rules: LeagueRules,
): string {
  const overrideList = overrides.map(({ bowler, week, average }) => `${bowler}, ${average} in week ${week}`).join("; ");
  return [
    "High, Series: best game and best night.",
    ...includeIf(bowlers.some(isEnteringInForce), "Ent: the entering average, where it is still in force."),
    ...includeIf(rules.handicap, "Hcp: next week's handicap."),
    ...includeIf(rules.matchPoints, "MP: match points won."),
    ...includeIf(overrideList, `${OVERRIDE_MARK} Average override: ${overrideList}.`),
  ].join(" ");
}

export function buildBowlerSections({ bowlers, teams, matches, rules }: Standings): Section[] {
  const overrides = listAverageOverrides(matches);
  const overriddenNames = new Set(overrides.map(({ bowler }) => bowler));

  function buildTable(
    heading: string,
    members: readonly BowlerStanding[],
    columns: readonly Column[],
    team?: TeamStanding,
  ): Table {
    const rows = members.map((member) => [
      overriddenNames.has(member.bowler) ? `${member.bowler}${OVERRIDE_MARK}` : member.bowler,
      ...columns.map(({ formatBowler }) => formatBowler(member)),
    ]);
    const sums = team && [["Team average", ...columns.map(({ formatTeam }) => formatTeam?.(team) ?? "")]];
    return { head: [heading, ...columns.map((column) => column.heading)], rows, sums };
  }

  const regulars = bowlers.filter(({ substitute }) => !substitute);
  const regularColumns = listColumns(regulars, rules);
  const regularsByTeam = groupBy(regulars, ({ team }) => team);
  const standingByTeam = new Map(teams.map((team) => [team.team, team]));
  // A team that left before the first of these weeks is not ranked, but its bowlers keep their averages.
  const teamTables = [...new Set([...standingByTeam.keys(), ...regularsByTeam.keys()])].map((team) =>
    buildTable(team, regularsByTeam.get(team) ?? [], regularColumns, standingByTeam.get(team)),
  );
  const substitutes = bowlers.filter(({ substitute }) => substitute);
  const substituteTable = buildTable("Bowler", substitutes, listColumns(substitutes, rules));
  return [
    { title: "Bowlers", nameColumn: 0, tables: teamTables, key: formatKey(bowlers, overrides, rules) },
    {
      title: "Substitutes",
      nameColumn: 0,
      tables: includeIf(substitutes.length, substituteTable),
      key: "Substitutes are left out of the season highs.",
    },
  ];
}
