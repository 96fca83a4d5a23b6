// Reads the corpus in fixtures/logs/corpus. Its expected.json has each file's games, and its outcome if not `correct`.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classifyReading, readGames } from "../testing/reading.js";
import { createMapping, readLog } from "./index.js";

const readFixture = (name) => readFileSync(new URL(`../../fixtures/logs/corpus/${name}`, import.meta.url));
const CORPUS = Object.entries(JSON.parse(readFixture("expected.json")));

test.each(CORPUS)("%s", async (name, expected) => {
  expect(await classifyReading(readFixture(name), expected)).toBe(expected.outcome ?? "correct");
});

test("every answer to a question leads to records or to a different question", async () => {
  for (const [name] of CORPUS.filter(([, { outcome }]) => outcome === "asked")) {
    const { question } = await readLog(readFixture(name)).catch((error) => error);
    for (const { label, options } of question.answers) {
      const result = await readLog(readFixture(name), options).catch((error) => error);
      const isProgress =
        Array.isArray(result) || (result.question.answers.length > 0 && result.message !== question.text);
      expect(isProgress, `${name}: ${label}`).toBe(true);
    }
  }
});

test("the described roles, sent back as a mapping, give the same games", async () => {
  for (const [name] of CORPUS.filter(([, { outcome, refused }]) => !outcome && refused === undefined)) {
    let tables;
    const games = await readGames(readFixture(name), { onSummary: (summary) => ({ tables } = summary) });
    const mappings = tables.filter(({ layout }) => layout).map(({ header, roles }) => createMapping(header, roles));
    expect(await readGames(readFixture(name), { mappings }), name).toEqual(games);
  }
});
