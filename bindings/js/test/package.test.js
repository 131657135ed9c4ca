// What the package asks of its host: how it loads, its memory and its size.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { drive, golf, wet } from "./worlds.js";

test("golf.wasm can be loaded as a file, after a failure", () => {
  const program = `
    import { load } from "golf-physics/external";
    await load("missing.wasm").catch((error) => console.log(error.code));
    const golf = await load(import.meta.resolve("golf-physics/golf.wasm"));
    console.log(new golf.World().simulate(${JSON.stringify(drive)}).totalYd);`;
  const printed = execFileSync(process.execPath, ["--input-type=module"], { input: program, encoding: "utf8" });
  assert.equal(printed, `ENOENT\n${new golf.World().simulate(drive).totalYd}\n`);
});

test("a million shots leak nothing", () => {
  const world = wet();
  const play = (count) => {
    for (let shot = 0; shot < count; shot++) new golf.Shot(world, drive).free();
    globalThis.gc();
    // The library's memory is external. The resident size would also count the room that the collector keeps free.
    const { heapUsed, external } = process.memoryUsage();
    return heapUsed + external;
  };
  const warm = play(100_000);
  // A shot holds kilobytes, and this allows 3 bytes of each.
  assert.ok(play(1_000_000) - warm < 3e6);
});

test("the collector frees a forgotten shot, and a model that refers to its world", async () => {
  const model = (() => {
    const world = new golf.World();
    const bounce = { world, resolveBounce: () => ({}) };
    world.setBounceModel(bounce);
    return new WeakRef(bounce);
  })();
  const world = new golf.World();
  const sizes = [];
  for (let round = 0; round < 30; round++) {
    for (let shot = 0; shot < 1000; shot++) new golf.Shot(world, drive);
    globalThis.gc();
    await pause(5);
    sizes.push(process.memoryUsage().rss);
  }
  assert.equal(model.deref(), undefined);
  assert.ok(sizes[29] - sizes[4] < 30e6);
});

test("the wasm is under 350 KB compressed", () => {
  const wasm = readFileSync(new URL(import.meta.resolve("golf-physics/golf.wasm")));
  assert.ok(gzipSync(wasm, { level: 9 }).length < 350_000);
});
