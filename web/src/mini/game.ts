import type { Golf, Input, LaunchData, Shot, Summary, World } from "golf-physics";
import * as THREE from "three";
import { byId } from "../page";
import { Slider } from "../slider";
import { framing, glide, type Mode, vector } from "../stage";
import { watchDrags } from "./drag";
import { buildWorld, CUP, MILL, TEE } from "./hole";
import { Scenery } from "./scenery";

const MOST_MPH = 18;
const LOOKING = vector(0.85, 1, -1.25);
/** The caddie tries the sails at this many points of their quarter turn. */
const HINT_MOMENTS = 3;
const SCORES = ["A hole in one!", "Holed in 2: a birdie!", "Holed in 3: par."];

const wrapDeg = (degrees: number) => THREE.MathUtils.euclideanModulo(degrees + 180, 360) - 180;

export class MiniGolf implements Mode {
  readonly scene = new Scenery();
  readonly camera = new THREE.PerspectiveCamera(30, 1, 1, 300);
  active = false;
  private readonly world: World;
  private readonly direction;
  private readonly speed;
  private readonly lie = TEE.clone();
  private shot?: Shot;
  private strokes = 0;
  private isHoled = false;
  /** The course's time, which turns the sails. It waits while a hint is shown, since the hint is for one moment. */
  private clock = 0;
  private isFirstFrame = true;

  constructor(
    private readonly golf: Golf,
    canvas: HTMLCanvasElement,
  ) {
    this.world = buildWorld(golf);
    const dropHint = () => (this.scene.hint.visible = false);
    const [aim, speed] = [
      { unit: "°", min: -180, max: 180 },
      { unit: "mph", min: 0.1, max: MOST_MPH },
    ];
    this.direction = new Slider(byId("stroke"), "aim", { label: "Aim", step: 0.1, ...aim }, dropHint);
    this.speed = new Slider(byId("stroke"), "pace", { label: "Speed", step: 0.1, ...speed }, dropHint);
    this.restart();

    watchDrags(canvas, this.camera, {
      canStart: () => this.active && this.canPutt,
      // Squared, for finer control of short putts.
      pull: ({ directionDeg, strength }) => this.setStroke(directionDeg, MOST_MPH * strength * (0.3 + 0.7 * strength)),
      letGo: () => this.putt(),
    });
    byId("mini-form").addEventListener("submit", (event) => (event.preventDefault(), this.putt()));
    byId("hint").addEventListener("click", () => this.askCaddie());
    byId("restart").addEventListener("click", () => this.restart());
    addEventListener("keydown", (event) => this.onKey(event));
  }

  update(seconds: number): boolean {
    const { scene, shot } = this;
    if (!scene.hint.visible) this.clock += seconds;
    scene.sails.rotation.x = MILL.turnRate * this.clock;
    if (shot) {
      shot.advance(seconds);
      scene.placeBall(shot.state().position);
      scene.ball.quaternion.copy(shot.orientation());
      const summary = shot.summary();
      if (summary.end !== this.golf.End.NONE) this.finishStroke(summary);
    }

    const [ball, bearing] = [scene.ball.position, THREE.MathUtils.degToRad(this.direction.value)];
    const pointer = vector(Math.sin(bearing), Math.cos(bearing), 0).multiplyScalar(0.4 + 0.16 * this.speed.value);
    scene.halo.visible = !this.isHoled;
    scene.aim.visible = this.canPutt && !scene.hint.visible && Number.isFinite(pointer.x);
    if (scene.aim.visible) scene.aim.setPath(Float32Array.of(...ball, ...pointer.add(ball)));
    this.followBall(this.isFirstFrame ? Infinity : seconds);
    this.isFirstFrame = false;
    return true;
  }

  private get canPutt(): boolean {
    return !this.shot && !this.isHoled;
  }

  private get launch(): Input<LaunchData> {
    const { x: startX, y: startY, z: startZ } = this.lie;
    return { ballSpeedMph: this.speed.value, directionDeg: this.direction.value, startX, startY, startZ };
  }

  private say(message: string): void {
    byId("status").textContent = message;
    byId("strokes").textContent = `${this.strokes}`;
    for (const id of ["putt", "hint"]) byId<HTMLButtonElement>(id).disabled = !this.canPutt;
  }

  private setStroke(directionDeg: number, speedMph: number): void {
    this.direction.value = wrapDeg(directionDeg);
    this.speed.value = THREE.MathUtils.clamp(speedMph, 0.1, MOST_MPH);
    this.scene.hint.visible = false;
  }

  private restart(): void {
    this.shot?.free();
    [this.shot, this.strokes, this.isHoled] = [undefined, 0, false];
    this.scene.placeBall(this.lie.copy(TEE));
    this.setStroke(0, 13);
    this.say("Drag back and let go. The loop needs a firm putt.");
  }

  private putt(): void {
    if (!this.canPutt) return;
    for (const slider of [this.direction, this.speed]) {
      const { min, max } = slider.options;
      if (!(slider.value >= min && slider.value <= max)) return this.say(slider.complaint(min, max));
    }
    this.world.setClock(this.clock);
    this.shot = new this.golf.Shot(this.world, this.launch);
    this.scene.hint.visible = false;
    this.strokes++;
    this.say("Rolling…");
  }

  private finishStroke({ end, endPosition }: Summary): void {
    const { End } = this.golf;
    this.shot?.free();
    this.shot = undefined;
    this.isHoled = end === End.HOLED;
    if (this.isHoled) return this.say(SCORES[this.strokes - 1] ?? `Holed in ${this.strokes}.`);

    let message = "The ball was trapped. Play again from the same place.";
    if (end === End.OFF_MAP) {
      this.strokes++;
      message = "Out of bounds: one penalty stroke.";
    } else if (end === End.REST && endPosition.z < 0.1) {
      message = `${this.lie.copy(endPosition).distanceTo(CUP).toFixed(1)} ft from the cup.`;
    }
    this.scene.placeBall(this.lie);
    this.say(message);
  }

  private askCaddie(): void {
    if (!this.canPutt) return;
    const { golf, world } = this;
    const options = { goal: golf.Goal.HOLE, maxSpeedMph: MOST_MPH, pastCupFt: 1 };
    const guess = { ...this.launch, ballSpeedMph: this.speed.value || 5, directionDeg: this.direction.value || 0 };
    guess.ballSpeedMph = THREE.MathUtils.clamp(guess.ballSpeedMph, 0.1, MOST_MPH);
    guess.directionDeg = wrapDeg(guess.directionDeg);
    let best = { launch: guess, missFt: Infinity, clock: this.clock, holes: false };
    for (let moment = 0; moment < HINT_MOMENTS && !best.holes; moment++) {
      const clock = this.clock + (moment * Math.PI) / (2 * MILL.turnRate * HINT_MOMENTS);
      world.setClock(clock);
      try {
        best = { ...world.aimWith(guess, options), clock, holes: true };
      } catch (error) {
        if (!(error instanceof golf.GolfError && error.attempt)) throw error;
        if (error.attempt.missFt < best.missFt) best = { ...error.attempt, clock, holes: false };
      }
    }
    this.setStroke(best.launch.directionDeg, best.launch.ballSpeedMph);
    world.setClock((this.clock = best.clock));
    const { position } = world.trace(this.launch, 0.01);
    this.scene.hint.setPath(position.map((value, index) => (index % 3 === 2 ? value + 0.07 : value)));
    this.scene.hint.visible = true;
    const verdict = best.holes ? "This line drops" : `The best I can find misses by ${best.missFt.toFixed(1)} ft`;
    this.say(`Caddie: ${verdict}. The sails will wait for you to press Putt.`);
  }

  private onKey(event: KeyboardEvent): void {
    const { target, key, shiftKey } = event;
    if (!this.active || event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLInputElement) return;
    const nudge = (degrees: number, mph: number) => () => {
      const fineness = shiftKey ? 0.1 : 1;
      this.setStroke((this.direction.value || 0) + degrees * fineness, (this.speed.value || 0) + mph * fineness);
    };
    const actions: Record<string, (() => void) | undefined> = {
      arrowleft: nudge(-2, 0),
      arrowright: nudge(2, 0),
      arrowup: nudge(0, 0.5),
      arrowdown: nudge(0, -0.5),
      // On a button, Space presses that button.
      " ": target instanceof HTMLButtonElement ? undefined : () => this.putt(),
      h: () => this.askCaddie(),
      r: () => this.restart(),
    };
    const action = actions[key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  }

  /** Keeps the ball and what is left of the hole in view, so the camera closes in as the ball nears the cup. */
  private followBall(seconds: number): void {
    const ball = this.scene.ball.position;
    const around = (centre: THREE.Vector3, reach: number) =>
      [vector(reach, 0, 0), vector(-reach, 0, 0), vector(0, reach, 0), vector(0, -reach, 0)].map((by) =>
        by.add(centre),
      );
    const bend = ball.x < 4 ? [vector(0.4, 12, 0)] : [];
    const points = [...around(ball, 1.6), ...around(CUP, 2.4), CUP.clone().setZ(2.4), ...bend];
    glide(
      this.camera.position,
      framing(this.camera, LOOKING, points, { side: 0.92, top: 0.9, bottom: 0.8 }),
      seconds,
      2,
    );
    this.camera.lookAt(this.camera.position.clone().add(LOOKING));
  }
}
