// bindings/tests/run copies this beside an installed package, with reference.txt.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { load } from "golf-physics";

const golf = await load();
const { Physics, Status } = golf;
const lines = readFileSync("reference.txt", "utf8").trim().split("\n");
const reference = Object.fromEntries(lines.map((line) => line.split(" ")).map(([name, ...v]) => [name, v.map(Number)]));
const FIELDS = Object.keys(golf.strike(...Object.values(golf.clubPreset(0))));
const launches = Array.from({ length: reference.launches.length / 8 }, (_, row) =>
  Object.fromEntries(FIELDS.map((field, index) => [field, reference.launches[8 * row + index]])),
);
const drive = { ballSpeedMph: 151, launchAngleDeg: 12.5, backspinRpm: 3100 };

const flat = (value) => (typeof value === "object" ? Object.values(value).flatMap(flat) : [value]);
const columnsOf = (rows) =>
  Object.fromEntries(FIELDS.map((name) => [name, Float32Array.from(rows, (row) => row[name])]));

function rowsOf(columns, count) {
  const row = (index) => (column) => [
    ...column.subarray(...[index, index + 1].map((at) => (at * column.length) / count)),
  ];
  return Array.from({ length: count }, (_, index) => Object.values(columns).flatMap(row(index))).flat();
}

function windy() {
  const world = new golf.World();
  world.setAtmosphere({ temp: 70, elevation: 500, vWind: 12, phiWind: 135, relHumidity: 40, pressure: 29.5 });
  world.setWindProfile({ shear: 0.14, gustMph: 3, seed: 7 });
  world.setClock(100.5);
  return world;
}

function course() {
  const world = new golf.World();
  const samples = { heights: [0, 2, 9, 4, -6, 12], materials: [0, 0, 1, 0, 1, 1], columns: 2, rows: 3 };
  const place = { originX: -300, originY: -50, spacingX: 600, spacingY: 500 };
  world.setHeightMap({ ...samples, ...place, interpolation: golf.Interpolation.TRIANGLES });
  world.setMaterial(1, golf.surfacePreset(golf.SurfacePreset.SAND));
  const vertices = [-200, 600, -9, 0, 600, -9, 0, 600, 90];
  const wall = golf.Shape.mesh({ vertices, indices: Uint16Array.of(0, 1, 2), materials: [1], smoothAngleDeg: 10 });
  const [box, crown] = [golf.Shape.box({ x: 15, y: 1, z: 40 }), golf.Shape.capsule({}, { z: 40 }, 12)];
  world.setObjects([
    { shape: wall, role: golf.Role.OBSTACLE },
    {
      shape: box,
      position: { x: 20, y: 300, z: 30 },
      rotation: { z: 1, w: 4 },
      motion: { axis: { z: 1 }, turnRate: 0.5 },
    },
    { shape: crown, id: 2n ** 60n + 1n, role: golf.Role.FOLIAGE, position: { x: -15, y: 150, z: 10 }, twigSpacing: 30 },
  ]);
  for (const shape of [wall, box, crown]) shape.free();
  return world;
}

function wet() {
  const world = new golf.World();
  world.setBounceModel((state, surface) =>
    golf.resolveBounce(golf.BounceLaw.TURF, state, { ...surface, restitution: surface.restitution / 2 }),
  );
  return world;
}

const libgolf = () => new golf.World(Physics.LIBGOLF_4_6);

for (const make of [libgolf, windy, course, wet]) {
  test(`${make.name} has C's bits, singly, in a batch and by frames`, () => {
    const [original, expected] = [make(), reference[make.name]];
    const world = original.clone();
    original.free();
    assert.deepEqual(flat(launches.map((launch) => world.simulate(launch))), expected);
    assert.deepEqual(rowsOf(world.simulateBatch(columnsOf(launches)), launches.length), expected);
    const shots = launches.map((launch) => new golf.Shot(world, launch).clone());
    world.free();
    for (const shot of shots) shot.advance(200);
    assert.deepEqual(flat(shots.map((shot) => shot.summary())), expected);
  });
}

test("a strike, an aim and a trace have C's bits", () => {
  const { club, swing } = golf.clubPreset(golf.ClubPreset.IRON_7);
  const struck = golf.strike(club, { ...swing, toeIn: 0.25, leftHanded: true });
  assert.deepEqual(flat(struck), reference.strike);
  const { launch } = windy().aimWith(struck, { goal: golf.Goal.REST, x: 20, y: 450 });
  assert.deepEqual(flat(launch), reference.aim);
  const { summary, ...states } = windy().trace(launch, 0.5);
  assert.deepEqual(rowsOf(states, states.currentTime.length), reference.trace);
  assert.deepEqual(windy().trace(launch, 0.001).summary, summary);
});

test("events carry a whole 64-bit id, and a probe may find nothing", () => {
  const world = course();
  const shot = new golf.Shot(world, { ...drive, directionDeg: -5 });
  shot.advance(200);
  const events = [...shot.events()];
  assert.equal(events.find(({ kind }) => kind === golf.EventKind.ENTER).object, 2n ** 60n + 1n);
  assert.equal(events.at(-1).kind, golf.EventKind.END);
  assert.equal(shot.nextEvent(), null);
  assert.equal(world.probe({ x: 9000, z: 50 }), null);
  assert.equal(world.probe({ x: 250, y: 940, z: 50 }).material, 1);
});

test("fields that are left out have the library's defaults", () => {
  const world = libgolf();
  world.setAtmosphere({});
  world.setBall({});
  world.setGround({});
  assert.deepEqual(flat(launches.map((launch) => world.simulate(launch))), reference.libgolf);
});

test("a calibration reads what was measured, and no more", () => {
  const world = new golf.World();
  const shots = launches.map((launch) => ({ launch, outcome: { carryYd: 0.95 * world.simulate(launch).carryYd } }));
  const { errorBefore, errorAfter } = world.calibrate(shots);
  assert.ok(errorAfter.carryYd < errorBefore.carryYd / 2);
});

test("every other model reproduces the law that it wraps", () => {
  const world = libgolf();
  const expected = world.simulate(drive);
  let kept;
  world.setTerrain({
    getHeight: (_, y) => (y < 2000 ? 0 : null),
    getNormal: () => ({ z: 1 }),
    getSurface: () => ({ surface: {}, material: 3 }),
  });
  world.setAeroModel({
    computeAcceleration: (state) => golf.computeAcceleration(golf.AeroLaw.LIBGOLF, state, 1, 1),
    computeSpinDecayTau: (state) => golf.computeSpinDecayTau(golf.AeroLaw.LIBGOLF, state, 1),
  });
  world.setRollModel((state, surface) => {
    assert.equal((kept = state.terrain).getSurface(0, 0).material, 3);
    return golf.libgolfRoll(Physics.LIBGOLF_4_6, state, surface);
  });
  world.setIntegrator((state, dt, field) => {
    assert.equal(field.sample({}).z, Math.fround(-32.174));
    golf.libgolfIntegrate(state, dt);
  });
  const played = world.simulate(drive);
  assert.ok(Math.abs(played.totalYd - expected.totalYd) < 0.01);
  assert.equal(played.endMaterial, 3);
  assert.equal(world.simulate({ ...drive, startY: 1900 }).end, golf.End.OFF_MAP);
  assert.throws(() => kept.getHeight(0, 0), /only during the callback/);

  const walled = new golf.World();
  const wall = (from, to) => ({ object: 9, fraction: (30 - from.y) / (to.y - from.y), normal: { y: -1 } });
  walled.setCollider((from, to) => (from.y <= 30 && to.y > 30 ? wall(from, to) : null));
  assert.ok(walled.simulate(drive).endPosition.y < 30);
});

test("what a model throws comes out unchanged, and the world still works", () => {
  const world = new golf.World();
  const expected = world.simulate(drive);
  for (const thrown of [new RangeError("mine"), new golf.GolfError(-2, "mine (row 0)"), undefined]) {
    let calls = 0;
    world.setBounceModel({
      resolveBounce() {
        calls++;
        throw thrown;
      },
    });
    const plays = [
      () => world.simulate(drive),
      () => world.simulateBatch(columnsOf(launches), { errors: "mark" }),
      () => new golf.Shot(world, drive).advance(60),
      () => world.aim(drive, golf.Goal.REST, 0, 600),
    ];
    for (const play of plays) assert.throws(play, (error) => error === thrown);
    assert.equal(calls, plays.length);
  }
  world.setBounceModel(() => world.free());
  assert.throws(() => world.simulate(drive), { status: Status.ERROR_BUSY });
  world.setBounceModel(async () => ({}));
  assert.throws(() => world.simulate(drive), /resolveBounce\(\) is \[object Promise\]/);
  world.setBounceLaw(golf.BounceLaw.TURF);
  assert.deepEqual(world.simulate(drive), expected);
});

test("bad input is named", () => {
  const world = new golf.World();
  const speeds = new Float32Array(5000).fill(100).fill(NaN, 4321, 4322);
  const refusals = [
    [() => world.simulate({ ballSpeedMph: 900 }), { name: "GolfError", status: -2, message: /ballSpeedMph is 900/ }],
    [() => world.simulate({ ballspeed: 1 }), /launch has no field ballspeed/],
    [() => world.simulate({ ballSpeedMph: "151" }), /launch.ballSpeedMph is "151"; expected a number/],
    [() => world.simulate(), /launch is undefined/],
    [() => world.simulateBatch({ ballSpeedMph: speeds }), /ballSpeedMph is nan.*\(row 4321\)/],
    [() => world.simulateBatch({ ballSpeedMph: [1, 2], startX: [1] }), /startX has 1 values; expected 2/],
    [() => world.setMaterial(-1, {}), /material is -1/],
    [() => world.setHeightMap({ heights: [0], columns: 9, rows: 9 }), /heights has 1 values; expected 81/],
    [() => world.setObjects([{}]), /objects\[0\].shape is undefined; expected a Shape/],
    [() => world.setBounceModel({}), /expected an object with resolveBounce/],
    [() => golf.Shape.mesh({ vertices: [0, 0, 0], indices: [0, 0, -1] }), /indices\[2\] is -1/],
    [() => libgolf().setCup(0, 9), { status: Status.ERROR_UNSUPPORTED }],
    [() => world.aim(drive, golf.Goal.REST, 0, 90_000), (error) => error.attempt.missFt > 80_000],
  ];
  for (const [action, expected] of refusals) assert.throws(action, expected);
  const { status, totalYd } = world.simulateBatch({ ballSpeedMph: speeds }, { errors: "mark" });
  assert.deepEqual([status[4320], status[4321], totalYd[4999]], [0, Status.ERROR_INVALID, totalYd[0]]);
  world.free();
  world.free();
  assert.throws(() => world.simulate(drive), /world has been freed/);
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

test("the wasm is under 250 KB compressed", () => {
  const wasm = readFileSync(new URL(import.meta.resolve("golf-physics/golf.wasm")));
  assert.ok(gzipSync(wasm, { level: 9 }).length < 250_000);
});
