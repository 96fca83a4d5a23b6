import { describe, expect, test } from "vitest";
import { counts } from "../../index.js";
import { writeLog } from "../../logs/index.js";
import { GAME_136, GAME_167, GAME_90, ModelDriver, readStoredFixture } from "../../testing/page-model.js";
import { toPlayedEntry } from "../model/played.js";
import { getTeamName } from "../model/records.js";

const WEEK = ["Ana 03-10: 160 170 180", "Bo 03-10: 111 122 133"];
const CORRECTED_WEEK = ["Ana 03-10: 161 170 180", WEEK[1]];

/** Returns `page`, and a second device that restored its backup an hour later. */
function createTwoDevices(page) {
  const other = Object.assign(new ModelDriver(), { time: page.time + 3_600_000 });
  other.restoreBackup(page.createBackup());
  return [page, other];
}

function importWeek() {
  const page = new ModelDriver();
  page.importSeries(WEEK, { labels: { team: "Aces" } });
  return page;
}

test("an older backup reverts no correction, and a newer one brings it", () => {
  const [page, other] = createTwoDevices(importWeek());
  other.importSeries(CORRECTED_WEEK);
  expect([other.restoreBackup(page.createBackup()), other.series]).toEqual([
    { changed: 1, unchanged: 5 },
    CORRECTED_WEEK,
  ]);
  page.restoreBackup(other.createBackup());
  expect(page.series).toEqual(CORRECTED_WEEK);
  expect(other.restoreBackup(page.createBackup())).toEqual({ unchanged: 6 });
});

test.for([
  ["shared by a backup", () => createTwoDevices(importWeek())],
  ["imported on both devices", () => [importWeek(), importWeek().setTime(15)]],
])("deletions and a rename arrive as changes, for games that were %s", ([, createDevices]) => {
  const [page, other] = createDevices();
  const oldBackup = page.createBackup();
  other.deleteGames(other.findEntry("Ana", 1), other.findEntry("Bo", 3)).renamePerson("Bo", "Robert");
  const expected = ["Robert 03-10: 111 122", "Ana 03-10: 170 180"];

  expect(page.restoreBackup(other.createBackup())).toEqual({ rename: 1, deletedThere: 2, unchanged: 4 });
  expect([page.lastButtonLabel, page.series]).toEqual(["Move 2 games to the bin and rename 1 bowler", expected]);
  expect(page.undoCommit().series).toEqual(WEEK);
  expect([other.restoreBackup(oldBackup), other.series]).toEqual([{ deletedHere: 2, unchanged: 4 }, expected]);
});

test("a game that was restored from the bin on another device is restored here", () => {
  const page = importWeek();
  const [, other] = createTwoDevices(page.deleteGames(page.entries[0]));
  page.restoreBackup(other.restoreGames(...other.deletedEntries).createBackup());
  expect(page.series.toSorted()).toEqual(WEEK);
});

test.for([
  ["an outing's date and notes", (page) => page.editOuting(page.entries[0], { date: "2026-03-11", notes: "Dry" })],
  [
    "a team's name",
    (page) => page.editOuting(page.entries[0], { teams: [{ ...page.entries[0].outing.teams[0], name: "Jets" }] }),
  ],
  ["one game's date", (page) => page.editGame(page.findEntry("Ana", 2), { date: "2026-03-11" })],
  ["one game's bowler", (page) => page.editGame(page.findEntry("Ana", 2), { bowler: "Cy", team: "Jets" })],
  ["the order of two games", (page) => page.editGame(page.findEntry("Ana", 1), { number: 2 })],
  ["a merge of two people", (page) => page.renamePerson("Bo", "Ana")],
  ["two exchanged names", (page) => page.renamePerson("Bo", "Cy").renamePerson("Ana", "Bo").renamePerson("Cy", "Ana")],
])("an edit of %s survives an older backup, and reaches the other device", ([, edit]) => {
  const describeGames = ({ entries }) =>
    entries
      .map((entry) =>
        [
          entry.game.id,
          entry.person.name,
          entry.outing.date,
          entry.outing.notes,
          entry.game.number,
          getTeamName(entry),
        ].join(),
      )
      .sort();
  const [page, other] = createTwoDevices(importWeek());
  const expected = describeGames(edit(other));
  other.restoreBackup(page.createBackup());
  page.restoreBackup(other.createBackup());
  expect([describeGames(other), describeGames(page)]).toEqual([expected, expected]);
  expect(other.restoreBackup(page.createBackup())).toEqual({ unchanged: 6 });
});

test("naming the default bowler on one device renames them on the other", () => {
  const [page, other] = createTwoDevices(new ModelDriver().bowlGames(GAME_167));
  page.restoreBackup(other.renamePerson("Bowler 1", "Ana").createBackup());
  expect(page.series).toEqual(["Ana 03-14: 167"]);
});

test("the first bowlers of two unrelated devices stay two people", () => {
  const page = new ModelDriver().bowlGames(GAME_167).renamePerson("Bowler 1", "Ana");
  page.restoreBackup(new ModelDriver().setTime(15).bowlGames(GAME_90).renamePerson("Bowler 1", "Bo").createBackup());
  expect(page.series).toEqual(["Ana 03-14: 167", "Bo 03-15: 90"]);
});

test("two devices that both continue an outing keep both games in its series", () => {
  const [page, other] = createTwoDevices(new ModelDriver().bowlGames(GAME_167).startNextGame());
  page.bowlGames(GAME_90).restoreBackup(other.bowlGames(GAME_136).createBackup());
  expect(page.series).toEqual(["Bowler 1 03-14: 167 90 136"]);
});

test("the line-up and preferences are restored only on an unused page", () => {
  const page = new ModelDriver().saveSetup([{ name: "Ana", team: "Aces" }, "Bo"]).enterBalls("X 7");
  const backup = page.dispatch({ type: "prefer", preferences: { theme: "dark" } }).createBackup();
  const [unused, used] = [new ModelDriver(), new ModelDriver().saveSetup(["Cy"])];
  for (const device of [unused, used]) device.restoreBackup(backup);
  expect([unused.enterBalls("2").marks, unused.state.preferences.theme]).toEqual([["X", "72"], "dark"]);
  expect(unused.startNextGame().scoresheet.match.bowlers[0].team).toBe("Aces");
  expect([used.scoresheet.match.bowlers[0].name, used.marks, used.state.preferences.theme]).toEqual([
    "Cy",
    [""],
    "auto",
  ]);
  expect(used.undoCommit().series).toEqual([]);
});

test("the page's own CSV export is recognized whole", async () => {
  const page = new ModelDriver();
  page.restoreBackup(readStoredFixture("v3/backup-with-unsaved.json"));
  const games = page.entries.map(toPlayedEntry).filter(counts);
  expect(await page.importCsv(writeLog(games))).toEqual({ unchanged: games.length });
});

describe("games that were imported under format 2, without an import key", () => {
  const CSV = readStoredFixture("v2/league.csv");
  function openVersion2() {
    const page = new ModelDriver();
    page.restoreBackup(readStoredFixture("v2/backup-of-database.json"));
    return page;
  }

  test("are recognized under a former name, edited or in the bin, and get a key", async () => {
    const page = openVersion2();
    const { series } = page;
    expect([await page.importCsv(CSV), page.series]).toEqual([{ unchanged: 10, changed: 1, deletedHere: 1 }, series]);
    expect([...page.entries, ...page.deletedEntries].filter(({ game }) => game.importKey).length).toBe(12);
  });

  test("take a date that was corrected in the file", async () => {
    const page = openVersion2();
    const expected = page.series.map((line) => line.replace("03-07", "03-06"));
    await page.importCsv(CSV.replaceAll("03-07", "03-06"));
    expect(page.series).toEqual(expected);
  });

  test("keep a date that was corrected in the page", async () => {
    const page = openVersion2().setTime(20);
    const { series } = page.editOuting(page.findEntry("Zoë"), { date: "2026-02-27" });
    await page.importCsv(CSV);
    expect(page.series).toEqual(series);
  });
});
