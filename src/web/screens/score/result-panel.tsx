// Replaces the input panel when the game is complete.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scoresheet } from "../../model/scoresheet.js";
import { formatMatchResult } from "../../components/format.js";
import { ShareDialog } from "../share/lazy-share-dialog.js";
import { dispatchAction, state } from "../../store/store.js";
import { restoreBowler, unlockedLaneId } from "./lane-session.js";

const MAX_SHORT_SUMMARY_LENGTH = 28;

export function ResultPanel({ scoresheet }: { scoresheet: Scoresheet }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const summary = formatMatchResult(scoresheet.match);
  return (
    <section class="input-panel result" aria-label="Result">
      <p class={summary.length > MAX_SHORT_SUMMARY_LENGTH ? "result-summary long" : "result-summary"} role="alert">
        {summary}
      </p>
      <button class="primary" onClick={() => void dispatchAction({ type: "nextGame" })}>
        Next game
      </button>
      <div class="choices">
        {scoresheet.match.bowlers.map(
          ({ name, left, game }, index) =>
            left &&
            !game.complete && (
              <button key={index} onClick={() => restoreBowler(scoresheet.lines[index]!)}>
                {name} is back
              </button>
            ),
        )}
      </div>
      <div class="toolbar">
        <button onClick={() => (unlockedLaneId.value = state.value.lane.id)}>Change game</button>
        <button disabled={scoresheet.entries.length === 0} onClick={() => setSharing(true)}>
          Share
        </button>
        <button onClick={() => print()}>Print</button>
      </div>
      {isSharing && <ShareDialog entries={scoresheet.entries} onClose={() => setSharing(false)} />}
    </section>
  );
}
