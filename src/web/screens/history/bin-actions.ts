import { formatCount } from "../../../render/index.js";
import { buildDeleteChangeSet } from "../../model/corrections.js";
import { getDisplayName } from "../../model/people.js";
import { createActionContext, type Entry } from "../../model/records.js";
import { runAndReportError } from "../../components/toast.js";
import { commitChangeSet } from "../../components/commit-change-set.js";
import { state } from "../../store/store.js";

export function moveToBin(entries: readonly Entry[]): void {
  const description =
    entries.length === 1 ? `${getDisplayName(entries[0]!.person)}'s game` : formatCount(entries.length, "game");
  const games = entries.map(({ game }) => game);
  runAndReportError(() =>
    commitChangeSet(
      buildDeleteChangeSet(state.value, games, createActionContext()),
      `Moved ${description} to the bin.`,
    ),
  );
}
