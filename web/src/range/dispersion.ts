// Ten thousand tries at one shot.
import type { Golf, GroundSurface, LaunchData } from "golf-physics";
import { seededRandom } from "../random";
import type { Weather } from "./panel";

export const TRIES = 10_000;

export interface Tries {
  launch: LaunchData;
  weather: Weather;
  ground: GroundSurface;
  spread: number;
}

export interface Landings {
  /** x, y and z of each in turn. */
  positions: Float32Array;
  milliseconds: number;
}

/** Standard deviations of a launch. They are for show, and not measured. */
const deviations = (launch: LaunchData) => ({
  ballSpeedMph: 0.018 * launch.ballSpeedMph,
  launchAngleDeg: 1.1,
  directionDeg: 1.4,
  backspinRpm: 0.09 * launch.backspinRpm,
  sidespinRpm: 1.3 * launch.ballSpeedMph,
});

export function dispersion(golf: Golf): (tries: Tries) => Landings {
  const world = new golf.World();
  const random = seededRandom(1);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  // Drawn once for each field, so that the dots move with a slider instead of flickering.
  const noise: Record<string, Float32Array> = {};

  return ({ launch, weather, ground, spread }) => {
    world.setAtmosphere(weather);
    world.setGround(ground);
    const columns = Object.entries(deviations(launch)).map(([field, deviation]) => {
      const mean = launch[field as keyof LaunchData];
      noise[field] ??= Float32Array.from({ length: TRIES }, normal);
      return [field, noise[field].map((error) => mean + error * deviation * spread)] as const;
    });
    const start = performance.now();
    // Near the library's limits some tries fall outside them. They stay on the tee.
    const { landPosition } = world.simulateBatch(Object.fromEntries(columns), { errors: "mark" });
    return { positions: landPosition, milliseconds: performance.now() - start };
  };
}
