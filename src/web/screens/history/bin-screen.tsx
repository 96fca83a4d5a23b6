import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount } from "../../../render/index.js";
import { buildRestoreChangeSet, buildPurgeChangeSet } from "../../model/corrections.js";
import { formatDate } from "../../model/dates.js";
import { createActionContext, type Entry } from "../../model/records.js";
import { Dialog } from "../../components/dialog.js";
import { runAndReportError } from "../../components/toast.js";
import { PagedList } from "../../components/paged-list.js";
import { commitChangeSet } from "../../components/commit-change-set.js";
import { joinLabels, formatOutingLabel } from "../../components/format.js";
import { navigateBack } from "../../route.js";
import { dispatchAction, state } from "../../store/store.js";
import { deletedEntries } from "../../store/views.js";
import { GameCard } from "./game-card.js";

const PAGE_SIZE = 12;

function restoreGames(entries: readonly Entry[]): void {
  const games = entries.map(({ game }) => game);
  runAndReportError(() =>
    commitChangeSet(
      buildRestoreChangeSet(state.value, games, createActionContext()),
      `Brought back ${formatCount(games.length, "game")}.`,
    ),
  );
}

export function BinScreen(): JSX.Element {
  const entries = deletedEntries.value;
  // Snapshot taken when the confirmation opens, so that games deleted later are not purged unseen.
  const [entriesToPurge, setEntriesToPurge] = useState<readonly Entry[]>();
  const purgeGames = (): void => {
    runAndReportError(() =>
      dispatchAction({ type: "revise", revision: buildPurgeChangeSet(state.value, entriesToPurge!) }),
    );
    setEntriesToPurge(undefined);
  };

  return (
    <main class="page medium">
      <div class="page-header">
        <h1>Bin</h1>
        <button onClick={() => navigateBack("history")}>Back</button>
      </div>
      <p class="hint">
        {entries.length > 0
          ? `${formatCount(entries.length, "game")}, kept until you empty the bin.`
          : "The bin is empty."}
      </p>
      <div class="page-tools">
        {entries.length > 1 && <button onClick={() => restoreGames(entries)}>Bring back all</button>}
        {entries.length > 0 && <button onClick={() => setEntriesToPurge(entries)}>Empty the bin</button>}
      </div>
      <PagedList items={entries} pageSize={PAGE_SIZE} moreLabel="Show more">
        {(entry) => (
          <GameCard key={entry.game.id} entry={entry}>
            <span class="hint">{joinLabels([formatDate(entry.outing.date), formatOutingLabel(entry.outing)])}</span>
            <button class="link" onClick={() => restoreGames([entry])}>
              Bring back
            </button>
          </GameCard>
        )}
      </PagedList>
      {entriesToPurge && (
        <Dialog title="Empty the bin?" onClose={() => setEntriesToPurge(undefined)}>
          <p>This cannot be undone.</p>
          <div class="choices">
            <button onClick={() => setEntriesToPurge(undefined)}>Keep them</button>
            <button class="danger" onClick={purgeGames}>
              Delete {formatCount(entriesToPurge.length, "game")} for good
            </button>
          </div>
        </Dialog>
      )}
    </main>
  );
}
