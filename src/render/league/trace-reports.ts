// Reports that trace every average, handicap and point, week by week, for one team or one bowler.
import type {
  BowlerStanding,
  LeagueMatch,
  LeagueRules,
  LineUpEntry,
  LineUpGame,
  MatchPoint,
  MatchSide,
  Points,
  Standings,
  TeamScore,
} from "../../league/index.js";
import { sumPoints } from "../../league/rules.js";
import { sumBy } from "../../util/collections.js";
import { buildMatchPointRows, MATCH_POINT_HEADINGS, MATCH_POINT_NAME_COLUMN } from "./match-point-rows.js";
import {
  buildGameCells,
  buildGameHeadings,
  includeIf,
  listGameNumbers,
  type Report,
  type Section,
  type Table,
} from "./report.js";
import {
  formatPoints,
  formatRules,
  formatSubtitle,
  formatValue,
  formatWeek,
  hasTeamHandicap,
  OVERRIDE_MARK,
} from "./text.js";

const STAND_IN_MARKS = { blind: "a", vacancy: "v", written: "w" };
const SOURCE_LABELS = { override: "override", entering: "entering", "this-night": "that night" };
const KEY =
  "Avg: the average in force. From: the entering average, earlier pins ÷ games, that night's own, or an override. " +
  "Stand-in scores: a absent, v vacancy, w as written in the file.";

function formatSource({ source, earlier }: Pick<LineUpEntry, "source" | "earlier">): string {
  if (source === "earlier-nights") return `${earlier.pinfall} ÷ ${earlier.games}`;
  return source ? SOURCE_LABELS[source] : "no average";
}

function formatGame({ score, standIn }: LineUpGame): string {
  return `${standIn ? STAND_IN_MARKS[standIn] : ""}${score}`;
}

function buildEntryHeadings(gameNumbers: readonly number[], rules: LeagueRules): string[] {
  return ["Avg", "From", ...includeIf(rules.handicap, "Hcp"), ...buildGameHeadings(gameNumbers)];
}

function buildEntryCells(entry: LineUpEntry, gameNumbers: readonly number[], rules: LeagueRules): string[] {
  return [
    formatValue(entry.average),
    entry.bowler === null ? "" : formatSource(entry),
    ...includeIf(rules.handicap, String(entry.handicap)),
    ...buildGameCells(gameNumbers, entry.games, formatGame),
    entry.games.length === 0 ? "forfeit" : String(sumBy(entry.games, ({ score }) => score)),
  ];
}

function buildSideTable(side: MatchSide, rules: LeagueRules): Table {
  const gameNumbers = listGameNumbers([side]);
  const scores = [...side.games, side.series];
  const buildSumRow = (
    label: string,
    getValue: (score: TeamScore, game: number | null) => number | string,
  ): string[] => [
    label,
    ...["", "", ...includeIf(rules.handicap, "")],
    ...scores.map((score, index) => String(getValue(score, side.games[index]?.number ?? null))),
  ];
  const sumMatchPoints = (game: number | null): number =>
    sumPoints(side.matchPoints.filter((point) => point.game === game)).won;
  const hasTarget = scores.some(({ target }) => target !== null);
  return {
    head: [side.team, ...buildEntryHeadings(gameNumbers, rules)],
    rows: side.lineUp.map((entry) => [entry.bowler ?? "Vacant", ...buildEntryCells(entry, gameNumbers, rules)]),
    sums: [
      buildSumRow("Scratch", ({ scratch, forfeit }) => (forfeit ? "forfeit" : scratch)),
      ...includeIf(
        hasTarget,
        buildSumRow("Needed", ({ target }) => target ?? ""),
      ),
      ...includeIf(
        rules.teamHandicap && !side.forfeit,
        buildSumRow("Team handicap", ({ scratch, withHandicap }) => withHandicap - scratch),
      ),
      ...includeIf(
        hasTeamHandicap(rules) && !side.forfeit,
        buildSumRow("With handicap", ({ withHandicap }) => withHandicap),
      ),
      ...includeIf(
        rules.matchPoints,
        buildSumRow("Match points won", (_, game) => sumMatchPoints(game)),
      ),
      buildSumRow(rules.matchPoints ? "Team points won" : "Points won", ({ won }) => won),
    ],
  };
}

function formatOverride({ team, pointsOverride, games, series, matchPoints }: MatchSide): string[] {
  const computed = sumPoints([...games, series, ...matchPoints]).won;
  return includeIf(
    pointsOverride !== null,
    `${OVERRIDE_MARK} Points override: ${team} won ${pointsOverride} instead of ${computed}.`,
  );
}

function buildMatchSections({ week, sides }: LeagueMatch, team: string, rules: LeagueRules): Section[] {
  const own = sides.find((side) => side.team === team)!;
  const opponent = sides.find((side) => side !== own);
  const result = `${formatPoints(own)}${own.pointsOverride === null ? "" : ` ${OVERRIDE_MARK}`}`;
  const lineUpSection = {
    title: `${formatWeek(week, own.date)}, against ${opponent?.team ?? "a bye"}: ${result}`,
    nameColumn: 0,
    tables: (opponent ? [own, opponent] : [own]).map((side) => buildSideTable(side, rules)),
    key: sides.flatMap(formatOverride).join(" "),
  };
  const matchPointSection = {
    title: `Week ${week}, match points: ${formatPoints(sumPoints(own.matchPoints))}`,
    nameColumn: MATCH_POINT_NAME_COLUMN,
    tables: [{ head: MATCH_POINT_HEADINGS, rows: buildMatchPointRows(own, opponent) }],
  };
  return [lineUpSection, ...includeIf(own.matchPoints.length, matchPointSection)];
}

function buildTraceReport(title: string, standings: Standings, sections: readonly Section[]): Report {
  return { title, subtitle: formatSubtitle(standings), rules: formatRules(standings), notices: [], sections };
}

/** `standings.matches` must hold only the matches of `team`. */
export function buildTeamReport(standings: Standings, team: string): Report {
  const sections = standings.matches.flatMap((match) => buildMatchSections(match, team, standings.rules));
  const withKey = (section: Section): Section => ({ ...section, key: [section.key, KEY].filter(Boolean).join(" ") });
  return buildTraceReport(
    team,
    standings,
    sections.map((section, index) => (index === 0 ? withKey(section) : section)),
  );
}

/** One night of a bowler. */
interface BowlerNight {
  readonly week: number;
  readonly side: MatchSide;
  readonly opponent: MatchSide | undefined;
  readonly entry: LineUpEntry;
}

function buildWeekByWeekSection(bowler: BowlerStanding, nights: readonly BowlerNight[], rules: LeagueRules): Section {
  const gameNumbers = listGameNumbers(nights.map(({ entry }) => entry));
  const hasDates = nights.some(({ side }) => side.date);
  const nextWeekRow = [
    ...["Next", ...includeIf(hasDates, ""), ""],
    formatValue(bowler.next.average),
    formatSource({ source: bowler.next.source, earlier: bowler }),
    ...includeIf(rules.handicap, formatValue(bowler.handicap)),
    ...buildGameHeadings(gameNumbers).map(() => ""),
  ];
  const table = {
    head: ["Week", ...includeIf(hasDates, "Date"), "Team", ...buildEntryHeadings(gameNumbers, rules)],
    rows: nights.map(({ week, side, entry }) => [
      String(week),
      ...includeIf(hasDates, side.date ?? ""),
      side.team,
      ...buildEntryCells(entry, gameNumbers, rules),
    ]),
    sums: [nextWeekRow],
  };
  return { title: "Week by week", nameColumn: hasDates ? 2 : 1, tables: [table], key: KEY };
}

function buildBowlerMatchPointSection(name: string, total: Points, nights: readonly BowlerNight[]): Section {
  const isOwn = ({ bowler }: MatchPoint): boolean => bowler === name;
  const rows = nights.flatMap(({ week, side, opponent }) =>
    buildMatchPointRows(side, opponent, isOwn).map((cells) => [String(week), ...cells]),
  );
  return {
    title: `Match points: ${formatPoints(total)}`,
    nameColumn: 1 + MATCH_POINT_NAME_COLUMN,
    tables: [{ head: ["Week", ...MATCH_POINT_HEADINGS], rows }],
    key: "The result of a stand-in score counts for the team, but not for the bowler.",
  };
}

export function buildBowlerReport(standings: Standings, bowler: BowlerStanding): Report {
  const nights = standings.matches.flatMap(({ week, sides }) =>
    sides.flatMap((side, index) =>
      side.lineUp
        .filter((entry) => entry.bowler === bowler.bowler)
        .map((entry) => ({ week, side, opponent: sides[1 - index], entry })),
    ),
  );
  const sections = [buildWeekByWeekSection(bowler, nights, standings.rules)];
  if (bowler.matchPoints) sections.push(buildBowlerMatchPointSection(bowler.bowler, bowler.matchPoints, nights));
  return buildTraceReport(bowler.bowler, standings, sections);
}
