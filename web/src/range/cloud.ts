import type { World } from "golf-physics";
import * as THREE from "three";
import { seededRandom } from "../stage";
import type { Launch } from "./panel";

export const CLOUD_SHOTS = 10_000;

/** Standard deviations of a launch. They are for show, and not measured. */
function deviations(launch: Launch): Launch {
  return {
    ballSpeedMph: 0.018 * launch.ballSpeedMph,
    launchAngleDeg: 1.1,
    directionDeg: 1.4,
    backspinRpm: 0.09 * launch.backspinRpm,
    sidespinRpm: 1.3 * launch.ballSpeedMph,
  };
}

/** Where ten thousand tries at one shot land. */
export class Cloud extends THREE.Points<THREE.BufferGeometry, THREE.PointsMaterial> {
  /** Drawn once for each field, so that the dots move with a slider instead of flickering. */
  private readonly noise = new Map<string, Float32Array>();
  private readonly random = seededRandom(1);
  private readonly landings = new THREE.BufferAttribute(new Float32Array(3 * CLOUD_SHOTS), 3);

  constructor() {
    const style = {
      size: 1.5,
      sizeAttenuation: false,
      opacity: 0.28,
      transparent: true,
      depthWrite: false,
      fog: false,
    };
    super(new THREE.BufferGeometry(), new THREE.PointsMaterial(style));
    this.geometry.setAttribute("position", this.landings);
    this.frustumCulled = false;
  }

  /** Plays them all, and gives the milliseconds that the batch took. */
  play(world: World, launch: Launch, spread: number): number {
    const normal = () => Math.sqrt(-2 * Math.log(1 - this.random())) * Math.cos(2 * Math.PI * this.random());
    const columns = Object.entries(deviations(launch)).map(([field, deviation]) => {
      const noise = this.noise.get(field) ?? Float32Array.from({ length: CLOUD_SHOTS }, normal);
      this.noise.set(field, noise);
      const mean = launch[field as keyof Launch];
      return [field, noise.map((error) => mean + error * deviation * spread)] as const;
    });
    const start = performance.now();
    // Near the edge of a range some tries fall outside it. They stay on the tee.
    const { landPosition } = world.simulateBatch(Object.fromEntries(columns), { errors: "mark" });
    const milliseconds = performance.now() - start;
    this.landings.set(landPosition).needsUpdate = true;
    return milliseconds;
  }
}
