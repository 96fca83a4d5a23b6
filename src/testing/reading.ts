// Test helpers for reading score files.
import { expect, test } from "vitest";
import { readLog } from "../logs/index.js";

const MAX_QUESTION_COUNT = 2;

const formatOccasion = ({ bowler, date, week, team, opponent }) =>
  [bowler, date, week && `week ${week}`, team && `of ${team}`, opponent && `against ${opponent}`]
    .filter(Boolean)
    .join(" ");

/** Returns one string per run of a bowler's games, such as `["Ana 2026-03-17: 150 160", "Bo: absent invalid"]`. */
export async function readGames(source, options) {
  const runs = [];
  for (const record of await readLog(source, options)) {
    if (runs.at(-1)?.occasion !== formatOccasion(record)) runs.push({ occasion: formatOccasion(record), games: [] });
    runs.at(-1).games.push(record.problem || record.status === "absent" ? record.status : record.total);
  }
  return runs.map(({ occasion, games }) => `${occasion}: ${games.join(" ")}`);
}

/** Returns the question that reading `source` throws. Rejects if there is none. */
export function getQuestion(source, options) {
  return readLog(source, options).then(
    () => Promise.reject(new Error("Expected a question, but the file was read.")),
    (error) => error.question ?? Promise.reject(error),
  );
}

/** Converts rows that are separated by ` / ` to lines. */
export const toLines = (text) => text.replaceAll(" / ", "\n");

/** Defines a test for each case: its title, its rows for `toLines`, and the expected result of `readGames`. */
export function testReadings(cases) {
  test.each(cases)("%s", async (_, rows, expected) => expect(await readGames(toLines(rows))).toEqual(expected));
}

/** Returns the result of `readGames` for each answer to the question that `rows` raise. */
export async function readEachAnswer(rows) {
  const { answers } = await getQuestion(toLines(rows));
  return Promise.all(answers.map(({ options }) => readGames(toLines(rows), options)));
}

/** Expands "Ana 2026-03-17: 150 160" to one `{ bowler, date, total }` for each game. */
export function parseExpectedGames(text) {
  const [, bowler, date = null, totals] = /^(.*?) ?(\d{4}-\d\d-\d\d)?: (.+)$/.exec(text);
  return totals.split(" ").map((total) => ({ bowler: bowler || null, date, total: Number(total) }));
}

function classifyRecords(records, { games = [], problems, mayReport, mayLackDates }) {
  const getKey = ({ bowler, date, total }) => JSON.stringify([bowler, mayLackDates ? null : date, total]);
  const missingKeys = games.flatMap(parseExpectedGames).map(getKey);
  for (const record of records.filter(({ status }) => status === "ok" || status === "total-only")) {
    const index = missingKeys.indexOf(getKey(record));
    if (index < 0) return "misread";
    missingKeys.splice(index, 1);
  }
  if (!records.some(({ problem }) => problem)) return missingKeys.length > 0 || problems ? "misread" : "correct";
  return mayReport || (problems && missingKeys.length === 0) ? "correct" : "false-problem";
}

/**
 * Reads `source` and compares it with `expected`, an entry of a corpus's `expected.json`. The outcome is `correct`,
 * `asked` (an answer gives the expected games), `misread`, `false-problem`, `no-right-answer` or `refused`.
 */
export async function classifyReading(source, expected, options = {}, questionCount = 0) {
  const result = await readLog(source, options).catch((error) => error);
  if (Array.isArray(result)) return classifyRecords(result, expected);
  if (result.name !== "PinfallError") throw result;
  const answers = result.question?.answers ?? [];
  if (expected.refused !== undefined) return answers.length > 0 ? "asked" : "correct";
  for (const answer of questionCount < MAX_QUESTION_COUNT ? answers : []) {
    const outcome = await classifyReading(source, expected, { ...options, ...answer.options }, questionCount + 1);
    if (outcome === "correct" || outcome === "asked") return "asked";
  }
  return answers.length > 0 ? "no-right-answer" : "refused";
}
