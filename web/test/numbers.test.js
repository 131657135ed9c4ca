import assert from "node:assert/strict";
import { test } from "node:test";
import { source } from "./source.js";

const { readNumber } = await source("numbers.ts");

function check(notation, read, refused) {
  for (const [text, number] of Object.entries(read)) assert.equal(readNumber(text, notation), number, text);
  for (const text of refused) assert.equal(readNumber(text, notation), NaN, text);
}

test("an angle takes a sign or a side, and either decimal mark", () =>
  check(
    { symbol: "°", hasSides: true, hasThousands: false },
    {
      "3L": -3,
      "3 r": 3,
      "L3.5": -3.5,
      "3.5° left": -3.5,
      "−3,5": -3.5,
      "+.5": 0.5,
      "2,500": 2.5,
      " 7. ": 7,
      "－３": -3,
    },
    ["", "-", "L", "-3L", "L3R", "3X", "3°5", "3°°", "1 2", "1,2,3", "--3", "3-", "1e1", "0x10", "Infinity", "3²"],
  ));

test("a spin takes thousands, and no side", () =>
  check(
    { symbol: "rpm", hasSides: false, hasThousands: true },
    {
      "2,573": 2573,
      2.573: 2573,
      "2\u202f573": 2573,
      "12’000 RPM": 12000,
      "2573,5": 2573.5,
      "2,573.5": 2573.5,
      "2.573,5": 2573.5,
      "0,500": 0.5,
    },
    ["800R", "L800", "800 mph", "25 73", "2,573,5"],
  ));
