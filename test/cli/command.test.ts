import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { writeLog } from "../../src/logs/index.js";
import { BIN, createTemporaryDirectory, runPinfall, runPinfallInDirectory, spawnPinfall } from "../support/command.js";

const NOTATION = "X 7/ 9- X -8 8/ -6 X X X81";
const LOG_FILE = "fixtures/logs/layouts/whole-game.csv";
const getMaxLineLength = (text) => Math.max(...text.split("\n").map((line) => line.length));

describe("one game", () => {
  test.each([
    [["-/", "X"], "-/ X"],
    [["--", "9-", "X"], "-- 9- X"],
    [["--", "-/ X"], "-/ X"],
    [["X", "--", "X"], "X -- X"],
    [["-F", "--rules", "world", "-8"], "-F -8"],
    [["[[8,1],", "[10,0]]"], "81 X"],
    [["--X", "--rules=candlepin"], "--X"],
  ])("parses the arguments %j as %s", (args, marks) => {
    expect(JSON.parse(runPinfall(["--json", ...args]).stdout).marks).toBe(marks);
  });

  test.each([
    ["candlepin", 10, `${"S811 ".repeat(9)}XS81`],
    ["tenpin", 4000, "X".repeat(4002)],
  ])("renders %s with %i frames within 80 columns, and without colour in a pipe", (rules, frames, marks) => {
    const { stdout, status } = runPinfall([marks, "--rules", rules, "--frames", String(frames)]);
    expect([status, stdout.includes("\x1b")]).toEqual([0, false]);
    expect(getMaxLineLength(stdout)).toBeLessThanOrEqual(80);
  });

  test("prints a caret under the offset of a notation error", () => {
    expect(runPinfall(["X", "7/", "56"])).toMatchObject({
      status: 1,
      stdout: "",
      stderr: "Frame 3, ball 2: 6 pins, but only 5 are standing.\n  X 7/ 56\n        ^\n",
    });
  });

  test.each([
    ["X --nope", 2],
    ["X --frames many", 2],
    ["X --rules skittles", 2],
    ["X --json --svg", 2],
    ["X --needs", 2],
    ["X --rules world --rules tenpin", 2],
    [`stats ${LOG_FILE} --max-handicap 50`, 2],
    ["X --total", 1],
    ["check", 2],
    ["check missing.csv", 2],
    [`check ${LOG_FILE} --column colour=2`, 2],
    [`stats ${LOG_FILE} --handicap 90`, 2],
    ["serve --port 70000", 2],
  ])("%s exits with status %i and prints no stack trace", (args, status) => {
    const result = runPinfall(args.split(" "));
    expect([result.status, result.stdout]).toEqual([status, ""]);
    expect(result.stderr).toMatch(/^(?![^]*\n\s+at )./);
  });

  test("--needs reports a reached, a reachable and an unreachable target", () => {
    const getLastLine = (target) =>
      runPinfall(["X X X X X X X X 9/", "--needs", target]).stdout.trim().split("\n").at(-1);
    expect(["200", "270", "290"].map(getLastLine)).toEqual([
      "200 is already reached",
      "needs XX1 to reach 270",
      "290 is out of reach",
    ]);
  });

  test("--version prints the package version, and each --help fits 80 columns", () => {
    expect(runPinfall(["--version"]).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
    for (const command of [[], ["check"], ["stats"], ["league"], ["serve"]]) {
      const { stdout } = runPinfall([...command, "--help"]);
      expect([stdout.includes("Usage"), runPinfall(["help", ...command]).stdout]).toEqual([true, stdout]);
      expect(getMaxLineLength(stdout)).toBeLessThanOrEqual(80);
    }
  });
});

test("an unexpected error prints its stack trace", () => {
  const brokenRuntime = "data:text/javascript,String.prototype.padEnd=()=>null.missing";
  const { status, stderr } = runPinfall(["X"], "", { NODE_OPTIONS: `--import=${brokenRuntime}` });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/unexpected error\nTypeError: .*\n\s+at /)]);
});

test.each([[[]], [["check", "-"]]])("%j rejects a directory on standard input", (args) => {
  const descriptor = openSync(createTemporaryDirectory(), "r");
  const result = spawnSync(process.execPath, [BIN, ...args], { stdio: [descriptor], encoding: "utf8" });
  closeSync(descriptor);
  expect(result).toMatchObject({ status: 2, stderr: "pinfall: Standard input is a directory.\n" });
});

describe("a series that two files share", () => {
  const HEADER = "Bowler,Date,Game 1,Game 2,Game 3\n";
  const files = {
    "march.csv": `${HEADER}Ana,2026-03-24,150,160,170\nAna,2026-03-31,100,110,120\n`,
    "april.csv": `${HEADER}Ana,2026-03-31,100,110,120\nAna,2026-04-07,200,210,220\n`,
  };
  const runOnFiles = (...args) =>
    runPinfallInDirectory(createTemporaryDirectory(files), [...args, ...Object.keys(files)]);

  test("is a problem in check that names the first copy", () => {
    const { status, stdout } = runOnFiles("check");
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^april\.csv:2: Ana: .*line 3 of march\.csv/)]);
  });

  test("is counted once by stats", () => {
    const { status, stdout } = runOnFiles("stats", "--json");
    expect([status, JSON.parse(stdout)]).toMatchObject([1, [{ games: 9, pinfall: 1440 }]]);
  });
});

describe("one game per line of standard input", () => {
  test("writes one output line per input line, for any line ending", () => {
    const { stdout, stderr, status } = runPinfall([], `\ufeff${NOTATION}\r\n5 6\r\nX\n \n${NOTATION}`);
    expect([stdout, status]).toEqual(["167\n?\n?\n\n167\n", 1]);
    expect(stderr).toMatch(/^line 2: Frame 1.*\nline 3: /);
  });

  test("--json reports an error with its line and code", () => {
    expect(JSON.parse(runPinfall(["--json"], "5 6").stdout)).toMatchObject({
      line: 1,
      error: { code: "too-many-pins" },
    });
  });

  test("writes each result before the next line arrives", async () => {
    const child = spawnPinfall([]);
    for (const [marks, total] of [
      [NOTATION, "167\n"],
      ["X".repeat(12), "300\n"],
    ]) {
      child.stdin.write(`${marks}\n`);
      expect(await once(child.stdout, "data")).toEqual([total]);
    }
    child.stdin.end();
  });

  test("rejects a line larger than the heap limit, and scores the next line", async () => {
    const child = spawnPinfall([], ["--max-old-space-size=32"]);
    const output = child.stdout.toArray();
    for (let megabytes = 0; megabytes < 100; megabytes++) {
      if (!child.stdin.write("X".repeat(1e6))) await once(child.stdin, "drain");
    }
    child.stdin.end(`\n${NOTATION}\n`);
    expect((await output).join("")).toBe("?\n167\n");
  });

  test("locates a typo in a maximum-length line within a 128 MB heap", () => {
    const line = `5 5 5 55 ${"5 ".repeat(9e6)}`;
    const { stdout, stderr } = runPinfall(["--frames", "1000000"], line, { NODE_OPTIONS: "--max-old-space-size=128" });
    expect([stdout, stderr]).toEqual(["?\n", 'line 1: Frame 2: "55" is not one ball, as the others are.\n']);
  });

  test("writes every result when standard error is closed", async () => {
    const child = spawnPinfall([]);
    const output = child.stdout.toArray();
    child.stderr.destroy();
    child.stdin.end(`5 6\n${NOTATION}\n`.repeat(20_000));
    expect([(await once(child, "exit"))[0], (await output).join("").length]).toEqual([1, "?\n167\n".length * 20_000]);
  });

  test("exits with status 0 and no message when standard output is closed", async () => {
    const child = spawnPinfall([]);
    const errors = child.stderr.toArray();
    child.stdout.destroy();
    child.stdin.write(`${NOTATION}\n`);
    expect([(await once(child, "exit"))[0], await errors]).toEqual([0, []]);
  });
});

describe("check", () => {
  test("prints a question with its rows and flags to paste, before any result", () => {
    const log = "Date,Ana Lee,Bo\n2026-03-17,151,188";
    const { stdout, stderr, status } = runPinfall(["check", "-", "--json"], log);
    expect([stdout, status]).toEqual(["", 2]);
    expect(stderr).toMatch(/\[2\] +\[3\][^]*2026-03-17 +151 +188/);
    const flags = /^ +(--column .*)/m.exec(stderr)[1].split(" ");
    expect(runPinfall(["stats", "-", "--csv", ...flags], log).stdout).toMatch(/\nAna Lee,.*,151,[^]*\nBo,.*,188,/);
  });

  test("reads a repeated file once, under any path", () => {
    const { stdout, stderr } = runPinfall(["check", LOG_FILE, `./${LOG_FILE}`, LOG_FILE]);
    expect([stdout.startsWith("4 games checked"), stderr.match(/Skipped, because/g).length]).toEqual([true, 2]);
  });

  test("--csv includes a column that only the last of 70,001 games fills", () => {
    const log = `Name,Score,Lane\n${"Ana,151,\n".repeat(70_000)}Bo,188,7`;
    const lines = runPinfall(["check", "-", "--csv"], log).stdout.split("\n");
    expect([lines.length, lines[0].split(",").at(-1), lines[1], lines.at(-2)]).toEqual([
      70_003,
      "lane",
      "Ana,,,tenpin,10,,151,,",
      "Bo,,,tenpin,10,,188,,7",
    ]);
  });

  test("lists every problem with its line, and continues after an unreadable file", () => {
    const { stdout, stderr, status } = runPinfall(
      ["check", "missing.csv", "-"],
      `name,marks,total\nAna,X 56,\nBo,${NOTATION},1`,
    );
    expect(stdout).toMatch(/^-:2: Ana: Frame 2, ball 2.*\n-:3: Bo: .*\n2 games checked, 2 with a problem/);
    expect([stderr.includes("missing.csv: Cannot read the file"), status]).toEqual([true, 2]);
  });

  test("--csv requires --dates for ambiguous dates", () => {
    const { stdout, stderr, status } = runPinfall(["check", "-", "--csv"], "date,score\n3/4/2026,150");
    expect([stdout, stderr.includes("--dates"), status]).toEqual(["", true, 2]);
  });

  test.each(["Pacific/Kiritimati", "America/Adak"])("a workbook's dates do not shift in %s", (TZ) => {
    expect(runPinfall(["check", "fixtures/logs/saved/three-sheets.xlsx", "--csv"], "", { TZ }).stdout).toBe(
      runPinfall(["check", LOG_FILE, "--csv"]).stdout,
    );
  });
});

describe("stats", () => {
  const runStatsJson = (args, input) => JSON.parse(runPinfall(["stats", ...args, "--json"], input).stdout);

  test("filters by bowler and date", () => {
    expect(runStatsJson([LOG_FILE, "--bowler", "ZOË", "--from", "2026-04-01", "--handicap", "90/220"])).toMatchObject([
      { bowler: "Zoë", games: 1, average: 139, handicap: 72 },
    ]);
  });

  test("filters by event and by end date", () => {
    const log = "name,date,event,score\nAna,2026-03-07,Trios,100\nAna,2026-03-14,trios,110\nAna,2026-03-15,Open,120";
    const getPinfall = (args) => runStatsJson(["-", ...args.split(" ")], log)[0].pinfall;
    expect(["--event TRIOS", "--to 2026-03-07", "--to 2026-03-15"].map(getPinfall)).toEqual([210, 100, 330]);
  });

  test("filters by the labels of a clean log, and separates practice games", () => {
    const log = writeLog([
      { bowler: "Ana", total: 100, number: 1, centre: "Starlite", lane: "7", ball: "Pearl", practice: false },
      { bowler: "Ana", total: 120, number: 2, centre: "Starlite", lane: "8", pattern: "House", team: "Aces" },
      { bowler: "Ana", total: 250, number: 1, centre: "Parkway", ball: "pearl", practice: true },
    ]);
    const getPinfallsByKind = (args) => runStatsJson(["-", ...args.split(" ")], log).map(({ pinfall }) => pinfall);
    const filters = [
      "--ball PEARL",
      "--practice",
      "--no-practice",
      "--center parkway",
      "--lane 7",
      "--pattern house --team aces",
      "--game 2",
    ];
    expect(filters.map(getPinfallsByKind)).toEqual([[100, 250], [250], [220], [250], [100], [120], [120]]);
  });

  test("merges spellings of a name, and separates rule sets", () => {
    const rows = runStatsJson(["-"], "name,rules,score\nAna,,100\n ANA ,tenpin,200\nana,candlepin,90");
    expect(rows.map(({ bowler, rules, average }) => [bowler, rules, average])).toEqual([
      ["Ana", "tenpin", 150],
      ["Ana", "candlepin", 90],
    ]);
  });

  test("fits 80 columns, and escapes control characters", () => {
    const log = `name,score\n\x1b[2J\x9b${"Featherstonehaugh ".repeat(4)},150\n\x1b]0;x\x07,400`;
    const { stdout, stderr } = runPinfall(["stats", "-"], log);
    expect([stdout.includes("Featherstonehaugh"), getMaxLineLength(stdout) <= 80]).toEqual([true, true]);
    expect(stdout + stderr + runPinfall(["check", "-", "--json"], log).stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });

  test("aligns columns by display width, for wide and combining characters", () => {
    const { stdout } = runPinfall(["stats", "-"], "name,score\n山田太郎,150\nq\u0303,160\nAna,190");
    const paddings = ["山田太郎", "q\u0303", "Ana"].map(
      (name) => new RegExp(`^${name}( +)`, "m").exec(stdout)[1].length,
    );
    expect(paddings.map((padding) => padding - paddings[0])).toEqual([0, 7, 5]);
  });

  test("prints no statistics when one of its files cannot be read", () => {
    expect(runPinfall(["stats", LOG_FILE, "missing.csv"])).toMatchObject({ stdout: "", status: 2 });
  });
});
