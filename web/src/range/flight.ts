import type { Trace } from "golf-physics";
import * as THREE from "three";
import { paint, Tracer } from "../stage";

/** Seconds between a tracer's points. */
export const INTERVAL = 0.02;

/** One shot: its tracer, the tracer's shadow, and the ball. It shows through the trees, which are not in play. */
export class Flight extends THREE.Group {
  private readonly tracer;
  private readonly shadow = new Tracer({ color: 0x06200a, linewidth: 2, transparent: true, opacity: 0.16 });
  private readonly ball;
  private path: Float32Array = new Float32Array(3);

  constructor(color: number, linewidth: number) {
    super();
    const map = paint(32, 32, (pen) => {
      pen.arc(16, 16, 12, 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: "#fff", strokeStyle: `#${color.toString(16)}`, lineWidth: 6 });
      pen.fill();
      pen.stroke();
    });
    this.tracer = new Tracer({ color, linewidth, transparent: true, depthTest: false });
    this.ball = new THREE.Sprite(
      new THREE.SpriteMaterial({ map, sizeAttenuation: false, depthTest: false, fog: false }),
    );
    this.ball.scale.setScalar(0.003 * linewidth);
    this.shadow.scale.z = 1e-3;
    this.shadow.material.depthWrite = false;
    // The wider tracer lies over the narrower, and the balls over both.
    [this.tracer.renderOrder, this.ball.renderOrder] = [linewidth, 10 + linewidth];
    this.add(this.shadow, this.tracer, this.ball);
  }

  get seconds(): number {
    return INTERVAL * this.points;
  }

  get end(): THREE.Vector3 {
    return this.pointAt(this.points - 1);
  }

  /** Enough of its points to frame it by. */
  get extent(): THREE.Vector3[] {
    if (!this.visible) return [];
    return Array.from({ length: 41 }, (_, part) => this.pointAt(Math.floor(((this.points - 1) * part) / 40)));
  }

  setTrace({ position }: Trace): void {
    this.path = position;
    for (const line of [this.tracer, this.shadow]) line.setPath(position);
  }

  showUntil(seconds: number): void {
    const point = Math.min(Math.floor(seconds / INTERVAL), this.points - 1);
    for (const line of [this.tracer, this.shadow]) line.showUpTo(point);
    this.ball.position.copy(this.pointAt(point));
  }

  private get points(): number {
    return this.path.length / 3;
  }

  private pointAt(index: number): THREE.Vector3 {
    return new THREE.Vector3().fromArray(this.path, 3 * index);
  }
}
