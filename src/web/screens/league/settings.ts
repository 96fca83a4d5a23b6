// The league settings that are stored on this device, and their exchange through pinfall.json and backups.
import { computed, effect, signal } from "@preact/signals";
import { dequal } from "dequal";
import { attempt, PinfallError } from "../../../index.js";
import {
  CONFIG_FILE_NAME,
  formatConfig,
  MAX_CONFIG_LENGTH,
  parseConfig,
  type PinfallConfig,
  type SavedMapping,
} from "../../../logs/index.js";
import { createStoredSignal, LEAGUE_SETTINGS_KEY } from "../../components/local-storage.js";
import { toFileError } from "../../components/score-file/read-score-file.js";
import {
  deleteSavedMappings,
  findSavedMappings,
  parseMappings,
  saveMappings,
} from "../../components/score-file/saved-mappings.js";
import {
  buildConfig,
  buildSettings,
  DEFAULT_SETTINGS,
  parseSettings,
  type LeagueSettings,
  type SettingsError,
} from "./settings-form.js";

const TYPING_DEBOUNCE_MS = 250;
const MAX_UTF8_BYTES_PER_CHARACTER = 3;

/** Settings and mappings from a file, which the user has not yet accepted. */
export interface SettingsUpdate {
  readonly apply: () => void;
  /** Restores the settings and mappings that `apply` replaced. */
  readonly revert: () => void;
}

const { current, setValue: setSettings } = createStoredSignal(LEAGUE_SETTINGS_KEY, parseSettings);

export const settings = current;

export const config = computed(() => attempt(() => buildConfig(settings.value)) as PinfallConfig | SettingsError);

/** True until `TYPING_DEBOUNCE_MS` after the last keystroke in a text field, or until the field loses focus. */
export const isTyping = signal(false);
let typingTimer: ReturnType<typeof setTimeout> | undefined;

/** Follows `config` except while the user types, because the standings of a large season take longer than a keystroke. */
export const appliedConfig = signal(config.peek());
effect(() => {
  if (!isTyping.value) appliedConfig.value = config.value;
});

export function hasDefaultSettings(): boolean {
  return dequal(settings.value, DEFAULT_SETTINGS);
}

export function updateSettings(changes: Partial<LeagueSettings>): void {
  setSettings({ ...settings.value, ...changes });
}

/** Like `updateSettings`, but `appliedConfig` follows only when the user pauses. */
export function updateSettingsDebounced(changes: Partial<LeagueSettings>): void {
  clearTimeout(typingTimer);
  typingTimer = setTimeout(() => (isTyping.value = false), TYPING_DEBOUNCE_MS);
  isTyping.value = true;
  updateSettings(changes);
}

function getLeagueMappings(headers = settings.value.mappingHeaders): SavedMapping[] {
  return findSavedMappings(headers.map((header) => ({ header })));
}

/** Marks the saved mappings that have one of `headers` as belonging to the league. */
export function addLeagueMappings(headers: readonly (readonly string[])[]): void {
  const { mappingHeaders } = settings.value;
  const allHeaders = [...mappingHeaders, ...headers.map((header) => [...header])];
  const updatedHeaders = getLeagueMappings(allHeaders).map(({ header }) => [...header]);
  if (!dequal(updatedHeaders, mappingHeaders)) updateSettings({ mappingHeaders: updatedHeaders });
}

function createSettingsUpdate(newSettings: LeagueSettings, mappings: readonly SavedMapping[]): SettingsUpdate {
  const [previousSettings, previousMappings] = [settings.value, findSavedMappings(mappings)];
  const replaceState = (nextSettings: LeagueSettings, nextMappings: readonly SavedMapping[]): void => {
    deleteSavedMappings(mappings);
    saveMappings(nextMappings);
    setSettings(nextSettings);
  };
  return {
    apply: () => replaceState(newSettings, mappings),
    revert: () => replaceState(previousSettings, previousMappings),
  };
}

/** Reads a `pinfall.json`. Returns an error that names the file if it cannot be read or is invalid. */
export async function readConfigFile(file: File): Promise<SettingsUpdate | PinfallError> {
  try {
    // The slice bounds memory for a file that was chosen by mistake. It is still too long for `parseConfig`.
    const loaded = parseConfig(await file.slice(0, (MAX_CONFIG_LENGTH + 1) * MAX_UTF8_BYTES_PER_CHARACTER).text());
    return createSettingsUpdate(buildSettings(loaded), loaded.mappings ?? []);
  } catch (error) {
    const { code, message } = toFileError(error);
    return new PinfallError(code, `${file.name} was not loaded, and the settings are unchanged. ${message}`);
  }
}

/** Returns the `pinfall.json` for `validConfig` and the league's mappings. */
export function createConfigFile(validConfig: PinfallConfig): File {
  const mappings = getLeagueMappings();
  const text = formatConfig({ ...validConfig, mappings: mappings.length > 0 ? mappings : undefined });
  return new File([text], CONFIG_FILE_NAME, { type: "application/json" });
}

/**
 * Parses the `leagueSettings` field of a backup, which `readSettingsForBackup` wrote.
 *
 * @returns `null` if the backup has nothing that differs from the settings on this device.
 */
export function parseBackupSettings(json: unknown): SettingsUpdate | null {
  const stored: { settings?: unknown; mappings?: unknown } = Object(json) as object;
  const newSettings = stored.settings ? parseSettings(stored.settings) : settings.value;
  const mappings = parseMappings(stored.mappings);
  const isUnchanged = dequal(newSettings, settings.value) && dequal(mappings, findSavedMappings(mappings));
  return isUnchanged ? null : createSettingsUpdate(newSettings, mappings);
}
