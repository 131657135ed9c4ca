// bindings/tests/run copies this beside an installed package, with libgolf's recorded outputs.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import createModule from "golf-physics/libgolf";

const { runShot } = await createModule();

function readTable(path) {
  const [head, ...lines] = readFileSync(path, "utf8").trim().split("\n");
  const names = head.split(",").map((name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase()));
  const cell = (text, index) => [names[index], Number.isNaN(Number(text)) ? text : Number(text)];
  return lines.map((line) => Object.fromEntries(line.split(",").map(cell)));
}

const shots = readTable("shots.csv");
// The rest need settings that runShot does not take.
const DEFAULTS = { massOz: 1.62, circumferenceIn: 5.277, gravity: 32.174, dt: 0.01, slopeX: 0, slopeY: 0 };
const playable = shots.filter((row) =>
  Object.entries({ ...DEFAULTS, bounce: "default", integrator: "default" }).every(
    ([name, value]) => row[name] === value,
  ),
);

test("runShot rests where libgolf does", () => {
  const resting = playable.filter((row) => row.outEnd === "rest");
  assert.ok(resting.length > 100);
  const misses = resting.map((row) => {
    const shot = runShot(row, row, row);
    assert.ok(Math.abs(shot.timeOfFlight - row.outTime) < 0.1);
    assert.ok(Math.abs(shot.trajectory.size() / 3 - row.outStates) <= 10);
    return Math.hypot(shot.offlineYards - row.outXYd, shot.totalYards - row.outYYd);
  });
  assert.ok(Math.max(...misses) <= 0.25);
  assert.ok(misses.filter((miss) => miss <= 0.01).length >= 0.99 * misses.length);
  for (const row of playable.filter((row) => row.outEnd !== "rest"))
    assert.throws(() => runShot(row, row, row), /120 s/);
});

test("its trajectory, apex and carry are those of libgolf's states", () => {
  const states = readTable("trajectory.csv").map((row) => Object.values(row).slice(1, 4));
  const launch = { ballSpeedMph: 160, launchAngleDeg: 11, directionDeg: 2, backspinRpm: 3000, sidespinRpm: 400 };
  const air = { temp: 70, elevation: 0, vWind: 8, phiWind: 120, hWind: 10, relHumidity: 50, pressure: 29.92 };
  const turf = { restitution: 0.4, frictionStatic: 0.5, frictionDynamic: 0.2, firmness: 0.8, spinRetention: 0.75 };
  const ground = { ...turf, height: 0, criticalAngle: Math.PI / 12 };
  const shot = runShot({ ...launch, startX: 0, startY: 0, startZ: 0 }, air, ground);

  assert.equal(shot.trajectory.size(), 3 * states.length);
  states.flat().forEach((feet, index) => assert.ok(Math.abs(3 * shot.trajectory.get(index) - feet) < 0.01));
  const heights = states.map(([, , z]) => z);
  const apex = heights.indexOf(Math.max(...heights));
  assert.equal(
    shot.carryIndex,
    heights.findIndex((z, index) => index >= apex && z <= 0.05),
  );
  const [x, y] = states.at(-1);
  const expected = {
    apexYards: heights[apex] / 3,
    carryYards: states[shot.carryIndex][1] / 3,
    bearingDeg: (Math.atan2(x, y) * 180) / Math.PI,
  };
  for (const [name, value] of Object.entries(expected)) assert.ok(Math.abs(shot[name] - value) < 0.01, name);
  shot.trajectory.delete();
  assert.throws(() => runShot(launch, air, ground), /launch.startX is undefined/);
});

test("a field may be a string, as from an input's value", () => {
  const [row] = playable;
  const typed = Object.fromEntries(Object.entries(row).map(([name, value]) => [name, ` ${value}`]));
  assert.equal(runShot(typed, typed, typed).totalYards, runShot(row, row, row).totalYards);
  assert.throws(() => runShot({ ...row, ballSpeedMph: "fast" }, row, row), /launch.ballSpeedMph is "fast"/);
});
