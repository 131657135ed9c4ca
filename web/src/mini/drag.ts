import * as THREE from "three";

export interface Pull {
  /** The way that the ball should go: from downrange, positive to the right. */
  directionDeg: number;
  /** 0 to 1. */
  strength: number;
}

/** A pull shorter than this many pixels is a tap, or a change of mind. */
const DEAD_ZONE = 10;

/** Turns a drag with a mouse, a pen or one finger into a pull, as on a catapult. */
export function watchDrags(
  canvas: HTMLCanvasElement,
  camera: THREE.Camera,
  listener: { canStart(): boolean; pull(pull: Pull): void; letGo(): void },
): void {
  let start: PointerEvent | undefined;

  const pullOf = (from: PointerEvent, to: PointerEvent): Pull | undefined => {
    const [right, up] = [from.clientX - to.clientX, to.clientY - from.clientY];
    const pixels = Math.hypot(right, up) - DEAD_ZONE;
    if (pixels <= 0) return undefined;
    const forward = camera.getWorldDirection(new THREE.Vector3());
    // The ground is foreshortened up the screen.
    const bearing = Math.atan2(forward.x, forward.y) + Math.atan2(right, up / -forward.z);
    const fullPull = 0.35 * Math.min(canvas.clientWidth, canvas.clientHeight);
    const directionDeg = THREE.MathUtils.radToDeg(bearing);
    return { directionDeg, strength: Math.min(pixels / fullPull, 1) };
  };

  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !listener.canStart()) return;
    start = event;
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", (event) => {
    const pull = start?.pointerId === event.pointerId && pullOf(start, event);
    if (pull) listener.pull(pull);
  });
  canvas.addEventListener("pointerup", (event) => {
    if (start?.pointerId !== event.pointerId) return;
    const pull = pullOf(start, event);
    start = undefined;
    if (!pull) return;
    listener.pull(pull);
    listener.letGo();
  });
  canvas.addEventListener("pointercancel", () => (start = undefined));
}
