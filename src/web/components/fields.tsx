// Labelled form controls.
import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { RULES_NAMES, type RulesName } from "../../index.js";

const MAX_TEXT_LENGTH = 60;
export const MAX_HANDICAP = 300;

export const RULES_LABELS: Readonly<Record<RulesName, string>> = {
  tenpin: "Ten-pin",
  "no-tap-9": "No-tap 9",
  "no-tap-8": "No-tap 8",
  "no-tap-7": "No-tap 7",
  world: "Current-frame (world)",
  candlepin: "Candlepin",
  duckpin: "Duckpin",
};

/** The error that a form's submit handler threw. */
export interface SubmitError {
  readonly message: string;
  /** The `name` of the field that shows the message, if any. */
  readonly fieldName: string | undefined;
}

export const SubmitErrorContext = createContext<SubmitError | undefined>(undefined);

interface FieldProps {
  /** Identifies the field in a `SubmitError`. */
  readonly name?: string | undefined;
  readonly label: string;
  /** If true, only screen readers get the label. */
  readonly hideLabel?: boolean;
  /** Shown below the control. It marks the control as invalid, so a `Form` focuses it instead of submitting. */
  readonly error?: string | undefined;
}

interface ControlAttributes {
  readonly id: string;
  readonly name: string | undefined;
  readonly "aria-invalid"?: true;
  readonly "aria-describedby"?: string;
}

/** Lays out a label, a control and an error message. `children` must spread its argument onto the control. */
function Field({
  name,
  label,
  hideLabel,
  error: validationError,
  children,
}: FieldProps & { children: (attributes: ControlAttributes) => ComponentChildren }): JSX.Element {
  const id = useId();
  const submitError = useContext(SubmitErrorContext);
  const error = validationError ?? (name && name === submitError?.fieldName ? submitError.message : undefined);
  const errorId = `${id}-error`;
  return (
    <div class="field">
      <label for={id} class={hideLabel ? "visually-hidden" : undefined}>
        {label}
      </label>
      {children(error ? { id, name, "aria-invalid": true, "aria-describedby": errorId } : { id, name })}
      {error && (
        <p id={errorId} class="error-message" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

interface SelectProps<Value extends string> extends FieldProps {
  readonly value: Value;
  readonly options: readonly (readonly [value: Value, text: string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({
  value,
  options,
  onChange,
  ...fieldProps
}: SelectProps<Value>): JSX.Element {
  return (
    <Field {...fieldProps}>
      {(attributes) => (
        <select {...attributes} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
          {options.map(([optionValue, text]) => (
            <option key={optionValue} value={optionValue}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function RulesSelect(props: Pick<SelectProps<RulesName>, "value" | "onChange">): JSX.Element {
  return <Select label="Rules" options={RULES_NAMES.map((rules) => [rules, RULES_LABELS[rules]])} {...props} />;
}

interface TextFieldProps extends FieldProps {
  readonly value: string;
  readonly onInput: (value: string) => void;
  /** Values for autocompletion. */
  readonly suggestions?: readonly string[];
  readonly placeholder?: string;
}

export function TextField({
  value,
  onInput,
  suggestions = [],
  placeholder,
  ...fieldProps
}: TextFieldProps): JSX.Element {
  const listId = useId();
  return (
    <Field {...fieldProps}>
      {(attributes) => (
        <>
          <input
            {...attributes}
            list={listId}
            value={value}
            placeholder={placeholder}
            maxLength={MAX_TEXT_LENGTH}
            autoComplete="off"
            autoCapitalize="words"
            onInput={({ currentTarget }) => onInput(currentTarget.value)}
          />
          <datalist id={listId}>
            {suggestions.map((text) => (
              <option key={text} value={text} />
            ))}
          </datalist>
        </>
      )}
    </Field>
  );
}

interface NumberFieldProps extends FieldProps {
  readonly value: number | null;
  /** Receives `null` if the field is empty. */
  readonly onInput: (value: number | null) => void;
  readonly placeholder?: string;
  /** Defaults to 0. */
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  readonly required?: boolean;
}

function readNumber(input: HTMLInputElement): number | null {
  return input.value === "" ? null : Number(input.value);
}

/** The text is overwritten only when `value` changes to another number, so "87." is kept while the user types. */
export function NumberField({
  value,
  onInput,
  placeholder,
  min = 0,
  max,
  step,
  required,
  ...fieldProps
}: NumberFieldProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (readNumber(input.current!) !== value) input.current!.value = String(value ?? "");
  }, [value]);
  return (
    <Field {...fieldProps}>
      {(attributes) => (
        <input
          {...attributes}
          {...{ placeholder, min, max, step, required }}
          type="number"
          inputMode={step ? "decimal" : "numeric"}
          ref={input}
          onInput={({ currentTarget }) => onInput(readNumber(currentTarget))}
        />
      )}
    </Field>
  );
}

interface DateFieldProps extends FieldProps {
  /** An ISO date, or `null` if the field is empty. */
  readonly value: string | null;
  readonly onChange: (value: string | null) => void;
  readonly required?: boolean;
}

export function DateField({ value, onChange, required, ...fieldProps }: DateFieldProps): JSX.Element {
  return (
    <Field {...fieldProps}>
      {(attributes) => (
        <input
          {...attributes}
          type="date"
          max="9999-12-31"
          required={required}
          value={value ?? ""}
          onInput={({ currentTarget }) => onChange(currentTarget.value || null)}
        />
      )}
    </Field>
  );
}

interface CheckboxProps {
  readonly label: string;
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly disabled?: boolean;
}

export function Checkbox({ label, onChange, ...attributes }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" {...attributes} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      <span>{label}</span>
    </label>
  );
}

export function ErrorMessage({ text }: { text: string }): JSX.Element {
  return (
    <p class="error-message" role="alert">
      {text}
    </p>
  );
}
