// What `load` gives.
export * from "./generated.js";
export { GolfError } from "./error.js";
export { phaseRecord } from "./phase.js";
export { Play } from "./play.js";
export { Shape } from "./shape.js";
export { Shot } from "./shot.js";
export { World } from "./world.js";
