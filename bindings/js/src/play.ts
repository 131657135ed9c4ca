import { call, Made } from "./call.js";
import { PlayCalls, type ShotEvent } from "./generated.js";
import type { World } from "./world.js";

/** Up to 256 balls on one clock, which strike each other, in a world that may change. You number them, from 0. */
export class Play extends PlayCalls {
  /** Starts at the world's clock, with no balls. It keeps the world as it is now, until `setWorld`. */
  constructor(world: World);
  /** @internal */
  constructor(made: unknown);
  constructor(world: unknown) {
    super(world instanceof Made ? world : call("golf_play_new", world));
  }

  /** For rollback and look-ahead: the copy has the same unread events, and the same calls give it the same bits. */
  clone(): Play {
    return new Play(call("golf_play_clone", this));
  }

  /**
   * From the play's time on, it is in the world as that is now: objects, wind, materials, cups and models. The world's
   * own clock is ignored. A ball that something new overlaps is moved out, with no speed added, or is stuck.
   */
  setWorld(world: World): void {
    call("golf_play_set_world", this, world);
  }

  /** Reads the unread events up to the play's time, in order of time and then of ball. */
  *events(): Generator<{ ball: number; event: ShotEvent }, void> {
    for (let next; (next = this.nextEvent());) yield next;
  }
}
