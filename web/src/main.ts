import { WebGLRenderer } from "three";
import { loadLibrary } from "./library";
import { MiniGolf } from "./mini/game";
import { byId } from "./page";
import { Range } from "./range/range";
import type { Mode } from "./stage";

const canvas = byId<HTMLCanvasElement>("view");
const notice = byId("notice");

function fail(message: string): void {
  Object.assign(notice, { textContent: message, hidden: false });
  document.body.classList.add("failed");
}

function run(renderer: WebGLRenderer, modes: Record<string, Mode>): void {
  let mode = modes.range;
  let [mustDraw, before] = [true, performance.now()];

  const fit = () => {
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
    for (const { camera } of Object.values(modes)) {
      camera.aspect = canvas.clientWidth / Math.max(canvas.clientHeight, 1);
      camera.updateProjectionMatrix();
    }
    mustDraw = true;
  };
  const followAddress = () => {
    const name = location.hash === "#mini-golf" ? "mini-golf" : "range";
    document.body.dataset.mode = name;
    for (const link of document.querySelectorAll("nav a")) {
      link.ariaCurrent = link.getAttribute("href") === `#${name}` ? "page" : null;
    }
    mode.active = false;
    mode = modes[name];
    mode.active = true;
    fit();
  };
  new ResizeObserver(fit).observe(canvas);
  addEventListener("hashchange", followAddress);
  followAddress();

  canvas.addEventListener("webglcontextlost", () => {
    Object.assign(notice, {
      textContent: "The browser has paused WebGL. Reload if it does not return.",
      hidden: false,
    });
  });
  canvas.addEventListener("webglcontextrestored", () => (notice.hidden = mustDraw = true));
  renderer.shadowMap.enabled = true;
  renderer.setAnimationLoop(() => {
    const now = performance.now();
    // A hidden tab gets no frames, and should not jump ahead on its return.
    const seconds = Math.min((now - before) / 1000, 1);
    if (mode.update(seconds) || mustDraw) renderer.render(mode.scene, mode.camera);
    [mustDraw, before] = [false, now];
  });
  notice.hidden = true;
}

async function main(): Promise<void> {
  let renderer;
  try {
    renderer = new WebGLRenderer({ canvas, antialias: true });
  } catch {
    return fail("The viewer needs WebGL 2, which this browser lacks or has turned off. Try another browser.");
  }
  const golf = await loadLibrary();
  run(renderer, { range: new Range(golf, canvas), "mini-golf": new MiniGolf(golf, canvas) });
}

main().catch((error: unknown) => fail(`The viewer could not start. ${String(error)}`));
