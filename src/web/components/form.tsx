import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt, PinfallError } from "../../index.js";
import { SubmitErrorContext, type SubmitError } from "./fields.js";

const INVALID_FIELD_SELECTOR = ':is(input, select, textarea):is(:invalid, [aria-invalid="true"])';

/** Opens every `<details>` around `element`, scrolls it to the centre of the viewport, and focuses it. */
export function revealElement(element: HTMLElement): void {
  for (let ancestor = element.parentElement; ancestor; ancestor = ancestor.parentElement) {
    if (ancestor instanceof HTMLDetailsElement) ancestor.open = true;
  }
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "center" });
}

interface Props {
  readonly submitLabel: string;
  /**
   * Called only if every field is valid. If it throws a `PinfallError`, the form shows the message: below the field
   * whose `name` equals the error's `field` property, or else above the submit button.
   */
  readonly onSubmit: (submitter: HTMLElement | null) => unknown;
  readonly children: ComponentChildren;
  readonly disabled?: boolean;
  /** Rendered after the submit button. */
  readonly extraActions?: ComponentChildren;
}

/** Returns the name of the field that `error` is about, or `undefined` if it names no field of `form`. */
function findErrorField(error: PinfallError, form: HTMLFormElement): string | undefined {
  const fieldName = "field" in error ? String(error.field) : "";
  return form.elements.namedItem(fieldName) ? fieldName : undefined;
}

/** A form that, on submit, reveals its first invalid field or the error that `onSubmit` throws. */
export function Form({ submitLabel, onSubmit, children, disabled, extraActions }: Props): JSX.Element {
  const [submitError, setSubmitError] = useState<SubmitError>();
  const form = useRef<HTMLFormElement>(null);
  const errorParagraph = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    if (!submitError) return;
    const field = form.current!.elements.namedItem(submitError.fieldName ?? "");
    revealElement(field instanceof HTMLElement ? field : errorParagraph.current!);
  }, [submitError]);

  const handleSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    setSubmitError(undefined);
    // The field of the previous submit error is still marked invalid, but that must not block a new attempt.
    const invalidField = [...form.current!.querySelectorAll<HTMLInputElement>(INVALID_FIELD_SELECTOR)].find(
      ({ name, validity }) => !validity.valid || name !== submitError?.fieldName,
    );
    if (invalidField) {
      revealElement(invalidField);
      if (!invalidField.hasAttribute("aria-invalid")) invalidField.reportValidity();
      return;
    }
    const result = attempt(() => onSubmit(event.submitter));
    if (result instanceof PinfallError) {
      setSubmitError({ message: result.message, fieldName: findErrorField(result, form.current!) });
    }
  };

  // `noValidate`, because the browser's own validation cannot focus a field in a closed `<details>`.
  return (
    <form ref={form} noValidate onSubmit={handleSubmit} onInput={() => setSubmitError(undefined)}>
      <SubmitErrorContext.Provider value={submitError}>{children}</SubmitErrorContext.Provider>
      <p ref={errorParagraph} class="error-message" role="alert" tabIndex={-1}>
        {!submitError?.fieldName && submitError?.message}
      </p>
      <button class="primary" disabled={disabled}>
        {submitLabel}
      </button>
      {extraActions}
    </form>
  );
}

/** Like `useState` for an object, with a setter that merges partial changes. */
export function useFields<Fields>(
  initialFields: Fields | (() => Fields),
): [Fields, (changes: Partial<Fields>) => void] {
  const [fields, setFields] = useState(initialFields);
  return [fields, (changes) => setFields((current) => ({ ...current, ...changes }))];
}
