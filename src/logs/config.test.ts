import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { attempt, PinfallError, RULES_NAMES } from "../index.js";
import { COLUMN_ROLES, formatConfig, mergeConfig, parseConfig, readLog } from "./index.js";

const HEADER = ["Bowler", "Date", "Game 1", "Game 2", "Total"];
const SCORES_CSV = `${HEADER}\nAna,2026-03-17,150,160,310\nBo,2026-03-17,120,130,250\n`;

const createPartialRecord = (model) => fc.record(model, { requiredKeys: [], noNullPrototype: true });
const columnArbitrary = fc.oneof(fc.constantFrom(...HEADER, "Missing"), fc.integer({ min: 1, max: 8 }));
const labelsArbitrary = fc.array(fc.constantFrom("Ana", "Bo", "Total"), { maxLength: 2 });
const mappingArbitrary = fc.record(
  {
    header: fc.constantFrom(HEADER, HEADER, HEADER.slice(1), ["", ""], []),
    sheet: fc.string(),
    skip: fc.boolean(),
    columns: fc.dictionary(fc.constantFrom(...COLUMN_ROLES), columnArbitrary, { maxKeys: 4, noNullPrototype: true }),
    skipRows: labelsArbitrary,
    keepRows: labelsArbitrary,
    dates: fc.constantFrom("dmy", "mdy"),
    encoding: fc.constantFrom("windows-1252", "utf-16le"),
  },
  { requiredKeys: ["header"], noNullPrototype: true },
);
const configArbitrary = createPartialRecord({
  title: fc.string({ unit: "binary" }),
  event: fc.string(),
  rules: fc.constantFrom(...RULES_NAMES),
  frameCount: fc.integer({ min: 1, max: 12 }),
  league: createPartialRecord({
    handicap: fc.option(fc.record({ percent: fc.nat(100), base: fc.nat(300) })),
    establish: fc.nat(21),
    matchPoints: fc.option(fc.record({ game: fc.nat(3), series: fc.nat(3) })),
    blind: fc.oneof(fc.nat(20), fc.record({ percent: fc.nat(100) })),
    splits: fc.array(fc.integer({ min: 2, max: 30 })),
  }),
  mappings: fc.array(mappingArbitrary, { maxLength: 3 }),
});

/** Returns `[object, key]` for every property at any depth of `value`. */
function listProperties(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...listProperties(value[key])]);
}

/** Reads the sample with `config`. Resolves with the records, or with the `PinfallError` that was thrown. */
function readWithConfig({ rules, frameCount, mappings }) {
  return readLog(SCORES_CSV, { rules, frameCount, mappings }).catch((error) => {
    if (error instanceof PinfallError) return error;
    throw error;
  });
}

describe("parseConfig", () => {
  test("accepts a byte-order mark, and fills in no defaults", () => {
    expect(parseConfig('\ufeff{ "league": { "blind": 5 } }')).toEqual({ league: { blind: 5 } });
  });

  test.each([
    ["[]", /must be a JSON object, received an array/],
    ["null", /received null/],
    ['{ "__proto__": {} }', /Unknown key "__proto__"/],
    ['{ "title": 5 }', /"title": Expected a string, received 5/],
    ['{ "rules": "skittles" }', /"rules".*"skittles"/],
    ['{ "frameCount": 0 }', /"frameCount"/],
    ['{ "league": null }', /"league"/],
    ['{ "league": { "handicap": { "percent": 90, "bass": 220 } } }', /"bass"/],
    ['{ "mappings": [{ "header": ["A"], "columns": { "gmae": 1 } }] }', /mappings\[0\].*"gmae"/],
  ])("rejects %s", (text, message) => {
    expect(attempt(() => parseConfig(text))).toMatchObject({
      code: "bad-file",
      message: expect.stringMatching(message),
    });
  });

  test("is the inverse of formatConfig", async () => {
    await fc.assert(
      fc.property(configArbitrary, (config) => void expect(parseConfig(formatConfig(config))).toEqual(config)),
    );
  });

  test("rejects every truncation of a file", async () => {
    await fc.assert(
      fc.property(configArbitrary, fc.nat(), (config, cutIndex) => {
        const text = formatConfig(config).trimEnd();
        expect(attempt(() => parseConfig(text.slice(0, cutIndex % text.length)))).toMatchObject({ code: "bad-file" });
      }),
    );
  });

  test("rejects an unknown key at any depth, and names it", async () => {
    await fc.assert(
      fc.property(configArbitrary, fc.nat(), (config, index) => {
        const copy = structuredClone(config);
        const values = [copy, ...listProperties(copy).map(([object, key]) => object[key])];
        const objects = values.filter((value) => typeof value === "object" && value !== null && !Array.isArray(value));
        objects[index % objects.length].misspelt = 1;
        expect(() => parseConfig(JSON.stringify(copy))).toThrow(/"misspelt"/);
      }),
    );
  });

  test("with any value replaced by arbitrary JSON, either rejects the file or returns options that readLog accepts", async () => {
    await fc.assert(
      fc.asyncProperty(configArbitrary, fc.nat(), fc.jsonValue({ maxDepth: 2 }), async (config, index, replacement) => {
        const copy = structuredClone({ title: "", ...config });
        const properties = listProperties(copy);
        const [object, key] = properties[index % properties.length];
        object[key] = replacement;
        const parsed = attempt(() => parseConfig(JSON.stringify(copy)));
        if (parsed instanceof PinfallError) expect(parsed.code).toBe("bad-file");
        else expect((await readWithConfig(parsed)).code).not.toBe("bad-option");
      }),
    );
  });
});

describe("mergeConfig", () => {
  test("replaces single rules and mapping keys, and keeps everything else", () => {
    const base = {
      title: "Trios",
      league: { blind: 5, handicap: { percent: 90, base: 220 } },
      mappings: [{ header: ["A", "B"], dates: "dmy", columns: { total: "B" } }],
    };
    const update = {
      title: undefined,
      league: { blind: undefined, handicap: null, establish: 9 },
      mappings: [{ header: ["A", "B"], dates: "mdy" }, { header: ["C"] }],
    };
    expect(mergeConfig(base, update)).toStrictEqual({
      title: "Trios",
      league: { blind: 5, handicap: null, establish: 9 },
      mappings: [{ header: ["A", "B"], dates: "mdy", columns: { total: "B" } }, { header: ["C"] }],
    });
  });

  test("is idempotent, and its result can be saved", async () => {
    await fc.assert(
      fc.property(configArbitrary, configArbitrary, (base, update) => {
        const merged = mergeConfig(base, update);
        expect(parseConfig(formatConfig(mergeConfig(merged, update)))).toEqual(merged);
      }),
    );
  });
});

test("formatConfig rejects an invalid configuration", () => {
  expect(() => formatConfig({ league: { blind: -1 } })).toThrow(/blind/);
});

test("mappings for other headers never change the records", async () => {
  const expectedRecords = await readLog(SCORES_CSV);
  await fc.assert(
    fc.asyncProperty(fc.array(mappingArbitrary, { maxLength: 4 }), async (mappings) => {
      const otherMappings = mappings.filter(({ header }) => header !== HEADER);
      expect(await readWithConfig({ mappings: otherMappings })).toEqual(expectedRecords);
    }),
  );
});
