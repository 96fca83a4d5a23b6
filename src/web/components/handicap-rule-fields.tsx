import type { JSX } from "preact";
import type { HandicapRule } from "../../index.js";
import { isValidHandicapRule } from "../model/preferences.js";
import { MAX_HANDICAP, NumberField } from "./fields.js";
import { useFields } from "./form.js";

const PIN_COUNT_ERROR = `Enter a whole number from 0 to ${MAX_HANDICAP}.`;

const FIELDS = [
  { key: "percent", label: "Percent", max: 100, step: 0.01, required: true },
  { key: "base", label: "Base", max: MAX_HANDICAP, required: true },
  { key: "max", label: "At most", max: MAX_HANDICAP },
] as const;

const ERROR_MESSAGES: Record<keyof HandicapRule, string> = {
  percent: "Enter 0 to 100, with up to two decimals.",
  base: PIN_COUNT_ERROR,
  max: PIN_COUNT_ERROR,
};

/** Applies the library's validation, and the page's limit on pin counts. */
function isValidRule(rule: HandicapRule): boolean {
  return isValidHandicapRule(rule) && Math.max(rule.base, rule.max ?? 0) <= MAX_HANDICAP;
}

interface Props {
  readonly rule: HandicapRule;
  /** Called only with a valid rule. An invalid field shows an error instead. */
  readonly onChange: (rule: HandicapRule) => void;
}

export function HandicapRuleFields({ rule, onChange }: Props): JSX.Element {
  const [errors, updateErrors] = useFields<Record<string, string | undefined>>({});
  const updateRule = (key: keyof HandicapRule, value: number | null): void => {
    const changedRule: HandicapRule = { ...rule, [key]: value };
    const { percent, base, max = null } = changedRule;
    const nextRule = { percent, base, ...(max !== null && { max }) };
    const isValid = isValidRule(nextRule);
    updateErrors({ [key]: isValid ? undefined : ERROR_MESSAGES[key] });
    if (isValid) onChange(nextRule);
  };
  return (
    <div class="fields three-columns">
      {FIELDS.map(({ key, ...fieldProps }) => (
        <NumberField
          key={key}
          {...fieldProps}
          value={rule[key] ?? null}
          error={errors[key]}
          onInput={(value) => updateRule(key, value)}
        />
      ))}
    </div>
  );
}
