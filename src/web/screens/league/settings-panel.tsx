// The form for the league's rules, and the buttons that load and save them as pinfall.json.
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { PinfallError } from "../../../index.js";
import { CONFIG_FILE_NAME } from "../../../logs/index.js";
import { DEFAULT_FRAME_COUNT } from "../../../render/index.js";
import { downloadFile } from "../../components/download.js";
import { RulesSelect, Select, TextField } from "../../components/fields.js";
import { FileButton } from "../../components/file-button.js";
import { revealElement } from "../../components/form.js";
import {
  DEFAULT_RULES,
  DEFAULT_SETTINGS,
  NUMBER_FIELDS,
  type LeagueSettings,
  type NumberFieldName,
} from "./settings-form.js";
import {
  config,
  createConfigFile,
  hasDefaultSettings,
  isTyping,
  settings,
  updateSettings,
  updateSettingsDebounced,
} from "./settings.js";
import { settingsError } from "./standings.js";

const ABSENT_MATCH_OPTIONS = [
  ["", "Not chosen"],
  ["play", "Play: beat the absentee's score"],
  ["earn", "Earn: bowl near your own average"],
] as const;

const TEAM_HANDICAP_OPTIONS = [
  ["bowlers", "Sum of the bowlers' handicaps"],
  ["base", "From a team base"],
  ["opponent", "From the difference between the teams"],
] as const;

const BLIND_OPTIONS = [
  ["pins", "Average less some pins"],
  ["percent", "A percentage of the average"],
] as const;

/** One setting for each rule under "More rules". */
const ADVANCED_FIELDS: readonly (keyof LeagueSettings)[] = [
  "teamHandicapMode",
  "blindMode",
  "blind",
  "vacancy",
  "earnMargin",
  "minLineUp",
  "splits",
  "game",
  "frameCount",
];

const ERROR_ID = "league-settings-error";

interface NumberInputProps {
  readonly name: NumberFieldName;
  /** The value that applies while the field is empty. */
  readonly placeholder?: string | number;
}

/** A text input rather than `type="number"`, which would report text that it cannot parse as empty. */
function NumberInput({ name, placeholder = "" }: NumberInputProps): JSX.Element {
  const error = settingsError.value?.field === name ? settingsError.value : null;
  return (
    <>
      <label class="field">
        {NUMBER_FIELDS[name].label}
        <input
          inputMode={name === "splits" ? "text" : "decimal"}
          autoComplete="off"
          placeholder={String(placeholder)}
          aria-invalid={error !== null}
          aria-describedby={error ? ERROR_ID : undefined}
          value={settings.value[name]}
          onInput={({ currentTarget }) => updateSettingsDebounced({ [name]: currentTarget.value })}
        />
      </label>
      {error && (
        <p id={ERROR_ID} class="error-message" role="alert">
          {error.message}
        </p>
      )}
    </>
  );
}

function CommonRules(): JSX.Element {
  const { title, matchGamePoints, matchSeriesPoints, absentMatch } = settings.value;
  return (
    <div class="league-fields">
      <div class="wide">
        <TextField
          label="The league's name"
          value={title}
          onInput={(text) => updateSettingsDebounced({ title: text })}
        />
      </div>
      <NumberInput name="percent" placeholder="scratch" />
      <NumberInput name="base" placeholder="scratch" />
      <NumberInput name="max" placeholder="no cap" />
      <NumberInput name="establish" />
      <NumberInput name="gamePoints" placeholder={DEFAULT_RULES.points.game} />
      <NumberInput name="seriesPoints" placeholder={DEFAULT_RULES.points.series} />
      <NumberInput name="matchGamePoints" placeholder="none" />
      <NumberInput name="matchSeriesPoints" placeholder="none" />
      {(matchGamePoints || matchSeriesPoints) && (
        <div class="wide">
          <Select
            label="To win a match point against an absentee"
            value={absentMatch}
            error={settingsError.value?.field === "absentMatch" ? settingsError.value.message : undefined}
            options={ABSENT_MATCH_OPTIONS}
            onChange={(value) => updateSettings({ absentMatch: value })}
          />
        </div>
      )}
    </div>
  );
}

function AdvancedRules(): JSX.Element {
  const { teamHandicapMode, blindMode, game } = settings.value;
  return (
    <div class="league-fields">
      <div class="wide">
        <Select
          label="Team handicap"
          value={teamHandicapMode}
          options={TEAM_HANDICAP_OPTIONS}
          onChange={(value) => updateSettings({ teamHandicapMode: value })}
        />
      </div>
      {teamHandicapMode !== "bowlers" && <NumberInput name="teamPercent" />}
      {teamHandicapMode === "base" && <NumberInput name="teamBase" />}
      <div class="wide">
        <Select
          label="An absentee's (blind) score"
          value={blindMode}
          options={BLIND_OPTIONS}
          onChange={(value) => updateSettings({ blindMode: value })}
        />
      </div>
      {blindMode === "pins" ? (
        <NumberInput name="blind" placeholder={DEFAULT_RULES.blind as number} />
      ) : (
        <NumberInput name="blindPercent" />
      )}
      <NumberInput name="vacancy" placeholder={DEFAULT_RULES.vacancy} />
      <NumberInput name="earnMargin" placeholder={DEFAULT_RULES.earnMargin} />
      <NumberInput name="minLineUp" placeholder={DEFAULT_RULES.minLineUp} />
      <NumberInput name="splits" placeholder="none" />
      <NumberInput name="frameCount" placeholder={DEFAULT_FRAME_COUNT} />
      <div class="wide">
        <RulesSelect value={game} onChange={(value) => updateSettings({ game: value })} />
      </div>
    </div>
  );
}

/** Makes the invalid field in `panel` visible. Unless `isForced`, it never takes the focus from another field. */
function revealInvalidField(panel: HTMLElement | null, isForced = false): void {
  const field = panel?.querySelector<HTMLElement>("[aria-invalid=true]");
  if (!field) return;
  if (isForced || !document.activeElement?.matches(".league-settings .league-fields *")) revealElement(field);
  else field.closest("details")!.open = true;
}

export function SettingsPanel({ onLoadConfig }: { onLoadConfig: (file: File) => void }): JSX.Element {
  const panel = useRef<HTMLDetailsElement>(null);
  const error = settingsError.value;

  // Effects only ever open the sections, so that none closes while the user types in it.
  useLayoutEffect(() => {
    if (hasDefaultSettings()) panel.current!.open = true;
  }, []);
  // The fields subscribe to signals on their own, so they may render after this effect, but before the microtask.
  useLayoutEffect(() => queueMicrotask(() => revealInvalidField(panel.current)), [error]);

  const saveConfig = (): void => {
    if (config.value instanceof PinfallError) revealInvalidField(panel.current, true);
    else downloadFile(createConfigFile(config.value));
  };
  const changedCount = ADVANCED_FIELDS.filter((name) => settings.value[name] !== DEFAULT_SETTINGS[name]).length;

  return (
    <details class="panel league-settings" ref={panel} onFocusOut={() => (isTyping.value = false)}>
      <summary>The league's rules{error && " need attention"}</summary>
      <CommonRules />
      <details>
        <summary>More rules{changedCount > 0 && ` (${changedCount} set)`}</summary>
        <AdvancedRules />
      </details>
      <p class="hint">
        {CONFIG_FILE_NAME} holds these rules and your answers about the score file. Keep it beside that file, to use
        them on another computer or with the <code>pinfall</code> command.
      </p>
      <div class="choices">
        <FileButton label={`Load ${CONFIG_FILE_NAME}`} onSelect={onLoadConfig} />
        <button onClick={saveConfig}>Save {CONFIG_FILE_NAME}</button>
      </div>
    </details>
  );
}
