// A host's own models, written in JavaScript.
import assert from "node:assert/strict";
import { test } from "node:test";
import { columnsOf, drive, golf, launches, libgolf } from "./worlds.js";

const { Physics, Status } = golf;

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
