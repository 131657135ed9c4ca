import * as THREE from "three";
import { Background } from "../background";
import { byId } from "../page";
import { type Landings, TRIES, type Tries } from "./dispersion";

/** Where ten thousand tries at one shot land. */
export class Cloud extends THREE.Points<THREE.BufferGeometry, THREE.PointsMaterial> {
  private readonly worker;
  private latest?: Tries;

  constructor(onChange: () => void) {
    const style = {
      size: 1.5,
      sizeAttenuation: false,
      opacity: 0.28,
      transparent: true,
      depthWrite: false,
      fog: false,
    };
    super(new THREE.BufferGeometry(), new THREE.PointsMaterial(style));
    const landings = new THREE.BufferAttribute(new Float32Array(3 * TRIES), 3);
    this.geometry.setAttribute("position", landings);
    this.frustumCulled = false;

    const start = () => new Worker(new URL("./dispersion.worker.ts", import.meta.url), { type: "module" });
    this.worker = new Background<Tries, Landings>(start, {
      answer: ({ positions, milliseconds }, tries) => {
        landings.set(positions).needsUpdate = true;
        if (tries === this.latest) byId("speed").textContent = `in ${milliseconds.toFixed(0)} ms`;
        onChange();
      },
      fail: () => {
        landings.set(new Float32Array(3 * TRIES)).needsUpdate = true;
        byId("speed").textContent = "did not load";
        onChange();
      },
    });
  }

  play(tries: Tries): void {
    byId("speed").textContent = "in … ms";
    this.worker.ask((this.latest = tries));
  }
}
