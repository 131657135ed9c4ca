// bindings/tests/run copies this beside an installed package, with reference.txt.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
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

const flat = (value) => (typeof value === "object" ? Object.values(value).flatMap(flat) : [Number(value)]);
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

function wet(world = new golf.World()) {
  world.setBounceModel((state, surface) =>
    golf.resolveBounce(golf.BounceLaw.TURF, state, { ...surface, restitution: surface.restitution / 2 }),
  );
  return world;
}

function painted() {
  const world = new golf.World();
  ["FRINGE", "DEEP_ROUGH", "SAND"].forEach((name, index) =>
    world.setMaterial(index + 1, golf.surfaceSetMoisture(golf.surfacePreset(golf.SurfacePreset[name]), 0.5)),
  );
  const place = { originX: -50, originY: 100, spacingX: 100, spacingY: 300 };
  // As an engine's object might be, with nothing of its own to spread.
  world.paintMap(Object.create({ materials: [1, 2, 2, 1, 0, 2], columns: 2, rows: 3, ...place }));
  world.paintPolygon([{ x: -90, y: 300 }, { x: 90, y: 350 }, { y: 500 }], 3);
  return world;
}

const libgolf = () => new golf.World(Physics.LIBGOLF_4_6);

for (const make of [libgolf, windy, course, wet, painted]) {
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

test("conditions, a lie and advice have C's bits", () => {
  const conditions = { sitting: -0.5, wetness: 0.25, behindIn: 0.125 };
  const bag = ["IRON_9", "DRIVER", "IRON_7"].map((name) => golf.clubPreset(golf.ClubPreset[name]));
  const [clubs, swings] = [bag.map(({ club }) => club), bag.map(({ swing }) => swing)];
  const launch = golf.strikeWith(clubs[0], swings[0], conditions);
  assert.deepEqual(flat(launch), reference.conditions);
  assert.deepEqual(flat(golf.launchApplyLie(launch, golf.SurfacePreset.PINE_STRAW, conditions)), reference.lie);

  const world = windy();
  const ball = [world.probe({ x: 5, y: 10, z: 50 }), golf.SurfacePreset.FIRST_CUT, conditions];
  const target = { goal: golf.Goal.REST, x: 20, y: 450 };
  assert.deepEqual(flat(world.advise(clubs, swings, ...ball, target)), reference.advice);
  assert.throws(() => world.advise(clubs, swings.slice(1), ...ball, target), /fullSwings has 2 values; expected 3/);
  assert.throws(
    () => world.advise(clubs, swings, ...ball, { ...target, y: 9000 }),
    ({ status, attempt }) => status === Status.ERROR_UNREACHABLE && attempt.club === 1 && attempt.missFt > 7000,
  );
});

test("paint can be read and cleared", () => {
  const world = painted();
  const materials = () => [100, 400, 700].map((y) => world.probe({ x: 20, y, z: 9 }).material);
  assert.deepEqual(materials(), [2, 3, 2]);
  assert.throws(() => world.paintMap({ materials: [0], columns: 2, rows: 3 }), /materials has 1 values; expected 6/);
  world.clearPaint();
  assert.deepEqual(materials(), [0, 0, 0]);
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

const [DOOR, PORTAL, EXIT, CUP] = [1n, 2n, 3n, 4n].map((offset) => 2n ** 63n + offset);

function partyHole() {
  const world = new golf.World();
  world.setGround(golf.surfacePreset(golf.SurfacePreset.GREEN));
  world.setClock(0.1);
  const wedge = golf.Shape.hull([-4, 0, -1, 4, 0, -1, 0, 2, -1, 0, 0, 3]);
  const box = golf.Shape.box({ x: 1, y: 0.5, z: 1 });
  world.addObjects([{ shape: wedge, id: DOOR, role: golf.Role.OBSTACLE, material: 2 }]);
  world.addObjects([
    { shape: box, id: PORTAL, role: golf.Role.TRIGGER, position: { y: 4 } },
    { shape: box, id: EXIT, role: golf.Role.TRIGGER, position: { x: 10 } },
  ]);
  const [shut, ajar] = [{ position: { x: -10, y: 3 } }, { position: { x: -9, y: 3 }, rotation: { z: 1, w: 20 } }];
  const keys = [
    { time: 0.1, pose: shut, smooth: true },
    { time: 1.3, pose: ajar },
    { time: 2.7, pose: shut },
  ];
  world.setPath(DOOR, keys, true);
  world.setEffect(DOOR, { kick: 2 });
  world.setEffect(PORTAL, { exit: EXIT });
  world.addCup({ centre: { x: 10, y: 2 }, radius: 1, depth: 2 }, CUP);
  return world;
}

test("a pose and the triangles have C's bits", () => {
  const world = partyHole();
  assert.deepEqual(flat(world.poseAt(DOOR, 3.1)), reference.pose);
  const triangles = world.triangles(3.1);
  assert.deepEqual(flat(rowsOf(triangles, triangles.object.length)), reference.triangles);
  assert.deepEqual(new Set(triangles.object), new Set([DOOR, PORTAL, EXIT, CUP]));
  world.setPath(DOOR, []);
  assert.deepEqual(world.poseAt(DOOR, 3.1).position, { x: 0, y: 0, z: 0 });
  assert.equal(new golf.World().triangles(0).corners.length, 0);
});

test("a play and its clone have C's bits, and whole ids", () => {
  const world = partyHole();
  const original = new golf.Play(world);
  original.place(7, { position: { x: 0.005, y: 2 } });
  original.strike(0, { ballSpeedMph: 7 });
  original.strike(255, { ballSpeedMph: 5, startX: -10 });
  original.advance(2);
  world.removeObjects(DOOR);
  original.setWorld(wet(world));
  world.free();
  for (const play of [original, original.clone()]) {
    play.strike(255, { ballSpeedMph: 20, launchAngleDeg: 40 });
    play.advance(30);
    assert.ok(Math.abs(play.clock() - 32.1) < 1e-9);
    const balls = [0, 7, 255].map((ball) => [play.state(ball), play.orientation(ball), play.summary(ball)]);
    assert.deepEqual(flat(balls), reference.balls);
    const events = [...play.events()];
    assert.deepEqual(flat(events), reference.events);
    const objectOf = (number, kind) =>
      events.findLast(({ ball, event }) => ball === number && event.kind === kind).event.object;
    const { BALL, TELEPORT, END, OBSTACLE } = golf.EventKind;
    assert.deepEqual(
      [objectOf(0, BALL), objectOf(7, TELEPORT), objectOf(7, END), objectOf(255, OBSTACLE)],
      [7n, EXIT, CUP, DOOR],
    );
    assert.equal(play.nextEvent(), null);
    play.free();
  }
});

/** Level ground of one material, which calls `before` whenever its height is asked. */
const lawn = (material, before = () => {}) => ({
  getHeight: () => (before(), 0),
  getNormal: () => ({ z: 1 }),
  getSurface: () => ({ surface: golf.surfacePreset(golf.SurfacePreset.GREEN), material }),
});

function lawnWithCup(terrain) {
  const world = new golf.World();
  world.setTerrain(terrain);
  world.setCup(9, 9);
  return world;
}

test("a play has the models of the world that it was last given", () => {
  let calls = 0;
  const world = lawnWithCup(lawn(3, () => calls++));
  const play = new golf.Play(world);
  play.strike(0, { ballSpeedMph: 4 });
  play.strike(1, { ...drive, startX: 20 });
  play.advance(0.25);
  const mine = new RangeError("mine");
  world.setTerrain(lawn(4, () => assert.fail(mine)));
  assert.throws(
    () => play.setWorld(world),
    (error) => error === mine,
  );
  play.advance(0.25);
  const before = play.clone();
  calls = 0;
  play.setWorld(lawnWithCup(lawn(5)));
  play.advance(60);
  assert.equal(calls, 0);
  before.advance(60);
  assert.deepEqual([before.summary(0).endMaterial, play.summary(0).endMaterial], [3, 5]);
});

test("bad edits and balls are named", () => {
  const world = partyHole();
  const play = new golf.Play(world);
  play.place(3, {});
  play.remove(3);
  const refusals = [
    [() => world.removeObjects(7), { status: Status.ERROR_INVALID, message: /id is 7; expected the id of an object/ }],
    [() => world.poseAt(2n ** 64n - 2n, 0), /id is 18446744073709551614; expected the id of an object/],
    [() => world.poseAt(2 ** 63, 0), { name: "TypeError", message: /id is .*; expected a whole number/ }],
    [() => world.poseAt(-1n, 0), { name: "TypeError", message: /id is -1/ }],
    [() => world.setPath(DOOR, [{ time: 2 }, { time: 1 }]), /keys\[1\].time is 1/],
    [() => world.setPath(DOOR, [{ position: {} }]), /keys\[0\] has no field position/],
    [() => world.setPath(DOOR, [], "yes"), /loops is "yes"; expected true or false/],
    [() => world.setEffect(PORTAL, { exit: DOOR }), /exit is 9223372036854775809; expected the id of a trigger/],
    [() => world.triangles(NaN), /clock is nan/],
    [() => golf.Shape.hull([0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]), /points are flat/],
    [() => golf.Shape.hull([0, 0]), /points has 2 values; expected a multiple of 3/],
    [() => play.strike(256, drive), /ball is 256; expected 0 to 255/],
    [() => play.state(3), /ball is 3; expected one that has been struck or placed/],
    [() => play.setWorld(play), /world is .*; expected a World/],
    [() => new golf.Play(libgolf()), { status: Status.ERROR_UNSUPPORTED }],
    [() => (play.free(), play.clock()), /play has been freed/],
  ];
  for (const [action, expected] of refusals) assert.throws(action, expected);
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

test("a misspelt constant, field or option throws", async () => {
  const world = new golf.World();
  class Launch {
    ballSpeedMph = 151;
    _cache = {};
    describe() {}
  }
  class WithField extends Launch {
    backSpinRpm = 3100;
  }
  class WithGetter extends Launch {
    get backSpinRpm() {
      return 3100;
    }
  }
  const misspelt = { ballSpeedMph: 151, backSpinRpm: 3100 };
  const others = [Object.create(misspelt), Object.assign(Object.create(null), misspelt)];
  for (const launch of [new WithField(), new WithGetter(), ...others]) {
    assert.throws(() => world.simulate(launch), /launch has no field backSpinRpm/);
    assert.throws(() => world.simulateBatch(launch), /launches has no field backSpinRpm/);
  }
  const refusals = [
    [() => golf.Role.FOLLIAGE, /Role has no member FOLLIAGE; expected one of .*FOLIAGE/],
    [() => golf.Role.foliage, /Role has no member foliage/],
    [() => golf.ClubPreset.iron7, /ClubPreset has no member iron7/],
    [() => world.simulateBatch(drive, { error: "mark" }), /options has no field error/],
    [() => world.simulateBatch(drive, { errors: "ignore" }), /options.errors is "ignore"/],
    [() => world.simulateBatch(drive, "mark"), /options is "mark"/],
    [() => world.probe([0, 0, 9]), /is \[object Array\]/],
    [
      () =>
        world.probe(
          new (class {
            x = 0;
            Y = 9;
          })(),
        ),
      /has no field Y/,
    ],
  ];
  for (const [action, message] of refusals) assert.throws(action, { name: "TypeError", message });

  assert.deepEqual(world.simulate(new Launch()), world.simulate({ ballSpeedMph: 151 }));
  const engineVector = Object.assign(Object.create({ isVector3: true }), { x: 1, y: 2, z: 9 });
  assert.deepEqual(world.probe(engineVector), world.probe({ x: 1, y: 2, z: 9 }));
  assert.deepEqual(JSON.parse(JSON.stringify(await golf.Role)), { ...golf.Role });
  assert.equal("FOLLIAGE" in golf.Role, false);
});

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
