// Model-based test: random commands on two devices, checked against a reference model. That model gives each game an
// identity when it is created, so it needs no matching. Every score of a run is unique, and identifies its game.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { groupBy } from "../../util/collections.js";
import { ModelDriver } from "../../testing/page-model.js";
import { buildPurgeChangeSet } from "./corrections.js";
import { toLocalDate } from "./dates.js";
import { getFinalScore, isActiveEntry, listEntries } from "./records.js";

const LINE_UPS = [["a"], ["b", "a"], ["a", "b", "c"], ["c"]];
const FILE_BOWLERS = ["x", "y"];

/** Returns ten open frames that add up to `total`. */
function createMarks(total) {
  return Array.from({ length: 10 }, (_, index) => `${Math.floor((total + 9 - index) / 10) || "-"}-`).join(" ");
}

/** A value with the step in which it was written. Of two copies, the later one wins a restore. */
const createVersion = (value, step) => ({ value, step });
const pickLater = (a, b) => (!a || b.step > a.step ? b : a);

/** One device, and what it is expected to hold. */
class Device {
  /** It has a line-up, because an unused page would take over the lane of a backup. */
  page = new ModelDriver().setTime(1).saveSetup(["Aname"]);
  lineUp = ["a"];
  /** The key of the outing on the lane, or null if the next game starts one. */
  laneOuting = null;
  expected = {
    /** Versions of each name, by person key. */
    names: new Map(),
    /** Versions of `{ date, event }`, by outing key. */
    outings: new Map(),
    /** Versions of `{ outing, person, score, isDeleted }`, by game key. */
    games: new Map(),
  };

  findEntry({ score }) {
    return listEntries(this.page.state).find((entry) => getFinalScore(entry) === score);
  }

  getName(person) {
    return this.expected.names.get(person)?.value ?? `${person.toUpperCase()}name`;
  }

  listGames() {
    return [...this.expected.games].map(([key, { value }]) => ({ key, ...value }));
  }
}

class Simulation {
  devices = [new Device(), new Device()];
  step = 0;
  time = new Date(2026, 2, 1, 19).getTime();
  nextBowledTotal = 90;
  nextFileTotal = 100;
  nextPastDay = 1;
  /** The league's score file: one element for each night. Only the first device imports it. */
  nights = [];
  backups = [];

  run(command, deviceIndex, choice) {
    const device = this.devices[deviceIndex];
    this.step++;
    this.time += 1000;
    for (const { page } of this.devices) page.time = this.time;
    this[command](device, choice);
  }

  #write(map, key, value) {
    map.set(key, createVersion({ ...map.get(key)?.value, ...value }, this.step));
  }

  #pickGame(device, choice, predicate = () => true) {
    const games = device.listGames().filter(predicate);
    return games[choice % games.length];
  }

  /** Returns a date before the simulation's first day that no outing has had. */
  #createPastDate() {
    return toLocalDate(new Date(2025, 0, this.nextPastDay++, 12).getTime());
  }

  bowlGame(device, choice) {
    if (this.nextBowledTotal < 13) return;
    const { page, expected } = device;
    if (!device.laneOuting) {
      device.laneOuting = `outing ${this.step}`;
      this.#write(expected.outings, device.laneOuting, { date: toLocalDate(this.time), event: "League" });
    }
    const { event } = expected.outings.get(device.laneOuting).value;
    device.lineUp = LINE_UPS[choice % LINE_UPS.length];
    const rows = device.lineUp.map((person) => ({
      name: device.getName(person),
      handicap: choice % 30,
      team: "Aces",
    }));
    page.saveSetup(rows, { event });
    // Neither a ball that is undone nor a change of rules that is reverted leaves a trace.
    page.enterBalls("X").dispatch({ type: "undo" });
    if (choice % 5 === 0) page.saveSetup(null, { rules: "duckpin" }).saveSetup(null, { rules: "tenpin" });
    const totals = device.lineUp.map(() => this.nextBowledTotal--);
    page.bowlGames(...totals.map(createMarks)).startNextGame();
    for (const [index, person] of device.lineUp.entries()) {
      this.#write(expected.games, `game ${totals[index]}`, {
        outing: device.laneOuting,
        person,
        score: totals[index],
        isDeleted: false,
      });
    }
  }

  startNextDay() {
    this.time += 24 * 60 * 60 * 1000;
    for (const device of this.devices) device.laneOuting = null;
  }

  renamePerson(device, choice) {
    const game = this.#pickGame(device, choice);
    if (!game) return;
    const name = `${game.person.toUpperCase()}name${this.step}`;
    device.page.renamePerson(device.getName(game.person), name);
    device.expected.names.set(game.person, createVersion(name, this.step));
  }

  editOuting(device, choice) {
    const game = this.#pickGame(device, choice);
    if (!game) return;
    const changes = choice % 2 ? { event: `Event ${this.step}` } : { date: this.#createPastDate() };
    device.page.editOuting(device.findEntry(game), changes);
    this.#write(device.expected.outings, game.outing, changes);
  }

  toggleDeletion(device, choice) {
    const game = this.#pickGame(device, choice);
    if (!game) return;
    if (game.isDeleted) device.page.restoreGames(device.findEntry(game));
    else device.page.deleteGames(device.findEntry(game));
    this.#write(device.expected.games, game.key, { isDeleted: !game.isDeleted });
  }

  /** Purges only games that were bowled: the file would bring the others back. */
  emptyBin(device) {
    const games = device.listGames().filter(({ isDeleted, person }) => isDeleted && !FILE_BOWLERS.includes(person));
    const isOutingKept = (game) => device.listGames().some((other) => other.outing === game.outing && !other.isDeleted);
    const isPersonKept = (game) => device.listGames().some((other) => other.person === game.person && !other.isDeleted);
    for (const game of games.filter((candidate) => isOutingKept(candidate) && isPersonKept(candidate))) {
      device.page.commit(buildPurgeChangeSet, [device.findEntry(game)]);
      device.expected.games.delete(game.key);
    }
  }

  /** Adds a night to the file or corrects one, and imports the whole file. */
  importFile(_, choice) {
    const [device] = this.devices;
    const { expected, page } = device;
    const night = this.nights[choice % (this.nights.length + 1)];
    if (this.nextFileTotal > 290) return;
    if (!night) {
      const key = `outing ${this.step}`;
      const games = FILE_BOWLERS.flatMap((person) =>
        [1, 2, 3].map((number) => ({ key: `game ${this.nextFileTotal}`, person, number, score: this.nextFileTotal++ })),
      );
      const labels = { date: this.#createPastDate(), event: "Trios" };
      this.nights.push({ key, games, ...labels });
      this.#write(expected.outings, key, labels);
      for (const { person, score, key: gameKey } of games) {
        this.#write(expected.games, gameKey, { outing: key, person, score, isDeleted: false });
      }
    } else if (choice % 4 === 0) {
      const game = night.games[choice % 6];
      if (expected.games.get(game.key).value.isDeleted) return;
      game.score = this.nextFileTotal++;
      this.#write(expected.games, game.key, { score: game.score });
    } else if (choice % 4 < 3) {
      const changes = choice % 4 === 1 ? { date: this.#createPastDate() } : { event: `Trios ${this.step}` };
      Object.assign(night, changes);
      this.#write(expected.outings, night.key, changes);
    }
    const records = this.nights.flatMap(({ date, event, games }) =>
      games.map(({ person, number, score }) => ({
        bowler: `${person.toUpperCase()}name`,
        date,
        event,
        number,
        total: score,
      })),
    );
    const options = { fileName: `week ${this.step}.csv` };
    const { entries } = page;
    page.importRecords(records, options);
    expect(page.undoCommit().entries).toEqual(entries);
    page.importRecords(records, options);
  }

  /** Imports a league's totals of an outing that was bowled in the page, which must change nothing. */
  importBowledOuting(device, choice) {
    const game = this.#pickGame(device, choice, ({ person }) => !FILE_BOWLERS.includes(person));
    if (!game) return;
    const { date } = device.expected.outings.get(game.outing).value;
    const games = device.listGames().filter(({ outing }) => outing === game.outing);
    const records = games.map(({ person, score }) => ({
      bowler: device.getName(person),
      date,
      event: "Mixed",
      total: score,
    }));
    device.page.importRecords(records, { fileName: "recap.csv" });
  }

  saveBackup(device) {
    this.backups.push({ text: device.page.createBackup(), expected: structuredClone(device.expected) });
  }

  restoreBackup(device, choice) {
    const backup = this.backups[choice % this.backups.length];
    if (!backup) return;
    device.page.restoreBackup(backup.text);
    for (const [name, versions] of Object.entries(backup.expected)) {
      const own = device.expected[name];
      for (const [key, version] of versions) own.set(key, pickLater(own.get(key), version));
    }
  }

  restoreOtherDevice(device) {
    this.saveBackup(this.devices.find((other) => other !== device));
    this.restoreBackup(device, this.backups.length - 1);
  }
}

/** Returns a line for each series, so that a game that moves to another series is detected. */
function formatSeriesLines(games, getSeriesKey, formatLabels) {
  const formatGame = ({ score, isDeleted }) => `${score}${isDeleted ? " (bin)" : ""}`;
  return [...groupBy(games, getSeriesKey).values()]
    .map((series) => `${formatLabels(series[0])}: ${series.map(formatGame).sort()}`)
    .sort();
}

function expectAgreement(device) {
  const entries = listEntries(device.page.state);
  const actual = formatSeriesLines(
    entries.map((entry) => ({ ...entry, score: getFinalScore(entry), isDeleted: !isActiveEntry(entry) })),
    ({ game }) => `${game.outing} ${game.person}`,
    ({ person, outing }) => `${person.name} ${outing.date} ${outing.event}`,
  );
  const expected = formatSeriesLines(
    device.listGames(),
    ({ outing, person }) => `${outing} ${person}`,
    ({ outing, person }) => {
      const { date, event } = device.expected.outings.get(outing).value;
      return `${device.getName(person)} ${date} ${event}`;
    },
  );
  expect(actual).toEqual(expected);
  const numberKeys = device.page.entries.map(({ game }) => `${game.outing} ${game.person} ${game.number}`);
  expect(new Set(numberKeys).size).toBe(numberKeys.length);
}

const COMMAND_WEIGHTS = {
  bowlGame: 4,
  startNextDay: 1,
  renamePerson: 1,
  editOuting: 2,
  toggleDeletion: 3,
  emptyBin: 1,
  importFile: 4,
  importBowledOuting: 2,
  saveBackup: 1,
  restoreBackup: 1,
  restoreOtherDevice: 3,
};

test("no game is lost, duplicated or moved to another series unless the user asked for it", async () => {
  const command = fc.oneof(
    ...Object.entries(COMMAND_WEIGHTS).map(([name, weight]) => ({ arbitrary: fc.constant(name), weight })),
  );
  const commands = fc.array(fc.tuple(command, fc.nat(1), fc.nat(999)), { minLength: 1, maxLength: 30, size: "max" });
  await fc.assert(
    fc.property(commands, (sequence) => {
      const simulation = new Simulation();
      for (const args of sequence) {
        simulation.run(...args);
        simulation.devices.forEach(expectAgreement);
      }
    }),
  );
});
