import { Vector3 } from "three";

/** In the library's own axes and units: feet, x right, y downrange, z up. */
export const vector = (x: number, y: number, z: number) => new Vector3(x, y, z);
