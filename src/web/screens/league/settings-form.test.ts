import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, leagueRules, RULES_NAMES } from "../../../index.js";
import { formatConfig, parseConfig } from "../../../logs/index.js";
import {
  buildConfig,
  buildSettings,
  DEFAULT_SETTINGS,
  NUMBER_FIELDS,
  parseSettings,
  SettingsError,
} from "./settings-form.js";

const decimal = fc.nat(10_000).map((hundredths) => hundredths / 100);
const pointValues = fc.record({ game: decimal, series: decimal });
const validConfig = fc.record(
  {
    title: fc.constantFrom("Tuesday Trios", "Zoë's <Cup>"),
    event: fc.constant("Trios"),
    rules: fc.constantFrom(...RULES_NAMES.filter((name) => name !== "tenpin")),
    frameCount: fc.integer({ min: 1, max: 12 }),
    league: fc.record(
      {
        handicap: fc.record(
          { percent: decimal, base: fc.nat(300), max: fc.nat(99) },
          { requiredKeys: ["percent", "base"] },
        ),
        teamHandicap: fc.record({ percent: decimal, base: fc.oneof(fc.nat(1500), fc.constant("opponent")) }),
        establish: fc.nat(21),
        points: pointValues,
        matchPoints: pointValues,
        absentMatch: fc.constantFrom("play", "earn"),
        blind: fc.oneof(fc.nat(30), fc.record({ percent: decimal })),
        vacancy: fc.nat(200),
        earnMargin: fc.nat(30),
        minLineUp: fc.integer({ min: 1, max: 5 }),
        splits: fc.array(fc.integer({ min: 2, max: 400 }), { minLength: 1, maxLength: 3 }),
        weeks: fc.record({ from: fc.nat(5), to: fc.integer({ min: 5, max: 9 }) }),
      },
      { requiredKeys: [] },
    ),
  },
  { requiredKeys: ["league"] },
);

const buildLeague = (fields) => buildConfig({ ...DEFAULT_SETTINGS, ...fields }).league;

describe("conversion to and from pinfall.json", () => {
  test("any valid configuration survives loading, storage and saving", async () => {
    await fc.assert(
      fc.property(validConfig, (config) => {
        const stored = JSON.parse(JSON.stringify(buildSettings(config)));
        expect(parseConfig(formatConfig(buildConfig(parseSettings(stored))))).toEqual(config);
      }),
    );
  });

  test("the form covers every rule of the library", () => {
    expect(Object.keys(buildLeague({})).sort()).toEqual(Object.keys(leagueRules()).sort());
  });

  test.for([
    [{ percent: " 87,5 % ", base: "220" }, { handicap: { percent: 87.5, base: 220 } }],
    [
      { teamHandicapMode: "base", teamPercent: "90%", teamBase: "1,000" },
      { teamHandicap: { percent: 90, base: 1000 } },
    ],
    [{ seriesPoints: ".5" }, { points: { game: 1, series: 0.5 } }],
    [{ matchGamePoints: "1" }, { matchPoints: { game: 1, series: 0 } }],
    [{ splits: "12,23 30" }, { splits: [12, 23, 30] }],
    [{ teamPercent: "90", teamBase: "1000", blindPercent: "90" }, {}],
  ])("the fields %j give the rules %j", ([fields, expected]) => {
    expect(buildLeague(fields)).toEqual(expected);
  });
});

describe("invalid fields", () => {
  const COMPLETE_FIELDS = { percent: "90", base: "220", teamHandicapMode: "base", teamPercent: "90", teamBase: "900" };

  test.for(Object.keys(NUMBER_FIELDS))("text in %s is reported for that field, by its label", (name) => {
    const blindMode = name === "blindPercent" ? "percent" : "pins";
    const error = attempt(() => buildLeague({ ...COMPLETE_FIELDS, blindMode, [name]: "ten" }));
    expect(error.field).toBe(name);
    expect(error.message).toContain(NUMBER_FIELDS[name].label);
    expect(error.message).toContain('"ten"');
  });

  test.for([
    [{ percent: "90" }, "base"],
    [{ max: "50" }, "percent"],
    [{ percent: "66.667", base: "220" }, "percent"],
    [{ blind: "90%" }, "blind"],
    [{ blindMode: "percent" }, "blindPercent"],
    [{ teamHandicapMode: "opponent" }, "teamPercent"],
  ])("the fields %j are an error in %s", ([fields, field]) => {
    expect(attempt(() => buildLeague(fields))).toMatchObject({ field });
  });
});

describe("stored settings", () => {
  test("format 2 opens with every value", () => {
    const { "pinfall-league": text } = JSON.parse(readFileSync("fixtures/stored/v2/league-settings.json", "utf8"));
    expect(buildConfig(parseSettings(JSON.parse(text)))).toEqual({
      title: "Saturday Doubles",
      league: {
        handicap: { percent: 90, base: 220, max: 80 },
        establish: 3,
        points: { game: 2, series: 1.5 },
        blind: 15,
        vacancy: 130,
      },
    });
  });

  test("a percent sign after a pin count, which format 2 ignored, does not change the rule", () => {
    expect(buildConfig(parseSettings({ blind: "15 %" })).league).toEqual({ blind: 15 });
  });

  test("a damaged value takes its default, and the others are kept", () => {
    const settings = parseSettings({
      version: 3,
      title: "Trios",
      game: "darts",
      base: 220,
      weeks: 4,
      mappingHeaders: [7],
    });
    expect(settings).toEqual({ ...DEFAULT_SETTINGS, title: "Trios" });
  });

  test("any stored JSON gives a configuration that can be saved, or an error in a field", async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.nat(300).map(String), fc.constant({ from: 9, to: 2 }));
    const fields = fc.dictionary(fc.constantFrom(...Object.keys(DEFAULT_SETTINGS)), value, { maxKeys: 3 });
    await fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), fields), (json) => {
        const result = attempt(() => buildConfig(parseSettings(json)));
        if (result instanceof SettingsError) expect(Object.keys(NUMBER_FIELDS)).toContain(result.field);
        else expect(parseConfig(formatConfig(result))).toEqual(result);
      }),
      { numRuns: 500 },
    );
  });
});
