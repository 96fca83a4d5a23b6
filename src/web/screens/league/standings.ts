// The standings of the open season, derived from the settings and the selected weeks.
import { computed, effect, signal } from "@preact/signals";
import {
  attempt,
  selectEventRecords,
  LeagueRuleError,
  nameKey,
  PinfallError,
  standings,
  type LeagueOptions,
  type PlayedGame,
  type Standings,
  type Weeks,
} from "../../../index.js";
import { quoteValue } from "../../../render/index.js";
import { groupBy } from "../../../util/collections.js";
import { season, seasonFiles } from "./season.js";
import { SettingsError, toSettingsError } from "./settings-form.js";
import { appliedConfig, settings, updateSettings } from "./settings.js";

/** The subject of the report. If both names are empty, it is the whole league. */
export const reportSubject = signal({ team: "", bowler: "" });

const selectedWeeks = signal<Weeks | null>(null);

effect(() => {
  void seasonFiles.value;
  reportSubject.value = { team: "", bowler: "" };
  selectedWeeks.value = null;
});

export function selectWeeks(weeks: Weeks): void {
  selectedWeeks.value = weeks;
  if (settings.value.weeks) updateSettings({ weeks: null });
}

const allRecords = computed(() => (season.value && "records" in season.value ? season.value.records : null));

/** The events that the season's games name, each in its first spelling. */
export const eventNames = computed(() => {
  const spellings = new Set(allRecords.value?.flatMap(({ event }) => event || []));
  return Array.from(groupBy(spellings, nameKey).values(), (group) => group[0]!);
});

const selectedEvent = computed(() => settings.value.event);

const eventRecords = computed(() => {
  const event = selectedEvent.value;
  const records = allRecords.value;
  return event && records ? selectEventRecords(records, event) : records;
});

/** A string, so that a change to another setting, such as the title, does not recompute the standings. */
const rulesJson = computed(() =>
  appliedConfig.value instanceof PinfallError ? null : JSON.stringify({ ...appliedConfig.value.league, weeks: null }),
);

function computeStandings(records: readonly PlayedGame[], options: LeagueOptions): Standings | PinfallError {
  const result = attempt(() => standings(records, options));
  return result instanceof LeagueRuleError ? toSettingsError(result) : result;
}

/** The standings over all weeks. `null` if there are no records, or if the settings are invalid. */
export const seasonStandings = computed(() => {
  const [records, event] = [eventRecords.value, selectedEvent.value];
  if (!records || rulesJson.value === null) return null;
  if (event && records.length === 0) {
    return new PinfallError("bad-option", `No game belongs to the event ${quoteValue(event)}. Choose another event.`);
  }
  return computeStandings(records, JSON.parse(rulesJson.value) as LeagueOptions);
});

export const reportTitle = computed(() =>
  appliedConfig.value instanceof PinfallError ? undefined : appliedConfig.value.title,
);

/** The setting that is invalid, or that the open season requires and that is missing. */
export const settingsError = computed(
  () => [appliedConfig.value, seasonStandings.value].find((result) => result instanceof SettingsError) ?? null,
);

const configuredWeeks = computed(() => settings.value.weeks);

/** The standings over the selected weeks, or over all weeks if none of the selected ones was bowled. */
export const selectedStandings = computed(() => {
  const [all, weeks] = [seasonStandings.value, selectedWeeks.value ?? configuredWeeks.value];
  if (!all || all instanceof PinfallError) return null;
  const result = weeks ? computeStandings(eventRecords.value!, { ...all.rules, weeks }) : all;
  return result instanceof PinfallError ? all : result;
});
