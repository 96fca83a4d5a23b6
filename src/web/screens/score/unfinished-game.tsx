import type { JSX } from "preact";
import { formatDate } from "../../model/dates.js";
import { buildResumeGameChangeSet } from "../../model/lane.js";
import type { Lane } from "../../model/state.js";
import { showToast, runAndReportError } from "../../components/toast.js";
import { dispatchAction, isOutingExpired, state } from "../../store/store.js";
import { laneScoresheet, isGameInProgress } from "./lane-session.js";

/** Shows a toast whose Undo restores `lane`, provided that the next game has no ball yet. */
export function showResumeToast(lane: Lane): void {
  const resumeGame = (): void =>
    void runAndReportError(() =>
      dispatchAction({ type: "revise", revision: buildResumeGameChangeSet(state.value, lane) }),
    );
  showToast("The unfinished game is kept in History.", resumeGame);
}

function startNewGame(): void {
  const { lane } = state.value;
  void dispatchAction({ type: "nextGame" });
  showResumeToast(lane);
}

/** Warns that the unfinished game is from an earlier outing, so that new balls are not added to it by accident. */
export function StaleGameNotice(): JSX.Element | null {
  if (!isGameInProgress.value || !isOutingExpired.value) return null;
  return (
    <div class="stale-game">
      <p>This unfinished game is from {formatDate(laneScoresheet.value.outing.date)}.</p>
      <button onClick={startNewGame}>New game</button>
    </div>
  );
}
