// The wind, in words and in the scene.
import * as THREE from "three";
import { round } from "../numbers";
import { toShown, type Unit } from "../units";
import { vector } from "../vector";

export interface Wind {
  mph: number;
  /** Where it comes from: 0 is straight ahead, and 90 is the right. */
  fromDeg: number;
}

const QUARTERS = [
  "ahead",
  "ahead, right",
  "the right",
  "behind, right",
  "behind",
  "behind, left",
  "the left",
  "ahead, left",
];

export const quarterOf = (fromDeg: number) => QUARTERS.at(Math.round(fromDeg / 45) % QUARTERS.length) as string;

/** Such as "Headwind 8.7 mph · across 5 mph from the left". */
export function windWords({ mph, fromDeg }: Wind, unit: Unit): string {
  const from = THREE.MathUtils.degToRad(fromDeg);
  const [head, right] = [Math.cos(from), Math.sin(from)].map((share) => round(toShown(mph * share, unit), 1));
  const speed = (part: number) => `${Math.abs(part)}\u00a0${unit.symbol}`;
  const parts = [
    head && `${head > 0 ? "headwind" : "tailwind"} ${speed(head)}`,
    right && `across ${speed(right)} from the ${right > 0 ? "right" : "left"}`,
  ];
  return parts
    .filter(Boolean)
    .join(" · ")
    .replace(/^./, (first) => first.toUpperCase());
}

/** An arrow on the ground beside the shot. It points downwind, and grows with the wind. */
export class WindArrow extends THREE.Mesh {
  constructor() {
    const half = [
      [0.06, -0.5],
      [0.06, 0.1],
      [0.24, 0.1],
    ];
    const outline = [...half, [0, 0.5], ...half.map(([x, y]) => [-x, y]).reverse()];
    super(
      new THREE.ShapeGeometry(new THREE.Shape(outline.map(([x, y]) => new THREE.Vector2(x, y)))),
      new THREE.MeshBasicMaterial({ color: 0x5fe0ff, depthTest: false, transparent: true, fog: false }),
    );
  }

  /** `end` is where the shot ends. The arrow is sized to it, since the camera is too. */
  show({ mph, fromDeg }: Wind, end: THREE.Vector3): void {
    const reach = 6 + end.length();
    this.visible = mph > 0;
    this.position.set(Math.max(end.x, 0) / 3 + 0.1 * reach, 0.25 * end.y, 0);
    this.rotation.z = Math.PI - THREE.MathUtils.degToRad(fromDeg);
    this.scale.setScalar(reach * THREE.MathUtils.lerp(0.1, 0.18, Math.min(mph / 30, 1)));
  }

  /** Points that hold it between them. */
  get extent(): THREE.Vector3[] {
    if (!this.visible) return [];
    this.updateMatrix();
    const corners = [vector(0, 0.5, 0), vector(0, -0.5, 0), vector(0.24, 0.1, 0), vector(-0.24, 0.1, 0)];
    return corners.map((corner) => corner.applyMatrix4(this.matrix));
  }
}
