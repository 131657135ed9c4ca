import type { Golf, LaunchData, Trace, World } from "golf-physics";
import type * as THREE from "three";
import { byId, prefersStillness } from "../page";
import type { Margins, Mode } from "../stage";
import { unitFor } from "../units";
import { vector } from "../vector";
import { Cloud } from "./cloud";
import { showFigures, showLie } from "./figures";
import { Flight, INTERVAL } from "./flight";
import { Panel } from "./panel";
import { Scenery } from "./scenery";
import { Viewpoint } from "./viewpoint";
import { WindArrow, windWords } from "./wind";

const REPLAY_SPEED = 2.5;
/** Pixels between the shot and the figures or buttons that lie over the view. */
const CLEARANCE = 16;

export class Range implements Mode {
  readonly scene = new Scenery();
  readonly camera;
  private readonly viewpoint;
  private readonly panel;
  private readonly realistic: World;
  private readonly libgolf: World;
  private readonly ours = new Flight(0xffcf4a, 4.5);
  private readonly theirs = new Flight(0xff7ab8, 2.5);
  private readonly cloud = new Cloud(() => (this.hasNewCloud = true));
  private readonly arrow = new WindArrow();
  private isStale = true;
  private isFirstFrame = true;
  private hasNewCloud = false;
  private shotTime = prefersStillness() ? Infinity : 0;

  constructor(
    private readonly golf: Golf,
    private readonly canvas: HTMLCanvasElement,
  ) {
    this.realistic = new golf.World();
    this.libgolf = new golf.World(golf.Physics.LIBGOLF_4_6);
    this.viewpoint = new Viewpoint(canvas);
    this.camera = this.viewpoint.camera;
    this.panel = new Panel(golf, (replay) => {
      this.isStale = true;
      this.shotTime = replay && !prefersStillness() ? 0 : Infinity;
    });
    this.scene.add(this.arrow, this.cloud, this.theirs, this.ours);
    // Signs are placed for each picture, so that they follow a change of size too.
    this.scene.onAfterRender = () => {
      this.scene.signs.follow(this.camera, [...document.querySelectorAll(".range:is(.board, .foot) > *")]);
    };
  }

  get active(): boolean {
    return this.viewpoint.controls.enabled;
  }

  set active(active: boolean) {
    this.viewpoint.controls.enabled = active;
  }

  update(seconds: number): boolean {
    // At most once a frame, however fast a slider moves.
    if (this.isStale) this.play();
    const isFlying = this.shotTime < Math.max(this.ours.seconds, this.theirs.seconds);
    this.shotTime += REPLAY_SPEED * seconds;
    for (const flight of [this.ours, this.theirs]) flight.showUntil(this.shotTime);

    const hasMoved = this.viewpoint.update(this.extent, this.margins, this.isFirstFrame ? Infinity : seconds);
    const changed = this.isStale || this.hasNewCloud || isFlying || hasMoved;
    this.isStale = this.hasNewCloud = this.isFirstFrame = false;
    return changed;
  }

  private play(): void {
    const { panel } = this;
    const endBefore = this.ours.end;
    this.scene.showSurface(panel.surfaceName, panel.moisture);
    this.scene.showDistances(panel.metric ? 1 / 0.3048 : 3);
    byId("wind").textContent = windWords(panel.wind, unitFor("mph", panel.metric));
    byId("error").textContent = "";
    const wasPlayed = this.unlessRefused("This shot cannot be played", () => this.playShot());
    byId("figures").classList.toggle("stale", !wasPlayed);
    this.arrow.show(panel.wind, this.ours.end);
    if (!this.ours.end.equals(endBefore)) this.viewpoint.reframe();
  }

  private playShot(): Trace {
    const { launch, weather, ground, spread, metric } = this.panel;
    this.realistic.setAtmosphere(weather);
    this.realistic.setGround(ground);
    const ours = this.realistic.trace(launch, INTERVAL);
    const theirs = this.panel.shows("compare") ? this.playLibgolfs(launch) : undefined;
    this.ours.setTrace(ours);
    if (theirs) this.theirs.setTrace(theirs);
    showFigures(ours.summary, theirs?.summary, metric);
    showLie(this.panel.cleanLaunch, launch, metric);

    this.theirs.visible = theirs !== undefined;
    this.cloud.visible = this.panel.shows("cloud");
    byId("libgolf-key").hidden = !this.theirs.visible;
    byId("cloud-key").hidden = !this.cloud.visible;
    if (this.cloud.visible) this.cloud.play({ launch, weather, ground, spread });
    return ours;
  }

  private playLibgolfs(launch: LaunchData): Trace | undefined {
    return this.unlessRefused("libgolf's physics cannot play this shot", () => {
      this.libgolf.setAtmosphere(this.panel.weather);
      return this.libgolf.trace(launch, INTERVAL);
    });
  }

  private unlessRefused(apology: string, play: () => Trace): Trace | undefined {
    try {
      return play();
    } catch (error) {
      if (!(error instanceof this.golf.GolfError)) throw error;
      byId("error").textContent = `${apology}: ${error.message}`;
    }
  }

  /** The points to keep in view. */
  private get extent(): THREE.Vector3[] {
    const { end } = this.ours;
    const reach = 6 + 0.12 * end.length();
    const cloud = [-reach, reach].flatMap((by) => [vector(by, 0, 0).add(end), vector(0, by / 2, 0).add(end)]);
    return [...this.ours.extent, ...this.theirs.extent, ...this.arrow.extent, ...cloud];
  }

  private get margins(): Margins {
    const view = this.canvas.getBoundingClientRect();
    const above = byId("readout").getBoundingClientRect().bottom - view.top;
    const below = view.bottom - byId("range-foot").getBoundingClientRect().top;
    // However little is left, the shot gets a fifth of the view.
    const edge = (pixels: number) => Math.max(1 - (2 * (pixels + CLEARANCE)) / view.height, 0.2);
    return { side: 0.88, top: Math.min(edge(above), 0.58), bottom: edge(below) };
  }
}
