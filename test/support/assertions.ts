// Polling assertions that the Playwright and WebDriver page objects share.
import { expect } from "vitest";
import { listJournalKeys, readMarks } from "./dom-queries.js";

/**
 * @param evaluate Runs a function in the page and resolves to its result.
 * @param readTexts Resolves to the text of each element that matches a selector.
 * @param pollOptions The options of `expect.poll`.
 */
export function createAssertions(evaluate, readTexts, pollOptions) {
  async function readRequiredText(selector) {
    const texts = await readTexts(selector);
    if (texts.length === 0) throw new Error(`expectText: no element matches the selector "${selector}".`);
    return texts.join("\n");
  }

  return {
    /** Polls the marks on the scoresheet, one string for each bowler. */
    expectMarks: () => expect.poll(() => evaluate(readMarks), pollOptions),
    /** Polls the text of the matching elements, one line each. Fails with any matcher if `selector` matches nothing. */
    expectText: (selector) => expect.poll(() => readRequiredText(selector), pollOptions),
    /** Waits until `selector` matches nothing. */
    expectAbsent: (selector) => expect.poll(() => readTexts(selector), pollOptions).toEqual([]),
    /** Waits until every action is in the database. */
    waitUntilSaved: () => expect.poll(() => evaluate(listJournalKeys), pollOptions).toEqual([]),
  };
}
