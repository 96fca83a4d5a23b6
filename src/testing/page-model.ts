// Drives the page's model as its screens do, without a browser.
import { readFileSync } from "node:fs";
import { groupBy } from "../util/collections.js";
import { readLog } from "../logs/index.js";
import { buildImportChangeSet } from "../web/import/apply-diff.js";
import { createImportDiff } from "../web/import/diff.js";
import { createFileBatch } from "../web/import/file-batch.js";
import { describeEffects } from "../web/import/summary.js";
import { applyAction } from "../web/model/actions.js";
import { buildAddTotalsChangeSet, planTotals } from "../web/model/add-totals.js";
import { invertChangeSet } from "../web/model/change-set.js";
import {
  buildBallEditChangeSet,
  buildDeleteChangeSet,
  buildGameDetailsChangeSet,
  buildOutingLabelsChangeSet,
  buildRestoreChangeSet,
} from "../web/model/corrections.js";
import { rollOverIdleOuting } from "../web/model/lane.js";
import { findPersonByCurrentName } from "../web/model/people.js";
import { getFinalScore, getTeamName, isActiveEntry, listEntries, pickLabels } from "../web/model/records.js";
import { buildRenameChangeSet } from "../web/model/rename-person.js";
import { getLaneScoresheet, listScoresheetEntries } from "../web/model/scoresheet.js";
import { createSetupForm, getSetupTargetState } from "../web/model/setup.js";
import { createBlankRow, getNewOutingOption, updateRow } from "../web/model/setup-form.js";
import { INITIAL_STATE } from "../web/model/state.js";
import { readBackup } from "../web/serialization/read-backup.js";
import { writeBackup } from "../web/serialization/write-backup.js";

export const GAME_167 = "X 7/ 9- X -8 8/ -6 X X X81";
export const GAME_136 = "8/ X 9/ 44 X 81 X 72 9- 72";
export const GAME_90 = "9- 9- 9- 9- 9- 9- 9- 9- 9- 9-";

let actionCount = 0;

export function readStoredFixture(path) {
  return readFileSync(`fixtures/stored/${path}`, "utf8").trim();
}

/** Returns lines such as "Ana 03-14: 150 160", one for each series in chronological order. */
export function formatSeries(records) {
  const entries = listEntries(records).filter(isActiveEntry);
  return [...groupBy(entries, ({ game }) => `${game.outing} ${game.person}`).values()].map((series) => {
    const scores = series.map((entry) => getFinalScore(entry) ?? `(${entry.game.marks})`);
    return `${series[0].person.name} ${series[0].outing.date?.slice(5) ?? "undated"}: ${scores.join(" ")}`;
  });
}

/** The inverse of `formatSeries`: returns the records that a score file with these totals gives. */
export function parseSeries(lines, labels = {}) {
  return lines.flatMap((line) => {
    const [, bowler, day, totals] = /^(.*) (\S+): (.*)$/.exec(line);
    const date = day === "undated" ? null : `2026-${day}`;
    return totals
      .split(" ")
      .map((total, index) => ({ bowler, date, total: Number(total), number: index + 1, ...labels }));
  });
}

/** One device. Methods that change the state return the driver, except the imports, which return item counts. */
export class ModelDriver {
  state = INITIAL_STATE;
  time = new Date(2026, 2, 14, 19).getTime();

  /** Sets the clock to a day of March 2026. */
  setTime(day, hour = 19) {
    this.time = new Date(2026, 2, day, hour).getTime();
    return this;
  }

  createContext() {
    return { id: `a${actionCount++}`, time: this.time++ };
  }

  dispatch(payload) {
    this.state = applyAction(this.state, { ...this.createContext(), seen: this.state.lane.id, intent: payload });
    return this;
  }

  get scoresheet() {
    return getLaneScoresheet(rollOverIdleOuting(this.state, this.createContext()));
  }

  get marks() {
    return this.scoresheet.match.bowlers.map(({ game }) => String(game));
  }

  get handicaps() {
    return this.scoresheet.match.bowlers.map(({ handicap }) => handicap);
  }

  get entries() {
    return listEntries(this.state).filter(isActiveEntry);
  }

  get deletedEntries() {
    return listEntries(this.state).filter((entry) => !isActiveEntry(entry));
  }

  get series() {
    return formatSeries(this.state);
  }

  findEntry(name, number = 1) {
    return this.entries.find(({ person, game }) => person.name === name && game.number === number);
  }

  /** Gives each ball to the bowler who is up. */
  enterBalls(marks) {
    for (const ball of marks.replaceAll(" ", "")) {
      const { lines, up } = this.scoresheet;
      this.dispatch({ type: "bowl", line: lines[up], ball });
    }
    return this;
  }

  /** Bowls one game for each bowler, frame by frame. */
  bowlGames(...games) {
    const frames = games.map((marks) => marks.split(" "));
    return this.enterBalls(frames[0].map((_, index) => frames.map((own) => own[index] ?? "").join("")).join(""));
  }

  startNextGame() {
    return this.dispatch({ type: "nextGame" });
  }

  getSetupState() {
    return getSetupTargetState(this.state, this.createContext());
  }

  openSetupForm() {
    return createSetupForm(this.getSetupState());
  }

  /** Saves the Bowlers form with its defaults. Each row is a name, or changes to the row at that index. */
  saveSetup(rows, detailChanges = {}, { from = this.openSetupForm(), ...request } = {}) {
    const details = { ...from.details, ...detailChanges };
    const savedRows = (rows ?? from.rows).map((row, index) => {
      const original = from.rows.find(({ id }) => id === row.id) ?? from.rows[index];
      const changes = typeof row === "string" ? { name: row } : row;
      return updateRow(from, original ?? { ...createBlankRow(), id: this.createContext().id }, changes);
    });
    const { isOffered, isForced, isDefault } = getNewOutingOption(this.getSetupState(), details);
    const newOuting = isOffered && (isForced || isDefault);
    return this.dispatch({
      type: "setUp",
      from,
      to: { rows: savedRows, details },
      newOuting,
      nextGame: false,
      ...request,
    });
  }

  /** Applies the result of `buildChangeSet(state, ...args, context)`. */
  commit(buildChangeSet, ...args) {
    this.lastChangeSet = buildChangeSet(this.state, ...args, this.createContext());
    return this.dispatch({ type: "revise", revision: this.lastChangeSet });
  }

  undoCommit() {
    return this.dispatch({ type: "revise", revision: invertChangeSet(this.lastChangeSet) });
  }

  deleteGames(...entries) {
    return this.commit(
      buildDeleteChangeSet,
      entries.map(({ game }) => game),
    );
  }

  restoreGames(...entries) {
    return this.commit(
      buildRestoreChangeSet,
      entries.map(({ game }) => game),
    );
  }

  editBalls(entry, edit) {
    return this.commit(buildBallEditChangeSet, listScoresheetEntries(this.state, entry), {
      line: entry.game.id,
      ...edit,
    });
  }

  editGame(entry, changes) {
    const { number, total, handicap, ball } = entry.game;
    const { date, event } = entry.outing;
    const details = { number, total, handicap, ball, date, event, bowler: entry.person.name, team: getTeamName(entry) };
    return this.commit(buildGameDetailsChangeSet, entry, { ...details, ...changes });
  }

  editOuting({ outing }, changes) {
    return this.commit(buildOutingLabelsChangeSet, outing, { ...pickLabels(outing), date: outing.date, ...changes });
  }

  renamePerson(name, newName) {
    return this.commit(buildRenameChangeSet, findPersonByCurrentName(this.state, name), newName);
  }

  planTotals(bowler, totals, { target, ...fields } = {}) {
    const form = { bowler, totals, date: "2026-03-14", event: "", practice: false, rules: "tenpin", ...fields };
    return { form, ...planTotals(this.state, form, target) };
  }

  addTotals(...args) {
    const { form, target } = this.planTotals(...args);
    return this.commit(buildAddTotalsChangeSet, form, target);
  }

  /** Returns the number of items of each type. `choices` is by item type, and `names` by incoming name. */
  importBatch(batch, { choices = {}, names = {} } = {}) {
    const namedPeople = [...batch.people.values()].filter(({ name }) => Object.hasOwn(names, name));
    const chosenNames = new Map(namedPeople.map(({ id, name }) => [id, names[name]]));
    const getChoice = ({ type, defaultChoice }) => choices[type] ?? defaultChoice;
    this.lastDiff = createImportDiff(this.state, batch, { time: this.time, chosenNames });
    this.lastButtonLabel = describeEffects(this.lastDiff, getChoice)?.[0];
    this.commit(buildImportChangeSet, this.lastDiff, getChoice);
    const itemsByType = groupBy(this.lastDiff.items, ({ type }) => type);
    return Object.fromEntries([...itemsByType].map(([type, { length }]) => [type, length]));
  }

  importRecords(records, { fileName = "league.csv", date = null, ...options } = {}) {
    return this.importBatch(createFileBatch(records, fileName, this.createContext(), date), options);
  }

  importSeries(lines, { labels, ...options } = {}) {
    return this.importRecords(parseSeries(lines, labels), options);
  }

  async importCsv(text, { readOptions, ...options } = {}) {
    return this.importRecords(await readLog(text, readOptions), options);
  }

  createBackup() {
    return writeBackup(this.state);
  }

  restoreBackup(text, options) {
    return this.importBatch(readBackup(text), options);
  }
}
