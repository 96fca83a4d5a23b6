import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, Game, PinfallError, statisticsByBowler } from "../../index.js";
import { createDetailedGameArbitrary } from "../../testing/games.js";
import { scoreWithOracle } from "../../testing/oracle.js";
import { formatSeries, GAME_167, GAME_90, ModelDriver, readStoredFixture } from "../../testing/page-model.js";
import { createFileBatch } from "../import/file-batch.js";
import { applyAction } from "../model/actions.js";
import { createPerson } from "../model/people.js";
import { createMatch, toPlayedEntry } from "../model/played.js";
import { createRecords, EMPTY_GAME, EMPTY_OUTING, getTeamName, listEntries, toScore } from "../model/records.js";
import { INITIAL_STATE } from "../model/state.js";
import { parseJournal } from "./journal.js";
import { readLink, writeLink } from "./link.js";
import { readBackup, readBackupFile } from "./read-backup.js";
import { replayVersion2Journal } from "./version-2/journal.js";
import { migrateVersion2 } from "./version-2/records.js";
import { writeBackup } from "./write-backup.js";

const CONTEXT = { id: "link", time: 1 };
const LINK_PATHS = ["v1/link.txt", "v2/link.txt", "v3/link.txt"];

const readQuery = (path) => readStoredFixture(path).split("?")[1];
const openLink = (query) => readLink(new URLSearchParams(query), CONTEXT);

describe("backups", () => {
  test.for(["v2/backup.json", "v2/backup-of-database.json", "v2/backup-with-unsaved.json"])(
    "%s keeps every field of every game",
    (path) => {
      const backup = JSON.parse(readStoredFixture(path));
      const page = new ModelDriver();
      page.restoreBackup(readStoredFixture(path));
      const entries = new Map(listEntries(page.state).map((entry) => [entry.game.id, entry]));
      expect(entries.size).toBe(backup.games.length);
      for (const { team, person, changed, ...game } of backup.games) {
        const entry = entries.get(game.id);
        const { name, formerNames } = backup.people.find(({ id }) => id === person);
        expect(entry).toMatchObject({
          game: { ...game, changed: game.deleted ?? changed },
          outing: backup.outings.find(({ id }) => id === game.outing),
          person: { name: name === "Di." ? "Di. 2" : name, formerNames },
        });
        expect(getTeamName(entry)).toBe(team);
      }
      expect(page.restoreBackup(readStoredFixture(path))).toEqual({ unchanged: entries.size });
    },
  );

  test("a format 3 backup is restored and written again without a difference", () => {
    const backup = JSON.parse(readStoredFixture("v3/backup.json"));
    const batch = readBackup(readStoredFixture("v3/backup.json"));
    expect(JSON.parse(writeBackup(batch, batch.leagueSettings))).toEqual(backup);
    const page = new ModelDriver();
    page.importBatch(batch);
    expect(listEntries(page.state)).toEqual(listEntries(batch));
  });

  test("the League screen's settings pass through unchanged", () => {
    const leagueSettings = { settings: { percent: "90" }, mappings: [{ header: ["a"] }] };
    expect(readBackup(writeBackup(new ModelDriver().state, leagueSettings)).leagueSettings).toEqual(leagueSettings);
  });

  test("format 1 bowlers whose names now have the same key stay two people", () => {
    const batch = readBackup(readStoredFixture("v1/backup.json").replaceAll('"Bo"', '"Zoë."'));
    expect([...batch.people.values()].map(({ name }) => name)).toEqual(["Zoë", "Zoë. 2"]);
  });

  test.for([
    ["an unreachable total", (backup) => (backup.games.find(({ total }) => total).total = 301)],
    ["neither balls nor a total", (backup) => (backup.games.find(({ total }) => total).total = null)],
    ["a leave that contradicts its ball", (backup) => (backup.games.find(({ leaves }) => leaves).leaves = "7")],
    ["a game of an unknown person", (backup) => (backup.games[0].person = "?")],
    ["a game of an unknown outing", (backup) => (backup.games[0].outing = "?")],
    ["a duplicate game", (backup) => backup.games.push(backup.games[0])],
    ["an unknown person in the line-up", (backup) => (backup.lane.lineUp[0].person = "?")],
    ["a date that does not exist", (backup) => (backup.outings[0].date = "2026-02-30")],
  ])("a backup with %s is rejected", ([, damage]) => {
    for (const path of ["v2/backup-of-database.json", "v3/backup.json"]) {
      const backup = JSON.parse(readStoredFixture(path));
      damage(backup);
      expect(() => readBackup(JSON.stringify(backup))).toThrow("damaged");
    }
  });

  test("a backup over 200 MB is rejected without being read", async () => {
    await expect(readBackupFile({ size: 200_000_001 })).rejects.toThrow("200 MB");
  });
});

describe("links", () => {
  test("a format 1 link opens", () => {
    expect(listEntries(openLink(readQuery("v1/link.txt")))).toMatchObject([
      {
        person: { name: "Zoë" },
        outing: { event: "Doubles", rules: "no-tap-9" },
        game: { marks: "9|S8/|", leaves: "10 7-10 0" },
      },
    ]);
  });

  test("a format 2 link opens with its handicaps and teams", () => {
    const { bowlers } = createMatch(listEntries(openLink(readQuery("v2/link.txt"))));
    expect(bowlers.map(({ name, team, total }) => [name, team, total])).toEqual([
      ["Zoë", "Aces", 179],
      ["Bo", "Kings", 196],
    ]);
  });

  test("a format 3 link is written again without a difference", () => {
    expect(String(writeLink(listEntries(openLink(readQuery("v3/link.txt")))))).toBe(readQuery("v3/link.txt"));
  });

  test("a link has the sender's winner, with handicaps, teams and a bowler who left", () => {
    const page = new ModelDriver().saveSetup([
      { name: "Ana", team: "Aces" },
      { name: "Bo", handicap: 5, team: "Kings" },
    ]);
    page
      .bowlGames("X X X X X X", GAME_90.slice(12))
      .saveSetup([{ left: true }, {}])
      .enterBalls(GAME_90.slice(18));
    const match = createMatch(listEntries(openLink(writeLink(page.entries))));
    expect([match.leaders, match.toJSON()]).toEqual([[1], page.scoresheet.match.toJSON()]);
  });

  test("a link holds a whole outing, with totals", () => {
    const page = new ModelDriver().saveSetup(["Ana", "Bo"]).bowlGames(GAME_167, GAME_90).startNextGame();
    page.addTotals("Ana", [null, 150]);
    expect(formatSeries(openLink(writeLink(page.entries)))).toEqual(["Ana 03-14: 167 150", "Bo 03-14: 90"]);
  });

  test.for(LINK_PATHS)("every truncation of %s is rejected", (path) => {
    const query = readQuery(path);
    for (let length = 0; length < query.length; length++) {
      expect(() => openLink(query.slice(0, length))).toThrow(PinfallError);
    }
  });

  test("a link is written and read up to 20,000 characters", () => {
    const createQuery = (nameLength) =>
      String(writeLink(listEntries(createFileBatch([{ bowler: "a".repeat(nameLength), total: 1 }], "a.csv", CONTEXT))));
    const maxNameLength = 20_000 - createQuery(0).length;
    expect(listEntries(openLink(createQuery(maxNameLength)))[0].person.name.length).toBe(maxNameLength);
    expect(() => createQuery(maxNameLength + 1)).toThrow("too long");
    expect(() => openLink(`${createQuery(maxNameLength)}&a`)).toThrow("too long");
  });
});

test("the error for a newer format version names it as the cause", () => {
  expect(() => openLink(readQuery("v3/link.txt").replace("v=3", "v=4"))).toThrow("newer Pinfall");
  expect(() => readBackup(readStoredFixture("v3/backup.json").replace('"version":3', '"version":4'))).toThrow(
    "newer Pinfall",
  );
});

test("links and backups round-trip any game and any text", async () => {
  await fc.assert(
    fc.property(
      createDetailedGameArbitrary(),
      fc.nat(),
      fc.string({ unit: "grapheme" }),
      (finishedGame, length, text) => {
        const game = Game.from(finishedGame.balls.slice(0, 1 + (length % finishedGame.balls.length)), finishedGame);
        const [bowler, { rules, frameCount }] = [`A${text}`, game];
        const records = createRecords(
          [createPerson("1", bowler)],
          [{ ...EMPTY_OUTING, id: "outing", event: text, rules, frameCount }],
          [{ ...EMPTY_GAME, ...toScore(game), id: "game", outing: "outing", person: "1" }],
        );
        const backup = writeBackup({ ...INITIAL_STATE, ...records });
        for (const batch of [openLink(String(writeLink(listEntries(records)))), readBackup(backup)]) {
          const played = toPlayedEntry(listEntries(batch)[0]);
          expect([played.bowler, played.event ?? "", played.game.toJSON()]).toEqual([bowler, text, game.toJSON()]);
        }
      },
    ),
  );
});

describe("fuzzing", () => {
  /** Generates `text` with one or two short ranges replaced. */
  function createCorruptedTextArbitrary(text) {
    const insertion = fc.constantFrom(...'X/-0159?|"&=%{}[], ', "", "null", "1e999", "-1", "99999999");
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(3), insertion), { minLength: 1, maxLength: 2 });
    return edits.map((list) =>
      list.reduce(
        (result, [index, length, inserted]) => result.slice(0, index) + inserted + result.slice(index + length),
        text,
      ),
    );
  }

  /** Generates the JSON `text` with one value replaced, so that it is still JSON. */
  function createAlteredJsonArbitrary(text) {
    const values = [...text.matchAll(/(?<=":)(?:"[^"]*"|[\w.]+)/g)];
    const oddValues = fc.constantFrom(...'null -1 0 1.5 301 1e9 "" "56" "__proto__" "candlepin" [] {} true'.split(" "));
    const replacement = fc.oneof(oddValues, fc.constantFrom(...values.map(([value]) => value)));
    return fc
      .tuple(fc.constantFrom(...values), replacement)
      .map(([{ 0: value, index }, inserted]) => text.slice(0, index) + inserted + text.slice(index + value.length));
  }

  /** Checks that every game can be scored, and that the state can be bowled on and backed up. */
  function expectUsableState(page) {
    const games = page.entries.map(toPlayedEntry);
    for (const { game, total } of games) {
      if (game) {
        expect(game.total).toBe(
          scoreWithOracle(
            game.balls.map(({ pins }) => pins),
            game,
          ).total,
        );
      } else expect(total).toBeLessThanOrEqual(300);
    }
    statisticsByBowler(games, { handicap: page.state.preferences.handicap });
    const gameCount = listEntries(page.state).length;
    page.startNextGame().enterBalls("-");
    expect(listEntries(readBackup(page.createBackup())).length).toBe(gameCount + 1);
  }

  test.for([
    ...LINK_PATHS.map((path) => [path, createCorruptedTextArbitrary(readQuery(path)), openLink]),
    ...["v1/backup.json", "v2/backup-of-database.json", "v3/backup.json"].map((path) => {
      const text = readStoredFixture(path);
      return [path, fc.oneof(createCorruptedTextArbitrary(text), createAlteredJsonArbitrary(text)), readBackup];
    }),
  ])("a damaged %s is rejected, or imports whole and leaves a usable state", async ([, texts, read]) => {
    const outcomes = new Set();
    await fc.assert(
      fc.property(texts, (text) => {
        const batch = attempt(() => read(text));
        outcomes.add(batch instanceof PinfallError);
        if (batch instanceof PinfallError) return;
        const page = new ModelDriver();
        page.importBatch(batch, { choices: { implausibleDate: "take" } });
        expect(listEntries(page.state).length).toBe(listEntries(batch).length);
        expectUsableState(page);
      }),
    );
    expect(outcomes.size).toBe(2);
  });

  function readDatabase(version) {
    const { head, people, outings: records } = JSON.parse(readStoredFixture(`v${version}/database.json`));
    const [outings, games] = [records.map(({ outing }) => outing), records.flatMap((record) => record.games)];
    if (version === 2) return migrateVersion2({ ...head, people, outings, games });
    return { ...head, ...createRecords(people, outings, games) };
  }

  function replayCurrentJournal(initialState, values) {
    return parseJournal(values).reduce((state, action) => {
      const next = attempt(() => applyAction(state, action));
      return next instanceof PinfallError ? state : next;
    }, initialState);
  }

  test.for([
    [2, replayVersion2Journal],
    [3, replayCurrentJournal],
  ])("a damaged format %i journal leaves a usable state", async ([version, replay]) => {
    const state = readDatabase(version);
    const [journal] = Object.values(JSON.parse(readStoredFixture(`v${version}/unsaved.json`)));
    await fc.assert(
      fc.property(createAlteredJsonArbitrary(journal), (text) => {
        expectUsableState(Object.assign(new ModelDriver(), { state: replay(state, JSON.parse(text)) }));
      }),
    );
  });
});
