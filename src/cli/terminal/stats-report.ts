// Terminal output of `pinfall stats`.
import { isSplit, type BowlerStatistics, type HandicapRule, type Trend } from "../../index.js";
import { DETAIL_METRICS, formatCount, formatGameKind, formatPercentage, SUMMARY_METRICS } from "../../render/index.js";
import { applyStyle, escapeControlCharacters, getTerminalWidth } from "./output.js";
import type { StatsSummary } from "./stats-summary.js";
import { computeNameWidth, renderTable, renderTableLines, wrapText } from "./table.js";

const COLUMNS = Object.values(SUMMARY_METRICS);
const MAX_LISTED_LEAVES = 8;
const SPARKLINE_BARS = "▁▂▃▄▅▆▇█";

/** The bowlers of one kind of game. Rows are stored as strings to limit memory when there are very many bowlers. */
interface Section {
  readonly firstBowler: BowlerStatistics;
  readonly names: string[];
  /** For each name, its formatted metrics joined by spaces. */
  readonly metricRows: string[];
}

function groupByGameKind(bowlers: Iterable<BowlerStatistics>): Map<string, Section> {
  const sections = new Map<string, Section>();
  for (const bowler of bowlers) {
    const gameKind = formatGameKind(bowler) + (bowler.practice ? " practice" : "");
    const section = sections.getOrInsert(gameKind, { firstBowler: bowler, names: [], metricRows: [] });
    section.names.push(escapeControlCharacters(bowler.bowler ?? "(no name)"));
    section.metricRows.push(COLUMNS.map((metric) => metric.format(bowler)).join(" "));
  }
  return sections;
}

/** Long names are wrapped, never truncated, so that different bowlers stay distinguishable. */
function renderSection({ names, metricRows }: Section): Iterable<string> {
  const headings = COLUMNS.map(({ shortLabel }) => shortLabel);
  let widths = headings.map(({ length }) => length);
  for (const row of metricRows) widths = row.split(" ").map(({ length }, column) => Math.max(length, widths[column]!));
  const nameWidth = computeNameWidth(widths, getTerminalWidth());

  function* generateRows(): Generator<string[]> {
    for (const [index, name] of names.entries()) {
      const [firstLine, ...continuationLines] = wrapText(name, nameWidth);
      yield [firstLine!, ...metricRows[index]!.split(" ")];
      for (const line of continuationLines) yield [line];
    }
  }
  return renderTableLines(["Bowler", ...headings], generateRows, { leftAlignedCount: 1 });
}

function renderSparkline({ byDate, byGame }: Trend): string {
  const [unit, points] = byDate.length > 1 ? ["date", byDate] : ["game", byGame];
  const averages = points.map(({ average }) => average);
  const [min, max] = [Math.min(...averages), Math.max(...averages)];
  const maxLevel = SPARKLINE_BARS.length - 1;
  const bars = averages.map(
    (average) => SPARKLINE_BARS[max === min ? maxLevel >> 1 : Math.round(((average - min) / (max - min)) * maxLevel)],
  );
  return `${applyStyle("cyan", bars.join(""))}  ${min} to ${max}, last ${formatCount(averages.length, unit)}`;
}

function renderBowlerDetails(bowler: BowlerStatistics, trend: Trend | undefined): string[] {
  const lines = Object.values(DETAIL_METRICS).map((metric) => `${metric.label}: ${metric.format(bowler)}`);
  if (trend) lines.push(`Trend: ${renderSparkline(trend)}`);
  const leaveRows = bowler.leaves
    .slice(0, MAX_LISTED_LEAVES)
    .map(({ standing: pins, chances, spares }) => [
      pins.join("-") + (isSplit(pins) ? " (split)" : ""),
      String(chances),
      String(spares),
      formatPercentage(spares, chances),
    ]);
  const table = renderTable(["Most common leaves", "Faced", "Spared", "Rate"], leaveRows, { leftAlignedCount: 1 });
  return [lines.join("\n"), ...(leaveRows.length > 0 ? [table] : [])];
}

/** Yields the report in chunks: a heading, a table for each kind of game, and details if there is only one bowler. */
export function* renderStatsReport(
  bowlers: Iterable<BowlerStatistics>,
  { description, trend }: StatsSummary,
  handicapRule?: HandicapRule,
): Generator<string> {
  const cap = typeof handicapRule?.max === "number" ? `, at most ${handicapRule.max}` : "";
  const handicap = handicapRule ? ` · handicap ${handicapRule.percent}% of ${handicapRule.base}${cap}` : "";
  yield `${wrapText(escapeControlCharacters(description + handicap), getTerminalWidth()).join("\n")}\n`;

  const sections = groupByGameKind(bowlers);
  for (const [gameKind, section] of sections) {
    yield sections.size > 1 || gameKind !== "tenpin" ? `\n${applyStyle("cyan", gameKind)}\n` : "\n";
    for (const line of renderSection(section)) yield `${line}\n`;
    if (!trend) continue;
    // Scores of different kinds of game are not comparable, so they get no trend.
    const blocks = renderBowlerDetails(section.firstBowler, sections.size === 1 ? trend : undefined);
    for (const block of blocks) yield `\n${block}\n`;
  }
}
