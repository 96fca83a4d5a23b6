import { expect, test } from "vitest";
import { createAssertions } from "./assertions.js";

const createWithTexts = (texts) => createAssertions(null, async () => texts, { timeout: 30, interval: 10 });

test("expectText fails if the selector matches nothing, also with a negated matcher", async () => {
  const { expectText } = createWithTexts([]);
  await expect(expectText(".missing").toBe("")).rejects.toThrow('no element matches the selector ".missing"');
  await expect(expectText(".missing").not.toContain("x")).rejects.toThrow("no element matches");
});

test("expectAbsent fails if an element matches, even an empty one", async () => {
  await expect(createWithTexts([""]).expectAbsent("p")).rejects.toThrow("to deeply equal []");
  await createWithTexts([]).expectAbsent("p");
});
