// Layout and focus behaviour that depends on the engine.
import { expect, test } from "vitest";
import { findLayoutDefects } from "../../support/dom-queries.js";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";

const SCORE_FILE = `name,date,ball,score
Ana,2026-03-14,Storm Phaze II Pearl Limited Edition,150
Ana,2026-03-21,Hammer Black Widow 3.0 Hybrid Solid,300`;

/** Runs in the page: describes the focused element, and whether its centre is in the viewport and uncovered. */
function describeFocusedElement() {
  const element = document.activeElement;
  const { x, y, width, height } = element.getBoundingClientRect();
  return {
    name: element.labels?.[0].textContent ?? element.textContent,
    isVisible: element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
  };
}

function doubleTextSize() {
  document.documentElement.style.fontSize = "200%";
}

/** Runs in the page: returns how many pixels the element can scroll horizontally. */
function measureOverflow(selector) {
  const { scrollWidth, clientWidth } = document.querySelector(selector);
  return scrollWidth - clientWidth;
}

describeEachBrowser((openPhone) => {
  test("with six bowlers, Save reveals and focuses an invalid field in a closed section, and a duplicate name", async () => {
    const phone = await openPhone();
    await phone.run(doubleTextSize);
    await phone.tap("Bowlers");
    for (const [index, name] of ["Ana", "Bo", "Cy", "Di", "Ed", "Bo"].entries()) {
      if (index > 0) await phone.tap("Add a bowler");
      await phone.fill(`Name of bowler ${index + 1}`, name);
    }
    await phone.tap("Save");
    await phone.expectText("dialog .error-message").toContain("same name");
    await phone
      .expectResult(describeFocusedElement)
      .toEqual({ name: expect.stringMatching(/same name|bowler 6/), isVisible: true });
    await phone.fill("Name of bowler 6", "b");

    await phone.tap("Teams and handicaps", "Handicaps follow from averages");
    await phone.fill("At most", "999");
    await phone.tap("Teams and handicaps");
    await phone.expectAbsent("dialog details[open]");
    await phone.run(() => document.querySelector("dialog").scrollTo(0, 0));
    await phone.tap("Save");
    await phone.expectResult(describeFocusedElement).toEqual({ name: "At most", isVisible: true });
  });

  test("with 200% text, every tab and a comparison of two long ball names fit", async () => {
    const phone = await openPhone({ path: "#/data" });
    await phone.run(doubleTextSize);
    await phone.upload("Import a file", "scores.csv", SCORE_FILE);
    await phone.tap("Import 2 games");
    await phone.expectText(".toast").toContain("2 games");
    await phone.run(() => (location.hash = "#/stats?compare=ball"));
    await phone.expectText(".comparison .strong").toBe("300\n150");
    await phone.expectResult(measureOverflow, ".comparison .table-card").toBe(0);
    await phone.expectResult(findLayoutDefects).toEqual([]);
  });
});
