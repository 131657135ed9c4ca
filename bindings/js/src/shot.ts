import { call, Made } from "./call.js";
import type { Input } from "./description.js";
import { type BallState, type LaunchData, ShotCalls, type ShotEvent } from "./generated.js";
import type { World } from "./world.js";

/** A ball in play, to be advanced frame by frame. It keeps the world as it was when the shot was made. */
export class Shot extends ShotCalls {
  /** Strikes a ball. */
  constructor(world: World, launch: Input<LaunchData>);
  /** @internal */
  constructor(made: unknown);
  constructor(world: unknown, launch?: Input<LaunchData>) {
    super(world instanceof Made ? world : call("golf_shot_new", world, launch));
  }

  /** Starts from a state, whose position is absolute and whose acceleration is ignored. */
  static fromState(world: World, state: Input<BallState>): Shot {
    return new Shot(call("golf_shot_from_state", world, state));
  }

  /** For rollback and look-ahead: the copy has the same unread events, and finishes with the same bits. */
  clone(): Shot {
    return new Shot(call("golf_shot_clone", this));
  }

  /** Reads the unread events up to the shot's time. */
  *events(): Generator<ShotEvent, void> {
    for (let event; (event = this.nextEvent());) yield event;
  }
}
