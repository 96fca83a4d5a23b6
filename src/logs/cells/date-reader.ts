import { quoteValue } from "../../rules/errors.js";
import type { Diagnostic } from "../options.js";
import { createQuestionError } from "../question.js";
import { selectDateCandidate, isDate, isPartialDate, parseDateCandidates, type DateOrder } from "./dates.js";
import { describeErrorValue, isErrorValue, memoizeByText } from "./text.js";

const ORDER_LABELS = { dmy: "day first", mdy: "month first" };

/** Parses all dates of one file with the same date order, and collects diagnostics about unusable dates. */
export class DateReader {
  #ambiguityDiagnostic: Diagnostic | undefined;
  #partialDateDiagnostic: Diagnostic | undefined;

  constructor(
    private readonly order: DateOrder | undefined,
    /** If true, a date that is valid in both orders throws a question instead of giving `null`. */
    private readonly isDateRequired: boolean,
  ) {}

  /** Returns an ISO date, `null` if `text` is ambiguous or partial, or `undefined` if it is invalid in this file. */
  readonly parseDate = memoizeByText((text): string | null | undefined => {
    const day = selectDateCandidate(parseDateCandidates(text), this.order);
    if (day) return day;
    if (isDate(text)) return this.order ? undefined : this.#handleAmbiguousDate(text);
    if (!isPartialDate(text)) return undefined;
    this.#partialDateDiagnostic ??= [`${quoteValue(text)} is not a whole date, so such games have none.`];
    return null;
  });

  #handleAmbiguousDate(text: string): null {
    const answers = (["dmy", "mdy"] as const).map((dates) => ({
      label: `${dates === "dmy" ? "Day" : "Month"} first: ${parseDateCandidates(text)[dates]}`,
      options: { dates },
    }));
    const message = `No date settles whether ${quoteValue(text)} is day first or month first`;
    if (this.isDateRequired) throw createQuestionError({ text: `${message}.`, answers }, "ambiguous");
    this.#ambiguityDiagnostic ??= [`${message}, so such dates are left out.`, answers];
    return null;
  }

  /** Explains why `parseDate(text)` returned `undefined`. */
  describeInvalidDate(text: string): string {
    if (isErrorValue(text)) return describeErrorValue(text);
    if (!this.order || !isDate(text)) return `${quoteValue(text)} is not a date.`;
    return `${quoteValue(text)} contradicts the file's dates, which are ${ORDER_LABELS[this.order]}.`;
  }

  get diagnostics(): Diagnostic[] {
    const diagnostics: (Diagnostic | undefined)[] = [
      this.order && [`Dates are read ${ORDER_LABELS[this.order]}.`],
      this.#ambiguityDiagnostic,
      this.#partialDateDiagnostic,
    ];
    return diagnostics.filter((diagnostic) => diagnostic !== undefined);
  }
}
