import type * as THREE from "three";
import { byId, make } from "../page";

const overlap = (one: DOMRect, other: DOMRect) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** Text at places in the scene. It is the page's own text, so it is as legible in a small view as in a large one. */
export class Signs {
  private readonly layer = byId("signs");
  private signs: [HTMLElement, THREE.Vector3][] = [];

  add(text: string, place: THREE.Vector3): void {
    this.signs.push([this.layer.appendChild(make("span", {}, text)), place]);
  }

  clear(): void {
    this.layer.replaceChildren();
    this.signs = [];
  }

  /** Hides each sign that would be cut off, or would overlap an earlier one or one of `covers`. */
  follow(camera: THREE.Camera, covers: Element[]): void {
    camera.updateMatrixWorld();
    for (const [sign, place] of this.signs) {
      const { x, y, z } = place.clone().project(camera);
      const isAhead = Math.abs(z) < 1;
      Object.assign(sign.style, { left: isAhead ? `${50 + 50 * x}%` : "-100%", top: `${50 - 50 * y}%` });
    }
    const view = this.layer.getBoundingClientRect();
    const taken = covers.map((cover) => cover.getBoundingClientRect());
    for (const [sign] of this.signs) {
      const box = sign.getBoundingClientRect();
      const isWhole = box.left > view.left && box.right < view.right && box.top > view.top && box.bottom < view.bottom;
      const fits = isWhole && !taken.some((other) => overlap(box, other));
      sign.style.visibility = fits ? "" : "hidden";
      if (fits) taken.push(box);
    }
  }
}
