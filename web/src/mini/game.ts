import type { Golf, Shot, Summary, Vec3, World } from "golf-physics";
import * as THREE from "three";
import { Background } from "../background";
import { sideWords } from "../numbers";
import { byId } from "../page";
import { Slider } from "../slider";
import type { Mode } from "../stage";
import { vector } from "../vector";
import type { Hint } from "./caddie";
import { FollowingCamera } from "./camera";
import { watchDrags } from "./drag";
import { buildWorld, CUP, isPlayable, MILL, PUTT_MPH, SAIL_PERIOD, TEE } from "./hole";
import { watchKeys } from "./keys";
import { BALL_RADIUS, Scenery } from "./scenery";
import { launchOf, type Stroke, STROKE_DECIMALS, wrapDeg } from "./stroke";

const SCORES = ["A hole in one!", "Holed in 2: a birdie!", "Holed in 3: par."];

export class MiniGolf implements Mode {
  readonly scene = new Scenery();
  readonly camera = new FollowingCamera();
  active = false;
  private readonly world: World;
  private readonly direction;
  private readonly speed;
  private readonly caddie;
  private readonly lie = TEE.clone();
  private shot?: Shot;
  private strokes = 0;
  private isHoled = false;
  /** What to say of the game when the caddie is not speaking. */
  private news = "";
  /** The lie that the caddie is thinking about, for as long as its answer is wanted. */
  private question?: Vec3;
  private hint?: Hint;
  /** The course's time, which turns the sails. It waits at a hint's, since a hint is for one moment. */
  private clock = 0;
  private isFirstFrame = true;

  constructor(
    private readonly golf: Golf,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.world = buildWorld(golf);
    const [form, fine, dismiss] = [
      byId("mini-form"),
      { step: 0.1, decimals: STROKE_DECIMALS },
      () => this.dismissCaddie(),
    ];
    const sides = { hasSides: true, describe: sideWords("left", "straight", "right") };
    this.direction = new Slider(
      byId("stroke"),
      "aim",
      { label: "Aim", unit: "°", span: [-180, 180], ...fine, ...sides },
      dismiss,
    );
    this.speed = new Slider(
      byId("stroke"),
      "pace",
      { label: "Speed", unit: "mph", span: [PUTT_MPH.least, PUTT_MPH.most], ...fine },
      dismiss,
    );

    const start = () => new Worker(new URL("./caddie.worker.ts", import.meta.url), { type: "module" });
    this.caddie = new Background<Vec3, Hint | undefined>(start, {
      answer: (hint, lie) => lie === this.question && this.showHint(hint),
      fail: (reason, lie) => lie === this.question && this.dismissCaddie(`The caddie could not answer. ${reason}`),
    });
    this.restart();

    let beforeDrag: Stroke | undefined;
    watchDrags(canvas, this.camera, {
      start: () => ((beforeDrag = undefined), this.active && this.canPutt),
      pull: ({ directionDeg, strength }) => {
        beforeDrag ??= this.stroke;
        // Curved, for finer control of short putts.
        this.setStroke({ directionDeg, speedMph: PUTT_MPH.most * strength * (0.3 + 0.7 * strength) });
      },
      letGo: () => this.putt(),
      cancel: () => beforeDrag && this.setStroke(beforeDrag),
    });
    watchKeys(canvas, form, {
      isActive: () => this.active,
      nudge: (degrees, mph) =>
        this.setStroke({ directionDeg: this.direction.value + degrees, speedMph: this.speed.value + mph }),
      putt: () => this.putt(),
      askCaddie: () => this.askCaddie(),
      restart: () => this.restart(),
    });
    form.addEventListener("submit", () => this.putt());
    byId("hint").addEventListener("click", () => this.askCaddie());
    byId("restart").addEventListener("click", () => this.restart());
  }

  update(seconds: number): boolean {
    const { scene, shot } = this;
    this.clock = Math.min(this.clock + seconds, this.hint?.clock ?? Infinity);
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
    scene.hint.visible = this.hint !== undefined;
    scene.aim.visible = this.canPutt && !this.hint;
    if (scene.aim.visible) scene.aim.setPath(Float32Array.of(...ball, ...pointer.add(ball)));
    this.camera.follow(ball, this.canvas.clientHeight, this.isFirstFrame ? Infinity : seconds);
    scene.revealBall(this.canPutt, this.camera.position);
    this.isFirstFrame = false;
    return true;
  }

  private get canPutt(): boolean {
    return !this.shot && !this.isHoled;
  }

  private get stroke(): Stroke {
    return { directionDeg: this.direction.value, speedMph: this.speed.value };
  }

  private setStroke({ directionDeg, speedMph }: Stroke): void {
    this.direction.value = wrapDeg(directionDeg);
    this.speed.value = THREE.MathUtils.clamp(speedMph, PUTT_MPH.least, PUTT_MPH.most);
    this.dismissCaddie();
  }

  private say(message: string): void {
    // A screen reader reads the status out each time that it is written.
    if (byId("status").textContent !== message) byId("status").textContent = message;
    byId("strokes").textContent = `${this.strokes}`;
    byId<HTMLButtonElement>("putt").disabled = !this.canPutt;
    byId<HTMLButtonElement>("hint").disabled = !this.canPutt || this.question !== undefined;
  }

  private report(news: string): void {
    this.news = news;
    this.dismissCaddie();
  }

  private restart(): void {
    this.shot?.free();
    [this.shot, this.strokes, this.isHoled, this.clock] = [undefined, 0, false, 0];
    this.scene.placeBall(this.lie.copy(TEE));
    this.setStroke({ directionDeg: 0, speedMph: 13 });
    this.report("Drag back and let go. The loop needs a firm putt.");
  }

  private putt(): void {
    if (!this.canPutt) return;
    const complaint = this.direction.complaint || this.speed.complaint;
    if (complaint) return this.dismissCaddie(complaint);
    this.world.setClock((this.clock = this.hint?.clock ?? this.clock));
    this.shot = new this.golf.Shot(this.world, launchOf(this.stroke, this.lie));
    this.strokes++;
    this.report("Rolling…");
  }

  private finishStroke(summary: Summary): void {
    const { End } = this.golf;
    this.shot?.free();
    this.shot = undefined;
    this.isHoled = summary.end === End.HOLED;
    if (this.isHoled) return this.report(SCORES[this.strokes - 1] ?? `Holed in ${this.strokes}.`);

    let news = "The ball was trapped. Play again from the same place.";
    if (summary.end === End.OFF_MAP) {
      this.strokes++;
      news = "Out of bounds: one penalty stroke.";
    } else if (isPlayable(this.golf, summary)) {
      news = `${this.lie.copy(summary.endPosition).distanceTo(CUP).toFixed(1)} ft from the cup.`;
    }
    this.scene.placeBall(this.lie);
    this.report(news);
  }

  private askCaddie(): void {
    if (!this.canPutt || this.question) return;
    this.caddie.ask((this.question = this.lie.clone()));
    this.say("The caddie is thinking…");
  }

  private showHint(hint: Hint | undefined): void {
    if (!hint) return this.dismissCaddie("Caddie: I can find no safe putt from here.");
    this.setStroke(hint);
    this.hint = hint;
    // The sails look the same at this clock, and turn on from it to the hint's.
    this.clock = hint.clock - THREE.MathUtils.euclideanModulo(hint.clock - this.clock, SAIL_PERIOD);
    this.scene.hint.setPath(hint.path.map((value, index) => (index % 3 === 2 ? value + BALL_RADIUS : value)));
    const verdict =
      hint.missFt === 0 ? "This line drops" : `This line is safe, and leaves ${hint.missFt.toFixed(1)} ft`;
    this.say(`Caddie: ${verdict}. The sails will wait for you to putt.`);
  }

  /** Drops the hint and its message, and any that is on its way. */
  private dismissCaddie(message = this.news): void {
    this.hint = this.question = undefined;
    this.say(message);
  }
}
