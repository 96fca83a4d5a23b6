import { expect, test } from "vitest";
import { isSplit } from "./deck.js";

const NEIGHBOURS = "1-2 1-3 2-4 2-5 3-5 3-6 4-7 4-8 5-8 5-9 6-9 6-10 1-5 2-8 3-9"
  .split(" ")
  .map((pair) => pair.split("-").map(Number));

/** Merges groups along an adjacency list, whereas the package computes distances on the deck. */
function countGroups(pins) {
  let labels = new Map(pins.map((pin) => [pin, pin]));
  for (const [a, b] of NEIGHBOURS.filter((pair) => pair.every((pin) => pins.includes(pin)))) {
    labels = new Map([...labels].map(([pin, label]) => [pin, label === labels.get(b) ? labels.get(a) : label]));
  }
  return new Set(labels.values()).size;
}

/** Two pins side by side, then the one just ahead of them. */
const TRIANGLES = [
  [2, 3, 1],
  [4, 5, 2],
  [5, 6, 3],
  [7, 8, 4],
  [8, 9, 5],
  [9, 10, 6],
];
const hasOpenPair = (pins) =>
  TRIANGLES.some((triangle) => triangle.map((pin) => pins.includes(pin)).join() === "true,true,false");

test("isSplit agrees with the oracle on all 1,024 leaves", () => {
  for (let bits = 0; bits < 1024; bits++) {
    const pins = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((pin) => bits & (1 << (pin - 1)));
    expect([pins, isSplit(pins)]).toEqual([pins, !pins.includes(1) && (countGroups(pins) > 1 || hasOpenPair(pins))]);
  }
});

test("isSplit classifies well-known leaves", () => {
  const filterNonSplits = (leaves) => leaves.split(" ").filter((leave) => !isSplit(leave.split("-").map(Number)));
  expect(filterNonSplits("7-10 5-6 3-10 2-3-5 4-5-8 5-6-9 2-8 1-2-10 10 2-4-5-8")).toEqual([
    "2-8",
    "1-2-10",
    "10",
    "2-4-5-8",
  ]);
});
