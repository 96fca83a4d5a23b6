// Generated seasons under random rules, compared with an oracle and with equivalent representations of themselves.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { computeOracleStandings } from "../testing/league-oracle.js";
import { createRandom, generateSeason, toRecords } from "../testing/league-seasons.js";
import "../testing/seed.js";
import { PinfallError, attempt } from "../rules/errors.js";
import { standings } from "./index.js";

const createIntegerArbitrary = (min, max) => fc.integer({ min, max });
const createOptionalArbitrary = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 3 });

const leagues = fc
  .record({
    seed: fc.nat(),
    shape: fc.record({
      teams: createIntegerArbitrary(2, 7),
      weeks: createIntegerArbitrary(1, 6),
      size: createIntegerArbitrary(1, 4),
      games: createIntegerArbitrary(1, 5),
      spread: fc.constantFrom(1, 2, 60),
      exceptionRate: fc.constantFrom(0.08, 0.25),
      annotated: fc.boolean(),
      firstWeek: fc.constantFrom(1, 1, 3),
    }),
    rules: fc.record({
      handicap: createOptionalArbitrary(
        fc.record({
          percent: createIntegerArbitrary(70, 100),
          base: createIntegerArbitrary(170, 230),
          max: createOptionalArbitrary(createIntegerArbitrary(0, 60)),
        }),
      ),
      teamHandicap: createOptionalArbitrary(
        fc.record({
          percent: createIntegerArbitrary(70, 100),
          base: fc.oneof(createIntegerArbitrary(200, 900), fc.constant("opponent")),
        }),
      ),
      establish: createIntegerArbitrary(0, 12),
      // A match is worth at least 1 point, the largest generated override.
      points: createOptionalArbitrary(
        fc.record({ game: fc.constantFrom(0, 0.5, 1, 2), series: createIntegerArbitrary(1, 3) }),
      ),
      matchPoints: createOptionalArbitrary(
        fc.record({ game: fc.constantFrom(0, 0.5, 1), series: createIntegerArbitrary(0, 2) }),
      ),
      absentMatch: fc.constantFrom("play", "earn"),
      blind: createOptionalArbitrary(
        fc.oneof(createIntegerArbitrary(0, 20), fc.record({ percent: createIntegerArbitrary(70, 100) })),
      ),
      vacancy: createOptionalArbitrary(createIntegerArbitrary(100, 150)),
      earnMargin: createOptionalArbitrary(createIntegerArbitrary(0, 20)),
      minLineUp: createOptionalArbitrary(createIntegerArbitrary(1, 3)),
      splits: createOptionalArbitrary(fc.array(createIntegerArbitrary(2, 8), { maxLength: 2 })),
    }),
    weekRange: createOptionalArbitrary(fc.tuple(fc.nat(), fc.nat())),
  })
  .map(({ seed, shape, rules, weekRange }) => {
    const [from, to] = weekRange?.map((value) => shape.firstWeek + (value % shape.weeks)).sort() ?? [];
    return { seed, shape, rows: generateSeason(seed, shape), rules: { ...rules, weeks: weekRange && { from, to } } };
  })
  .filter(({ rows }) => rows.some(({ bowler }) => bowler));

const sortByName = (items, key) => items.toSorted((a, b) => a[key].localeCompare(b[key], "en", { numeric: true }));
const sortByPlace = (teams) => sortByName(teams, "team").sort((a, b) => a.place - b.place);
const omitPositions = (records) => records.map((record) => ({ ...record, position: null }));

test("agrees with the oracle, with positions taken from row order", async () => {
  await fc.assert(
    fc.property(leagues, ({ rows, rules }) => {
      const { teams, bowlers, highs } = standings(omitPositions(toRecords(rows)), rules);
      const substitutes = bowlers.filter(({ substitute }) => substitute).map(({ bowler }) => bowler);
      const expected = computeOracleStandings(rows, rules, substitutes);
      expect(teams).toMatchObject(sortByPlace(expected.teams));
      expect(bowlers).toMatchObject(sortByName(expected.bowlers, "bowler"));
      for (const actualHighs of [highs.bowlers, ...highs.groups]) {
        for (const [kind, leaders] of Object.entries(expected.findHighs(actualHighs.group))) {
          expect(Object.fromEntries(actualHighs[kind].map(({ name, score }) => [name, score]))).toEqual(leaders);
        }
      }
    }),
  );
});

test("ranks each part of a split season as the oracle ranks its weeks", async () => {
  await fc.assert(
    fc.property(leagues, ({ rows, rules }) => {
      fc.pre(rules.splits?.length > 0);
      const { parts, weeks } = standings(toRecords(rows), rules);
      const starts = [...new Set([1, ...rules.splits])].sort();
      const expectedParts = starts.flatMap((start, index) => {
        const from = Math.max(start, rules.weeks?.from ?? 1);
        const to = Math.min((starts[index + 1] ?? Infinity) - 1, weeks.at(-1).week);
        if (to < Math.max(from, weeks[0].week)) return [];
        const { teams } = computeOracleStandings(rows, { ...rules, weeks: { from, to } });
        return { number: index + 1, to, teams: sortByPlace(teams) };
      });
      expect(parts).toMatchObject(expectedParts);
    }),
    { numRuns: 50 },
  );
});

test("points won, lost and unearned add up in every match", async () => {
  await fc.assert(
    fc.property(leagues, ({ rows, rules, shape }) => {
      const countPoints = ({ game, series }) => shape.games * game + series;
      const teamPoints = countPoints(rules.points ?? { game: 1, series: 1 });
      const available = teamPoints + (rules.matchPoints ? shape.size * countPoints(rules.matchPoints) : 0);
      for (const { sides } of standings(toRecords(rows), rules).matches) {
        for (const { won, lost, unearned } of sides) expect(won + lost + unearned).toBe(available);
        if (sides.length < 2 || sides.some(({ pointsOverride }) => pointsOverride !== null)) continue;
        expect(sides[0].won + sides[1].won).toBeLessThanOrEqual(available);
        if (sides.every(({ games }) => games.every(({ forfeit }) => !forfeit))) {
          expect([sides[0].won, sides[0].unearned]).toEqual([sides[1].lost, sides[1].unearned]);
        }
      }
    }),
  );
});

test("a side's scratch pins are the sum of its line-up's scores in the games that it played", async () => {
  await fc.assert(
    fc.property(leagues, ({ rows, rules }) => {
      const { matches } = standings(toRecords(rows), rules);
      for (const { scratch, games, lineUp } of matches.flatMap(({ sides }) => sides)) {
        const countedGames = lineUp.flatMap((entry) => entry.games).filter(({ number }) => !games[number - 1].forfeit);
        expect(countedGames.reduce((sum, { score }) => sum + score, 0)).toBe(scratch);
      }
    }),
    { numRuns: 50 },
  );
});

test("a season with random mistakes is rejected, or its points still add up", async () => {
  await fc.assert(
    fc.property(leagues, ({ seed, rows, rules }) => {
      const { drawInteger, drawBoolean } = createRandom(seed);
      const { team, week, line, number } = toRecords(rows).at(drawInteger(rows.length));
      const isInGame = (record) => record.team === team && record.week === week && record.number === number;
      const mistakes = [
        (record) => (record.line === line ? [] : record),
        (record) => (isInGame(record) ? [] : record),
        (record) => (record.week === week && record.number === number && record.position === 1 ? [] : record),
        (record) => (record.team === team && record.week === week && drawBoolean(0.5) ? [] : record),
        (record) => (record.line === line ? { ...record, position: drawInteger(6) } : record),
        (record) => (isInGame(record) ? { ...record, number: drawInteger(7) } : record),
        (record) => (record.week === week ? { ...record, number: null } : record),
        (record) => (record.line === line ? [record, record] : record),
      ];
      const records = toRecords(rows).flatMap(mistakes[drawInteger(mistakes.length)]);
      const result = attempt(() => standings(drawBoolean(0.5) ? omitPositions(records) : records, rules));
      if (result instanceof PinfallError) return;
      for (const { sides } of result.matches) {
        const totals = sides.map(({ won, lost, unearned }) => won + lost + unearned);
        expect(totals.at(-1) - totals[0]).toBe(0);
        if (sides.some(({ pointsOverride }) => pointsOverride !== null)) continue;
        expect(sides.reduce((sum, { won }) => sum + won, 0)).toBeLessThanOrEqual(totals[0]);
      }
    }),
  );
});

const isFirstWithSame = (keys, record, records) =>
  records.find((other) => keys.every((key) => other[key] === record[key])) === record;

const EQUIVALENT_FORMS = {
  "weeks without dates": (record) => ({ ...record, date: null }),
  "dates without weeks": (record) => ({ ...record, week: null }),
  "lanes without opponents": (record) => ({ ...record, opponent: null }),
  "pairs of lanes": ({ lane, ...record }) => ({
    ...record,
    opponent: null,
    lane: lane % 2 ? `${lane}-${+lane + 1}` : `${lane - 1} & ${lane}`,
  }),
  "one sheet per week": (record) => ({ ...record, week: null, date: null, sheet: `Wk ${record.week}` }),
  "one file per week": (record) => ({ ...record, week: null, date: null, file: `2026/runde-${record.week}.csv` }),
  "one file per date": (record) => ({ ...record, week: null, date: null, file: `scores ${record.date}.csv` }),
  "opponents as numbers": (record) => ({ ...record, opponent: record.opponent.replace("Team ", "0").toUpperCase() }),
  "each value written once": (record, _, records) => ({
    ...record,
    ...(!isFirstWithSame(["bowler"], record, records) && {
      entering: null,
      group: null,
      priorGames: null,
      priorPins: null,
    }),
    ...(!isFirstWithSame(["team"], record, records) && { priorWon: null, priorLost: null }),
    ...(!isFirstWithSame(["team", "week"], record, records) && { opponent: null }),
    ...(!isFirstWithSame(["date"], record, records) && { week: null }),
  }),
};

test.each(Object.entries(EQUIVALENT_FORMS))("gives the same standings from %s, in any order", async (_, transform) => {
  await fc.assert(
    fc.property(leagues, ({ seed, shape, rows, rules }) => {
      fc.pre(shape.weeks > 1 && shape.firstWeek === 1);
      const records = toRecords(rows);
      const { teams, parts, bowlers, newBowlers, highs } = standings(records, rules);
      const shuffled = createRandom(seed).shuffle(records.map(transform));
      expect(standings(shuffled, rules)).toMatchObject({ teams, parts, bowlers, newBowlers, highs });
    }),
    { numRuns: 30 },
  );
});
