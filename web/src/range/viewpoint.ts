import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { byId } from "../page";
import { framing, glide, type Margins } from "../stage";
import { vector } from "../vector";

const VIEWS: Record<string, THREE.Vector3> = {
  behind: vector(-0.56, 1, -0.27),
  side: vector(-1, 0.2, -0.42),
  above: vector(0, 0.25, -1),
};
/** The sine of the least angle at which a framed view looks down, so that it turns about a point near the shot. */
const LEAST_DIP = 0.2;

/** The range's camera. It frames the shot until the visitor moves it, and the next shot from where they left it. */
export class Viewpoint {
  readonly camera = new THREE.PerspectiveCamera(42, 1, 2, 70_000);
  readonly controls;
  /** The way that it looks while it frames the shot. */
  private direction?: THREE.Vector3 = VIEWS.behind;
  private wasMoved = false;

  constructor(canvas: HTMLCanvasElement) {
    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      minPolarAngle: 0.05,
      maxPolarAngle: 1.55,
      maxDistance: 9000,
      minDistance: 10,
      screenSpacePanning: false,
    });
    this.controls.listenToKeyEvents(canvas);
    // Not at "start", which a mere tap sends too.
    this.controls.addEventListener("change", () => {
      this.wasMoved = true;
      this.choose("");
    });
    for (const button of byId("cameras").querySelectorAll("button")) {
      button.addEventListener("click", () => this.choose(button.value));
    }
  }

  reframe(): void {
    if (this.direction) return;
    this.direction = this.camera.getWorldDirection(new THREE.Vector3());
    this.direction.z = Math.min(this.direction.z, -LEAST_DIP);
  }

  /** Moves toward a view of all of `points`, and says whether the camera has moved since the last call. */
  update(points: THREE.Vector3[], margins: Margins, seconds: number): boolean {
    const { camera, controls, direction } = this;
    const moves = [this.wasMoved];
    this.wasMoved = false;
    if (direction) {
      const position = framing(camera, direction, points, margins);
      const target = position.clone().addScaledVector(direction, -position.z / direction.z);
      moves.push(glide(camera.position, position, seconds, 5), glide(controls.target, target, seconds, 5));
      camera.lookAt(controls.target);
    }
    return moves.includes(true);
  }

  /** `view` is a key of VIEWS, or "" for the visitor's own. */
  private choose(view: string): void {
    this.direction = VIEWS[view];
    for (const button of byId("cameras").querySelectorAll("button")) button.ariaPressed = `${button.value === view}`;
  }
}
