import { call } from "./call.js";
import { unsigned } from "./codec.js";
import { type Columns, newColumns, scatter, wordsIn } from "./columns.js";
import type { Input } from "./description.js";
import type { BallState, Phase, PhaseSetup } from "./generated.js";

/** Steps are recorded in parts, so that a generous `maxSteps` costs no memory. */
const PART_STEPS = 1024;

/** Does what `phaseRun` does, and gives the state before each step. It stops early where there is no ground. */
export function phaseRecord(
  setup: Input<PhaseSetup>,
  phase: Input<Phase>,
  state: Input<BallState>,
  dt: number,
  maxSteps: number,
): Columns<BallState> {
  const [parts, stride] = [[] as Uint32Array[], wordsIn("BallState")];
  let total = 0;
  for (let left = unsigned(maxSteps, "", "maxSteps"), steps = PART_STEPS; steps === PART_STEPS; left -= steps) {
    const [before, room] = [phase.steps ?? 0, Math.min(left, PART_STEPS)];
    const part = new Uint32Array(room * stride);
    call("golf_phase_record", setup, phase, state, dt, room, part);
    total += steps = (phase.steps ?? 0) - before;
    parts.push(part.subarray(0, steps * stride));
  }
  const columns = newColumns<BallState>("BallState", total);
  parts.forEach((part, index) => scatter("BallState", part, columns, index * PART_STEPS));
  return columns;
}
