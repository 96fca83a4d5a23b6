import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createRandom, listGames, LAYOUTS, createSeason, formatSeason } from "../testing/season-files.js";
import { readLog } from "./index.js";

const RUN_COUNT = Math.ceil(fc.readConfigureGlobal().numRuns / 5);

test.each(Object.keys(LAYOUTS))("a season written as %s gives exactly its games, or a question", async (layout) => {
  let readCount = 0;
  await fc.assert(
    fc.property(fc.noShrink(fc.noBias(fc.integer())), async (seed) => {
      const generator = createRandom(seed);
      const season = createSeason(generator);
      const text = formatSeason(season, layout, generator);
      const records = await readLog(text).catch((error) => error);
      if (!Array.isArray(records)) return void expect(records.question?.answers.length, text).toBeGreaterThan(0);
      readCount++;
      const games = records.map(({ bowler, date, total, problem }) => problem ?? `${bowler} ${date} ${total}`);
      expect(games.sort(), text).toEqual(listGames(season));
    }),
    { numRuns: RUN_COUNT },
  );
  // About half of the files have English headings, and those must not raise a question.
  expect(readCount).toBeGreaterThan(RUN_COUNT / 3);
});
