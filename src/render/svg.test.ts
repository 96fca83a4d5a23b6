import { expect, test } from "vitest";
import { Game, Match, toSVG, toText } from "../index.js";
import { computeFrameLayouts } from "./layout.js";

const formatBoxes = (game) =>
  computeFrameLayouts(game).map(({ boxes }) => boxes.map((box) => box?.mark ?? "_").join(""));

test.each([
  ["tenpin", "X 7/ X8", ["_X", "7/", "X8_"]],
  ["world", "X 7/ X", ["_X", "7/", "_X"]],
  ["candlepin", "X 7/ 12", ["X__", "7/_", "12_"]],
])("%s has the boxes that its frames need", (rules, marks, boxes) => {
  expect(formatBoxes(Game.from(marks, { rules, frameCount: 3 }))).toEqual(boxes);
});

test("a long game is laid out only up to the current row of frames", () => {
  expect(computeFrameLayouts(Game.from("X".repeat(110), { frameCount: 1e6 }))).toHaveLength(120);
});

test("a split is circled, and a known leave has its ten pins drawn", () => {
  const countCircles = (balls) => toSVG(Game.from(balls)).split("<circle").length - 1;
  expect([countCircles("81"), countCircles("S81"), countCircles([{ standing: [7, 10] }, 1])]).toEqual([0, 1, 11]);
});

test("a title is escaped", () => {
  const svg = toSVG(Game.from("X"), { title: '<script>"&\u0000' });
  expect(svg).toContain(">&#60;script&#62;&#34;&#38; <");
  expect(svg).not.toContain("<script");
});

test("ten pins with a third ball are not drawn as a strike", () => {
  expect(computeFrameLayouts(Game.from([0, 0, 10], { rules: "candlepin" }))[0].boxes[2]).toEqual({
    mark: "10",
    style: "plain",
  });
});

test("leaves are drawn after a foul and on fill balls", () => {
  const balls = [{ foul: true }, { standing: [5] }, { standing: [7, 10] }, 2, { standing: [2, 4] }];
  expect(computeFrameLayouts(Game.from(balls, { frameCount: 2 })).map(({ leaves }) => leaves)).toEqual([
    [{ standing: [5], missed: [5] }],
    [
      { standing: [7, 10], missed: [] },
      { standing: [2, 4], missed: [2, 4] },
    ],
  ]);
});

test("a team match shows whole names and handicaps, and ranks only the teams", () => {
  const name = "Maximiliana Wilhelmina von und zu Hohenzollern-Sigmaringen";
  const bowlers = [
    { name, game: "72", handicap: 15, team: "<Aces>" },
    { name: "Bo", game: "X72", team: "Kings" },
  ];
  const svg = toSVG(Match.from(bowlers, { frameCount: 1 }));
  const visibleText = Array.from(svg.matchAll(/<text[^>]*>([^<]*)/g), ([, text]) => text)
    .join("")
    .replaceAll(" ", "");
  expect(visibleText).toContain(`${name.replaceAll(" ", "")}&#60;Aces&#62;249+15handicap`);
  expect(visibleText).toContain("&#60;Aces&#62;Winner24");
  expect(visibleText.match(/Winner|2nd/g)).toEqual(["Winner", "2nd"]);
});

test("toText draws a game's frames and total", () => {
  expect(toText(Game.from("X 72", { frameCount: 2 })).split("\n")).toEqual([
    "┌─────┬───────┐",
    "│  1  │   2   │",
    "├───┬─┼───┬─┬─┤",
    "│   │X│ 7 │2│ │",
    "│   └─┤   └─┴─┤",
    "│  19 │   28  │",
    "└─────┴───────┘",
    "Total: 28",
  ]);
});

test("toText ranks the bowlers of a match, and removes control characters from names", () => {
  const bowlers = [
    { name: "Ana\u001b[2J", game: "72", handicap: 15 },
    { name: "Bo", game: "X72" },
    { name: "Cy", handicap: 90, left: true },
  ];
  expect(toText(Match.from(bowlers, { frameCount: 1 })).match(/^\w.*/gm)).toEqual([
    "Ana [2J: 24 (9 + 15 handicap), Winner",
    "Bo: 19, 2nd",
    "Cy: 90 (0 + 90 handicap), Left early",
  ]);
});
