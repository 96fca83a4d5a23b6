import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toLocalDate, formatDate } from "../../model/dates.js";
import { createLazyComponent } from "../../components/lazy-component.js";
import { Icon } from "../../components/icon.js";
import { joinLabels, formatOutingLabel, formatLocation } from "../../components/format.js";
import { buildHref } from "../../route.js";
import { dispatchAction, preferences } from "../../store/store.js";
import { InputPanel } from "./input-panel.js";
import { useScoringShortcuts } from "./keyboard.js";
import { laneController, laneScoresheet, unlockedLaneId } from "./lane-session.js";
import { StaleGameNotice } from "./unfinished-game.js";
import { ResultPanel } from "./result-panel.js";
import { buildEditHref } from "./series-table.js";
import { ScoresheetView } from "./scoresheet-view.js";
import { TeamTotals } from "./team-totals.js";
import { hasEarlierSeriesGames, OutingSummary, laneTeamSeries } from "./outing-summary.js";

const SetupDialog = createLazyComponent(async () => (await import("../setup/setup-dialog.js")).SetupDialog);

function TotalsSwitch(): JSX.Element {
  const isLive = preferences.value.totals === "ball";
  return (
    <button
      class="switch"
      role="switch"
      aria-checked={isLive}
      title="On: totals are always current. Off: a frame stays blank until its bonus is known."
      onClick={() => void dispatchAction({ type: "prefer", preferences: { totals: isLive ? "frame" : "ball" } })}
    >
      Live totals
    </button>
  );
}

function FirstBallHint(): JSX.Element | null {
  if (hasEarlierSeriesGames.value || laneScoresheet.value.entries.length > 0) return null;
  const instruction = preferences.value.deck
    ? "Tap the pins left standing, then Enter, Spare or Miss."
    : "Tap or type the number of pins that fell.";
  return <p class="hint">{instruction} To correct a frame, tap it.</p>;
}

export function ScoreScreen(): JSX.Element {
  const { outing, number, match, entries } = laneScoresheet.value;
  const { isLocked } = laneController.session.value;
  const [isSetupOpen, setSetupOpen] = useState(false);
  const isToday = outing.date === toLocalDate(Date.now());
  useScoringShortcuts(laneController);

  return (
    <main class="score">
      <div class="score-content">
        <div class="scoresheet-header">
          <h1>
            Game {number} <small>{joinLabels([!isToday && formatDate(outing.date), formatOutingLabel(outing)])}</small>
          </h1>
          {match.complete && (
            <span class="print-only">{joinLabels([formatLocation(outing), isToday && formatDate(outing.date)])}</span>
          )}
          <TotalsSwitch />
          <a class="button wide-only" href={buildHref("board")} target="_blank">
            Scoreboard
          </a>
          <button onClick={() => setSetupOpen(true)}>
            <Icon name="people" /> Bowlers
          </button>
          <StaleGameNotice />
          <TeamTotals match={match} series={laneTeamSeries.value} />
        </div>
        <ScoresheetView controller={laneController}>
          {match.complete && !isLocked && entries[0] && (
            <p class="secondary-text">
              <a href={buildEditHref(entries[0])}>Change this game's bowlers, handicaps or date</a>
            </p>
          )}
          <FirstBallHint />
          <OutingSummary />
        </ScoresheetView>
      </div>
      {isLocked ? (
        <ResultPanel scoresheet={laneScoresheet.value} />
      ) : (
        <InputPanel controller={laneController} onDone={() => (unlockedLaneId.value = null)} />
      )}
      {isSetupOpen && <SetupDialog onClose={() => setSetupOpen(false)} />}
    </main>
  );
}
