import type { Input, LaunchData, Vec3 } from "golf-physics";
import { MathUtils } from "three";

export interface Stroke {
  /** From downrange, positive to the right. */
  directionDeg: number;
  speedMph: number;
}

/** As the boxes show a stroke, and so as it is played. */
export const STROKE_DECIMALS = 2;

export const wrapDeg = (degrees: number) => MathUtils.euclideanModulo(degrees + 180, 360) - 180;

export function launchOf({ directionDeg, speedMph }: Stroke, lie: Vec3): Input<LaunchData> {
  return { ballSpeedMph: speedMph, directionDeg, startX: lie.x, startY: lie.y, startZ: lie.z };
}
