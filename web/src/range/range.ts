import type { Golf, Trace, World } from "golf-physics";
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { byId, prefersStillness } from "../page";
import { framing, glide, type Mode, paint, Tracer, vector } from "../stage";
import { Cloud, CLOUD_SHOTS } from "./cloud";
import { Panel } from "./panel";
import { Scenery } from "./scenery";

/** Seconds between a tracer's points. */
const INTERVAL = 0.02;
const REPLAY_SPEED = 2.5;
const VIEWS: Record<string, THREE.Vector3> = {
  behind: vector(-0.56, 1, -0.27),
  side: vector(-1, 0.2, -0.42),
  above: vector(0, 0.25, -1),
};

/** One shot: its tracer, the tracer's shadow, and the ball. */
class Flight extends THREE.Group {
  private readonly tracer;
  private readonly shadow = new Tracer({ color: 0x06200a, linewidth: 2, transparent: true, opacity: 0.16 });
  private readonly ball;
  path: Float32Array = new Float32Array(3);

  constructor(color: number, linewidth: number) {
    super();
    const map = paint(32, 32, (pen) => {
      pen.arc(16, 16, 12, 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: "#fff", strokeStyle: `#${color.toString(16)}`, lineWidth: 6 });
      pen.fill();
      pen.stroke();
    });
    this.tracer = new Tracer({ color, linewidth, transparent: true });
    this.ball = new THREE.Sprite(
      new THREE.SpriteMaterial({ map, sizeAttenuation: false, depthTest: false, fog: false }),
    );
    this.ball.scale.setScalar(0.003 * linewidth);
    this.shadow.scale.z = 1e-3;
    this.shadow.material.depthWrite = false;
    [this.tracer.renderOrder, this.ball.renderOrder] = [1, 2];
    this.add(this.shadow, this.tracer, this.ball);
  }

  get points(): number {
    return this.path.length / 3;
  }

  setTrace({ position }: Trace): void {
    this.path = position;
    for (const line of [this.tracer, this.shadow]) line.setPath(position);
  }

  showUntil(seconds: number): void {
    const point = Math.min(Math.floor(seconds / INTERVAL), this.points - 1);
    for (const line of [this.tracer, this.shadow]) line.showUpTo(point);
    this.ball.position.fromArray(this.path, 3 * point);
  }
}

export class Range implements Mode {
  readonly scene = new Scenery();
  readonly camera = new THREE.PerspectiveCamera(42, 1, 2, 70_000);
  private readonly controls;
  private readonly panel;
  private readonly realistic: World;
  private readonly libgolf: World;
  private readonly ours = new Flight(0xffcf4a, 4.5);
  private readonly theirs = new Flight(0xff7ab8, 2.5);
  private readonly cloud = new Cloud();
  /** A key of VIEWS, or "" once the visitor has moved the camera. */
  private view = "behind";
  private isStale = true;
  private isFirstFrame = true;
  private wasMoved = false;
  private shotTime = prefersStillness() ? Infinity : 0;

  constructor(
    private readonly golf: Golf,
    canvas: HTMLCanvasElement,
  ) {
    this.realistic = new golf.World();
    this.libgolf = new golf.World(golf.Physics.LIBGOLF_4_6);
    this.panel = new Panel(golf, (replay) => {
      this.isStale = true;
      this.shotTime = replay && !prefersStillness() ? 0 : Infinity;
    });
    this.scene.add(this.cloud, this.theirs, this.ours);

    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      maxPolarAngle: 1.55,
      maxDistance: 9000,
      minDistance: 10,
      screenSpacePanning: false,
    });
    this.controls.listenToKeyEvents(canvas);
    this.controls.addEventListener("start", () => this.setView(""));
    this.controls.addEventListener("change", () => (this.wasMoved = true));
    canvas.addEventListener("keydown", ({ key }) => this.active && key.startsWith("Arrow") && this.setView(""));
    for (const button of byId("cameras").querySelectorAll("button")) {
      button.addEventListener("click", () => this.setView(button.value));
    }
  }

  get active(): boolean {
    return this.controls.enabled;
  }

  set active(active: boolean) {
    this.controls.enabled = active;
  }

  update(seconds: number): boolean {
    // At most once a frame, however fast a slider moves.
    const wasStale = this.isStale;
    if (wasStale) this.play();
    const isFlying = this.shotTime < INTERVAL * Math.max(this.ours.points, this.theirs.points);
    this.shotTime += REPLAY_SPEED * seconds;
    for (const flight of [this.ours, this.theirs]) flight.showUntil(this.shotTime);

    if (this.view) this.followShot(this.isFirstFrame ? Infinity : seconds);
    const changed = wasStale || isFlying || this.wasMoved;
    this.isStale = this.isFirstFrame = this.wasMoved = false;
    return changed;
  }

  private setView(view: string): void {
    this.view = view;
    for (const button of byId("cameras").querySelectorAll("button")) button.ariaPressed = `${button.value === view}`;
  }

  private play(): void {
    const { golf, panel, realistic, libgolf } = this;
    this.scene.showSurface(Object.entries(golf.SurfacePreset).find(([, value]) => value === panel.surface)?.[0] ?? "");
    this.scene.showDistances(panel.metric ? 1 / 0.3048 : 3);
    try {
      const { launch, spread } = panel;
      for (const world of [realistic, libgolf]) world.setAtmosphere(panel.weather);
      realistic.setGround(golf.surfacePreset(panel.surface));
      const ours = realistic.trace(launch, INTERVAL);
      const theirs = panel.shows("compare") ? libgolf.trace(launch, INTERVAL) : undefined;
      this.ours.setTrace(ours);
      if (theirs) this.theirs.setTrace(theirs);
      this.theirs.visible = theirs !== undefined;
      panel.showFigures(ours.summary, theirs?.summary);

      this.cloud.visible = panel.shows("cloud");
      byId("speed").style.visibility = this.cloud.visible ? "" : "hidden";
      if (this.cloud.visible) {
        const milliseconds = this.cloud.play(realistic, launch, spread).toFixed(0);
        byId("speed").textContent = `${CLOUD_SHOTS.toLocaleString("en")} shots in ${milliseconds} ms`;
      }
      panel.showError("");
    } catch (error) {
      if (!(error instanceof golf.GolfError || error instanceof RangeError)) throw error;
      panel.showError(error.message);
    }
  }

  private followShot(seconds: number): void {
    const points = [vector(0, 0, 0)];
    for (const flight of [this.ours, this.theirs].filter(({ visible }) => visible)) {
      const step = Math.ceil(flight.points / 40);
      for (let point = flight.points - 1; point > 0; point -= step) {
        points.push(new THREE.Vector3().fromArray(flight.path, 3 * point));
      }
    }
    // Room for the cloud.
    const end = new THREE.Vector3().fromArray(this.ours.path, this.ours.path.length - 3);
    const reach = 6 + 0.12 * end.length();
    points.push(...[-reach, reach].flatMap((by) => [vector(by, 0, 0).add(end), vector(0, by / 2, 0).add(end)]));

    const direction = VIEWS[this.view];
    const position = framing(this.camera, direction, points, { side: 0.88, top: 0.58, bottom: 0.8 });
    const target = position.clone().addScaledVector(direction, -position.z / direction.z);
    const moves = [glide(this.camera.position, position, seconds, 5), glide(this.controls.target, target, seconds, 5)];
    this.camera.lookAt(this.controls.target);
    this.wasMoved ||= moves.includes(true);
  }
}
