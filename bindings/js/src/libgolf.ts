// A stand-in for libgolf's WebAssembly module.
import { refuse } from "./codec.js";
import { description } from "./description.js";
import type { AtmosphericData, Golf, GroundSurface, LaunchData, Phase } from "./index.js";
import { load } from "./index.js";

const FEET_PER_YARD = 3;
const TIME_STEP = 0.01;
/** libgolf's time limit of 120 s. */
const MOST_STEPS = 12_000;
/** A ball this near the ground, in feet, has landed. */
const LANDED = 0.05;

/** Numbers behind the methods of a C++ vector. */
export interface FloatVector {
  size(): number;
  get(index: number): number | undefined;
  /** Does nothing: the garbage collector frees it. */
  delete(): void;
}

export interface ShotResult {
  /** x, y and z of each state in turn, in yards. */
  trajectory: FloatVector;
  apexYards: number;
  /** The state at which the ball first lands. */
  carryIndex: number;
  /** Downrange, not radial; so is `totalYards`. */
  carryYards: number;
  totalYards: number;
  offlineYards: number;
  /** Seconds until the ball rests. */
  timeOfFlight: number;
  bearingDeg: number;
}

export interface LibgolfModule {
  /** Plays libgolf 4.6.1's default models. Each argument needs all of its fields. */
  runShot: (launch: LaunchData, atmos: AtmosphericData, ground: GroundSurface) => ShotResult;
}

/** As in libgolf, a field is converted to a number, a missing one is an error and an extra one is ignored. */
function complete<T>(kind: string, given: T, where: string): T {
  const fields = description.structs[kind]?.map(([name]) => {
    const value = given?.[name as keyof T];
    return [
      name,
      Number.isNaN(Number(value)) && typeof value !== "number" ? refuse(where, name, value, "a number") : Number(value),
    ];
  });
  return Object.fromEntries(fields ?? []) as T;
}

function play(golf: Golf, launch: LaunchData, atmosphere: AtmosphericData, ground: GroundSurface): ShotResult {
  const setup = { physics: golf.Physics.LIBGOLF_4_6, air: golf.computeAir(atmosphere, {}), ground };
  const phase: Partial<Phase> = { kind: golf.PhaseKind.AERIAL };
  const state = golf.launchState(launch);
  const start = state.position;
  golf.phaseInitialize(setup, phase, state);
  const { position } = golf.phaseRecord(setup, phase, state, TIME_STEP, MOST_STEPS);
  if (phase.kind !== golf.PhaseKind.COMPLETE) {
    throw new golf.GolfError(golf.Status.ERROR_INVALID, "the ball did not come to rest within the time limit of 120 s");
  }

  const end = state.position;
  const feet = new Float32Array(position.length + 3);
  feet.set(position);
  feet.set([end.x, end.y, end.z], position.length);
  const yards = feet.map((value) => value / FEET_PER_YARD);
  const height = (index: number) => feet[3 * index + 2] as number;
  const last = feet.length / 3 - 1;
  let apex = 0;
  for (let index = 1; index <= last; index++) if (height(index) > height(apex)) apex = index;
  let carryIndex = apex;
  while (carryIndex < last && height(carryIndex) > Math.fround(ground.height + LANDED)) carryIndex++;

  const [offline, total] = [Math.fround(end.x - start.x), Math.fround(end.y - start.y)];
  return {
    trajectory: { size: () => yards.length, get: (index) => yards[index], delete() {} },
    apexYards: Math.max(yards[3 * apex + 2] as number, 0),
    carryIndex,
    carryYards: yards[3 * carryIndex + 1] as number,
    totalYards: Math.fround(total / FEET_PER_YARD),
    offlineYards: Math.fround(offline / FEET_PER_YARD),
    timeOfFlight: state.currentTime,
    bearingDeg: Math.fround((Math.atan2(offline, total) * 180) / Math.PI),
  };
}

/** Emscripten's options are accepted and ignored. The WebAssembly is part of the package's JavaScript. */
const createModule: (options?: object) => Promise<LibgolfModule> = async () => {
  const golf = await load();
  return {
    runShot: (launch, atmos, ground) =>
      play(
        golf,
        complete("LaunchData", launch, "launch"),
        complete("AtmosphericData", atmos, "atmos"),
        complete("GroundSurface", ground, "ground"),
      ),
  };
};

export default createModule;
