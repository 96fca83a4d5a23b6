// The behaviour of the scoresheet and of History that depends on the browser's layout and session history.
import { expect, test } from "vitest";
import { describeEachBrowser } from "../../support/webdriver/each-browser.js";

/** Runs in the page: lists the marks, totals and leaves that overlap each other or extend beyond their frame. */
function findFrameOverlaps() {
  const getTextBounds = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { left, right } = range.getBoundingClientRect();
    const { top, bottom } = element.getBoundingClientRect();
    return { left, right, top, bottom };
  };
  const overlaps = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  return [...document.querySelectorAll(".frame")]
    .filter((frame) => {
      const { left, right } = frame.getBoundingClientRect();
      const parts = [
        ...[...frame.querySelectorAll(".boxes b, .pin-diagram")].map((element) => element.getBoundingClientRect()),
        ...[...frame.querySelectorAll(".running-total:not(:empty)")].map(getTextBounds),
      ];
      return parts.some(
        (part) =>
          part.left < left - 0.5 ||
          part.right > right + 0.5 ||
          parts.some((other) => other !== part && overlaps(part, other)),
      );
    })
    .map((frame) => frame.getAttribute("aria-label"));
}

const WEEKLY_LOG = [
  "name,date,marks",
  ...Array.from({ length: 9 }, (_, index) => `Ana,2026-03-0${index + 1},X 7/ 9- X -8 8/ -6 X X X8${index % 2}`),
].join("\n");

describeEachBrowser((openPhone) => {
  test("keeps three-digit totals, leaves and split circles apart at 360 px", async () => {
    const phone = await openPhone();
    await phone.run(() => (document.getElementById("app").style.width = "360px"));
    await phone.type("XXXXXXX");
    await phone.tap("Pins", "Pin 7", "Pin 10", "/Spare", "Pin 4", "Pin 6", "–Miss");
    await phone.tap("Pin 5", "Pin 7", "/Spare", "Pin 8", "Pin 10", "Enter 8");
    await phone.expectText(".frame:has(.split):has(.pin-diagram) .running-total").toBe("216\n224\n242");
    expect(await phone.run(findFrameOverlaps)).toEqual([]);

    await phone.tap("History");
    await phone.expectText(".game-card .total").toBe("242");
    expect(await phone.run(findFrameOverlaps)).toEqual([]);
  });

  test("restores the paging, expanded outings and scroll position of History after an edit", async () => {
    const phone = await openPhone({ path: "#/data" });
    await phone.upload("Import a file", "log.csv", WEEKLY_LOG);
    await phone.tap("Import 9 games", "History", "Show earlier outings");
    await phone.run(() => (document.querySelector(".outing:nth-of-type(7) details").open = true));
    await phone.expectText(".outing:nth-of-type(7) .total").toBe("166");
    const getOutingOffset = () =>
      Math.round(document.querySelector(".outing:nth-of-type(7)")?.getBoundingClientRect().top);
    await phone.run(() => document.querySelector(".outing:nth-of-type(7)").scrollIntoView({ block: "center" }));
    const expectedOffset = await phone.run(getOutingOffset);

    await (await phone.driver.findElement({ css: ".outing:nth-of-type(7) td a" })).click();
    await phone.tap("Frame 3: 9, miss; total 48", "8", "–Miss", "Done");
    await phone.expectText(".outing:nth-of-type(7) .total").toBe("164");
    await phone.expectResult(getOutingOffset).toBe(expectedOffset);
  });
});
