import * as THREE from "three";
import { vector } from "../vector";

export interface Pull {
  /** The way that the ball should go: from downrange, positive to the right. */
  directionDeg: number;
  /** 0 to 1. */
  strength: number;
}

export interface DragListener {
  /** Says whether a drag may begin. */
  start(): boolean;
  pull(pull: Pull): void;
  letGo(): void;
  /** The drag was a tap, a pinch, or a change of mind. */
  cancel(): void;
}

/** A pull shorter than this many pixels is a tap, or a change of mind. */
const DEAD_ZONE = 10;
const CARPET = new THREE.Plane(vector(0, 0, 1));

/** Turns a drag with a mouse, a pen or one finger into a pull, as on a catapult. */
export function watchDrags(canvas: HTMLCanvasElement, camera: THREE.Camera, listener: DragListener): void {
  let start: PointerEvent | undefined;

  const onCarpet = (clientX: number, clientY: number) => {
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const sight = new THREE.Raycaster();
    sight.setFromCamera(
      new THREE.Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      camera,
    );
    return sight.ray.intersectPlane(CARPET, new THREE.Vector3()) ?? new THREE.Vector3();
  };
  const pullOf = (from: PointerEvent, to: PointerEvent): Pull | undefined => {
    const [right, down] = [to.clientX - from.clientX, to.clientY - from.clientY];
    const pixels = Math.hypot(right, down);
    if (pixels <= DEAD_ZONE) return undefined;
    // The line on the carpet that lies under the drag. Its first pixel gives it, and is never above the horizon.
    const back = onCarpet(from.clientX + right / pixels, from.clientY + down / pixels);
    const { x, y } = onCarpet(from.clientX, from.clientY).sub(back);
    const fullPull = 0.35 * Math.min(canvas.clientWidth, canvas.clientHeight);
    const directionDeg = THREE.MathUtils.radToDeg(Math.atan2(x, y));
    return { directionDeg, strength: Math.min((pixels - DEAD_ZONE) / fullPull, 1) };
  };
  const cancel = () => {
    if (start) listener.cancel();
    start = undefined;
  };

  // A second finger makes a pinch, wherever it lands.
  addEventListener("pointerdown", cancel, { capture: true });
  canvas.addEventListener("pointercancel", cancel);
  canvas.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || event.button !== 0 || !listener.start()) return;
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
    if (!pull) return cancel();
    start = undefined;
    listener.pull(pull);
    listener.letGo();
  });
}
