// The scoreboard: a read-only scoresheet in large type, for a second window or a television.
import type { JSX } from "preact";
import { joinLabels, formatOutingLabel, formatMatchResult } from "../../components/format.js";
import { buildHref } from "../../route.js";
import { BowlerLine } from "./bowler-line.js";
import { laneController, laneScoresheet } from "./lane-session.js";
import { TeamTotals } from "./team-totals.js";
import { laneTeamSeries } from "./outing-summary.js";

export function Board(): JSX.Element {
  const { match, lines, outing, number } = laneScoresheet.value;
  return (
    <main class="board" style={{ "--line-count": lines.length }}>
      <div class="scoresheet-header">
        <h1>{match.complete ? formatMatchResult(match) : joinLabels([`Game ${number}`, formatOutingLabel(outing)])}</h1>
        <a href={buildHref("")}>Keep score</a>
      </div>
      <TeamTotals match={match} series={laneTeamSeries.value} />
      <div class="board-lines">
        {lines.map((line, index) => (
          <BowlerLine key={line} controller={laneController} index={index} isScoreboard />
        ))}
      </div>
    </main>
  );
}
