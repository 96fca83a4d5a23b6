import { computed, signal } from "@preact/signals";
import { getLaneScoresheet } from "../../model/scoresheet.js";
import { runAndReportError, showToast } from "../../components/toast.js";
import { dispatchAction, effectiveState } from "../../store/store.js";
import { ScoringController, type ScoringSession } from "./scoring-controller.js";

/** Id of the lane whose finished game the user has unlocked for editing. */
export const unlockedLaneId = signal<string | null>(null);

export const laneScoresheet = computed(() => getLaneScoresheet(effectiveState.value));
export const isGameInProgress = computed(
  () => laneScoresheet.value.entries.length > 0 && !laneScoresheet.value.match.complete,
);

/** Reverts "Gone" for the bowler on `line`. This reopens the game if their leaving ended it. */
export function restoreBowler(line: string): void {
  runAndReportError(() => dispatchAction({ type: "setLeft", line, left: false }));
}

/** If the bowler on `line` is marked as gone, shows a toast that can undo it, and returns true. */
function offerRestoreIfLeft(line: string): boolean {
  const { match, lines } = laneScoresheet.value;
  const { name, left } = match.bowlers[lines.indexOf(line)]!;
  if (left) showToast(`${name} is marked as gone.`, () => restoreBowler(line));
  return left;
}

export const laneController = new ScoringController(
  computed((): ScoringSession => {
    const { id, past, future } = effectiveState.value.lane;
    return {
      scoresheet: laneScoresheet.value,
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      isLocked: laneScoresheet.value.match.complete && unlockedLaneId.value !== id,
      execute(command) {
        if (command.type === "select" && offerRestoreIfLeft(command.line)) return;
        void dispatchAction(command);
        if (!laneScoresheet.value.match.complete) unlockedLaneId.value = null;
      },
    };
  }),
);
