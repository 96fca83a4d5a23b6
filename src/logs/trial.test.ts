// Reads the generated files in fixtures/logs/trial, which were written without reference to the inference code.
// Its expected.json has each file's games, and its outcome if that is not `correct`.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classifyReading } from "../testing/reading.js";

const readFixture = (name) => readFileSync(new URL(`../../fixtures/logs/trial/${name}`, import.meta.url));

test.each(Object.entries(JSON.parse(readFixture("expected.json"))))("%s", async (name, expected) => {
  expect(await classifyReading(readFixture(name), expected)).toBe(expected.outcome ?? "correct");
});
