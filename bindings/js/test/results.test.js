// Each call gives what C gives.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  columnsOf,
  course,
  CUP,
  DOOR,
  drive,
  EXIT,
  golf,
  launches,
  libgolf,
  painted,
  partyHole,
  PORTAL,
  reference,
  wet,
  windy,
} from "./worlds.js";

const { Status } = golf;

const flat = (value) => (typeof value === "object" ? Object.values(value).flatMap(flat) : [Number(value)]);

function rowsOf(columns, count) {
  const row = (index) => (column) => [
    ...column.subarray(...[index, index + 1].map((at) => (at * column.length) / count)),
  ];
  return Array.from({ length: count }, (_, index) => Object.values(columns).flatMap(row(index))).flat();
}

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
