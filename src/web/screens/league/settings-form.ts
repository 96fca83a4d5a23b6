// The League screen's settings as the text of its form fields: their stored format, and conversion to and from
// `PinfallConfig`. Text is stored as typed, so an invalid value gives an error message and never breaks the screen.
import * as v from "valibot";
import {
  attempt,
  LeagueRuleError,
  leagueRules,
  PinfallError,
  RULES_NAMES,
  type LeagueOptions,
  type PointValues,
  type Weeks,
} from "../../../index.js";
import { validateConfig, type PinfallConfig } from "../../../logs/index.js";

const SETTINGS_VERSION = 3;

export const DEFAULT_RULES = leagueRules();

/** The fields that take numbers. `path` is the name by which the library's errors refer to the value. */
export const NUMBER_FIELDS = {
  percent: { path: "handicap.percent", label: "Handicap percent" },
  base: { path: "handicap.base", label: "Handicap base" },
  max: { path: "handicap.max", label: "Handicap cap" },
  establish: { path: "establish", label: "Games on the entering average" },
  gamePoints: { path: "points.game", label: "Points for a game" },
  seriesPoints: { path: "points.series", label: "Points for the series" },
  matchGamePoints: { path: "matchPoints.game", label: "Match points, each game" },
  matchSeriesPoints: { path: "matchPoints.series", label: "Match points, series" },
  teamPercent: { path: "teamHandicap.percent", label: "Team percent" },
  teamBase: { path: "teamHandicap.base", label: "Team base" },
  blind: { path: "blind", label: "Pins off an absentee's average" },
  blindPercent: { path: "blind.percent", label: "Percent of an absentee's average" },
  vacancy: { path: "vacancy", label: "A vacancy's score" },
  earnMargin: { path: "earnMargin", label: "Pins below average that still earn a point" },
  minLineUp: { path: "minLineUp", label: "Bowlers needed to avoid a forfeit" },
  splits: { path: "splits", label: "Weeks that start a new half or part" },
  frameCount: { path: "frameCount", label: "Frames in a game" },
} as const;

export type NumberFieldName = keyof typeof NUMBER_FIELDS;

const NUMBER_FIELD_NAMES = Object.keys(NUMBER_FIELDS) as NumberFieldName[];

const TextSchema = v.fallback(v.string(), "");
const WeeksSchema = v.custom<Weeks>(
  (weeks) => !(attempt(() => leagueRules({ weeks: weeks as Weeks })) instanceof Error),
);

/** Every key has a fallback, so one damaged value does not discard the others. */
const SettingsSchema = v.object({
  version: v.fallback(v.literal(SETTINGS_VERSION), SETTINGS_VERSION),
  title: TextSchema,
  event: TextSchema,
  game: v.fallback(v.picklist(RULES_NAMES), "tenpin"),
  absentMatch: v.fallback(v.picklist(["", "play", "earn"]), ""),
  teamHandicapMode: v.fallback(v.picklist(["bowlers", "base", "opponent"]), "bowlers"),
  blindMode: v.fallback(v.picklist(["pins", "percent"]), "pins"),
  ...v.entriesFromList(NUMBER_FIELD_NAMES, TextSchema),
  /** Set only by a loaded `pinfall.json`. The weeks that the user selects on the screen are not stored. */
  weeks: v.fallback(v.nullable(WeeksSchema, null), null),
  /** The headers of the saved mappings that belong in `pinfall.json`, as opposed to those of the user's own imports. */
  mappingHeaders: v.fallback(v.array(v.array(v.string())), []),
});

export type LeagueSettings = v.InferOutput<typeof SettingsSchema>;

export const DEFAULT_SETTINGS = v.parse(SettingsSchema, {});

/** A setting that is invalid, or that the season requires and that is missing. */
export class SettingsError extends PinfallError {
  constructor(
    readonly field: keyof LeagueSettings,
    message: string,
  ) {
    super("bad-option", message);
  }
}

/** Format 2 has no version and a subset of the keys. It ignored a percent sign after any number, even a pin count. */
function migrateVersion2(settings: LeagueSettings): LeagueSettings {
  const pinFields = NUMBER_FIELD_NAMES.filter((name) => name !== "percent");
  return { ...settings, ...Object.fromEntries(pinFields.map((name) => [name, settings[name].replace(/ ?%\s*$/, "")])) };
}

/** Parses stored settings of any format. A missing or damaged value becomes its default. */
export function parseSettings(json: unknown): LeagueSettings {
  const stored = typeof json === "object" && json !== null ? json : {};
  const settings = v.parse(SettingsSchema, stored);
  return "version" in stored ? settings : migrateVersion2(settings);
}

/** Returns `undefined` for empty text. Text that is no number is returned as it is, for the library to reject. */
function parseNumber(text: string): number | undefined {
  const trimmed = text.trim();
  if (trimmed === "") return undefined;
  // A comma before three digits separates thousands, as in a team base of 1,000. Any other is a decimal comma.
  const digits = trimmed.replace(/^([1-9]),(\d{3})$/, "$1$2").replace(",", ".");
  return /^(?:\d+\.?\d*|\.\d+)$/.test(digits) ? Number(digits) : (trimmed as unknown as number);
}

function buildLeagueOptions(settings: LeagueSettings): LeagueOptions {
  const getNumber = (name: NumberFieldName): number | undefined =>
    parseNumber(NUMBER_FIELDS[name].path.endsWith(".percent") ? settings[name].replace(/%\s*$/, "") : settings[name]);
  const isAnyGiven = (...names: NumberFieldName[]): true | undefined =>
    names.some((name) => getNumber(name) !== undefined) || undefined;
  const requireNumber = (name: NumberFieldName, advice: string): number => {
    const value = getNumber(name);
    if (value === undefined) throw new SettingsError(name, `${NUMBER_FIELDS[name].label} is missing. ${advice}`);
    return value;
  };
  const getPoints = (game: NumberFieldName, series: NumberFieldName, defaults: PointValues): PointValues | undefined =>
    isAnyGiven(game, series) && {
      game: getNumber(game) ?? defaults.game,
      series: getNumber(series) ?? defaults.series,
    };

  const { teamHandicapMode, blindMode } = settings;
  const handicapAdvice = "Enter a percent and a base, such as 90 and 220, or clear all three fields for scratch.";
  const splits = settings.splits.match(/[^\s,;]+/g)?.map((week) => parseNumber(week)!);
  return {
    handicap: isAnyGiven("percent", "base", "max") && {
      percent: requireNumber("percent", handicapAdvice),
      base: requireNumber("base", handicapAdvice),
      max: getNumber("max"),
    },
    teamHandicap:
      teamHandicapMode === "bowlers"
        ? undefined
        : {
            percent: requireNumber("teamPercent", "Enter one such as 90."),
            base: teamHandicapMode === "base" ? requireNumber("teamBase", "Enter one such as 1000.") : "opponent",
          },
    establish: getNumber("establish"),
    points: getPoints("gamePoints", "seriesPoints", DEFAULT_RULES.points),
    matchPoints: getPoints("matchGamePoints", "matchSeriesPoints", { game: 0, series: 0 }),
    absentMatch: settings.absentMatch || undefined,
    blind:
      blindMode === "pins" ? getNumber("blind") : { percent: requireNumber("blindPercent", "Enter one such as 90.") },
    vacancy: getNumber("vacancy"),
    earnMargin: getNumber("earnMargin"),
    minLineUp: getNumber("minLineUp"),
    splits,
  };
}

/** Attributes an error of the library to its form field, and replaces the value's path with the field's label. */
export function toSettingsError({ rule, message }: LeagueRuleError): SettingsError {
  const [prefix = "", path] = /^([\w.]+)(?:\[\d+\])?(?= must be )/.exec(message) ?? [];
  const name = NUMBER_FIELD_NAMES.find((field) => NUMBER_FIELDS[field].path === path);
  // A rule that is missing rather than invalid has a field of the same name.
  if (!name) return new SettingsError(rule as keyof LeagueSettings, message);
  return new SettingsError(name, `“${NUMBER_FIELDS[name].label}”${message.slice(prefix.length)}`);
}

/**
 * Converts the form to a validated configuration without mappings. Empty fields are omitted.
 *
 * @throws {SettingsError} If a field is invalid, or empty although another field requires it.
 */
export function buildConfig(settings: LeagueSettings): PinfallConfig {
  const league = { ...buildLeagueOptions(settings), weeks: settings.weeks ?? undefined };
  const rules = attempt(() => leagueRules(league));
  if (rules instanceof LeagueRuleError) throw toSettingsError(rules);

  const frameCount = parseNumber(settings.frameCount);
  const frameResult = attempt(() => validateConfig({ frameCount }));
  if (frameResult instanceof PinfallError) {
    const reason = frameResult.message.replace(/^Invalid "frameCount": /, "");
    throw new SettingsError("frameCount", `“${NUMBER_FIELDS.frameCount.label}”: ${reason}`);
  }

  return {
    title: settings.title.trim() || undefined,
    event: settings.event || undefined,
    rules: settings.game === "tenpin" ? undefined : settings.game,
    frameCount,
    league,
  };
}

/** The inverse of `buildConfig`. */
export function buildSettings({
  title,
  event,
  rules,
  frameCount,
  league = {},
  mappings,
}: PinfallConfig): LeagueSettings {
  const { handicap, teamHandicap, points, matchPoints, blind } = league;
  const isOpponentBase = teamHandicap?.base === "opponent";
  const values: Record<NumberFieldName, number | string | null | undefined> = {
    percent: handicap?.percent,
    base: handicap?.base,
    max: handicap?.max,
    establish: league.establish,
    gamePoints: points?.game,
    seriesPoints: points?.series,
    matchGamePoints: matchPoints?.game,
    matchSeriesPoints: matchPoints?.series,
    teamPercent: teamHandicap?.percent,
    teamBase: isOpponentBase ? undefined : teamHandicap?.base,
    blind: typeof blind === "object" ? undefined : blind,
    blindPercent: typeof blind === "object" ? blind.percent : undefined,
    vacancy: league.vacancy,
    earnMargin: league.earnMargin,
    minLineUp: league.minLineUp,
    splits: league.splits?.join(", "),
    frameCount,
  };
  return v.parse(SettingsSchema, {
    ...Object.fromEntries(NUMBER_FIELD_NAMES.map((name) => [name, String(values[name] ?? "")])),
    title,
    event,
    game: rules,
    absentMatch: league.absentMatch,
    teamHandicapMode: !teamHandicap ? "bowlers" : isOpponentBase ? "opponent" : "base",
    blindMode: typeof blind === "object" ? "percent" : "pins",
    weeks: league.weeks,
    mappingHeaders: mappings?.map(({ header }) => header),
  });
}
