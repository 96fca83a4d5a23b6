// Queries that both page objects evaluate in the browser. Each is serialized, so it must not reference its module.

/** Returns the marks on the scoresheet, one string for each bowler. */
export function readMarks() {
  const readLine = (line) => [...line.querySelectorAll(".boxes")].map((boxes) => boxes.textContent).join(" ");
  return [...document.querySelectorAll(".bowler-line")].map((line) => readLine(line).replaceAll("–", "-").trim());
}

/** Returns the text of each element that matches `selector`. */
export function readTexts(selector) {
  return [...document.querySelectorAll(selector)].map((element) => element.textContent);
}

/** Returns the local storage keys of the journals, which hold actions that are not in the database yet. */
export function listJournalKeys() {
  return Object.keys(localStorage).filter((key) => key.startsWith("pinfall-unsaved"));
}

/** Lists touch targets that are too small, overlap or lie outside the viewport, and elements that clip their content. */
export function findLayoutDefects() {
  const MIN_TARGET_PX = 43.5;
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const findVisible = (selector) =>
    [...scope.querySelectorAll(selector)].filter((element) => element.checkVisibility());
  const getBox = (element) => (element.closest(".checkbox, .file-button") ?? element).getBoundingClientRect();
  // Ten frames or thirteen bars cannot each be 44 px wide on a phone. They must meet WCAG 2.5.8, which asks for 24 px.
  const getMinWidth = (element) => (element.matches(".frame, .histogram-bin") ? 24 : MIN_TARGET_PX);
  const doOverlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const isOffScreen = ({ left, right, top, bottom }) =>
    left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;

  const keys = findVisible(".input-panel button, .scoresheet-header button, .brand");
  const containers = findVisible(
    "main, button:not(.frame), nav a, .name, .projection, .prompt, .team, .metric, .leave, .panel",
  );
  const defects = {
    small: findVisible("button, select, input, summary, a[href]:not(.empty-state a)").filter(
      (element) => getBox(element).height < MIN_TARGET_PX || getBox(element).width < getMinWidth(element),
    ),
    overlapping: keys.filter((key) => keys.some((other) => other !== key && doOverlap(getBox(key), getBox(other)))),
    offScreen: findVisible("nav a").filter((tab) => isOffScreen(getBox(tab))),
    clipped: [document.documentElement, scope, ...containers].filter(
      (element) => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1,
    ),
  };
  return Object.entries(defects).flatMap(([type, elements]) =>
    elements.map((element) => `${type}: ${element.outerHTML.slice(0, 90)}`),
  );
}
