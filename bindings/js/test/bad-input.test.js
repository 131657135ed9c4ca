// Bad input gets an error that names the cause.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DOOR, drive, golf, libgolf, partyHole, PORTAL } from "./worlds.js";

const { Status } = golf;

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
