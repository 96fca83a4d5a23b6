// The sheet's sections about teams: the standings, and the matches of the latest week.
import { formatList } from "../format.js";
import type {
  LeagueMatch,
  LeagueRules,
  MatchSide,
  SeasonPart,
  Standings,
  TeamScore,
  TeamStanding,
} from "../../league/index.js";
import { sumPoints } from "../../league/rules.js";
import { groupBy } from "../../util/collections.js";
import { buildGameCells, buildGameHeadings, includeIf, listGameNumbers, type Section, type Table } from "./report.js";
import { formatValue, formatWeek, formatWeekRanges, hasTeamHandicap, OVERRIDE_MARK, toWeekRanges } from "./text.js";

/** Returns the weeks in which each team has a points override. */
function findOverriddenWeeks(matches: readonly LeagueMatch[]): Map<string, number[]> {
  const overrides = matches.flatMap(({ week, sides }) =>
    sides.filter(({ pointsOverride }) => pointsOverride !== null).map(({ team }) => ({ team, week })),
  );
  const overridesByTeam = groupBy(overrides, ({ team }) => team);
  return new Map(Array.from(overridesByTeam, ([team, entries]) => [team, entries.map(({ week }) => week)]));
}

function formatPart({ number, from, to }: SeasonPart): string {
  return `part ${number}, ${formatWeekRanges([[from, to]])}`;
}

function formatPartLeaders(part: SeasonPart): string {
  const leaders = part.teams.filter(({ place }) => place === 1);
  return `First in ${formatPart(part)}: ${formatList(leaders.map(({ team }) => team))}, with ${leaders[0]!.won}.`;
}

type Column = readonly [heading: string, getValue: (team: TeamStanding) => number];

const YEAR_TO_DATE_COLUMNS: readonly Column[] = [
  ["YTD won", ({ won }) => won],
  ["YTD lost", ({ lost }) => lost],
  ["YTD place", ({ place }) => place],
];

const hasUnequalMatchCounts = (teams: readonly TeamStanding[]): boolean =>
  teams.some(({ matchCount }) => matchCount !== teams[0]!.matchCount);
const hasUnearnedPoints = (teams: readonly TeamStanding[]): boolean => teams.some(({ unearned }) => unearned > 0);

/** If `isCompact`, only the pins that decide the rank are shown. */
function listColumns(teams: readonly TeamStanding[], rules: LeagueRules, isCompact: boolean): Column[] {
  const pinColumns: Column[] = [
    ["Scratch pins", ({ scratch }) => scratch],
    ...includeIf<Column>(hasTeamHandicap(rules), ["With handicap", ({ withHandicap }) => withHandicap]),
  ];
  return [
    ...includeIf<Column>(hasUnequalMatchCounts(teams), ["Played", ({ matchCount }) => matchCount]),
    ["Won", ({ won }) => won],
    ["Lost", ({ lost }) => lost],
    ...includeIf<Column>(hasUnearnedPoints(teams), ["Unearned", ({ unearned }) => unearned]),
    ...(isCompact ? pinColumns.slice(-1) : pinColumns),
  ];
}

function formatStandingsKey({ teams, parts, matches, rules }: Standings, currentPart: SeasonPart | undefined): string {
  const ranked = currentPart?.teams ?? teams;
  const unearnedCases = `a bye or a forfeit${rules.matchPoints ? ", or between two absentees" : ""}`;
  const hasPriorPoints = teams.some(({ prior }) => prior);
  const priorScope = currentPart && !ranked.some(({ prior }) => prior) ? "YTD points" : "Points";
  const overrides = Array.from(
    findOverriddenWeeks(matches),
    ([team, weeks]) => `${team}, ${formatWeekRanges(toWeekRanges(weeks))}`,
  );
  return [
    ...includeIf(hasUnequalMatchCounts(ranked), "Played: matches with scores."),
    ...includeIf(hasUnearnedPoints(ranked), `Unearned: points missed against ${unearnedCases}.`),
    ...includeIf(currentPart, "YTD: year to date."),
    ...parts.slice(0, -1).map(formatPartLeaders),
    ...includeIf(hasPriorPoints, `${priorScope} include those from before week ${matches[0]!.week}; pins do not.`),
    ...includeIf(overrides.length, `${OVERRIDE_MARK} Points override: ${overrides.join("; ")}.`),
  ].join(" ");
}

/** Once a split season has reached its second part, ranks the current part and shows the year to date beside it. */
export function buildStandingsSection(standings: Standings): Section {
  const { teams, parts, matches, rules } = standings;
  const currentPart = parts.findLast(({ number }) => number > 1);
  const ranked = currentPart?.teams ?? teams;
  const columns = listColumns(ranked, rules, currentPart !== undefined);
  const yearColumns = currentPart ? YEAR_TO_DATE_COLUMNS : [];
  const rankedByName = new Map(ranked.map((team) => [team.team, team]));
  const yearByName = new Map(teams.map((team) => [team.team, team]));
  const overriddenWeeks = findOverriddenWeeks(matches);

  // A team without a match in the current part is listed last, with its year to date.
  const rows = [...new Set([...rankedByName.keys(), ...yearByName.keys()])].map((name) => {
    const standing = rankedByName.get(name) ?? null;
    return [
      formatValue(standing && standing.place),
      overriddenWeeks.has(name) ? `${name}${OVERRIDE_MARK}` : name,
      ...columns.map(([, getValue]) => formatValue(standing && getValue(standing))),
      ...yearColumns.map(([, getValue]) => String(getValue(yearByName.get(name)!))),
    ];
  });
  return {
    title: currentPart ? `Team standings: ${formatPart(currentPart)}` : "Team standings",
    nameColumn: 1,
    tables: [{ head: ["Place", "Team", ...[...columns, ...yearColumns].map(([heading]) => heading)], rows }],
    key: formatStandingsKey(standings, currentPart),
  };
}

function formatTeamScore(score: TeamScore): string {
  if (score.forfeit) return "F";
  const mark = score.won === 0 ? "" : score.lost === 0 ? "*" : "=";
  return `${mark}${score.target === null ? score.withHandicap : score.scratch}`;
}

function buildMatchTable({ sides }: LeagueMatch, gameNumbers: readonly number[], hasMatchPoints: boolean): Table {
  function buildSideRows({ team, forfeit, games, series, matchPoints, won, pointsOverride }: MatchSide): string[][] {
    const buildCells = (formatScore: (score: TeamScore) => string): string[] => [
      ...buildGameCells(gameNumbers, games, formatScore),
      formatScore(series),
    ];
    const scoreRow = [
      forfeit ? `${team} (forfeit)` : series.target === null ? team : `${team} (scratch)`,
      ...buildCells(formatTeamScore),
      ...includeIf(hasMatchPoints, String(sumPoints(matchPoints).won)),
      `${pointsOverride === null ? "" : OVERRIDE_MARK}${won}`,
    ];
    const targetRow = [
      sides.length === 1 ? "Bye: needed" : "Needed",
      ...buildCells(({ target }) => String(target ?? "")),
      ...includeIf(hasMatchPoints, ""),
      "",
    ];
    return [...games, series].some(({ target }) => target !== null) ? [scoreRow, targetRow] : [scoreRow];
  }
  const head = ["Team", ...buildGameHeadings(gameNumbers), ...includeIf(hasMatchPoints, "MP"), "Points"];
  return { head, rows: sides.flatMap(buildSideRows) };
}

export function buildLatestWeekSection({ weeks, matches, rules }: Standings): Section {
  const { week, date } = weeks.at(-1)!;
  const latestMatches = matches.filter((match) => match.week === week);
  const sides = latestMatches.flatMap((match) => match.sides);
  const gameNumbers = listGameNumbers(sides);
  const games = sides.flatMap((side) => side.games);
  const key = [
    `Team pins in each game${hasTeamHandicap(rules) ? ", with handicap" : ""}. * won, = tied.`,
    ...includeIf(
      games.some(({ forfeit }) => forfeit),
      "F: forfeit.",
    ),
    ...includeIf(
      games.some(({ target }) => target !== null),
      "Needed: the target, against which scratch pins count.",
    ),
    ...includeIf(rules.matchPoints, "MP: match points, included in Points."),
    ...includeIf(
      sides.some(({ pointsOverride }) => pointsOverride !== null),
      `${OVERRIDE_MARK} Points override.`,
    ),
  ];
  const tables = latestMatches.map((match) => buildMatchTable(match, gameNumbers, rules.matchPoints !== null));
  return { title: formatWeek(week, date), nameColumn: 0, tables, key: key.join(" ") };
}
