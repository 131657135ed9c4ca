// What both modes share. Scenes use the library's own axes and units: feet, x right, y downrange, z up.
import * as THREE from "three";
import { Line2 } from "three/addons/lines/Line2.js";
import { LineGeometry } from "three/addons/lines/LineGeometry.js";
import { LineMaterial, type LineMaterialParameters } from "three/addons/lines/LineMaterial.js";
import { prefersStillness } from "./page";
import { seededRandom } from "./random";
import { vector } from "./vector";

THREE.Object3D.DEFAULT_UP.set(0, 0, 1);

export interface Mode {
  readonly scene: THREE.Scene;
  readonly camera: THREE.PerspectiveCamera;
  /** Whether it is the one on show, and so takes input. */
  active: boolean;
  /** Moves on by a frame, and says whether there is anything new to draw. */
  update(seconds: number): boolean;
}

export function paint(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): THREE.Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(canvas.getContext("2d") as CanvasRenderingContext2D);
  return Object.assign(new THREE.CanvasTexture(canvas), { colorSpace: THREE.SRGBColorSpace, anisotropy: 4 });
}

/** A line that is as many pixels wide at any distance. */
export class Tracer extends Line2 {
  constructor(style: LineMaterialParameters) {
    super(new LineGeometry().setPositions([0, 0, 0, 0, 0, 0]), new LineMaterial(style));
    this.frustumCulled = false;
  }

  /** x, y and z of each point in turn. */
  setPath(positions: Float32Array): void {
    this.geometry.dispose();
    this.geometry = new LineGeometry().setPositions(positions.length < 6 ? [...positions, ...positions] : positions);
    if (this.material.dashed) this.computeLineDistances();
  }

  showUpTo(point: number): void {
    this.geometry.instanceCount = Math.min(point, this.geometry.attributes.instanceStart.count);
  }
}

/** The part of the view to fill, from -1 to 1. The rest is under the figures. */
export interface Margins {
  side: number;
  top: number;
  bottom: number;
}

/** The nearest place from which a camera that looks along `direction` has all of `points` in view. */
export function framing(
  camera: THREE.PerspectiveCamera,
  direction: THREE.Vector3,
  points: THREE.Vector3[],
  margins: Margins,
): THREE.Vector3 {
  const forward = direction.clone().normalize();
  const right = forward.clone().cross(camera.up).normalize();
  const up = right.clone().cross(forward);
  const slope = Math.tan(THREE.MathUtils.degToRad(camera.fov / 2));
  // Each edge of the view is a plane, pushed in until it touches a point. Opposite planes meet where the camera can be.
  const meet = (axis: THREE.Vector3, high: number, low: number) => {
    const upper = Math.max(...points.map((point) => point.dot(axis) - high * point.dot(forward)));
    const lower = Math.min(...points.map((point) => point.dot(axis) - low * point.dot(forward)));
    return { depth: (lower - upper) / (high - low), at: (depth: number) => (upper + lower + (high + low) * depth) / 2 };
  };
  const across = meet(right, slope * camera.aspect * margins.side, -slope * camera.aspect * margins.side);
  const upright = meet(up, slope * margins.top, -slope * margins.bottom);
  const depth = Math.min(across.depth, upright.depth);
  return forward.multiplyScalar(depth).addScaledVector(right, across.at(depth)).addScaledVector(up, upright.at(depth));
}

/** Eases `value` toward `goal`, and says whether it moved. */
export function glide(value: THREE.Vector3, goal: THREE.Vector3, seconds: number, rate: number): boolean {
  if (value.equals(goal)) return false;
  const arrived = prefersStillness() || value.distanceTo(goal) < 1e-4 * (1 + goal.length());
  if (arrived) value.copy(goal);
  else value.lerp(goal, 1 - Math.exp(-rate * seconds));
  return true;
}

/** Low-poly firs, each at x and y with a height. */
export function trees(places: [x: number, y: number, height: number][], base: number): THREE.Group {
  const random = seededRandom(7);
  const shades = places.map(() => new THREE.Color().setHSL(0.3 + 0.1 * random(), 0.55, 0.1 + 0.09 * random()));
  const tiers = [
    [0.3, 0.5, 0.37],
    [0.23, 0.42, 0.6],
    [0.15, 0.34, 0.83],
  ].map(([radius, height, centre]) => new THREE.ConeGeometry(radius, height, 7).translate(0, centre, 0));
  const trunk = new THREE.CylinderGeometry(0.035, 0.04, 0.2, 5).translate(0, 0.1, 0);
  const parts = [...tiers, trunk].map((part) => {
    const material = new THREE.MeshLambertMaterial({ flatShading: true, color: part === trunk ? 0x5a4030 : 0xffffff });
    const mesh = new THREE.InstancedMesh(part.rotateX(Math.PI / 2), material, places.length);
    places.forEach(([x, y, height], index) => {
      const turned = new THREE.Matrix4().makeRotationZ(index).scale(vector(height, height, height));
      mesh.setMatrixAt(index, turned.setPosition(x, y, base));
      if (part !== trunk) mesh.setColorAt(index, shades[index]);
    });
    return Object.assign(mesh, { castShadow: true });
  });
  return new THREE.Group().add(...parts);
}
