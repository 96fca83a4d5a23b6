import { describe, expect, test } from "vitest";
import { Game } from "../../index.js";
import { GAME_136, GAME_167, GAME_90, ModelDriver } from "../../testing/page-model.js";
import { getTeamName } from "../model/records.js";
import { readLink, writeLink } from "../serialization/link.js";
import { createImportDiff } from "./diff.js";
import { createFileBatch } from "./file-batch.js";

const WEEK_1 = ["Ana 03-03: 150 150 170", "Bo 03-03: 120 130 140"];
const WEEK_2 = ["Ana 03-10: 160 170 180", "Bo 03-10: 111 122 133"];
const CORRECTED_WEEK_2 = ["Ana 03-10: 161 170 180", WEEK_2[1]];

const replaceText = (lines, text, replacement) => lines.map((line) => line.replace(text, replacement));

function createPageWith(lines, options) {
  const page = new ModelDriver().setTime(31);
  page.importSeries(lines, options);
  return page;
}

describe("importing a file again", () => {
  test("adds nothing, and two equal games of one series both count", () => {
    const page = createPageWith(WEEK_1);
    expect([page.importSeries(WEEK_1), page.lastButtonLabel, page.series]).toEqual([
      { unchanged: 6 },
      undefined,
      WEEK_1,
    ]);
  });

  test("changes a corrected game in place, leaves another week with the same file name, and can be undone", () => {
    const page = createPageWith(WEEK_1);
    page.importSeries(WEEK_2);
    expect(page.importSeries(CORRECTED_WEEK_2)).toEqual({ changed: 1, unchanged: 5 });
    expect(page.series).toEqual([...WEEK_1, ...CORRECTED_WEEK_2]);
    expect(page.undoCommit().series).toEqual([...WEEK_1, ...WEEK_2]);
  });

  test.for([
    ["its only game", ["Ana 03-10: 150"], ["Ana 03-10: 151"]],
    ["two games of three", ["Ana 03-10: 150 160 170"], ["Ana 03-10: 150 161 171"]],
    ["every game", ["Ana 03-10: 150 160 170"], ["Ana 03-10: 151 161 171"]],
    ["a game to the old score of another", ["Ana 03-10: 150 160 170"], ["Ana 03-10: 160 165 170"]],
    ["the order", ["Ana 03-10: 150 160 170"], ["Ana 03-10: 160 150 170"]],
    ["an undated game", ["Ana undated: 150 160 170"], ["Ana undated: 150 161 170"]],
    ["one bowler's date", [WEEK_2[0], "Bo 03-11: 111 122 133"], WEEK_2],
    ["a night's date", [...WEEK_1, ...replaceText(WEEK_2, "03-10", "03-01")], [...WEEK_1, ...WEEK_2]],
    ["a night's date and a game", replaceText(WEEK_2, "03-10", "03-01"), CORRECTED_WEEK_2],
    [
      "a date that repeated the week before",
      [...WEEK_1, ...replaceText(WEEK_2, "03-10", "03-03")],
      [...WEEK_1, ...WEEK_2],
    ],
    ["the date of a single game", ["Ana 03-03: 150", "Ana 03-09: 160"], ["Ana 03-03: 150", "Ana 03-10: 160"]],
    ["a name throughout", replaceText([...WEEK_1, ...WEEK_2], "Bo", "Rob"), [...WEEK_1, ...WEEK_2]],
    ["a name's letter case", replaceText(WEEK_1, "Bo", "bo"), WEEK_1],
    ["a name to a known one", [...WEEK_1, ...replaceText(WEEK_2, "Bo", "Rob")], [...WEEK_1, ...WEEK_2]],
    ["a name to a substitute's", [...WEEK_1, ...WEEK_2], [...WEEK_1, ...replaceText(WEEK_2, "Bo", "Cy")]],
    ["two swapped names", WEEK_2, ["Ana 03-10: 111 122 133", "Bo 03-10: 160 170 180"]],
  ])("applies a correction of %s", ([, original, corrected]) => {
    const page = createPageWith(original);
    const { series } = page;
    page.importSeries(corrected);
    expect(page.series.toSorted()).toEqual(corrected.toSorted());
    expect(Object.keys(importIntoCopy(page, corrected))).toEqual(["unchanged"]);
    expect(page.undoCommit().series).toEqual(series);
  });

  function importIntoCopy({ state, time }, lines) {
    return Object.assign(new ModelDriver(), { state, time }).importSeries(lines);
  }

  test("shows a corrected date as one change, which keeps the outing's id", () => {
    const page = createPageWith(replaceText(WEEK_2, "03-10", "03-01"));
    const { id } = page.entries[0].outing;
    expect([page.importSeries(WEEK_2, { fileName: "fixed.csv" }), page.entries[0].outing.id]).toEqual([
      { outing: 1 },
      id,
    ]);
  });

  test("applies the corrected date of a two-game series from a renamed file", () => {
    const page = createPageWith(["Ana 03-03: 150 160"]);
    page.importSeries(["Ana 03-05: 150 160"], { fileName: "fixed.csv" });
    expect(page.series).toEqual(["Ana 03-05: 150 160"]);
  });

  test("offers a corrected event, name or team as a change", () => {
    const labels = { event: "Trios", team: "Aces" };
    const page = createPageWith(WEEK_1, { labels: { ...labels, event: "Tiros" } });
    expect([page.importSeries(WEEK_1, { labels }), page.entries[0].outing.event]).toEqual([{ outing: 1 }, "Trios"]);
    expect(page.importSeries(WEEK_1, { labels: { ...labels, team: "Jets" } })).toEqual({ changed: 6 });
    expect(getTeamName(page.entries[0])).toBe("Jets");
    expect(page.importSeries(replaceText(WEEK_1, "Bo", "Rob"))).toEqual({ otherName: 1, unchanged: 3 });
    expect(page.findEntry("Rob").person.formerNames).toEqual(["Bo"]);
  });

  test.for([
    ["the date", (page) => page.editOuting(page.entries[0], { date: "2026-03-04" })],
    ["the event", (page) => page.editOuting(page.entries[0], { event: "Tuesday" })],
    [
      "a team's name",
      (page) => page.editOuting(page.entries[0], { teams: [{ ...page.entries[0].outing.teams[0], name: "Jets" }] }),
    ],
    ["one game's date", (page) => page.editGame(page.entries[0], { date: "2026-03-04" })],
    ["one game's bowler", (page) => page.editGame(page.entries[0], { bowler: "Cy" })],
    ["a name", (page) => page.renamePerson("Bo", "Robert")],
  ])("keeps an edit of %s that was made in the page", ([, edit]) => {
    const options = { labels: { event: "Trios", team: "Aces" } };
    const page = edit(createPageWith(WEEK_1, options));
    const { entries } = page;
    expect([page.importSeries(WEEK_1, options), page.entries]).toEqual([{ unchanged: 6 }, entries]);
  });

  test("keeps an edited total, and moves it with its series when the date is corrected", () => {
    const page = createPageWith(replaceText(WEEK_2, "03-10", "03-01"));
    page.editGame(page.findEntry("Ana"), { total: 161 });
    expect([page.importSeries(WEEK_2), page.series]).toEqual([{ outing: 1, changed: 1 }, CORRECTED_WEEK_2]);
  });

  test.for(["03-10", "undated"])("recognizes a series (%s) whose only total was edited in the page", (day) => {
    const page = createPageWith([`Ana ${day}: 150`]);
    page.editGame(page.entries[0], { total: 151 });
    expect([page.importSeries([`Ana ${day}: 150`]), page.series]).toEqual([{ changed: 1 }, [`Ana ${day}: 151`]]);
  });

  test("applies a correction of a night's only game from a renamed file that has the other nights too", () => {
    const page = createPageWith(["Ana 03-03: 140", "Ana 03-10: 150"]);
    page.importSeries(["Ana 03-03: 140", "Ana 03-10: 151"], { fileName: "league (1).csv" });
    expect(page.series).toEqual(["Ana 03-03: 140", "Ana 03-10: 151"]);
  });

  test("recognizes undated games whatever date is typed", () => {
    const file = replaceText(WEEK_1, "03-03", "undated");
    const page = createPageWith(file, { date: "2026-03-03" });
    for (const date of [null, "2026-03-03"]) expect(page.importSeries(file, { date })).toEqual({ unchanged: 6 });
    expect(page.importSeries(file, { date: "2026-03-04" })).toEqual({ outing: 1 });
    expect(page.series).toEqual(replaceText(WEEK_1, "03-03", "03-04"));
  });

  test("recognizes the games after the date order is answered differently", async () => {
    const csv = "name,date,score\nAna,1/2/2026,150\nAna,2/1/2026,160\nAna,3/2/2026,170";
    const page = new ModelDriver();
    for (const dates of ["dmy", "mdy"]) await page.importCsv(csv, { readOptions: { dates } });
    expect(page.series).toEqual(["Ana 01-02: 150", "Ana 02-01: 160", "Ana 03-02: 170"]);
  });

  test.for(["score\nAna,2026-03-10,95", "marks\nAna,2026-03-10,X X X X X X X X X X X X"])(
    "recognizes the games under other rules: %j",
    async (rows) => {
      const page = new ModelDriver();
      for (const rules of ["candlepin", "tenpin"]) {
        await page.importCsv(`name,date,${rows}`, { readOptions: { rules } });
      }
      expect(page.entries.map(({ outing }) => outing.rules)).toEqual(["tenpin"]);
    },
  );

  test.for([
    "name,date,game 1,game 2,game 3\nAna,2026-03-10,152,1888,165",
    "name,game 1,game 2,game 3\nAna,152,1888,165",
    "name,date,score\nAna,2026-03-10,152\nAna,2026-03-10,1888\nAna,2026-03-10,165",
    "name,score\nAna,152\nAna,1888\nAna,165",
  ])("puts a game that was invalid at its own number: %j", async (csv) => {
    const page = new ModelDriver();
    await page.importCsv(csv);
    expect(await page.importCsv(csv.replace("1888", "188"))).toEqual({ unchanged: 2, new: 1 });
    expect(page.entries.map(({ game }) => `${game.number}:${game.total}`)).toEqual(["1:152", "2:188", "3:165"]);
  });

  test("recognizes an undated list that grew at the top", () => {
    const page = createPageWith(["Ana undated: 150 160 170"]);
    page.importSeries(["Ana undated: 140 150 160 170"]);
    expect(page.series).toEqual(["Ana undated: 140 150 160 170"]);
  });

  test("keeps a game that the file no longer has, unless the user moves it to the bin", () => {
    const page = createPageWith(WEEK_2);
    expect([page.importSeries([WEEK_2[0]]), page.series]).toEqual([{ unchanged: 3, missing: 3 }, WEEK_2]);
    page.importSeries([WEEK_2[0]], { choices: { missing: "take" } });
    expect([page.lastButtonLabel, page.series]).toEqual(["Move 3 games to the bin", [WEEK_2[0]]]);
    expect([page.importSeries(WEEK_2), page.series]).toEqual([{ unchanged: 3, deletedHere: 3 }, [WEEK_2[0]]]);
  });
});

describe("games that only resemble stored ones are added", () => {
  test.for([
    ["another undated file", ["Ana undated: 150 160 170"], ["Ana undated: 150 170 190"], {}],
    [
      "a second session in another file",
      ["Ana 03-10: 150 160 170"],
      ["Ana 03-10: 151 161 171"],
      { fileName: "evening.csv" },
    ],
    ["one equal game a week later", ["Ana 03-03: 150"], ["Ana 03-10: 150"], {}],
    ["another bowler's two equal games", ["Ana 03-10: 150 160"], ["Bo 03-10: 150 160"], { fileName: "other.csv" }],
    [
      "an identical series that the user says is another",
      WEEK_1,
      replaceText(WEEK_1, "03-03", "03-10"),
      { choices: { outing: "add" } },
    ],
  ])("%s", ([, first, second, options]) => {
    const page = createPageWith(first);
    page.importSeries(second, options);
    expect(Object.keys(page.importSeries(second, options))).toEqual(["unchanged"]);
    expect(page.series).toEqual([...first, ...second]);
  });

  test("two long histories of one bowler with one identical series", () => {
    const createHistory = (year, offset) =>
      Array.from({ length: 600 }, (_, index) => ({
        bowler: "Ana",
        date: new Date(Date.UTC(year, 0, 1 + Math.floor(index / 3))).toJSON().slice(0, 10),
        total: index < 3 ? 150 : offset + (index % 97),
      }));
    const page = new ModelDriver();
    page.importRecords(createHistory(2024, 100));
    expect(page.importRecords(createHistory(2025, 200))).toEqual({ new: 600 });
  });

  test("a second squad's file with the same name, in which a few single scores repeat", () => {
    const createSquad = (prefix, step) =>
      Array.from({ length: 20 }, (_, index) => `${prefix}${index} 03-10: ${100 + step * index}`);
    expect(createPageWith(createSquad("A", 3)).importSeries(createSquad("B", 7))).toEqual({ new: 20 });
  });

  test("next week's undated file, in which one score repeats", () => {
    const page = createPageWith(["Ana undated: 150", "Bo undated: 120"], { date: "2026-03-03" });
    expect(page.importSeries(["Ana undated: 150", "Bo undated: 121"], { date: "2026-03-10" })).toEqual({ new: 2 });
  });

  test("the same games twice, if the user asks for it", () => {
    const page = createPageWith(WEEK_1);
    page.importSeries(WEEK_1, { choices: { unchanged: "add" } });
    expect([page.lastButtonLabel, page.series]).toEqual(["Import 6 games", [...WEEK_1, ...WEEK_1]]);
  });
});

test.for(["2062-03-10", "0026-03-10"])("games dated %s are added only on request", (date) => {
  const page = new ModelDriver();
  const records = [{ bowler: "Ana", date, total: 150 }];
  expect([page.importRecords(records), page.entries.length]).toEqual([{ implausibleDate: 1 }, 0]);
  page.importRecords(records, { choices: { implausibleDate: "take" } });
  expect(page.entries[0].outing.date).toBe(date);
});

test("a handicap that a backup could not hold is not imported", () => {
  const page = createPageWith(["Ana 03-10: 150"], { labels: { handicap: 99_999_999_999 } });
  expect(new ModelDriver().restoreBackup(page.createBackup())).toEqual({ new: 1 });
});

describe("a league's file and games that were bowled in the page", () => {
  const NIGHT = ["Ana 03-14: 167 136 90", "Bo 03-14: 90 167 136"];
  function bowlLeagueNight() {
    const page = new ModelDriver().saveSetup(["Ana", "Bo"]).bowlGames(GAME_167, GAME_90).startNextGame();
    return page.bowlGames(GAME_136, GAME_167).startNextGame().bowlGames(GAME_90, GAME_136).startNextGame();
  }

  test("match under the league's names for the event and the bowler, which is then remembered", () => {
    const page = new ModelDriver()
      .setTime(14, 9)
      .saveSetup(["Ana"], { practice: true })
      .bowlGames(GAME_136)
      .setTime(14);
    page.saveSetup(null, { practice: false, event: "Tuesday" });
    for (const marks of [GAME_167, GAME_90, GAME_136]) page.bowlGames(marks).startNextGame();
    const file = ["Silva, Ana 03-14: 167 90 136", "Bo 03-14: 120 130 140"];
    expect(page.importSeries(file, { labels: { event: "Mixed Trios" } })).toEqual({ otherName: 1, new: 3 });
    expect(page.series).toEqual(["Ana 03-14: 136", "Ana 03-14: 167 90 136", "Bo 03-14: 120 130 140"]);
    expect(page.entries.filter(({ game }) => game.marks).length).toBe(4);
    page.importSeries(["Silva, Ana 03-07: 200"]);
    expect(page.series[0]).toBe("Ana 03-07: 200");
  });

  test("a similar name needs half a series to match, and another name with one equal score does not match", () => {
    const page = new ModelDriver().saveSetup(["Ana"]).bowlGames(GAME_167).startNextGame().bowlGames(GAME_90);
    page.importSeries(["Ana Silva 03-14: 167 91", "Bo 03-14: 167 100"]);
    expect(page.series).toEqual(["Ana 03-14: 167 90", "Bo 03-14: 167 100"]);
  });

  test("where they disagree the balls stay, and a game that only the file has joins the series", () => {
    const page = new ModelDriver()
      .saveSetup(["Ana"])
      .bowlGames(GAME_167)
      .startNextGame()
      .bowlGames(GAME_90)
      .startNextGame();
    expect(page.importSeries(["Ana 03-14: 167 91 200"])).toEqual({ unchanged: 1, changed: 1, new: 1 });
    expect([page.series, page.scoresheet.number]).toEqual([["Ana 03-14: 167 90 200"], 4]);
  });

  test("match although a warm-up shifted the game numbers", () => {
    const page = bowlLeagueNight();
    expect(page.importSeries(["Ana 03-14: 136 90"])).toEqual({ unchanged: 2 });
  });

  test.for([
    ["only a week", "undated", { unchanged: 5, changed: 1, new: 3 }],
    ["the next day", "03-15", { outing: 1, changed: 1, new: 3 }],
  ])("match if the file gives %s", ([, day, itemCounts]) => {
    const page = bowlLeagueNight();
    const file = [`Ana ${day}: 167 136 90`, `Bo ${day}: 90 176 136`, `Cy ${day}: 101 102 103`];
    expect(page.importSeries(file, { labels: { week: 4 } })).toEqual(itemCounts);
    expect(page.importSeries(file, { labels: { week: 4 } })).toEqual({ unchanged: 8, changed: 1 });
    expect(page.series).toEqual([...NIGHT, "Cy 03-14: 101 102 103"]);
  });

  test("balls replace a stored total with the same score", () => {
    const page = createPageWith(["Ana 03-10: 90 167"]);
    page.importRecords([{ bowler: "Ana", date: "2026-03-10", game: Game.from(GAME_167) }], { fileName: "app.csv" });
    expect(page.entries.map(({ game }) => game.marks)).toEqual(["", GAME_167]);
  });
});

describe("links", () => {
  const createLinkBatch = (sender, receiver) => readLink(writeLink(sender.entries), receiver.createContext());

  test("a default name in a link, like a missing name in a file, needs an answer", () => {
    const [page, friend] = [new ModelDriver().bowlGames(GAME_90), new ModelDriver().bowlGames(GAME_167)];
    const batches = [createLinkBatch(friend, page), createFileBatch([{ total: 150 }], "a.csv", page.createContext())];
    expect(batches.map((batch) => createImportDiff(page.state, batch, page).owners[0].name)).toEqual([null, null]);
    page.importBatch(batches[0], { names: { "Bowler 1": "Di" } });
    expect(page.series).toEqual(["Bowler 1 03-14: 90", "Di 03-14: 167"]);
  });

  test("a later link completes a game by its id, and adds the next game to the same series", () => {
    const [page, friend] = [new ModelDriver(), new ModelDriver().enterBalls("X 7")];
    page.importBatch(createLinkBatch(friend, page), { names: { "Bowler 1": "Di" } });
    friend.enterBalls(GAME_167.slice(3)).startNextGame().bowlGames(GAME_90);
    expect(page.importBatch(createLinkBatch(friend, page))).toEqual({ changed: 1, new: 1 });
    expect(page.series).toEqual(["Di 03-14: 167 90"]);
  });
});
