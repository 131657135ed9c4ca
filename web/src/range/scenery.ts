// The range itself. It is all for show: the ball plays on flat ground.
import * as THREE from "three";
import { seededRandom } from "../random";
import { paint, trees } from "../stage";
import { vector } from "../vector";
import { Signs } from "./signs";

const HORIZON = 0xf6d3a4;
const [HALF_WIDTH, LENGTH] = [210, 1350];
/** The fairway's colour for each surface's name. */
const TINTS: Record<string, number> = {
  FAIRWAY: 0x4f9a3c,
  FIRM_FAIRWAY: 0x84a043,
  GREEN: 0x4dae57,
  FIRM_GREEN: 0x6cae55,
  ROUGH: 0x3a7534,
  SAND: 0xcdb07a,
  PATH: 0x7d8082,
  MAT: 0x2f8a5c,
  FRINGE: 0x4ba348,
  FIRST_CUT: 0x448737,
  DEEP_ROUGH: 0x3f6428,
  PINE_STRAW: 0x96602f,
  WOOD: 0x8a6a45,
  CARPET: 0x3fa65a,
};
const [BAKED, SODDEN] = [new THREE.Color(0xb5a556), new THREE.Color(0x17503a)];

/** The layers of the ground are drawn in order, since at this distance the depth buffer cannot tell them apart. */
function flat(geometry: THREE.BufferGeometry, style: THREE.MeshBasicMaterialParameters, order: number) {
  const mesh = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ ...style, depthWrite: false }));
  return Object.assign(mesh, { renderOrder: order - 10 });
}

function sky(): THREE.Mesh {
  const map = paint(1, 512, (pen) => {
    const gradient = pen.createLinearGradient(0, 0, 0, 256);
    const stops = { 0: "#12305e", 0.6: "#2d62a0", 0.82: "#6ea3cc", 0.94: "#c9cdc4", 1: `#${HORIZON.toString(16)}` };
    for (const [at, colour] of Object.entries(stops)) gradient.addColorStop(Number(at), colour);
    pen.fillStyle = gradient;
    pen.fillRect(0, 0, 1, 512);
  });
  const dome = new THREE.SphereGeometry(30_000, 24, 32).rotateX(Math.PI / 2);
  return flat(dome, { map, side: THREE.BackSide, fog: false }, 0);
}

function hills(): THREE.Mesh[] {
  return [0x6f8f96, 0x4d7a66].map((color, ring) => {
    const geometry = new THREE.CylinderGeometry(7000 - 2200 * ring, 7000 - 2200 * ring, 1, 240, 1, true);
    const points = geometry.rotateX(Math.PI / 2).attributes.position;
    for (let index = 0; index < points.count; index++) {
      const angle = Math.atan2(points.getY(index), points.getX(index)) + 2 * ring;
      const ridge = 2.4 + Math.sin(7 * angle) + 0.6 * Math.sin(17 * angle + 1) + 0.25 * Math.sin(41 * angle);
      points.setZ(index, points.getZ(index) > 0 ? ridge * (130 - 85 * ring) : 0);
    }
    return flat(geometry, { color, side: THREE.BackSide }, 2 + ring);
  });
}

function woods(): THREE.Group {
  const random = seededRandom(3);
  const places = Array.from({ length: 520 }, (_, index): [number, number, number] => {
    const [along, out, height] = [random(), 40 + 260 * random() ** 2, 38 + 34 * random()];
    if (index % 5 === 0) return [(2 * along - 1) * (HALF_WIDTH + 250), LENGTH + out, height];
    return [(index % 2 ? 1 : -1) * (HALF_WIDTH + out), along * (LENGTH + 200) - 100, height];
  });
  return trees(places, 0);
}

export class Scenery extends THREE.Scene {
  readonly signs = new Signs();
  private readonly fairway;
  private readonly markers = new THREE.Group();
  private feetPerUnit = 0;

  constructor() {
    super();
    const stripes = paint(128, 128, (pen) => {
      pen.fillStyle = "#fff";
      pen.fillRect(0, 0, 128, 128);
      pen.fillStyle = "rgb(0 20 0 / 9%)";
      pen.fillRect(0, 0, 64, 128);
      pen.fillStyle = "rgb(0 20 0 / 4%)";
      pen.fillRect(0, 0, 128, 64);
    });
    stripes.wrapS = stripes.wrapT = THREE.RepeatWrapping;
    stripes.repeat.set(1 / 60, 1 / 150);
    const outline = new THREE.Shape()
      .absarc(0, 110, HALF_WIDTH, Math.PI, 0)
      .absarc(0, LENGTH - HALF_WIDTH, HALF_WIDTH, 0, Math.PI);
    this.fairway = flat(new THREE.ShapeGeometry(outline, 24), { map: stripes }, 4);

    const sun = new THREE.DirectionalLight(0xffe2b0, 3.2);
    sun.position.set(-2, -1, 1.2);
    this.fog = new THREE.Fog(HORIZON, 900, 13_000);
    this.add(sky(), flat(new THREE.CircleGeometry(28_000, 48), { color: 0x2f6532 }, 1), ...hills(), this.fairway);
    this.add(this.markers, woods(), sun, new THREE.HemisphereLight(0xcfe4ff, 0x2f6532, 1.8));
  }

  showSurface(name: string, moisture: number): void {
    const { color } = this.fairway.material;
    color.set(TINTS[name] ?? TINTS.FAIRWAY).lerp(moisture < 0 ? BAKED : SODDEN, 0.5 * Math.abs(moisture));
  }

  /** Draws an arc and its number at each 50 yards or metres. */
  showDistances(feetPerUnit: number): void {
    if (feetPerUnit === this.feetPerUnit) return;
    this.feetPerUnit = feetPerUnit;
    for (const old of this.markers.children.splice(0) as THREE.Mesh<THREE.BufferGeometry, THREE.MeshBasicMaterial>[]) {
      for (const resource of [old.geometry, old.material]) resource.dispose();
    }
    this.signs.clear();
    for (let distance = 50; distance <= 350; distance += 50) {
      const radius = distance * feetPerUnit;
      const half = Math.asin(Math.min((HALF_WIDTH - 25) / radius, 0.8));
      const arc = new THREE.RingGeometry(
        radius - 0.5 - radius / 900,
        radius + 0.5,
        48,
        1,
        Math.PI / 2 - half,
        2 * half,
      );
      this.signs.add(`${distance}`, vector(-Math.sin(0.85 * half), Math.cos(0.85 * half), 0).multiplyScalar(radius));
      this.markers.add(flat(arc, { transparent: true, opacity: 0.4 }, 5));
    }
  }
}
