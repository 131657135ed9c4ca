// The shots and worlds of bindings/tests/reference.c, and what C gives for them. bindings/tests/run copies the tests
// beside an installed package, with reference.txt.
import { readFileSync } from "node:fs";
import { load } from "golf-physics";

export const golf = await load();
const lines = readFileSync("reference.txt", "utf8").trim().split("\n");
export const reference = Object.fromEntries(
  lines.map((line) => line.split(" ")).map(([name, ...v]) => [name, v.map(Number)]),
);
const FIELDS = Object.keys(golf.strike(...Object.values(golf.clubPreset(0))));
export const launches = Array.from({ length: reference.launches.length / 8 }, (_, row) =>
  Object.fromEntries(FIELDS.map((field, index) => [field, reference.launches[8 * row + index]])),
);
export const drive = { ballSpeedMph: 151, launchAngleDeg: 12.5, backspinRpm: 3100 };

export const columnsOf = (rows) =>
  Object.fromEntries(FIELDS.map((name) => [name, Float32Array.from(rows, (row) => row[name])]));

export function windy() {
  const world = new golf.World();
  world.setAtmosphere({ temp: 70, elevation: 500, vWind: 12, phiWind: 135, relHumidity: 40, pressure: 29.5 });
  world.setWindProfile({ shear: 0.14, gustMph: 3, seed: 7 });
  world.setClock(100.5);
  return world;
}

export function course() {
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

export function wet(world = new golf.World()) {
  world.setBounceModel((state, surface) =>
    golf.resolveBounce(golf.BounceLaw.TURF, state, { ...surface, restitution: surface.restitution / 2 }),
  );
  return world;
}

export function painted() {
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

export const libgolf = () => new golf.World(golf.Physics.LIBGOLF_4_6);

export const [DOOR, PORTAL, EXIT, CUP] = [1n, 2n, 3n, 4n].map((offset) => 2n ** 63n + offset);

export function partyHole() {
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
