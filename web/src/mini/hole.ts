// The hole's geometry, in feet. The same triangles are drawn and played on.
import type { Golf, Summary, World } from "golf-physics";
import * as THREE from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { vector } from "../vector";

export const TEE = vector(0, 0.6, 0);
export const CUP = vector(11.4, 13.05, 0);
/** The lawn. A ball that falls to it is out of bounds. */
export const LAWN_Z = -0.36;
export const CUP_RADIUS = 2.125 / 12;
export const STICK = { radius: 0.02, height: 2.2 };
export const MILL = { hub: vector(6.65, 12.9, 1.76), turnRate: 1.1 };
/** The seconds after which the four sails look the same again. */
export const SAIL_PERIOD = Math.PI / 2 / MILL.turnRate;
export const PUTT_MPH = { least: 0.1, most: 18 };

const LOOP = { y: 5.4, radius: 0.75, halfWidth: 0.25, shift: 0.62 };
const RAIL = { height: 0.26, width: 0.12 };
const DOOR = { halfWidth: 0.32, height: 0.5 };

type Outline = [x: number, y: number][];

function arc(x: number, y: number, radius: number, fromDeg: number, toDeg: number): Outline {
  const steps = Math.ceil(Math.abs(toDeg - fromDeg) / 5);
  return Array.from({ length: steps + 1 }, (_, step) => {
    const angle = THREE.MathUtils.degToRad(fromDeg + ((toDeg - fromDeg) * step) / steps);
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** The two carpets, clockwise. Only the loop joins them. */
const OUTLINES = ((): Outline[] => {
  const { y, radius, halfWidth, shift } = LOOP;
  const [left, right] = [shift - halfWidth, shift + halfWidth];
  const teeSide: Outline = [
    ...arc(0, 0.6, 1.3, 0, -180),
    [-1.3, 2],
    [-halfWidth, y - 1.1],
    [-halfWidth, y + radius],
    [halfWidth, y + radius],
    [halfWidth, y - 1.1],
    [1.3, 2],
  ];
  const cupSide: Outline = [
    [left, y - radius],
    ...arc(left + 4, 9, 4, 180, 90),
    [5.8, 14.1],
    ...arc(11, 12.9, 2.4, 150, -150),
    [5.8, 11.7],
    ...arc(left + 4, 9, 1.6, 105, 180),
    [right, y + 1.1],
    [right, y - radius],
  ];
  return [teeSide, cupSide];
})();

/** Joins each cross-section to the next. Each strip has its own vertices, so that it is shaded smoothly along only. */
function sweep(sections: THREE.Vector3[][]): THREE.BufferGeometry {
  const strips = sections[0].slice(1).map((_, side) => {
    const strip = new THREE.BufferGeometry().setFromPoints(
      sections.flatMap((section) => section.slice(side, side + 2)),
    );
    return strip.setIndex(sections.slice(1).flatMap((_, at) => [0, 1, 2, 2, 1, 3].map((corner) => 2 * at + corner)));
  });
  const geometry = mergeGeometries(strips);
  geometry.computeVertexNormals();
  return geometry;
}

function rail(outline: Outline): THREE.BufferGeometry {
  const corners = outline.map(([x, y]) => vector(x, y, 0));
  const sections = corners.map((corner, index) => {
    const outward = (from: THREE.Vector3, to: THREE.Vector3) => vector(from.y - to.y, to.x - from.x, 0).normalize();
    const before = outward(corners.at(index - 1) as THREE.Vector3, corner);
    const after = outward(corner, corners[(index + 1) % corners.length]);
    const mitre = before
      .clone()
      .add(after)
      .multiplyScalar(RAIL.width / (1 + before.dot(after)));
    const outer = corner.clone().add(mitre);
    return [corner, corner.clone().setZ(RAIL.height), outer.clone().setZ(RAIL.height), outer.setZ(LAWN_Z)];
  });
  return sweep([...sections, sections[0]]);
}

/** A channel that goes once round, and moves sideways only while it is above the rails. */
function loop(): THREE.BufferGeometry {
  const [steps, { y, radius, halfWidth, shift }] = [72, LOOP];
  const sections = Array.from({ length: steps + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / steps;
    const x = shift * THREE.MathUtils.smoothstep(angle, 0.7, 2 * Math.PI - 0.7);
    const at = (side: number, reach: number) =>
      vector(x + side * halfWidth, y + reach * Math.sin(angle), radius - reach * Math.cos(angle));
    return [at(-1, radius - 0.16), at(-1, radius), at(1, radius), at(1, radius - 0.16)];
  });
  return sweep(sections);
}

export function carpet(withCup: boolean): THREE.BufferGeometry {
  const shapes = OUTLINES.map((outline) => new THREE.Shape(outline.map(([x, y]) => new THREE.Vector2(x, y))));
  if (withCup) shapes[1].holes.push(new THREE.Path().absarc(CUP.x, CUP.y, CUP_RADIUS, 0, 2 * Math.PI));
  return new THREE.ShapeGeometry(shapes, 16);
}

function block(size: [number, number, number], x: number, y: number, z: number): THREE.BufferGeometry {
  return new THREE.BoxGeometry(...size).translate(x, y, z);
}

/** The mill's ground floor spans the lane, but for its door. */
function millBase(): THREE.BufferGeometry {
  const [x, y, wing] = [MILL.hub.x + 0.85, MILL.hub.y, 1.32 - DOOR.halfWidth];
  const wings = [-1, 1].map((side) =>
    block([1.4, wing, DOOR.height], x, y + side * (DOOR.halfWidth + wing / 2), DOOR.height / 2),
  );
  return mergeGeometries([...wings, block([1.4, 2.64, 0.14], x, y, DOOR.height + 0.07)]);
}

/** About the hub. They sweep the door. */
function sails(): THREE.BufferGeometry {
  const arms = [0, 1, 2, 3].map((quarter) =>
    mergeGeometries([block([0.04, 0.42, 1.25], 0, 0, 1.075), block([0.07, 0.07, 1.7], 0, 0, 0.85)]).rotateX(
      (quarter * Math.PI) / 2,
    ),
  );
  return mergeGeometries(arms);
}

export const PARTS = { rails: mergeGeometries(OUTLINES.map(rail)), loop: loop(), millBase: millBase(), sails: sails() };

export function buildWorld(golf: Golf): World {
  const [CARPET, METAL, WOOD] = [1, 2, 3];
  const world = new golf.World();
  const green = golf.surfacePreset(golf.SurfacePreset.GREEN);
  const hard = golf.surfacePreset(golf.SurfacePreset.PATH);
  world.setMaterial(CARPET, golf.surfaceSetStimp(green, 12));
  world.setMaterial(METAL, { ...hard, restitution: 0.4, frictionDynamic: 0.02 });
  world.setMaterial(WOOD, { ...hard, restitution: 0.7, frictionStatic: 0.15, frictionDynamic: 0.02 });
  world.setNoTerrain(LAWN_Z - 0.1);

  const shapeOf = ({ attributes, index }: THREE.BufferGeometry) =>
    golf.Shape.mesh({ vertices: attributes.position.array, indices: index?.array ?? [], smoothAngleDeg: 12 });
  const wood = { role: golf.Role.OBSTACLE, material: WOOD };
  const objects = [
    { shape: shapeOf(carpet(false)), material: CARPET },
    { shape: shapeOf(PARTS.loop), material: METAL },
    { shape: shapeOf(PARTS.rails), ...wood },
    { shape: shapeOf(PARTS.millBase), ...wood },
    { shape: shapeOf(PARTS.sails), ...wood, position: MILL.hub, motion: { axis: { x: 1 }, turnRate: MILL.turnRate } },
  ];
  world.setObjects(objects);
  for (const { shape } of objects) shape.free();
  world.cutCup({ centre: CUP, stickRadius: STICK.radius, stickHeight: STICK.height });
  return world;
}

/** Whether a putt has stopped on the carpet, and not on top of a rail or the mill. */
export const isPlayable = (golf: Golf, { end, endPosition }: Summary) =>
  end === golf.End.REST && endPosition.z < RAIL.height / 2;
