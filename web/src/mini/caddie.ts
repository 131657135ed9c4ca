// Finds the putt to advise.
import type { Golf, LaunchData, Vec3 } from "golf-physics";
import { round } from "../numbers";
import { buildWorld, CUP, isPlayable, PUTT_MPH, SAIL_PERIOD } from "./hole";
import { launchOf, type Stroke, STROKE_DECIMALS, wrapDeg } from "./stroke";

export interface Hint extends Stroke {
  /** The course's time at which to putt. */
  clock: number;
  /** 0 if the ball drops. */
  missFt: number;
  /** x, y and z of each of the ball's places in turn. */
  path: Float32Array;
}

/** The positions of the sails that are tried. */
const MOMENTS = 3;
const NEIGHBOURS = [0, -1, 1].map((steps) => steps * 10 ** -STROKE_DECIMALS);

/** The strokes about `launch` that the boxes can show. A putt among rails can turn on its last digit. */
function roundings({ directionDeg, ballSpeedMph }: LaunchData): Stroke[] {
  const strokes = NEIGHBOURS.flatMap((turn) =>
    NEIGHBOURS.map((push) => ({
      directionDeg: round(wrapDeg(directionDeg + turn), STROKE_DECIMALS),
      speedMph: round(ballSpeedMph + push, STROKE_DECIMALS),
    })),
  );
  return strokes.filter(({ speedMph }) => speedMph >= PUTT_MPH.least && speedMph <= PUTT_MPH.most);
}

/** Gives a putt that drops, or else the nearest that stays in play, or nothing if it finds none that does. */
export function caddie(golf: Golf): (lie: Vec3) => Hint | undefined {
  const world = buildWorld(golf);

  const search = (lie: Vec3): LaunchData => {
    const guess = launchOf({ directionDeg: 0, speedMph: 13 }, lie);
    try {
      return world.aimWith(guess, { goal: golf.Goal.HOLE, maxSpeedMph: PUTT_MPH.most, pastCupFt: 1 }).launch;
    } catch (error) {
      if (error instanceof golf.GolfError && error.attempt) return error.attempt.launch;
      throw error;
    }
  };
  const missOf = (stroke: Stroke, lie: Vec3): number => {
    const summary = world.simulate(launchOf(stroke, lie));
    if (summary.end === golf.End.HOLED) return 0;
    return isPlayable(golf, summary) ? CUP.distanceTo(summary.endPosition) : Infinity;
  };

  return (lie) => {
    let best: Omit<Hint, "path"> | undefined;
    for (let moment = 0; moment < MOMENTS && best?.missFt !== 0; moment++) {
      const clock = (moment * SAIL_PERIOD) / MOMENTS;
      world.setClock(clock);
      for (const stroke of roundings(search(lie))) {
        const missFt = missOf(stroke, lie);
        if (missFt < (best?.missFt ?? Infinity)) best = { ...stroke, clock, missFt };
      }
    }
    if (!best) return undefined;
    world.setClock(best.clock);
    return { ...best, path: world.trace(launchOf(best, lie), 0.01).position };
  };
}
