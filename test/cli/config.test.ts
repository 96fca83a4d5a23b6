import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createTemporaryDirectory, runPinfall, runPinfallInDirectory } from "../support/command.js";

const SEASON_CSV = readFileSync("examples/season.csv", "utf8");
const SAVED_RULES = { handicap: { percent: 90, base: 220, max: 40 }, establish: 9 };

/** Creates a directory with `season.csv` and `files`. `run` splits its first argument at spaces. */
function createProject(files = {}) {
  const directory = createTemporaryDirectory({ "season.csv": SEASON_CSV, ...files });
  const readText = (name = "pinfall.json") => readFileSync(join(directory, name), "utf8");
  return {
    directory,
    readText,
    readConfig: (name) => JSON.parse(readText(name)),
    listFiles: () => readdirSync(directory).sort(),
    run: (command, ...args) => runPinfallInDirectory(directory, [...command.split(" "), ...args]),
  };
}

function createConfiguredProject(config = { league: SAVED_RULES }, files = {}) {
  return createProject({ "pinfall.json": JSON.stringify(config), ...files });
}

describe("league rules", () => {
  test("--save stores the given rules and the title, but not --weeks, and the next run needs no options", () => {
    const { run, readConfig, listFiles } = createProject();
    const flags = "--handicap 90/220 --max-handicap 40 --establish 9 --title Trios";
    const expectedOutput = run(`league season.csv ${flags}`).stdout;
    expect(run(`league season.csv ${flags} --weeks 1-2 --save`).stderr).toContain(
      "Saved the configuration in pinfall.json",
    );
    expect([readConfig(), listFiles()]).toEqual([
      { title: "Trios", league: SAVED_RULES },
      ["pinfall.json", "season.csv"],
    ]);
    expect(run("league season.csv")).toMatchObject({
      status: 0,
      stdout: expectedOutput,
      stderr: expect.stringContaining("Using the configuration in pinfall.json"),
    });
  });

  test("the file is found in the directory of the first score file", () => {
    const { directory } = createConfiguredProject();
    const { stdout } = runPinfall(["league", join(directory, "season.csv"), "--json"]);
    expect(JSON.parse(stdout).rules).toMatchObject(SAVED_RULES);
  });

  test.each([
    ["--establish 3", { ...SAVED_RULES, establish: 3 }],
    ["--handicap 80/200", { ...SAVED_RULES, handicap: { percent: 80, base: 200, max: 40 } }],
    ["--max-handicap 10", { ...SAVED_RULES, handicap: { percent: 90, base: 220, max: 10 } }],
    ["--max-handicap none", { ...SAVED_RULES, handicap: { percent: 90, base: 220 } }],
    ["--handicap none --blind 5", { handicap: null, establish: 9, blind: 5 }],
  ])("%s overrides the file for one run, and is merged into it by --save", (flags, expectedRules) => {
    const { run, readConfig } = createConfiguredProject();
    expect(JSON.parse(run(`league season.csv --json ${flags}`).stdout).rules).toMatchObject(expectedRules);
    expect(readConfig().league).toEqual(SAVED_RULES);
    run(`league season.csv --save ${flags}`);
    expect(readConfig().league).toEqual(expectedRules);
  });

  test("stats uses the saved handicap", () => {
    const { run } = createConfiguredProject();
    expect(run("stats season.csv").stdout).toContain("handicap 90% of 220");
  });

  test("a saved event filters league, and its title does not apply to another event", () => {
    const [header, ...rows] = SEASON_CSV.trim().split("\n");
    const csv = [`Event,${header}`, ...["Trios", "Mixed"].flatMap((event) => rows.map((row) => `${event},${row}`))];
    const { run } = createProject({ "events.csv": csv.join("\n") });
    run("league events.csv --establish 9 --event Trios --save --title", "Tuesday Trios 2026");
    expect(run("league events.csv").stdout).toContain("Tuesday Trios 2026 · ");
    expect(run("league events.csv --event Mixed").stdout).toContain("\nMixed · ");
  });

  test("are saved when the season has a problem", () => {
    const { run, readConfig } = createProject({ "season.csv": SEASON_CSV.replace("210,221,194", "210,2211,194") });
    expect([run("league season.csv --establish 9 --save").status, readConfig()]).toEqual([
      1,
      { league: { establish: 9 } },
    ]);
  });
});

describe("reading options", () => {
  const AMBIGUOUS_CSV = "Date,Ana Lee,Bo\n3/4/2026,151,188\n";
  const getPinfalls = ({ stdout }) => JSON.parse(stdout).map(({ bowler, pinfall }) => `${bowler} ${pinfall}`);

  test("are saved by header, and apply to another file with that header but not to other headers", () => {
    const { run, readConfig } = createProject({
      "first.csv": AMBIGUOUS_CSV,
      "second.csv": `Winter scores\n\n${AMBIGUOUS_CSV.replace("151", "152")}`,
      "other.csv": "Bowler,Lane,Score\nCy,12,140\n",
    });
    expect(run("check first.csv --column bowlers=2-3 --dates dmy --save").status).toBe(0);
    expect(readConfig().mappings).toMatchObject([{ header: ["Date", "Ana Lee", "Bo"], dates: "dmy" }]);
    expect(getPinfalls(run("stats second.csv --from 2026-04-01 --json"))).toEqual(["Ana Lee 152", "Bo 188"]);
    expect(getPinfalls(run("stats other.csv --json"))).toEqual(["Cy 140"]);
    expect(run("check second.csv --dates mdy --csv").stdout).toContain("2026-03-04");
  });

  test("include the rule set and the encoding", () => {
    const { run } = createProject({ "candlepin.csv": Buffer.from(`Name,Marks\nZoë,${"333 ".repeat(10)}\n`, "latin1") });
    run("check candlepin.csv --rules candlepin --encoding windows-1252 --save");
    const result = run("stats candlepin.csv --json");
    expect([getPinfalls(result), result.stderr]).toEqual([
      ["Zoë 90"],
      expect.stringContaining("pinfall.json (candlepin)"),
    ]);
  });
});

describe("--config and --no-config", () => {
  test("--no-config ignores the file, even an invalid one", () => {
    const { status, stderr } = createProject({ "pinfall.json": "{" }).run("stats season.csv --no-config");
    expect([status, stderr.includes("pinfall.json")]).toEqual([0, false]);
  });

  test("standard input uses a configuration only with --config", () => {
    const { directory } = createConfiguredProject();
    const getStatus = (...flags) => runPinfallInDirectory(directory, ["league", "-", ...flags], SEASON_CSV).status;
    expect([getStatus(), getStatus("--config", "pinfall.json")]).toEqual([2, 0]);
  });

  test("--config with --save creates that file", () => {
    const { run, readConfig, listFiles } = createProject();
    run("league season.csv --establish 9 --config trios.json --save");
    expect([listFiles(), readConfig("trios.json")]).toEqual([
      ["season.csv", "trios.json"],
      { league: { establish: 9 } },
    ]);
  });

  test("--save keeps a symbolic link and the file's mode", () => {
    const { run, readConfig, directory } = createProject({ "shared.json": "{}" });
    chmodSync(join(directory, "shared.json"), 0o600);
    symlinkSync("shared.json", join(directory, "pinfall.json"));
    run("league season.csv --establish 9 --save");
    expect(readConfig("shared.json")).toEqual({ league: { establish: 9 } });
    expect(lstatSync(join(directory, "pinfall.json")).isSymbolicLink()).toBe(true);
    expect(statSync(join(directory, "shared.json")).mode & 0o777).toBe(0o600);
  });
});

describe("errors", () => {
  test.each([
    ["league season.csv --handicap 90/220 --save", /Add --establish/],
    ["league season.csv --establish 9 --team Nobody --save", /no team called/],
    ["league season.csv missing.csv --establish 9 --save", /Nothing was saved/],
    ["league season.csv --establish 9 --save --no-config", /cannot be used together/],
    ["league season.csv --establish 9 --save --config missing/a.json", /missing\/a\.json: Cannot write the file/],
    ["league - --establish 9 --save", /--save requires --config/],
    ["check season.csv --config missing.json", /missing\.json: The configuration file does not exist/],
  ])("%s exits with status 2 and writes no file", (command, message) => {
    const { run, listFiles } = createProject();
    expect(run(command)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect(listFiles()).toEqual(["season.csv"]);
  });

  test.each([
    ['{ "league": { "establish": 9, } }', /Invalid JSON: .*line 1/],
    ["", /Invalid JSON/],
    ['{ "leage": {} }', /Unknown key "leage"/],
    ['{ "league": { "handycap": null } }', /"handycap"/],
    ['{ "mappings": [{ "header": ["A"], "lines": "1-4" }] }', /mappings\[0\].*"lines"/],
    [Buffer.from('{ "title": "Zoë" }', "latin1"), /not UTF-8/],
    [" ".repeat(5_000_001), /at most 5,000,000 characters/],
  ])("invalid file %# is rejected by name, and --save does not overwrite it", (contents, message) => {
    const { run, directory } = createProject({ "pinfall.json": contents });
    const { status, stdout, stderr } = run("league season.csv --establish 9 --save");
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(/^pinfall: pinfall\.json: .*\n$/)]);
    expect(stderr).toMatch(message);
    expect(readFileSync(join(directory, "pinfall.json")).equals(Buffer.from(contents))).toBe(true);
  });
});
