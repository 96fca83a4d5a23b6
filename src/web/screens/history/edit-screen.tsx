// Edits a stored game in place, without changing the lane.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { buildBallEditChangeSet } from "../../model/corrections.js";
import { formatDate } from "../../model/dates.js";
import { getDisplayName } from "../../model/people.js";
import { createActionContext, type Entry } from "../../model/records.js";
import { listScoresheetEntries, createScoresheet } from "../../model/scoresheet.js";
import { Dialog } from "../../components/dialog.js";
import { joinLabels, formatOutingLabel } from "../../components/format.js";
import { navigateBack, route } from "../../route.js";
import { ScoresheetView } from "../score/scoresheet-view.js";
import { InputPanel } from "../score/input-panel.js";
import { useScoringShortcuts } from "../score/keyboard.js";
import { ScoringController, type ScoringSession, type ScoringCommand } from "../score/scoring-controller.js";
import { dispatchAction, state } from "../../store/store.js";
import { createUndoHistory } from "../../store/undo-history.js";
import { activeEntries } from "../../store/views.js";
import { moveToBin } from "./bin-actions.js";
import { GameForm } from "./game-form.js";

function findEntry(id: string | null): Entry | undefined {
  return activeEntries.value.find(({ game }) => game.id === id);
}

function createEditController(initialEntry: Entry): ScoringController {
  const selectedLine = signal(initialEntry.game.id);
  const undoHistory = createUndoHistory(dispatchAction);
  const entries = computed(() => {
    const entry = findEntry(initialEntry.game.id);
    return entry ? listScoresheetEntries(state.value, entry) : [initialEntry];
  });

  const executeCommand = (command: ScoringCommand): void => {
    if (!("line" in command)) return void undoHistory[command.type]();
    selectedLine.value = command.line;
    if (command.type === "select") return;
    void undoHistory.commit(buildBallEditChangeSet(state.value, entries.value, command, createActionContext()));
  };
  return new ScoringController(
    computed((): ScoringSession => ({
      scoresheet: createScoresheet(entries.value, selectedLine.value),
      canUndo: undoHistory.canUndo.value,
      canRedo: undoHistory.canRedo.value,
      isLocked: false,
      execute: executeCommand,
    })),
  );
}

function EditHeading({ entry: { game, outing } }: { entry: Entry }): JSX.Element {
  return (
    <h1>
      Edit game {game.number} <small>{joinLabels([formatDate(outing.date), formatOutingLabel(outing)])}</small>
    </h1>
  );
}

function GameDetails({ entry, onSaved }: { entry: Entry; onSaved: () => void }): JSX.Element {
  const deleteGame = (): void => {
    navigateBack("history");
    moveToBin([entry]);
  };
  return (
    <>
      <GameForm entry={entry} onSaved={onSaved} />
      <button class="link" onClick={deleteGame}>
        Delete this game
      </button>
    </>
  );
}

function BallsEditor({ entry }: { entry: Entry }): JSX.Element {
  const [controller] = useState(() => createEditController(entry));
  const [detailsEntry, setDetailsEntry] = useState<Entry>();
  const { entries } = controller.scoresheet;
  useScoringShortcuts(controller);
  return (
    <main class="score editing">
      <div class="score-content">
        <div class="scoresheet-header">
          <EditHeading entry={entry} />
          <button onClick={() => navigateBack("history")}>Back</button>
        </div>
        <ScoresheetView controller={controller}>
          <div class="choices">
            {entries.map((lineEntry) => (
              <button key={lineEntry.game.id} onClick={() => setDetailsEntry(lineEntry)}>
                {entries.length > 1 ? `${getDisplayName(lineEntry.person)}'s details` : "Bowler, date and event"}
              </button>
            ))}
          </div>
        </ScoresheetView>
      </div>
      <InputPanel controller={controller} onDone={() => navigateBack("history")} />
      {detailsEntry && (
        <Dialog
          title={`${getDisplayName(detailsEntry.person)}, game ${detailsEntry.game.number}`}
          onClose={() => setDetailsEntry(undefined)}
        >
          <GameDetails entry={detailsEntry} onSaved={() => setDetailsEntry(undefined)} />
        </Dialog>
      )}
    </main>
  );
}

export function EditScreen(): JSX.Element {
  const entry = findEntry(route.value.params.get("game"));
  if (entry?.game.total === null) return <BallsEditor key={entry.game.id} entry={entry} />;
  return (
    <main class="page narrow">
      {entry ? <EditHeading entry={entry} /> : <h1>This game is no longer here</h1>}
      {entry && <GameDetails key={entry.game.id} entry={entry} onSaved={() => navigateBack("history")} />}
      <p class="secondary-text">
        <button class="link" onClick={() => navigateBack("history")}>
          Back
        </button>
      </p>
    </main>
  );
}
