import type { Advice, LaunchData, Status } from "./generated.js";

/** A call that the library refused. The message names the field, its value and what is allowed. */
export class GolfError extends Error {
  override readonly name = "GolfError";
  readonly status: Status;
  /** With `Status.ERROR_UNREACHABLE`, the caddie's best try. From `advise`, it is a whole `Advice`. */
  attempt?: { launch: LaunchData; missFt: number } & Partial<Advice>;

  constructor(status: Status, message: string, options?: ErrorOptions) {
    super(message, options);
    this.status = status;
  }
}
