// Changes one thing in a file that reads correctly. The result must be the same games, a reported problem, or a
// question with a right answer.
import * as fc from "fast-check";
import { writeXlsx } from "hucre/xlsx";
import { describe, expect, test } from "vitest";
import { classifyReading } from "../testing/reading.js";
import { createRandom } from "../testing/season-files.js";
import { isAggregateLabel } from "./infer/text/headings.js";
import { VOCABULARY } from "./infer/text/vocabulary.js";

const NAMES = ["Ana", "Bo Lund", "Cy", "Dina", "Ed Walsh", "Fay"];
const WORDS = Object.values(VOCABULARY).flatMap((words) => words.split(/\s+/));
const UNKNOWN_HEADINGS = ["Decider", "Extra", "Roll-off", "Foo", "Last", ""];

const capitalize = (word) => word[0].toUpperCase() + word.slice(1);

/** Returns a header and rows with a name, an optional date, two to four games, and an optional series total. */
function createTable(random) {
  const gameCount = random.getInteger(2, 4);
  const prefix = random.pickItem(["Game ", "G", "Gm", "Spiel "]);
  const [hasDates, hasSeries] = [random.getBoolean(), random.getBoolean()];
  const names = NAMES.slice(0, random.getInteger(3, NAMES.length));
  const dates = hasDates ? ["2026-03-17", "2026-03-24"].slice(0, random.getInteger(1, 2)) : [""];
  const rows = dates.flatMap((date) =>
    names.map((name) => ({ name, date, games: Array.from({ length: gameCount }, () => random.getInteger(95, 235)) })),
  );
  return { rows, gameHeadings: rows[0].games.map((_, index) => `${prefix}${index + 1}`), hasDates, hasSeries };
}

function toCells({ rows, gameHeadings, hasDates, hasSeries }) {
  const createRow = (name, date, games, series) => [
    name,
    ...(hasDates ? [date] : []),
    ...games,
    ...(hasSeries ? [series] : []),
  ];
  return [
    createRow("Bowler", "Date", gameHeadings, "Series"),
    ...rows.map(({ name, date, games }) =>
      createRow(
        name,
        date,
        games,
        games.reduce((sum, game) => sum + game),
      ),
    ),
  ];
}

const toCsv = (cells) => cells.map((row) => row.join()).join("\n");
const listGames = (rows) => rows.map(({ name, date, games }) => `${name} ${date}: ${games.join(" ")}`);

async function expectNoMisread(source, expected) {
  expect(["correct", "asked"], String(source)).toContain(await classifyReading(source, expected));
}

/** Defines a seeded property test. `mutate` returns a source and its expected result. */
function testMutation(title, mutate) {
  test(title, async () => {
    const property = fc.property(fc.noShrink(fc.noBias(fc.integer())), async (seed) => {
      const random = createRandom(seed);
      await expectNoMisread(...(await mutate(createTable(random), random)));
    });
    await fc.assert(property);
  });
}

testMutation("a typing error in one game heading", (table, random) => {
  const index = random.getInteger(0, table.gameHeadings.length - 1);
  const characters = [...table.gameHeadings[index]];
  const position = random.getInteger(0, characters.length - 1);
  const typos = [
    characters.toSpliced(position, 1),
    characters.toSpliced(position, 0, characters[position]),
    characters.with(position, random.pickItem([..."qxzj7"])),
    characters.toSpliced(position, 2, ...characters.slice(position, position + 2).reverse()),
  ];
  const heading = random.getBoolean(0.8) ? random.pickItem(typos).join("") : random.pickItem(UNKNOWN_HEADINGS);
  const gameHeadings = table.gameHeadings.with(index, heading);
  return [toCsv(toCells({ ...table, gameHeadings })), { games: listGames(table.rows) }];
});

testMutation("one empty name", (table, random) => {
  const index = random.getInteger(0, table.rows.length - 1);
  const rows = table.rows.with(index, { ...table.rows[index], name: "" });
  return [toCsv(toCells({ ...table, rows })), { games: listGames(table.rows.toSpliced(index, 1)), problems: true }];
});

testMutation("an added column of score-like numbers", (table, random) => {
  const cells = toCells(table);
  const position = random.getInteger(1, cells[0].length);
  const heading = random.pickItem([...UNKNOWN_HEADINGS, "Avg", "Height", "Locker"]);
  const changed = cells.map((row, index) => row.toSpliced(position, 0, index ? random.getInteger(95, 235) : heading));
  return [toCsv(changed), { games: listGames(table.rows) }];
});

testMutation("an added sheet of other numbers", async (table, random) => {
  const headings = random.pickItem([
    ["Height"],
    ["Locker", "Points"],
    ["Total"],
    ["Week 1", "Week 2"],
    ["Games", "Score"],
    ["Average", "High"],
  ]);
  const rows = NAMES.map((name) => [
    name,
    ...headings.map((heading) => random.getInteger(...(heading === "Games" ? [2, 9] : [95, 235]))),
  ]);
  const sideSheet = { name: random.pickItem(["Sheet2", "Dues", "Misc"]), rows: [["Name", ...headings], ...rows] };
  const sheets = random.shuffle([{ name: "Scores", rows: toCells(table) }, sideSheet]);
  return [await writeXlsx({ sheets }), { games: listGames(table.rows) }];
});

describe("a bowler who is named after a vocabulary word", () => {
  const isAbsenceWord = (word) => /^(?:absent|absentee|blind|abwesend|vacant|vacancy)$/.test(word);
  const names = WORDS.filter((word) => !isAggregateLabel(word) && !isAbsenceWord(word)).map(capitalize);

  test("is counted, or asked about", async () => {
    for (const [seed, name] of names.entries()) {
      const random = createRandom(seed);
      const table = createTable(random);
      const renamed = random.pickItem(table.rows).name;
      const rows = table.rows.map((row) => (row.name === renamed ? { ...row, name } : row));
      await expectNoMisread(toCsv(toCells({ ...table, rows })), { games: listGames(rows) });
    }
  });

  test("is skipped only if the word cannot be a name", () => {
    expect(WORDS.filter(isAggregateLabel).sort().join(" ")).toBe(
      "average averages avg handicap hcp hdcp pinfall points pts scratch series subtotal total totals",
    );
  });
});
