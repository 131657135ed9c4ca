import * as THREE from "three";
import { framing, glide } from "../stage";
import { vector } from "../vector";
import { CUP } from "./hole";

const LOOKING = vector(0.85, 1, -1.25);
/** The pixels at the foot of the view that a message of two lines takes. */
const MESSAGE_HEIGHT = 56;

const around = (centre: THREE.Vector3, reach: number) =>
  Array.from({ length: 8 }, (_, eighth) =>
    vector(reach, 0, 0)
      .applyAxisAngle(vector(0, 0, 1), (eighth * Math.PI) / 4)
      .add(centre),
  );

/** Keeps the ball and what is left of the hole in view, so it closes in as the ball nears the cup. */
export class FollowingCamera extends THREE.PerspectiveCamera {
  constructor() {
    super(30, 1, 1, 300);
  }

  follow(ball: THREE.Vector3, viewHeight: number, seconds: number): void {
    const bend = ball.x < 4 ? [vector(0.4, 12, 0)] : [];
    const points = [...around(ball, 1.6), ...around(CUP, 2.4), CUP.clone().setZ(2.4), ...bend];
    const bottom = THREE.MathUtils.clamp(1 - (2 * MESSAGE_HEIGHT) / viewHeight, 0.2, 0.8);
    glide(this.position, framing(this, LOOKING, points, { side: 0.92, top: 0.9, bottom }), seconds, 2);
    this.lookAt(this.position.clone().add(LOOKING));
  }
}
